"""Text as people type it and as their editors save it."""

import codecs
import email
import email.policy
import io
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from upcard.rules.cards import Card, NotACard, parse_card
from upcard.rules.house import CLASSIC, BadRules, Rules, house_rules

_INVISIBLE = dict.fromkeys(map(ord, "\x1a\xad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"))
_SUIT = "[cdhs♣♦♥♠♧♢♡♤]"
_CARD = re.compile(rf"(?:10|[a2-9tjqk]){_SUIT}", re.IGNORECASE)
_BEFORE_LONE_SUIT = re.compile(rf"(?<=[0-9atjqk]) (?={_SUIT}(?![a-z]))", re.IGNORECASE)
_SUIT_FIRST = re.compile(rf"({_SUIT}) ?(10|[a2-9tjqk])", re.IGNORECASE)
_STARTS_WITH_SUIT = re.compile(rf"\W*?{_SUIT_FIRST.pattern}", re.IGNORECASE)
_BETWEEN_CARDS = re.compile(r"""[\s,;.+/()\[\]{}"'“”‘’–—-]+""")
_MAIL_ENCODING = re.compile(r"^Content-Transfer-Encoding: *(quoted-printable|base64)", re.IGNORECASE | re.MULTILINE)
# Windows' Western encoding is Latin-1, but for these.
_WINDOWS_BYTES = {ord(letter): byte for byte in range(128, 160) for letter in bytes([byte]).decode("cp1252", "ignore")}
_WINDOWS_LETTERS = "".join(map(chr, _WINDOWS_BYTES))
_SCRAMBLED = re.compile(f"[\xc2-\xf4][\x80-\xbf{_WINDOWS_LETTERS}]+")
_GARBLED = re.compile(f"[?\ufffd]|{_SCRAMBLED.pattern}")
_BEYOND_WINDOWS = re.compile(f"[^\0-\xff\ufffd{_WINDOWS_LETTERS}]")
_ON = ("on", "true", "yes")
_OFF = ("off", "false", "no", "none", "null")


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("upcard.windows", _as_windows)


def open_text(source: "io.BufferedReader[Any]") -> io.TextIOWrapper:
    """Read UTF-8, UTF-16, UTF-32 or Windows' Western encoding, with any line ends."""
    start = source.peek(4)[:4]
    if start in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE):
        encoding = "utf-32"
    elif start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        encoding = "utf-16"
    elif 0 in start[:2]:
        encoding = "utf-16-le" if start[0] else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    return io.TextIOWrapper(source, encoding, errors="upcard.windows")


def mail_text(text: str) -> str:
    """The words of a saved email, which may be encoded for the journey. Other text is left as it is."""
    if not _MAIL_ENCODING.search(text):
        return text
    try:
        message = email.message_from_string(text, policy=email.policy.default)
        return "\n".join(part.get_content() for part in message.walk() if part.get_content_type() == "text/plain")
    except (LookupError, ValueError, RecursionError):
        return text


def is_garbled(text: str) -> bool:
    """Whether it bears the marks of an editor that lost letters, or that took UTF-8 for Windows' encoding."""
    return bool(_GARBLED.search(text)) and not _BEYOND_WINDOWS.search(text)


def unscrambled(text: str) -> str:
    """As it was before an editor took its UTF-8 for Windows' encoding."""
    return _SCRAMBLED.sub(
        lambda found: found[0].translate(_WINDOWS_BYTES).encode("latin-1").decode(errors="replace"), text
    )


def plain(text: str) -> str:
    """Without invisible marks, and with wide letters and odd spaces made ordinary."""
    return unicodedata.normalize("NFKC", text.translate(_INVISIBLE))


def read_cards(text: str) -> list[Card]:
    """Cards in any usual spelling, apart or run together: `10h, J ♥ QhKh`, or suit first, `♥10 ♥J`."""
    cards: list[Card] = []
    text = plain(text)
    if _STARTS_WITH_SUIT.match(text):
        text = _SUIT_FIRST.sub(r"\2\1", text)
    for word in _BETWEEN_CARDS.split(_BEFORE_LONE_SUIT.sub("", text)):
        names = _CARD.findall(word)
        cards += map(parse_card, names if "".join(names) == word else [word])
    return cards


def count_cards(text: str) -> int:
    """How many cards a text has, whatever other words are among them."""
    with suppress(NotACard):
        return len(read_cards(text))
    words = _BETWEEN_CARDS.split(_BEFORE_LONE_SUIT.sub("", plain(text)))
    return sum(map(count_cards, words)) if len(words) > 1 else 0


def read_rules(preset: str, changes: Iterable[tuple[str, str]]) -> Rules:
    """A preset, with options and their values as words: `("open-pile", "on")`."""
    overrides: dict[str, object] = {}
    for name, word in changes:
        option = name.strip().lower().replace("-", "_")
        if option in overrides:
            raise BadRules(f"{option[:30]!r} is given twice")
        overrides[option] = _read_value(option, word.strip().lower())
    return house_rules(preset, overrides)


def _read_value(option: str, word: str) -> object:
    if word in _OFF:
        return False if isinstance(getattr(CLASSIC, option, None), bool) else None
    if word in _ON:
        return True
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else word


def value_word(value: object) -> str:
    """An option's value as `read_rules` takes it."""
    if value is None or isinstance(value, bool):
        return "on" if value else "off"
    return str(value)
