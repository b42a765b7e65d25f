"""How much memory Upcard's own Redis may take, unless the operator says."""

import os
from contextlib import suppress
from pathlib import Path, PurePosixPath


def default_limit(root: Path = Path("/")) -> int:
    """Half, since the server and its bots need some, and a rewrite of the file can double Redis's for a moment."""
    return min([os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"), *_cgroup_limits(root)]) // 2


def _cgroup_limits(root: Path) -> list[int]:
    """Those of this process's group and of each above it, as a container or a systemd unit sets them."""
    lines, limits = [], []
    with suppress(OSError):
        lines = (root / "proc/self/cgroup").read_text(errors="replace").splitlines()
    for line in lines:
        _, controllers, path = line.split(":", 2)
        if controllers and "memory" not in controllers.split(","):
            continue
        mount, name = ("memory", "memory.limit_in_bytes") if controllers else ("", "memory.max")
        own = PurePosixPath(path.lstrip("/"))
        for group in (own, *own.parents):
            with suppress(OSError, ValueError):  # with no limit, the file says "max"
                limits.append(int((root / "sys/fs/cgroup" / mount / group / name).read_text()))
    return limits
