"""Writes that even a full Redis takes, since freeing its memory begins with storing a little more."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from upcard.store.redis.client import Script


@dataclass
class _Block:
    open: bool = True  # a task that starts inside it inherits it, and may outlive it


_block: ContextVar[_Block | None] = ContextVar("urgent", default=None)


class UrgentScript(Script):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.source = b"#!lua flags=allow-oom\n" + self.source
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


@contextmanager
def urgently() -> Iterator[None]:
    """Records committed inside may pass the limit. Only for work that frees memory, or adds a few bytes."""
    token = _block.set(block := _Block())
    try:
        yield
    finally:
        block.open = False
        _block.reset(token)


def is_urgent() -> bool:
    block = _block.get()
    return block is not None and block.open
