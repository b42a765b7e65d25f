import pytest

from upcard.protocol.position import position_view
from upcard.rules.cards import parse_card
from upcard.rules.hand import deal_hand
from upcard.rules.house import CLASSIC
from upcard.rules.knowledge import knowledge_of


def offered(hand, upcard):
    """Seat 0 is offered the first upcard."""
    own, top = [*map(parse_card, hand.split())], parse_card(upcard)
    rest = [card for card in range(52) if card not in (*own, top)]
    return deal_hand(bytes([*own, *rest[:10], top, *rest[10:]]), 1, CLASSIC)


@pytest.mark.parametrize(
    ("upcard", "meld"),
    [("5s", ["5c", "5h"]), ("6h", ["2h", "3h", "4h", "5h"]), ("7c", ["5c", "6c"]), ("Kd", []), ("2s", ["2d", "2h"])],
)
def test_a_position_says_what_the_top_discard_would_meld_with(upcard, meld):
    hand = offered("2h 3h 4h 5h Ac As 2d 5c 6c 8s", upcard)
    assert position_view(knowledge_of(hand, 0, CLASSIC))["top_meld"] == meld


def test_a_card_that_would_only_trade_one_meld_for_its_equal_melds_with_nothing():
    hand = offered("5d 6h Ad Ah As Jd Js Kd Qs Ts", "Jh")
    assert position_view(knowledge_of(hand, 0, CLASSIC))["top_meld"] == []


def test_it_says_nothing_to_a_seat_that_cannot_take_the_card():
    hand = offered("2h 3h 4h 5h Ac As 2d 5c 6c 8s", "Qc")
    position = position_view(knowledge_of(hand, 1, CLASSIC))
    assert {"Tc", "Jc"} <= set(position["hand"]) and (position["top_meld"], position["legal"]) == ([], {})
