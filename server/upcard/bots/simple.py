"""Easy and Medium: rules of thumb, cheap enough to run anywhere."""

from random import Random

from upcard.rules.cards import DECK, VALUES, Card, Cards, mask_of
from upcard.rules.knowledge import Knowledge
from upcard.rules.melds import PARTNERS, deadwood, deadwood_by_discard
from upcard.rules.moves import Move

# Easy holds out for this little deadwood until the stock is nearly gone, and misjudges a discard by up to this much.
_EASY_KNOCK = 5
_EASY_LATE_STOCK = 10
_EASY_ERROR = 5.0
# The share of useful cards on the pile that it fails to notice.
_EASY_OVERSIGHTS = 0.2
# The deadwood that Medium will carry for each live card that would meld a card, while the hand is young.
_MEDIUM_OUT = 1.8
# It does not always pick the highest of several high cards.
_MEDIUM_ERROR = 3.0


def easy(known: Knowledge, rng: Random) -> Move:
    if known.step != "discard":
        return _decline(known) if rng.random() < _EASY_OVERSIGHTS and not known.on_fiftieth else _draw(known)
    left = deadwood_by_discard(known.hand, known.taken)
    content = min(left.values()) <= _EASY_KNOCK or known.stock_count <= _EASY_LATE_STOCK
    if finish := _finish(known, content):
        return finish
    return Move("discard", min(left, key=lambda card: left[card] + rng.uniform(0, _EASY_ERROR)))


def medium(known: Knowledge, rng: Random) -> Move:
    if known.step != "discard":
        return _draw(known)
    if finish := _finish(known, True):
        return finish
    left = deadwood_by_discard(known.hand, known.taken)
    live = DECK & ~known.hand & ~mask_of(known.pile)
    patience = _MEDIUM_OUT * known.stock_count / 31

    def cost(card: Card) -> float:
        return left[card] + patience * _outs(card, known.hand, live) + rng.uniform(0, _MEDIUM_ERROR)

    return Move("discard", min(left, key=cost))


def _draw(known: Knowledge) -> Move:
    """Take the top of the pile if it goes into a meld, or, with the stock gone, if it allows a knock."""
    if "draw_discard" in known.legal:
        top = known.pile[-1]
        with_top = deadwood(known.hand | 1 << top)
        if known.on_fiftieth:
            return Move("draw_discard")
        if with_top < deadwood(known.hand) + VALUES[top]:
            after = min(deadwood_by_discard(known.hand | 1 << top, top).values())
            if after < deadwood(known.hand):
                return Move("draw_discard")
    return _decline(known)


def _decline(known: Knowledge) -> Move:
    return Move("pass" if "pass" in known.legal else "draw_stock")


def _finish(known: Knowledge, willing: bool) -> Move | None:
    big_gin_bonus = known.rules.big_gin_bonus or 0
    if "big_gin" in known.legal and big_gin_bonus >= known.rules.gin_bonus:
        return Move("big_gin")
    if "knock" in known.legal and (willing or "discard" not in known.legal):
        left = deadwood_by_discard(known.hand, known.taken)
        return Move("knock", min(known.legal["knock"], key=left.__getitem__))
    return None


def _outs(card: Card, hand: Cards, live: Cards) -> int:
    """How many live cards would complete a meld with this card and another of the hand."""
    outs = 0
    for partners in PARTNERS[card]:
        if partners & hand:
            outs |= partners & live
    return outs.bit_count()
