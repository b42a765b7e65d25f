"""Saying in the log when play is slow, and whether Redis or this node is the cause."""

from collections import deque
from statistics import median_low

import structlog

from upcard.store.heartbeat import RECENT_BEATS

_LATE_SECONDS = 0.08
_SLOW_SECONDS = 0.15
_TURNS_PER_CALL = 5  # a call to Redis takes several turns of the loop, and waits out the lag of each

log = structlog.get_logger()


class Slowness:
    def __init__(self) -> None:
        self._lags = deque([0.0] * RECENT_BEATS, maxlen=RECENT_BEATS)
        self._overloaded = self._slow = False

    def observe(self, lag: float, latency: float) -> None:
        """Call at each beat. A state ends only well below where it began, so that the log does not flutter."""
        self._lags.append(lag)
        lag = median_low(self._lags)
        overloaded = lag > _LATE_SECONDS / (4 if self._overloaded else 1)
        if overloaded and not self._overloaded:
            log.warning("this node is overloaded, so play is slow. Add workers or nodes", late_ms=round(lag * 1000))
        elif self._overloaded and not overloaded:
            log.info("this node is keeping up again")
        slow = latency > (_SLOW_SECONDS / 2 if self._slow else _SLOW_SECONDS + lag * _TURNS_PER_CALL)
        if slow and not self._slow:
            log.warning("Redis is slow, so play is too. Look at its disk and the link to it", ms=round(latency * 1000))
        elif self._slow and not slow:
            log.info("Redis is quick again")
        self._overloaded, self._slow = overloaded, slow
