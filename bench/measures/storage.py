"""The bytes that Redis holds for a room, a player and a finished game."""

from collections import Counter

from bench.contenders import Upcard
from bench.load.table import Crowd
from bench.run import table
from tests.support.waiting import eventually

_ROOMS = 200
_MOVES = 600  # in each room: two games or so


def bytes_by_kind(redis):
    """`MEMORY USAGE` of every key that has a hash tag, summed by the word after it."""
    keys, kinds = list(redis.scan_iter("*}:*", count=1000)), Counter()
    pipeline = redis.pipeline(transaction=False)
    for key in keys:
        pipeline.memory_usage(key, samples=0)
    for key, size in zip(keys, pipeline.execute(), strict=True):
        kinds[key.split(b":")[2].decode()] += size or 0
    return kinds


async def measure(run):
    rooms = run.count(_ROOMS)
    with Upcard(fsync="everysec") as upcard, Crowd() as crowd:
        await crowd.gather(rooms, upcard.sit_down)
        for _ in run.steps(range(10), "Storage"):
            await crowd.rush(rooms * _MOVES // 10)
        await eventually(lambda: _all_recorded(upcard))
        kinds, games = bytes_by_kind(upcard.redis), _names(upcard, "game")
        hands = {name: upcard.redis.memory_usage(key, samples=0) for name, key in _names(upcard, "hands").items()}
        played = sum(upcard.redis.llen(key) for name, key in _names(upcard, "hands").items() if name in games)
    finished = sum(size for name, size in hands.items() if name in games)
    deadline = kinds["due"] / (3 * rooms)  # a room has one, and so has each player
    sizes = {
        "A room in play, with its finished hands": (kinds["room"] + kinds["hands"] - finished) / rooms + deadline,
        "A player, with their record against one rival": (kinds["player"] + kinds["rivals"]) / (2 * rooms) + deadline,
        f"A finished game to 100 ({played / len(games):.1f} hands), with both history entries": (
            (kinds["game"] + finished + kinds["history"]) / len(games)
        ),
    }
    rows = [[what, f"{size:,.0f}"] for what, size in sizes.items()]
    return f"{table(['In Redis', 'Bytes'], *rows)}\n\nOver {rooms:,} rooms and {len(games):,} finished games."


def _names(upcard, kind):
    return {key.split(b":", 3)[3]: key for key in upcard.redis.scan_iter(f"*}}:{kind}:*", count=1000)}


def _all_recorded(upcard):
    return sum(map(upcard.redis.zcard, _names(upcard, "history").values())) == 2 * len(_names(upcard, "game"))
