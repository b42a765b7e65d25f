"""The cards themselves as inputs, for the kernels that `widening` has made room in."""

from bench.bots.widening import CARDS_FROM
from upcard.bots.kernels.features import describe
from upcard.bots.kernels.jit import count, kernel
from upcard.bots.kernels.melds import DECK, SUIT
from upcard.bots.kernels.structs import HELD, NO_CARD, Mind, Table

_MINE, _THEIRS, _PILE, _DISCARD = range(CARDS_FROM, CARDS_FROM + 4 * 52, 52)
# Small inputs learn slowly, which keeps so many new weights from drowning the old ones in noise.
_SCALE = 0.5


@kernel
def _suit_key(hand: int, suit: int) -> int:
    cards = hand >> 13 * suit & SUIT
    return count(cards) << 15 | cards << 2 | suit


@kernel
def describe_with_cards(mind: Mind, table: Table, seat: int, hand: int, discard: int, from_pile: bool) -> None:
    """Adds four inputs a card: in the hand, the chance that the opponent holds it, in the pile, and the discard.

    Suits are alike, so they are sorted: by the hand before the draw, for all the moves of a turn to share one order.
    """
    describe(mind, table, seat, hand, discard, from_pile)
    x, before, pile = mind.inputs, DECK & ~mind.possible & ~table.pile, table.pile & ~hand
    for suit in range(4):
        place = 0
        for other in range(4):
            place += _suit_key(before, other) > _suit_key(before, suit)
        for rank in range(13):
            card, at = 13 * suit + rank, 13 * place + rank
            hidden = mind.belief[HELD, card] * (mind.unseen >> card & 1)
            x[_MINE + at] = _SCALE * (hand >> card & 1)
            x[_THEIRS + at] = _SCALE * (hidden + (table.shown[1 - seat] >> card & 1))
            x[_PILE + at] = _SCALE * (pile >> card & 1)
        if discard != NO_CARD and discard // 13 == suit:
            x[_DISCARD + 13 * place + discard % 13] = _SCALE
