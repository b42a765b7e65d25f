"""The protocol's refusals."""

from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    from upcard.protocol.views import View

Code: TypeAlias = Literal[
    "bad_request",
    "bad_token",
    "no_room",
    "stale",
    "illegal_move",
    "rate_limited",
    "unavailable",
    "forbidden",
    "too_many",
    "banned",
]


class Refusal(Exception):
    """A request that is answered with an error, and that changed nothing."""

    def __init__(self, code: Code, message: str, retry_after: float | None = None, view: "View | None" = None) -> None:
        super().__init__(message)
        self.code, self.message, self.retry_after, self.view = code, message, retry_after, view


def no_room() -> Refusal:
    """The one answer for a room that does not exist and for a room that belongs to others."""
    return Refusal("no_room", "There is no seat for you at that link. It may be full, cancelled or expired.")
