"""Blunders that any player would know for one. They are found by the rule book alone, never by the engine."""

from itertools import combinations

from upcard.rules.cards import cards_in, mask_of
from upcard.rules.melds import deadwood, deadwood_by_discard, is_meld
from upcard.rules.moves import Move


def _left(known):
    return deadwood_by_discard(known.hand, known.taken) if "discard" in known.legal else {}


def _after_taking(known):
    top = known.pile[-1]
    return min(deadwood_by_discard(known.hand | 1 << top, top).values())


def _near(card, hand):
    """Whether the hand has another card of this rank, or one within two steps in its suit."""
    return any(
        other % 13 == card % 13 or (other // 13 == card // 13 and abs(other - card) <= 2)
        for other in cards_in(hand & ~(1 << card))
    )


def break_a_meld(known):
    left = _left(known)
    return [Move("discard", card) for card in left if left[card] >= min(left.values()) + 12]


def pass_up_gin(known):
    return [Move("discard", card) for card, count in _left(known).items() if count == 0]


def refuse_a_meld(known):
    if "draw_discard" in known.legal and _after_taking(known) <= deadwood(known.hand) - 20:
        return [Move(kind) for kind in known.legal if kind != "draw_discard"]
    return []


def take_a_useless_picture(known):
    if "draw_discard" in known.legal and known.pile[-1] % 13 >= 10 and not _near(known.pile[-1], known.hand):
        return [Move("draw_discard")]
    return []


def feed_a_known_meld(known):
    """Throw a card that melds with two that the opponent picked up, when another would leave no more deadwood."""
    theirs = set()
    for play in known.plays:
        if play.seat != known.seat:
            (theirs.add if play.kind == "draw_discard" else theirs.discard)(play.card)
    left = _left(known)
    feeds = [card for card in left if any(is_meld(mask_of([card, *pair])) for pair in combinations(theirs, 2))]
    least = min((count for card, count in left.items() if card not in feeds), default=0)
    return [Move("discard", card) for card in feeds if left[card] >= least]


BLUNDERS = [break_a_meld, pass_up_gin, refuse_a_meld, take_a_useless_picture, feed_a_known_meld]
