"""The seed of the test that is running. Outside a test run there is none, and nothing is seeded."""

import hashlib
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

_LAUNCHER = Path(__file__).with_name("seeded_serve.py")
_folder = None  # Nodes read the seed here, since some of them outlast a test.
_seed = None
_draws = Counter()


@contextmanager
def session():
    global _folder
    with TemporaryDirectory(prefix="upcard-seeds-") as name:
        _folder = Path(name)
        try:
            with following("no test"):
                yield
        finally:
            _folder = None


@contextmanager
def following(*words):
    """Meanwhile, new rooms and `rng` follow from these words alone."""
    outer = _seed, _draws
    _switch(hashlib.sha256(repr(words).encode()).hexdigest()[:16], Counter())
    try:
        yield
    finally:
        _switch(*outer)


def active():
    return _seed is not None


def rng(purpose):
    """A new generator at each call. Those for one purpose do not depend on how many were taken for another."""
    _draws[purpose] += 1
    return Random(f"{_seed} {purpose} {_draws[purpose]}" if active() else None)


def folder():
    return _folder


def seeded_upcard():
    """The command that stands for `upcard`, for nodes that follow the seed."""
    return sys.executable, "-P", str(_LAUNCHER), str(_folder)


def _switch(seed, draws):
    global _seed, _draws
    _seed, _draws = seed, draws
    (_folder / "next").write_text(str(seed))
    (_folder / "next").replace(_folder / "seed")  # A node never reads half of it.
