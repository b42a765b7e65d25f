"""The yardstick: the strategy of the baseline player in the EAAI-2021 Gin Rummy challenge. No bot trains against it."""

from random import Random

from upcard.rules.knowledge import Knowledge
from upcard.rules.melds import deadwood_by_discard, melds_in
from upcard.rules.moves import Move


def baseline(known: Knowledge, rng: Random) -> Move:
    """Take the top of the pile only if it is part of a meld, discard for the least deadwood, and knock at once."""
    if known.step == "discard":
        left = deadwood_by_discard(known.hand, known.taken)
        least = min(left.values())
        card = rng.choice([card for card in left if left[card] == least])
        return Move("knock" if "knock" in known.legal else "discard", card)
    top = 1 << known.pile[-1]
    if "draw_discard" in known.legal and any(meld & top for meld in melds_in(known.hand | top)):
        return Move("draw_discard")
    return Move("draw_stock" if "draw_stock" in known.legal else "pass")
