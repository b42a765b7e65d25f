"""When each node went unheard while the others kept time. Its players could not move then."""

from collections.abc import Mapping

from upcard.timestamp import LEASE_MS, Span

_REMEMBERED_MS = 10_000  # a node that is back has by then put its own rooms right


class Silences:
    def __init__(self) -> None:
        self.latest: Mapping[str, Span] = {}
        self._leases: Mapping[str, int] = {}
        self._heard: dict[str, int] = {}
        self._time = 0

    def observe(self, leases: Mapping[str, int], time: int, longest: int) -> None:
        """`leases` gives when each runs out, and `longest` is the most that may pass between two beats."""
        heard = {}
        for node, ends in leases.items():
            # An outage or a drain shortens a lease, which is no sign of silence.
            changed = ends != self._leases.get(node)
            heard[node] = max(ends - LEASE_MS, self._time) if changed else self._heard[node]
        recent = {
            node: span for node, span in self.latest.items() if node in leases and time - span[1] < _REMEMBERED_MS
        }
        self.latest = recent | {node: (last, time) for node, last in heard.items() if time - last > longest}
        self._leases, self._heard, self._time = leases, heard, time
