"""The ways in which the store can fail."""


class Unavailable(Exception):
    """Redis cannot serve this now. The message never holds a password or stored data."""


class NoReply(Unavailable):
    """The command was sent, and may or may not have run."""


class Silent(Unavailable):
    """Redis neither accepted a connection nor refused it."""


class Full(Unavailable):
    """Redis has reached its memory limit, and stored nothing."""


class NotYet(Unavailable):
    """Some live node is of a release that could not read this, so it is not stored."""


class Unreadable(Exception):
    """A record cannot be read whole. Only what depends on that record is affected."""

    def __init__(self, key: str) -> None:
        super().__init__("a stored record cannot be read")
        self.key = key


class Damaged(Unreadable):
    """No node could read it, so work may go on without it."""


class TooNew(Unreadable):
    """A later release wrote it. It is left as it is, with any work on it, to a node that can read it."""
