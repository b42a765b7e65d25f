"""Pure steps that track who is at the table. They never touch a room's version."""

from collections.abc import Container
from dataclasses import dataclass

from msgspec.structs import replace

from upcard.rooms.room import Occupant, Room, with_occupant
from upcard.rooms.steps.clocks import is_timed, with_arrival, with_grace
from upcard.rooms.steps.timing import Timing
from upcard.timestamp import LEASE_MS

# A sleeping phone's socket takes up to a minute to be found dead. Whoever leaves later than this saw their turn.
_REMINDER_WINDOW = 90_000
_RECONNECT_MS = 5000


@dataclass(frozen=True, slots=True)
class Leases:
    """This node, and the nodes that held a lease at time `taken`."""

    node: str
    alive: Container[str]
    taken: int


def with_presence(room: Room, here: Container[str], leases: Leases, now: int) -> Room:
    """Record which players this node serves in the room, and drop what dead nodes said."""
    room = _with_time_lost(room, leases, now)
    for seat, occupant in enumerate(room.seats):
        if not occupant or not occupant.is_person:
            continue
        nodes = _nodes(occupant, occupant.player in here, leases, now)
        if nodes == occupant.nodes:
            continue
        cut_off = not nodes and (occupant.cut_off or all(node != leases.node for node, _ in occupant.nodes))
        moved = replace(occupant, nodes=nodes, away_since=None if nodes else now, overdue=False, cut_off=cut_off)
        room = with_occupant(room, seat, moved)
        arrived = nodes and nodes[-1] not in occupant.nodes
        reminder = room.reminder
        seen = reminder and reminder.seat == seat and (arrived or now - reminder.since > _REMINDER_WINDOW)
        room = with_arrival(replace(room, visited=now, reminder=None if seen else reminder), now)
    return room


def _with_time_lost(room: Room, leases: Leases, now: int) -> Room:
    """A player whose every node has died gets back the time that it took to find that out, and more to reconnect."""
    grace = 0
    for seat, occupant in enumerate(room.seats):
        if occupant and occupant.nodes and not _nodes_left(occupant, leases) and is_timed(room, seat):
            since = max(room.moved, *(since for _, since in occupant.nodes))
            grace = max(grace, min(max(0, now - since), LEASE_MS) + _RECONNECT_MS)
    return with_grace(room, grace) if grace else room


def with_result_seen(room: Room, player: str) -> Room:
    return (
        replace(room, reminder=None) if room.unseen_by is not None and room.unseen_by == room.seat_of(player) else room
    )


def _nodes(occupant: Occupant, here: bool, leases: Leases, now: int) -> tuple[tuple[str, int], ...]:
    nodes = tuple(claim for claim in _nodes_left(occupant, leases) if here or claim[0] != leases.node)
    return (*nodes, (leases.node, now)) if here and all(node != leases.node for node, _ in nodes) else nodes


def _nodes_left(occupant: Occupant, leases: Leases) -> list[tuple[str, int]]:
    # A claim that is newer than these leases may be from a node that has only just started.
    return [
        (node, since)
        for node, since in occupant.nodes
        if node == leases.node or node in leases.alive or since >= leases.taken
    ]


def followed_elsewhere(room: Room | None, node: str) -> bool:
    """Whether another node serves a seat. It says so in the room before it listens, and reloads once it does."""
    for occupant in room.seats if room else ():
        for other, _ in occupant.nodes if occupant else ():
            if other != node:
                return True
    return False


def with_overdue(room: Room, now: int, timing: Timing) -> Room:
    for seat in (0, 1):
        due = timing.claim_due(room, seat)
        if due is not None and now >= due:
            room = with_occupant(room, seat, replace(room.occupant(seat), overdue=True))
    return room
