"""Where compiled code is kept, so that it is made once and shared by every process of one user."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path


@cache
def kernel_folder() -> Path:
    """A writable folder for this exact version of the kernels."""
    # numba notices a change to a function's own file, but not to the files of the functions that it calls.
    # It also files its work by path, so that is part of the version.
    digest = hashlib.sha256(f"{sys.version} {version('numba')}".encode())
    for source in sorted((Path(__file__).parent / "kernels").glob("*.py")):
        digest.update(bytes(source) + source.read_bytes())
    folder = user_cache_path("upcard", appauthor=False) / "kernels" / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    except OSError:
        pass
    return Path(tempfile.mkdtemp(prefix="upcard-kernels-"))


def is_compiled() -> bool:
    """Whether the engine will load in a moment, instead of compiling for half a minute."""
    return (kernel_folder() / "compiled").exists()


@contextmanager
def compiling() -> Iterator[None]:
    """Import the kernels inside this, so that one process compiles them while the others wait for its work."""
    if is_compiled():
        yield
        return
    with FileLock(kernel_folder() / "lock"):
        yield
        (kernel_folder() / "compiled").touch()
