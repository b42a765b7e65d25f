"""On a real server, it is Expert who makes Expert's moves."""

import signal

import psutil
import pytest
from msgspec.structs import replace

import upcard.bots.strong  # noqa: F401  Fills the cache of compiled code.
from tests.support.waiting import eventually
from upcard.bots.levels import choose
from upcard.coach.replay import positions_of
from upcard.notation.reader import read
from upcard.rules.knowledge import knowledge_of, plain_move


def workers_of(server):
    return [each for each in psutil.Process(server.pid).children() if "upcard.bots.strong" in each.cmdline()]


def bots_turns(record):
    """What the bot knew at each of its moves, and the move."""
    for number, played in enumerate(record.hands, 1):
        for hand, (seat, move) in zip(positions_of(record, number), played.moves(), strict=False):
            if seat == 1:
                yield knowledge_of(hand, seat, record.rules), replace(move, melds=None)


async def test_expert_plays_every_move_through_a_slow_start_and_a_crash_and_the_table_is_told(serve, connect):
    server = serve()
    player = await connect(server)
    room = (await player.ok("create", bot="expert", clock={"turn": 600}))["view"]["room"]
    [worker] = await eventually(lambda: workers_of(server), "the worker to start with the room")
    worker.send_signal(signal.SIGSTOP)
    try:
        view = await player.play(until=lambda view: view["turn"] == 1)
        told = await player.push("delay")
        assert told == {"type": "delay", "room": room, "work": "turn", "why": "warming_up", "others": 0}
        assert player.view["version"] == view["version"]
        assert (view["clock"]["left_ms"], view["clock"]["lapses"]) == (None, [0, 0])
    finally:
        worker.kill()
    await player.play(until=lambda view: view["settlement"])
    await player.move("resign")

    for _ in range(40):
        turns = list(bots_turns(read((await player.ok("record", room=room, game=1))["record"])[0].record))
        assert [move for known, move in turns if move != choose("expert", known)] == []
        if any(
            move not in (choose("medium", known), choose("hard", known), plain_move(known)) for known, move in turns
        ):
            break
        await player.ok("leave", room=room)
        room = (await player.ok("create", bot="expert", rules={"single_hand": True}))["view"]["room"]
        assert (await player.play())["result"]["reason"] == "score"
    else:
        pytest.fail("No hand had a move that only Expert would make.")

    assert (await player.ok("review", room=room, game=1, hand_number=1))["review"]["decisions"]
    assert len(workers_of(server)) == 2
    assert sum(event["event"] == "worker_lost" for event in server.events()) == 1
