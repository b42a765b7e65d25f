import asyncio
import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

import upcard.bots.strong
import upcard.workers.pool
from tests.coach.games import bot_hand
from tests.support.waiting import eventually
from upcard.bots.levels import choose
from upcard.rules.house import CLASSIC
from upcard.rules.knowledge import knowledge_of, plain_move
from upcard.workers.engine import Engine
from upcard.workers.pool import Busy, Pool, WorkFailed


@pytest.fixture(scope="module")
def known():
    """A position in which Medium's move is its own, so that it shows who played."""
    for seed in range(100):
        for hand in bot_hand(seed, ("medium", "medium"))[1][:-1]:
            known = knowledge_of(hand, hand.turn, CLASSIC)
            others = choose("easy", known), choose("hard", known), choose("expert", known), plain_move(known)
            if choose("medium", known) not in others:
                return known
    pytest.fail("Medium always plays as another level does.")


@pytest.fixture
async def workers():
    workers = Engine(1)
    await workers.start()
    yield workers
    await workers.close()


def running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def test_a_live_call_never_waits_for_reviews_and_their_queue_is_bounded(workers, known):
    reviews = [asyncio.create_task(workers.run("time.sleep", 600, live=False)) for _ in range(70)]
    assert await workers.run("upcard.bots.levels.choose", "hard", known, live=True) == choose("hard", known)
    assert await workers.run("os.nice", 0, live=True) > os.nice(0) or os.nice(0) == 19
    assert [type(review.exception()) for review in reviews if review.done()] == [Busy] * 6
    assert workers.queued in (63, 64)

    # An error's message may hold a card, so only its kind and place come back.
    with pytest.raises(WorkFailed, match=r"^ValueError at \w+\.py:\d+$"):
        await workers.run("builtins.int", "7h", live=True)

    await workers.close()
    assert all(isinstance(outcome, Busy) for outcome in await asyncio.gather(*reviews, return_exceptions=True))


async def test_closing_just_as_a_reply_arrives_still_stops_the_worker(monkeypatch):
    pool, closing, read = Pool(1, niceness=0, capacity=4, patience=60), [], upcard.workers.pool._reply

    async def read_and_close(process):
        reply = await read(process)
        if reply == (True, "now"):
            closing.append(asyncio.create_task(pool.close()))
        return reply

    monkeypatch.setattr(upcard.workers.pool, "_reply", read_and_close)
    pid = await pool.call("os.getpid")
    with suppress(Busy):
        await pool.call("builtins.str", "now")
    await eventually(closing[0].done, "the pool to close")
    assert not running(pid)


async def test_a_worker_that_hangs_or_dies_is_replaced():
    pool = Pool(1, niceness=0, capacity=4, patience=60)
    try:
        first = await pool.call("os.getpid")
        os.kill(first, signal.SIGKILL)
        await eventually(lambda: not pool.ready, "the death to be noticed")
        second = await pool.call("os.getpid")
        pool._patience = 0.05
        with pytest.raises(WorkFailed, match="died or hung"):
            await pool.call("time.sleep", 600)
        await eventually(lambda: not running(second), "the hung worker to be killed")
        assert first != second
    finally:
        await pool.close()


async def test_a_compiled_level_plays_unless_its_worker_is_too_slow(workers, known, monkeypatch):
    monkeypatch.setattr("upcard.workers.engine._TURN_PATIENCE", 600)
    assert await workers.move("hard", known) == choose("hard", known)

    monkeypatch.setattr("upcard.workers.engine._TURN_PATIENCE", 0)
    assert await workers.move("hard", known) == choose("medium", known)


async def test_nobody_waits_for_compilation(workers, known, monkeypatch):
    monkeypatch.setattr("upcard.workers.engine.is_compiled", lambda: False)
    monkeypatch.setattr("upcard.workers.engine._TURN_PATIENCE", 600)
    assert await workers.move("expert", known) == choose("medium", known)
    with pytest.raises(Busy, match="being prepared"):
        await workers.run("os.getpid", live=True)


async def test_medium_stands_in_when_no_worker_can_start(workers, known, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/nonexistent/python")
    with pytest.raises(WorkFailed, match="could not start"):
        await workers.run("os.getpid", live=False)
    assert await workers.move("hard", known) == choose("medium", known)


async def test_expert_thinks_less_as_turns_queue_up(workers, known, monkeypatch):
    efforts, call = [], Pool.call

    def noted(pool, function, *arguments):
        efforts.append(arguments[-1])
        return call(pool, function, *arguments)

    monkeypatch.setattr(Pool, "call", noted)
    turns = [asyncio.create_task(workers.move("expert", known)) for _ in range(10)]
    await eventually(lambda: len(efforts) == 10, "the turns to queue")
    await workers.close()
    await asyncio.gather(*turns)
    assert efforts == sorted(efforts, reverse=True)
    assert (efforts[0], efforts[-1]) == (1, 0)


PARENT = """
import asyncio, sys, psutil, uvloop
from tests.rules.tables import holding
from upcard.rules.house import CLASSIC
from upcard.rules.knowledge import knowledge_of
from upcard.workers.engine import Engine

async def main():
    workers = Engine(2)
    await workers.start()
    await workers.move("medium", knowledge_of(holding("3h 4h 5h Qc Qd Qh 5s 6s 7s Kd 9c"), 0, CLASSIC))
    idle = psutil.Process().children()
    pid = await workers.run("os.getpid", live=True)
    print(len(idle), "numpy" in sys.modules, pid, flush=True)
    await workers.run("time.sleep", 600, live=True)

uvloop.run(main())
"""


async def test_workers_start_only_when_needed_and_die_with_a_killed_parent(pytestconfig):
    with subprocess.Popen([sys.executable, "-c", PARENT], cwd=pytestconfig.rootpath, stdout=subprocess.PIPE) as parent:
        try:
            idle, has_numpy, pid = parent.stdout.readline().decode().split()
            assert (idle, has_numpy, running(int(pid))) == ("0", "False", True)
        finally:
            parent.kill()
    await eventually(lambda: not running(int(pid)), "the worker to end")
