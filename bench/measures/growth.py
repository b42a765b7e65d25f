"""CPU per move with ten times the rooms, and with ten times the stored history."""

from contextlib import ExitStack
from statistics import median

from bench.contenders import Upcard
from bench.load.table import Crowd
from bench.measures.cpu import MOVES, ROOMS, seated
from bench.run import ratios, spread, table
from tests.support.waiting import eventually
from upcard.archive.game import game_name
from upcard.services import Services
from upcard.settings import Settings
from upcard.store.store import Store

_GAMES = 50  # in each player's history, to begin with


async def measure(run):
    rooms, games = run.count(ROOMS), run.count(_GAMES)
    shapes = [(rooms, games), (10 * rooms, games // 10), (rooms, 10 * games)]
    with ExitStack() as cleanup:
        entrants = []
        for its_rooms, its_games in run.steps(shapes, "Filling Redis"):
            entrant = await seated(cleanup, run, Upcard(fsync="everysec"), its_rooms)
            await _add_history(entrant.contender, entrant.crowd, its_games)
            entrants.append(entrant)
        for entrant in run.turns(entrants, "Growth"):
            await entrant.play(run.count(MOVES), at_once=rooms)
    rows = [
        [
            f"{its_rooms:,}",
            f"{its_rooms * its_games:,}",
            spread(each.cpu),
            f"{median(ratios(each.cpu, entrants[0].cpu)):.2f}",
            f"{median(each.redis_cpu):.0f}",
        ]
        for (its_rooms, its_games), each in zip(shapes, entrants, strict=True)
    ]
    return table(["Rooms", "Stored games", "µs a move", "× the first", "Redis's µs"], *rows)


async def _add_history(upcard, crowd, games):
    """Copy one finished game into the past of every room's players. Playing them all would take an hour."""
    store = await Store.open(upcard.local.url, upcard.server.key_prefix)
    services, key = Services(store, Settings()), store.keys.of
    game, hands = await _played_game(upcard, services)
    for room_table in crowd.tables:
        room = await services.rooms.load(room_table.seats[0].view.room)
        pipeline = upcard.redis.pipeline(transaction=False)
        for number in range(-games, 0):
            name = game_name(room.code, number)
            pipeline.set(key("game", name), game).rpush(key("hands", name), *hands)
            for occupant in room.seats:
                pipeline.execute_command(*services.players.history.add(occupant.player, name, number))
        pipeline.execute()
    await store.close()
    await eventually(lambda: not upcard.redis.info("persistence")["aof_rewrite_in_progress"])


async def _played_game(upcard, services):
    with Crowd() as crowd:
        await crowd.gather(1, upcard.sit_down)
        name = game_name(crowd.seats[0].view.room, 1)
        while not (game := await services.archive.get(name)) or game.due is not None:
            await crowd.rush(50)
    key = services.store.keys.of
    return upcard.redis.get(key("game", name)), upcard.redis.lrange(key("hands", name), 0, -1)
