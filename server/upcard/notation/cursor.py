"""Reading a record word by word, and saying where it goes wrong."""

import re
from typing import NoReturn

from upcard.notation.words import Word, words_in
from upcard.rules.cards import Card, NotACard, parse_card

_LAST_LINE = re.compile(r"check(\W+[0-9a-f]{12}){2}", re.IGNORECASE)


class BadRecord(ValueError):
    """A record that cannot be trusted. The message names the line and the cause."""


class Cursor:
    def __init__(self, text: str, line: int) -> None:
        self._words = words_in(text, line)
        self._next = next(self._words, None)
        self._whole = bool(_LAST_LINE.search(text))
        self.line = line  # of the last word taken
        self.taken: list[Word] = []

    def refuse(self, cause: str, line: int | None = None) -> NoReturn:
        cut = "" if self._whole else " (the record is cut short: a whole one ends with its Check line)"
        raise BadRecord(f"line {line or self.line}: {cause}{cut}")

    @property
    def ahead(self) -> Word:
        if self._next is None:
            self.refuse("the text ends here")
        return self._next

    def take(self) -> Word:
        word = self.ahead
        self._next = next(self._words, None)
        self.line = word.line
        self.taken.append(word)
        return word

    def unexpected(self, wanted: str) -> NoReturn:
        self._refuse_word(f"expected {wanted}")

    def _refuse_word(self, cause: str) -> NoReturn:
        self.refuse(f"{cause}, but found {self.taken[-1].text[:20]!r}")

    def accept(self, key: str) -> bool:
        """Take the next word if it is this one."""
        found = self.ahead.key == key
        if found:
            self.take()
        return found

    def goes_on_with(self, *keys: str) -> bool:
        """Take these words if they come next. The text may end instead."""
        return all(self._next is not None and self.accept(key) for key in keys)

    def expect(self, text: str, source: str = "expected") -> None:
        """Take these very words. `source` says why they are due."""
        for word in words_in(text):
            if self.take().key != word.key:
                self._refuse_word(f'{source} "{text}"')

    def match(self, pattern: str, wanted: str) -> str:
        text = self.take().text
        if not re.fullmatch(pattern, text, re.IGNORECASE | re.ASCII):
            self.unexpected(wanted)
        return text

    def card(self) -> Card:
        try:
            return parse_card(self.take().text)
        except NotACard:
            self.unexpected("a card")
