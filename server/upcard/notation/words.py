"""A record as a stream of words. Line breaks carry no meaning, since mail programs move them."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from upcard.notation.text import plain
from upcard.rules.cards import NAMES, NotACard, parse_card

_QUOTES = '"“”„‟″«»＂'
_JOINERS = "\u200c\u200d"  # Persian, the Indic scripts and emoji need these
_NAME = rf'"[^"]{{0,2000}}"|[{_QUOTES}][^{_QUOTES}]{{0,2000}}[{_QUOTES}]'
_WORD = re.compile(rf"#.*|(?P<name>{_NAME})|(?P<word>[()]|[^\s,:;()#]+)")
_ESCAPE = re.compile(r"\\u\{(10[0-9a-f]{4}|[0-9a-f]{1,5})\}", re.IGNORECASE)
_LOSABLE = re.compile(r"(?:[^\0-\x7f]|\?)+")


class Word(NamedTuple):
    text: str
    line: int
    quoted: bool = False

    @property
    def key(self) -> str:
        """The same for every spelling of the word."""
        return _key(self.text)


@lru_cache(maxsize=1024)
def _key(text: str) -> str:
    try:
        return NAMES[parse_card(text)].lower()
    except NotACard:
        return text.lower()


def words_in(text: str, line: int = 1) -> Iterator[Word]:
    counted = 0
    for found in _WORD.finditer(text):
        line += text.count("\n", counted, found.start())
        counted = found.start()
        if found["name"] is not None:
            yield Word(_unquoted(found["name"][1:-1]), line, quoted=True)
        elif word := plain(found["word"] or ""):
            yield Word(word, line)


def quoted(name: str) -> str:
    """A name that cannot end its quotes, start a line, steer a terminal or reorder the text around it."""
    letters = []
    for index, letter in enumerate(name):
        after_space = index == 0 or name[index - 1] == " "
        if letter == " ":
            safe = not after_space and index < len(name) - 1
        elif letter in _QUOTES + "\\" or (letter == ">" and after_space):
            safe = False
        else:
            safe = letter.isprintable() or letter in _JOINERS
        letters.append(letter if safe else f"\\u{{{ord(letter):x}}}")
    return f'"{"".join(letters)}"'


def _unquoted(text: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), " ".join(text.split()))


def checks(words: Iterable[Word]) -> tuple[str, str]:
    """Digests of the play and of the names. They are apart because an old editor may lose a name's letters."""
    words = list(words)
    return digest(play_in(words)), names_check(words)


def play_in(words: Iterable[Word]) -> str:
    return " ".join(word.key for word in words if not word.quoted)


def names_check(words: Iterable[Word]) -> str:
    return digest(unicodedata.normalize("NFC", "\n".join(word.text for word in words if word.quoted)))


def letters_check(names: Iterable[str]) -> str:
    """A digest of what any editor keeps of the names: their ASCII, and where the rest stood."""
    return digest(_LOSABLE.sub("?", unicodedata.normalize("NFC", "\n".join(names))))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
