"""The floor: the same WebSocket library and event loop, with no rules, no store and no JSON to write.

Each move is answered by sending both seats the next views of a recorded game.
"""

import gc
import json
import random
import sys
from itertools import count

import msgspec
import uvloop
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tests.support.client import choose
from upcard.rooms.view import bare_view
from upcard.rules.cards import BY_NAME
from upcard.rules.deal import RandomDeals
from upcard.rules.game import first_game, play
from upcard.rules.house import CLASSIC
from upcard.rules.moves import Move


def record_game():
    """Both seats' messages for each step of one game, with a gap for the version."""
    deals, steps = RandomDeals(random.Random(0).randbytes), []
    game = first_game("x" * 13, CLASSIC, deals)
    while not game.result:
        views = [bare_view(game, seat, ("Quiet Heron", "Lucky Otter"), (None, None), -1) for seat in (0, 1)]
        texts = [msgspec.json.encode({"type": "view", "view": view}) for view in views]
        steps.append([text.replace(b'"version":-1', b'"version":%d') for text in texts])
        seat, move = next((seat, move) for seat, view in enumerate(views) if (move := choose(view)))
        game = play(game, seat, Move(move["kind"], BY_NAME.get(move.get("card"))), deals)
    return steps


async def main(port):
    steps, rooms = record_game(), {}

    async def relay(connection):
        seats, versions = rooms.setdefault(connection.request.path, ([], count(len(rooms))))
        seats.append(connection)
        try:
            async for message in connection:
                json.loads(message)
                version = next(versions)
                for seat, text in zip(seats, steps[version % len(steps)], strict=True):
                    await seat.send(text % version, text=True)
        except ConnectionClosed:
            pass

    async with serve(relay, "127.0.0.1", port, compression=None) as server:
        gc.freeze()
        gc.set_threshold(20_000, 10, 10)
        await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1])))
