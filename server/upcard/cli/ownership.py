"""Commands that are run with sudo on the data folder of a server that is not."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def handing_back(folder: Path) -> Iterator[None]:
    """Give the folder's owner what root adds to it meanwhile, or their server could not start."""
    owner = None
    with suppress(OSError):
        owner = folder.stat() if os.name == "posix" and os.geteuid() == 0 else None
    if not owner or owner.st_uid == 0:
        yield
        return
    before = {path for path, _ in _owned_by_root(folder)}
    try:
        yield
    finally:
        for path, parent in _owned_by_root(folder):
            if path not in before:
                with suppress(OSError):
                    os.chown(path.name, owner.st_uid, owner.st_gid, dir_fd=parent, follow_symlinks=False)


def _owned_by_root(folder: Path) -> Iterator[tuple[Path, int]]:
    """Each with its open folder. The owner may have put links there, so none is followed."""
    with suppress(OSError):
        for place, folders, files, parent in os.fwalk(folder):
            for name in *folders, *files:
                with suppress(OSError):
                    found = os.stat(name, dir_fd=parent, follow_symlinks=False)
                    if found.st_uid == 0 and (name in folders or found.st_nlink == 1):
                        yield Path(place, name), parent
