"""Commands that are run with sudo on the data folder of a server that is not."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def handing_back(folder: Path) -> Iterator[None]:
    """Give the folder's owner what root leaves in it, or their server could not start."""
    try:
        yield
    finally:
        with suppress(OSError):
            if os.name == "posix" and os.geteuid() == 0 and (owner := folder.stat()).st_uid != 0:
                _give(folder, owner.st_uid, owner.st_gid)


def _give(folder: Path, user: int, group: int) -> None:
    """That user may have put links there, so none is followed."""
    for _, folders, files, parent in os.fwalk(folder):
        for name in *folders, *files:
            with suppress(OSError):
                found = os.stat(name, dir_fd=parent, follow_symlinks=False)
                if found.st_uid == 0 and (name in folders or found.st_nlink == 1):
                    os.chown(name, user, group, dir_fd=parent, follow_symlinks=False)
