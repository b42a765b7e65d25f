"""Replays and game records as the server gives them out. They are made in a worker, and come back as JSON."""

import zlib
from typing import cast

from msgspec import msgpack
from msgspec.structs import replace

from upcard.coach.replay import replay_played
from upcard.notation.notation import Passage, passage, write
from upcard.protocol.review import Replay
from upcard.rules.replay import GameRecord
from upcard.workers.engine import Engine
from upcard.workers.queue import Asker

# Three times the plays of 1,000 hands that all use up the stock. Only passing cards round through the pile makes more.
MOST_PLAYS = 200_000
_PASSAGE_PLAYS = 3000  # a longer game is written in parts, so that others' work can come between


def plays_of(record: GameRecord) -> int:
    return sum(hand.length for hand in record.hands)


async def replay_for(engine: Engine, asker: Asker, record: GameRecord, hand_number: int) -> Replay:
    played, bare = record.hands[hand_number - 1], replace(record, hands=())
    return cast(Replay, await engine.encoded(asker, replay_played, bare, played, hand_number))


async def text_for(engine: Engine, asker: Asker, record: GameRecord) -> str:
    passages, start, plays = [], 0, 0
    for index, hand in enumerate(record.hands):
        if plays >= _PASSAGE_PLAYS:
            passages.append(await engine.run(asker, _passage, replace(record, hands=record.hands[start:index]), start))
            start, plays = index, 0
        plays += hand.length
    return cast(str, await engine.encoded(asker, _write, replace(record, hands=record.hands[start:]), passages))


def _passage(record: GameRecord, skipped: int) -> bytes:
    """Compressed, since the loop only hands it back to a worker with all the others."""
    return zlib.compress(msgpack.encode(passage(record, skipped)), 1)


def _write(record: GameRecord, earlier: list[bytes]) -> str:
    return write(record, [msgpack.decode(zlib.decompress(each), type=Passage) for each in earlier])
