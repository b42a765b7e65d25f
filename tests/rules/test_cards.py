import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.tables import cards
from upcard.rules.cards import DECK, NAMES, NotACard, cards_in, mask_of, parse_card, value_of


@pytest.mark.parametrize("text", ["Th", "TH", "th", "10h", "10H", "10♥", "T♡", "10♥\ufe0f", " 10 h\t"])
def test_a_card_is_read_in_every_usual_spelling(text):
    assert NAMES[parse_card(text)] == "Th"


@pytest.mark.parametrize("text", ["", "h", "10", "1h", "0h", "11h", "Tx", "hT", "Th Th", "٧h", "Th\x00"])
def test_other_text_is_not_a_card(text):
    with pytest.raises(NotACard, match="is not a card"):
        parse_card(text)


@settings(derandomize=True, deadline=None, database=None, max_examples=500)
@given(st.text() | st.text("0123456789atjqkATJQKcdhsCDHS♣♦♥♠ \n\ufe0f", max_size=4))
def test_any_text_gives_a_card_or_a_short_printable_refusal(text):
    try:
        name = NAMES[parse_card(text)]
    except NotACard as error:
        assert str(error).isprintable() and len(str(error)) < 250
    else:
        assert name[0] in text.upper().replace("10", "T").replace("1\ufe0f0", "T")


def test_aces_count_one_and_pictures_ten():
    assert [value_of(cards(f"{rank}s")) for rank in "A23456789TJQK"] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]


def test_the_deck_is_52_different_cards():
    assert len(set(NAMES)) == 52
    assert mask_of(map(parse_card, NAMES)) == DECK
    assert cards_in(DECK) == list(range(52))
