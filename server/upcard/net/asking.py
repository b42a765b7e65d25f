"""A connection as one who waits for the engine."""

from contextlib import AbstractContextManager

from upcard.net.session import Session
from upcard.protocol.pushes import DelayedWork, DelayReason
from upcard.workers.engine import explaining
from upcard.workers.pool import Pool
from upcard.workers.queue import Asker


def asker_of(session: Session) -> Asker:
    return Asker(session.address, session.player)


def explained(pool: Pool, session: Session, room: str | None, work: DelayedWork) -> AbstractContextManager[None]:
    def tell(why: DelayReason, others: int) -> None:
        session.push({"type": "delay", "room": room, "work": work, "why": why, "others": others})

    return explaining(pool, asker_of(session), tell)
