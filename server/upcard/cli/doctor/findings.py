"""What a check found."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    fact: str
    remedy: str = ""


def fine(fact: str) -> Finding:
    return Finding("ok", fact)


def note(fact: str, remedy: str = "") -> Finding:
    """Worth knowing, or not known. It is no failure."""
    return Finding("note", fact, remedy)


def failed(fact: str, remedy: str) -> Finding:
    return Finding("FAIL", fact, remedy)
