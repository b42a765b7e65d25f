"""Cards as numbers, and sets of cards as bit masks."""

import re
from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = int  # suit * 13 + rank
Cards: TypeAlias = int  # bit n is set when card n is present

RANKS = "A23456789TJQK"
SUITS = "cdhs"
SPADES = SUITS.index("s")
NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
BY_NAME = {name: card for card, name in enumerate(NAMES)}
VALUES = tuple(min(card % 13 + 1, 10) for card in range(52))
DECK: Cards = (1 << 52) - 1
SUIT: Cards = (1 << 13) - 1  # the bits of one suit

_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_TYPED = re.compile(r"(10|[a2-9tjqk])\s*([cdhs])")


class NotACard(ValueError):
    """Text that names no card."""


def _holdings(suit: int) -> list[bytes]:
    """The cards of every holding in one suit, by its 13 bits."""
    holdings = [b""]
    for card in range(13 * suit, 13 * suit + 13):
        holdings += [held + bytes((card,)) for held in holdings]
    return holdings


_CLUBS, _DIAMONDS, _HEARTS, _SPADES = map(_holdings, range(4))
SUIT_VALUES = [sum(map(VALUES.__getitem__, held)) for held in _CLUBS]


def rank_of(card: Card) -> int:
    return card % 13


def suit_of(card: Card) -> int:
    return card // 13


def mask_of(cards: Iterable[Card]) -> Cards:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_in(mask: Cards) -> list[Card]:
    """The cards of a mask, by suit and then by rank."""
    return [*_CLUBS[mask & SUIT], *_DIAMONDS[mask >> 13 & SUIT], *_HEARTS[mask >> 26 & SUIT], *_SPADES[mask >> 39]]


def names_of(cards: Iterable[Card]) -> list[str]:
    return [NAMES[card] for card in cards]


def names_in(mask: Cards) -> list[str]:
    return names_of(cards_in(mask))


def value_of(mask: Cards) -> int:
    table = SUIT_VALUES
    return table[mask & SUIT] + table[mask >> 13 & SUIT] + table[mask >> 26 & SUIT] + table[mask >> 39]


def parse_card(text: str) -> Card:
    """Read a card as people type it: `Th`, `10H` or `10♥`."""
    if text in BY_NAME:
        return BY_NAME[text]
    typed = _TYPED.fullmatch(text.translate(_SYMBOLS).strip().lower())
    if not typed:
        raise NotACard(f"{text[:12]!r} is not a card; write a rank (A, 2-10, J, Q, K) and a suit (c, d, h, s)")
    return BY_NAME[typed[1].replace("10", "t").upper() + typed[2]]
