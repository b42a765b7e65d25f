"""Sizes, times and commands as an operator reads them."""

import os
import shlex
import shutil
import sysconfig
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from upcard.store.space import Usage


def command(*arguments: object) -> str:
    """One that can be pasted. With `./run`, or under systemd, there is no `upcard` on the PATH."""
    own = os.path.join(sysconfig.get_path("scripts"), "upcard")
    return shlex.join(["upcard" if shutil.which("upcard") or not os.path.exists(own) else own, *map(str, arguments)])


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def size(count: float) -> str:
    unit, name = next(each for each in ((1e9, "GB"), (1e6, "MB"), (1e3, "kB")) if count >= each[0] or each[0] == 1e3)
    return f"{count / unit:,.1f} {name}"


def usage(used: "Usage") -> str:
    return (
        f"{size(used.used)} of {size(used.limit)} ({used.share:.0%})" if used.limit else f"{size(used.used)}, no limit"
    )


def span(seconds: float) -> str:
    for unit, name in (86_400, "day"), (3600, "hour"), (60, "minute"):
        if seconds >= 2 * unit:
            return counted(int(seconds // unit), name)
    return counted(int(seconds), "second")


def moment(unix: float) -> str:
    """In this machine's time zone."""
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(unix))
