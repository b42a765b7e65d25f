"""What a player does in the lobby: queue, give up, block, and look around."""

import asyncio
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from upcard.lobby.matchmaker import POOLS, Matchmaker, read_ticket, ticket_for
from upcard.players.identity import banned
from upcard.players.player import MOST_BLOCKED, Player
from upcard.players.results import Results
from upcard.players.stats import cooldown
from upcard.players.storage import Players
from upcard.protocol.errors import Refusal
from upcard.protocol.fields import BotLevel, Pool
from upcard.protocol.players import LobbyView, Standing, TicketView
from upcard.rooms.finished import FinishedGame, game_name
from upcard.rooms.service import Rooms
from upcard.rules.moves import Seat
from upcard.store.codec import encode
from upcard.store.errors import Unreadable
from upcard.store.hub import Place
from upcard.store.store import Store
from upcard.store.tasks import Tasks

LEADERS = 50
# The lowest rating at which each bot is offered. A new player, at 1500, gets Medium.
_BOTS: tuple[tuple[int, BotLevel], ...] = ((1700, "expert"), (1580, "hard"), (1380, "medium"))


async def release_seat(store: Store, players: Players, game: FinishedGame, seat: Seat) -> None:
    """Free a player from a finished lobby game. One who was stood up goes to the front of the queue."""
    requeue = None
    if game.leavers[1 - seat] and not game.leavers[seat] and game.result.reason == "void":
        player = await players.find(game.players[seat])
        pool: Pool = "casual" if game.rules.single_hand else "rated"
        if player and not player.banned:
            requeue = pool, encode(ticket_for(player, pool, await store.heartbeat.now(), first=True))
    await store.hub.release(game.players[seat], game.room, requeue)
    await players.tell(game.players[seat])


class Lobby:
    def __init__(
        self, store: Store, tasks: Tasks, players: Players, rooms: Rooms, results: Results, matchmaker: Matchmaker
    ) -> None:
        self._hub, self._heartbeat, self._tasks = store.hub, store.heartbeat, tasks
        self._players, self._rooms, self._results, self._matchmaker = players, rooms, results, matchmaker

    def pair_soon(self, *pools: Pool) -> None:
        for pool in pools or POOLS:
            self._tasks.start(("pair", pool), partial(self._matchmaker.run, pool))

    async def place(self, player_id: str) -> Place:
        """The player's ticket or game. A game that is named here has a room, and is unfinished."""
        return await self._checked(player_id, await self._hub.place(player_id))

    async def queue(self, player_id: str, pool: Pool) -> Place:
        if (place := await self.place(player_id)).room:
            return place
        player, now = await self._players.get(player_id), await self._heartbeat.now()
        if player.banned:
            raise banned()
        if wait := cooldown(player, now.unix):
            raise Refusal("rate_limited", f"You have left several games, so please wait {wait} seconds.", wait)
        place = await self._hub.enter(player_id, pool, encode(ticket_for(player, pool, now)))
        self.pair_soon(pool)
        return await self._checked(player_id, place)

    async def unqueue(self, player_id: str) -> Place:
        return await self._checked(player_id, await self._hub.withdraw(player_id))

    async def block(self, player_id: str, other: str, on: bool) -> None:
        if on and (other == player_id or not await self._players.find(other)):
            raise Refusal("bad_request", "player must be the id of another person.")
        gone = await self._deleted_blocks(player_id) if on else set()

        def change(player: Player) -> Player:
            blocked = tuple(listed for listed in player.blocked if listed != other and listed not in gone)
            if on and len(blocked) >= MOST_BLOCKED:
                raise Refusal("too_many", f"You can block at most {MOST_BLOCKED} players. Unblock one first.")
            return replace(player, blocked=(*blocked, other) if on else blocked)

        player = await self._players.change(player_id, change)
        if data := (await self._hub.place(player_id)).ticket:
            ticket = replace(read_ticket(data, player_id), blocked=player.blocked)
            await self._hub.amend(player_id, ticket.pool, encode(ticket))

    async def _deleted_blocks(self, player_id: str) -> set[str]:
        """The player is not shown these, and so could never unblock them."""
        blocked = (await self._players.get(player_id)).blocked
        return set(blocked) - set(await self._players.find_all(blocked)) if len(blocked) >= MOST_BLOCKED else set()

    async def view(self, player_id: str) -> LobbyView:
        counts, player = await asyncio.gather(self._hub.counts(player_id), self._players.get(player_id))
        place = await self._checked(player_id, counts)
        return {
            "online": counts.online,
            "waiting": counts.waiting,
            "playing": counts.playing,
            "ticket": self.ticket_view(place),
            "room": place.room,
            "cooldown": cooldown(player, self._heartbeat.roughly().unix),
        }

    def ticket_view(self, place: Place) -> TicketView | None:
        if place.ticket is None:
            return None
        ticket = read_ticket(place.ticket, "ticket")
        return {
            "pool": ticket.pool,
            "waited_ms": max(0, self._heartbeat.roughly().ms - ticket.since),
            "bot": next((level for rating, level in _BOTS if ticket.rating >= rating), "easy"),
        }

    async def leaderboard(self) -> list[Standing]:
        found = await self._players.find_all(await self._hub.leaders(LEADERS))
        leaders = sorted((player for player in found.values() if not player.banned), key=lambda p: -p.rating.mu)
        return [
            {**player.view(), "rank": rank, "rating": player.rating.value, "games": player.rating.games}
            for rank, player in enumerate(leaders, 1)
        ]

    async def _checked(self, player_id: str, place: Place) -> Place:
        """Finish whatever a crash left undone about the player's game."""
        if place.room is None:
            return place
        with suppress(Unreadable):  # a damaged room must not keep its players out of the lobby
            room = await self._rooms.storage.rooms.get(place.room)
            if room is None:
                await self._matchmaker.seat(place.room)
                room = await self._rooms.storage.rooms.get(place.room)
            if room and room.paired and not room.game.result:
                return place
            await self._results.record(game_name(place.room, 1))
        return await self._hub.release(player_id, place.room)
