"""Pure steps that track who is at the table. They never touch a room's version."""

from collections.abc import Container
from dataclasses import dataclass

from msgspec.structs import replace

from upcard.rooms.room import Room, Sitter, with_sitter
from upcard.rooms.timing import Timing

# A sleeping phone's socket takes up to a minute to be found dead. Whoever leaves later than this saw their turn.
_NUDGE_WINDOW = 90_000


@dataclass(frozen=True, slots=True)
class Census:
    """This node, and the nodes that held a lease at time `taken`."""

    node: str
    alive: Container[str]
    taken: int


def with_presence(room: Room, here: Container[str], census: Census, now: int) -> Room:
    """Record which players this node serves in the room, and drop what dead nodes said."""
    for seat, sitter in enumerate(room.seats):
        if not sitter or not sitter.is_person:
            continue
        nodes = _nodes(sitter, sitter.player in here, census, now)
        if nodes == sitter.nodes:
            continue
        cut_off = not nodes and (sitter.cut_off or all(node != census.node for node, _ in sitter.nodes))
        moved = replace(sitter, nodes=nodes, away_since=None if nodes else now, overdue=False, cut_off=cut_off)
        room = with_sitter(room, seat, moved)
        arrived = nodes and nodes[-1] not in sitter.nodes
        nudge = room.nudge
        seen = nudge and nudge.seat == seat and (arrived or now - nudge.since > _NUDGE_WINDOW)
        room = replace(room, visited=now, nudge=None if seen else nudge)
    return room


def _nodes(sitter: Sitter, here: bool, census: Census, now: int) -> tuple[tuple[str, int], ...]:
    # A claim that is newer than the census may be from a node that has only just started.
    nodes = tuple(
        (node, since)
        for node, since in sitter.nodes
        if (here if node == census.node else node in census.alive or since >= census.taken)
    )
    return (*nodes, (census.node, now)) if here and all(node != census.node for node, _ in nodes) else nodes


def followed_elsewhere(room: Room | None, node: str) -> bool:
    """Whether another node serves a seat. It says so in the room before it listens, and reloads once it does."""
    for sitter in room.seats if room else ():
        for other, _ in sitter.nodes if sitter else ():
            if other != node:
                return True
    return False


def with_overdue(room: Room, now: int, timing: Timing) -> Room:
    for seat in (0, 1):
        due = timing.claim_due(room, seat)
        if due is not None and now >= due:
            room = with_sitter(room, seat, replace(room.sitter(seat), overdue=True))
    return room
