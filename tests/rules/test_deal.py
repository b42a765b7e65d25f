import hashlib
import hmac
import random

import numpy as np

from tests.rules.tables import ROOM
from upcard.rules.cards import NAMES, mask_of
from upcard.rules.deal import Deal, HandId, RandomDeals
from upcard.rules.hand import deal_hand
from upcard.rules.house import CLASSIC

SECRET = bytes(range(32))


def test_the_deck_is_in_the_order_that_the_protocol_gives():
    deal = Deal(SECRET, 0, ("C0ffee", ""))
    expected = sorted(NAMES, key=lambda name: hmac.digest(SECRET, f"{ROOM}:2:7:C0ffee::{name}".encode(), "sha256"))
    assert [NAMES[card] for card in deal.deck(ROOM, 2, 7)] == expected
    assert deal.commitment == hashlib.sha256(SECRET).hexdigest()


def test_the_non_dealer_gets_the_first_ten_cards():
    for dealer in (0, 1):
        hand = deal_hand(bytes(range(52)), dealer, CLASSIC)
        assert (hand.hands[1 - dealer], hand.hands[dealer]) == (mask_of(range(10)), mask_of(range(10, 20)))
        assert (list(hand.pile), list(hand.stock)) == ([20], list(range(21, 52)))


def test_printing_a_deal_shows_no_secret():
    assert repr(SECRET) not in repr(Deal(SECRET, 0)) and SECRET.hex() not in repr(Deal(SECRET, 0))


def test_over_100_000_deals_every_card_is_equally_likely_in_every_position():
    count = 100_000
    source = RandomDeals(random.Random(0).randbytes)
    deals = [source.deal(HandId(ROOM, 1, 1), None) for _ in range(count)]
    decks = np.frombuffer(b"".join(deal.deck(ROOM, 1, 1) for deal in deals), np.uint8).reshape(count, 52)
    seen = np.array([np.bincount(position, minlength=52) for position in decks.T])
    deviations = (seen - count / 52) / np.sqrt(count / 52 * 51 / 52)

    # A fair shuffle passes each bound at least 998 times in 1,000.
    assert np.abs(deviations).max() < 5
    freedom = 51 * 51
    chi_square = (deviations**2).sum() * (51 / 52) ** 2
    assert abs(chi_square - freedom) < 4 * np.sqrt(2 * freedom)
    assert abs(sum(deal.dealer for deal in deals) - count / 2) < 4 * np.sqrt(count / 4)
