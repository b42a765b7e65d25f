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
from upcard.protocol.refusals import Refusal
from upcard.rules.house import CLASSIC
from upcard.rules.knowledge import knowledge_of, plain_move
from upcard.workers.engine import Engine
from upcard.workers.pool import MOST_WAITING, Busy, Pool, WorkFailed
from upcard.workers.queue import Asker

ANN, BOB = Asker("home", "ann"), Asker("club", "bob")
CLOCK = "__import__('time').monotonic_ns()"
MODULES = "__import__('upcard.coach.records') and list(__import__('sys').modules)"


def ignore(*_):
    pass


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


@pytest.fixture
async def pool():
    pool = Pool(1, niceness=0, patience=60)
    yield pool
    await pool.close()


async def test_a_turn_never_waits_for_reviews_and_a_players_queue_is_bounded(workers, known):
    calls = [workers.reviews.call(BOB, "time.sleep", 600 + number) for number in range(MOST_WAITING + 6)]
    reviews = list(map(asyncio.create_task, calls))
    assert await workers.move("hard", known, ANN, ignore) == choose("hard", known)
    assert await workers.live.call(ANN, "os.nice", 0) > os.nice(0) or os.nice(0) == 19
    assert [type(review.exception()) for review in reviews if review.done()] == [Busy] * 6
    assert workers.queued in (MOST_WAITING - 1, MOST_WAITING)

    # An error's message may hold a card, so only its kind and place come back.
    with pytest.raises(WorkFailed, match=r"^ValueError at \w+\.py:\d+$"):
        await workers.live.call(ANN, "builtins.int", "7h")

    await workers.close()
    assert all(isinstance(outcome, Busy) for outcome in await asyncio.gather(*reviews, return_exceptions=True))


async def test_records_wait_for_no_kernels(workers):
    loaded = await workers.records.call(ANN, "builtins.eval", MODULES)
    assert "upcard.notation.notation" in loaded and "numba" not in loaded


async def test_equal_calls_are_made_once_at_the_earlier_turn_and_outlast_an_asker_who_leaves(pool):
    backlog = [asyncio.create_task(pool.call(BOB, "builtins.eval", f"{CLOCK}  # {number}")) for number in range(9)]
    leaver, bobs, anns = (asyncio.create_task(pool.call(asker, "time.monotonic_ns")) for asker in (ANN, BOB, ANN))
    await asyncio.sleep(0)
    leaver.cancel()
    assert await bobs == await anns < await backlog[1]


async def test_closing_just_as_a_reply_arrives_still_stops_the_worker(monkeypatch):
    pool, closing, read = Pool(1, niceness=0, patience=60), [], upcard.workers.pool._reply

    async def read_and_close(process):
        reply = await read(process)
        if reply == (True, "now"):
            closing.append(asyncio.create_task(pool.close()))
        return reply

    monkeypatch.setattr(upcard.workers.pool, "_reply", read_and_close)
    pid = await pool.call(ANN, "os.getpid")
    with suppress(Busy):
        await pool.call(ANN, "builtins.str", "now")
    await eventually(closing[0].done, "the pool to close")
    assert not running(pid)


async def test_a_worker_that_hangs_or_dies_is_replaced(pool):
    first = await pool.call(ANN, "os.getpid")
    os.kill(first, signal.SIGKILL)
    await eventually(lambda: not pool.ready, "the death to be noticed")
    second = await pool.call(ANN, "os.getpid")
    pool._patience = 0.05
    with pytest.raises(WorkFailed, match="died or hung"):
        await pool.call(ANN, "time.sleep", 600)
    await eventually(lambda: not running(second), "the hung worker to be killed")
    assert first != second and pool.failing


async def test_a_call_whose_worker_dies_is_made_again(pool):
    first = await pool.call(ANN, "os.getpid")
    os.kill(first, signal.SIGSTOP)
    call = asyncio.create_task(pool.call(ANN, "os.getpid"))
    await eventually(lambda: pool._jobs and not pool.queued, "the worker to be given the call")
    os.kill(first, signal.SIGKILL)
    assert await call != first and not pool.failing


async def test_under_load_expert_is_later_and_the_same_and_says_why(workers, known, monkeypatch):
    monkeypatch.setattr("upcard.workers.engine._FIRST_TELL_SECONDS", 0)
    hands = bot_hand(1, ("medium", "medium"))[1][:-1]
    turns = [knowledge_of(hand, hand.turn, CLASSIC) for hand in hands] + [known]
    waits, told = [], set()
    workers.on_turn = waits.append
    pid = await workers.live.call(ANN, "os.getpid")
    os.kill(pid, signal.SIGSTOP)
    moves = asyncio.gather(
        *(
            workers.move("expert", turn, Asker("club", str(number)), lambda why, _: told.add(why))
            for number, turn in enumerate(turns)
        )
    )
    try:
        await eventually(lambda: told, "the delay to be explained")
    finally:
        os.kill(pid, signal.SIGCONT)
    assert await moves == [choose("expert", turn) for turn in turns]
    assert (told, len(waits), workers.turns) == ({"busy"}, len(turns), 0)


async def test_nobody_stands_in_when_no_worker_can_start(workers, known, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/nonexistent/python")
    monkeypatch.setattr("upcard.workers.engine.RETRY_SECONDS", 0)
    with pytest.raises(Refusal, match="could not start"):
        await workers.run(ANN, os.getpid)
    told = []
    assert await workers.move("hard", known, ANN, lambda why, _: told.append(why)) is None
    assert (told[-1], workers.failures) == ("failing", 2)


@pytest.mark.parametrize(("warm_up", "compiled"), [(True, False), (True, True), (False, False)])
async def test_a_first_start_compiles_at_once_unless_told_not_to(warm_up, compiled, monkeypatch):
    workers, woken = Engine(1), []
    monkeypatch.setattr("upcard.workers.engine.is_compiled", lambda: compiled)
    monkeypatch.setattr(Pool, "wake", lambda pool: woken.append(pool))
    await workers.start(warm_up)
    assert woken == ([workers.live] if warm_up and not compiled else [])


PARENT = """
import asyncio, sys, psutil, uvloop
from tests.rules.tables import holding
from upcard.rules.house import CLASSIC
from upcard.rules.knowledge import knowledge_of
from upcard.workers.engine import Engine
from upcard.workers.queue import Asker

async def main():
    ann = Asker("", "")
    workers = Engine(2)
    await workers.start()
    await workers.move("medium", knowledge_of(holding("3h 4h 5h Qc Qd Qh 5s 6s 7s Kd 9c"), 0, CLASSIC), ann, print)
    idle = psutil.Process().children()
    pid = await workers.records.call(ann, "os.getpid")
    print(len(idle), "numpy" in sys.modules, pid, flush=True)
    await workers.records.call(ann, "time.sleep", 600)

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
