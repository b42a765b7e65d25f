"""The ways in which the store can fail."""


class Unavailable(Exception):
    """Redis cannot serve this now. The message never holds a password or stored data."""


class NoReply(Unavailable):
    """The command was sent, and may or may not have run."""


class Silent(Unavailable):
    """Redis neither accepted a connection nor refused it."""


class Unreadable(Exception):
    """A record is damaged, or of a later format. Only what depends on that record is affected."""

    def __init__(self, key: str) -> None:
        super().__init__("a stored record cannot be read")
        self.key = key
