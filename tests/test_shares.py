import asyncio
from time import monotonic, thread_time

import pytest

from upcard.runtime import shares
from upcard.runtime.shares import SHARE, SHARE_ALONE, Share, SharedLock, shared


def burn(seconds):
    until = thread_time() + seconds
    while thread_time() < until:
        pass


async def test_one_address_waits_in_its_own_queue_and_takes_turns_in_it():
    busy, quiet, done = Share(), Share(), []

    async def work(name, steps, seconds):
        for _ in range(steps):
            burn(seconds)
            done.append(name)
            await asyncio.sleep(0)

    began = monotonic()
    await asyncio.gather(*(busy.run(work(n, 2, 0.003)) for n in range(10)), quiet.run(work("quiet", 1, 0)))
    numbered = [name for name in done if name != "quiet"]
    assert sorted(numbered[:10]) == sorted(numbered[10:]) == list(range(10))
    assert done.index("quiet") <= 2
    assert monotonic() - began >= 18 * 0.003 / SHARE


async def test_results_errors_and_cancellations_pass_through_the_queue():
    share, ended = Share(), []

    async def work(outcome):
        try:
            burn(0.003)
            await asyncio.sleep(0)
            return await outcome()
        finally:
            ended.append(outcome)

    async def impatient():
        async with asyncio.timeout(0):
            await asyncio.Event().wait()

    assert await share.run(work(lambda: asyncio.sleep(0, "given"))) == "given"
    with pytest.raises(TimeoutError):
        await share.run(work(impatient))
    ended.clear()
    waiting = [asyncio.create_task(share.run(work(asyncio.Event().wait))) for _ in range(5)]
    await asyncio.sleep(0)
    for task in waiting:
        task.cancel()
    await asyncio.wait(waiting)
    assert all(task.cancelled() for task in waiting)
    assert await share.run(work(lambda: asyncio.sleep(0, "still served"))) == "still served"


async def test_the_tasks_of_a_request_wait_in_its_queue():
    done = []

    async def work(name, seconds):
        burn(seconds)
        done.append(name)

    async def request():
        parts = asyncio.gather(*(shared(work("part", 0.003)) for _ in range(5)))
        await asyncio.gather(parts, work("another's", 0))

    await Share().run(request())
    assert done.index("another's") <= 1 and len(done) == 6


async def test_a_lock_is_never_kept_waiting_by_an_addresss_queue():
    busy, lock, done = Share(), SharedLock(), []

    async def locking(name):
        async with lock:
            for _ in range(3):
                await asyncio.sleep(0)
            done.append(name)
        await asyncio.sleep(0)
        done.append(f"{name} again")

    async def noise():
        for _ in range(3):
            burn(0.01)
            done.append("noise")
            await asyncio.sleep(0)

    await asyncio.gather(busy.run(locking("rival")), busy.run(noise()), Share().run(locking("opponent")))
    assert done[:3] == ["noise", "rival", "opponent"]
    assert done.index("opponent again") < done.index("rival again")


async def test_an_address_has_more_while_it_is_alone(monkeypatch):
    club, visitor, now = Share(), Share(), monotonic()
    monkeypatch.setattr(shares, "monotonic", lambda: now)

    async def step():
        burn(0.05)

    async def owes_after(seconds):
        """Whether one step is still unpaid so long after it."""
        nonlocal now
        await club.run(step())
        now += seconds
        owing, now = not club.idle, now + 60
        return owing

    between = (0.05 / SHARE + 0.05 / SHARE_ALONE) / 2
    assert [await owes_after(between) for _ in range(2)] == [True, False]
    await visitor.run(step())
    assert await owes_after(between)
