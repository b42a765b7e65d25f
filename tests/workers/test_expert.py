"""On a real server, it is Expert who makes Expert's moves."""

from itertools import chain, repeat
from types import SimpleNamespace
from unittest.mock import patch

import psutil
import pytest
from msgspec.structs import replace

from upcard.bots import strong
from upcard.bots.levels import choose
from upcard.coach.replay import positions_of
from upcard.notation.reader import read
from upcard.rules.knowledge import knowledge_of, plain_move


def experts_moves(known):
    """Its move for each point at which a busy machine's clock could stop the search."""
    moves = set()
    for batches in range(strong._MOST_BATCHES + 1):
        clock = chain(repeat(0, 1 + batches), repeat(1e9))
        with patch.object(strong, "time", SimpleNamespace(monotonic=clock.__next__)):
            moves.add(choose("expert", known))
    return moves


def bots_turns(record):
    """What the bot knew at each of its moves, and the move."""
    for number, played in enumerate(record.hands, 1):
        for hand, (seat, move) in zip(positions_of(record, number), played.moves(), strict=False):
            if seat == 1:
                yield knowledge_of(hand, seat, record.rules), replace(move, melds=None)


async def test_expert_plays_a_hand_from_a_real_servers_worker(serve, connect):
    server = serve(log_level="debug")
    player = await connect(server)

    def logged(name):
        return sum(event["event"] == name for event in server.events())

    for _ in range(40):
        stand_ins = logged("bot_stand_in")
        room = (await player.ok("create", bot="expert", rules={"single_hand": True}))["view"]["room"]
        assert (await player.play())["result"]["reason"] == "score"
        await player.ok("leave", room=room)
        if logged("bot_stand_in") > stand_ins:
            continue  # Medium may play while the worker starts.
        turns = list(bots_turns(read((await player.ok("record", room=room, game=1))["record"])[0].record))
        assert [move for known, move in turns if move not in experts_moves(known)] == []
        if any(
            move not in (choose("medium", known), choose("hard", known), plain_move(known)) for known, move in turns
        ):
            break
    else:
        pytest.fail("No hand had a move that only Expert would make.")

    assert (await player.ok("review", room=room, game=1, hand_number=1))["review"]["decisions"]
    commands = [child.cmdline() for child in psutil.Process(server.pid).children()]
    assert sum("upcard.workers.worker" in command for command in commands) == 2
    assert logged("worker_lost") == 0
