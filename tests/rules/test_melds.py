import random
from itertools import combinations

import pyspiel
import pytest

from tests.rules.tables import cards
from upcard.rules.cards import NAMES, cards_in, mask_of, value_of
from upcard.rules.melds import (
    best_melds,
    can_meld,
    deadwood,
    deadwood_by_discard,
    is_meld,
    is_run,
    is_set,
    layouts,
    melds_in,
)


def random_hands(count, size):
    """Half come from a few neighbouring ranks, where sets and runs compete for cards."""
    rng = random.Random(size)
    for index in range(count):
        width = rng.randint(4, 7) if index % 2 else 13
        low = rng.randint(0, 13 - width)
        yield mask_of(rng.sample([card for card in range(52) if low <= card % 13 < low + width], size))


@pytest.mark.parametrize("names", ["7c 7d 7h", "Kc Kd Kh Ks", "Ac 2c 3c", "Js Qs Ks", "Ah 2h 3h 4h 5h 6h 7h 8h 9h Th"])
def test_sets_and_runs_are_melds(names):
    assert is_meld(cards(names))


@pytest.mark.parametrize(
    "names",
    ["", "7c 7d", "7c 8c", "Qs Ks As", "Ks As 2s", "Qc Kc Ad", "Kc Ad 2d", "5c 6c 8c", "5c 6d 7c", "7c 7d 7h 8h"],
)
def test_nothing_else_is(names):
    assert not is_meld(cards(names))


def test_there_are_52_sets_and_44_runs_of_three():
    assert sum(is_meld(mask_of(three)) for three in combinations(range(52), 3)) == 52 + 44


def test_a_card_serves_one_meld():
    assert deadwood(cards("7c 7d 7h 8h 9h")) == 14


def test_the_best_of_eleven_cards():
    assert min(deadwood_by_discard(cards("2s 4s 5s 6s 3c 4c 5c 6c 5d 3h 6h")).values()) == 10


def test_deadwood_agrees_with_openspiel():
    spiel = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    numbers = [spiel.card_int(name) for name in NAMES]
    for hand in random_hands(10_000, 10):
        assert deadwood(hand) == spiel.min_deadwood([numbers[card] for card in cards_in(hand)])


@pytest.mark.parametrize("size", [10, 11])
def test_layouts_are_legal_and_the_best_is_the_least(size):
    for hand in random_hands(500, size):
        every = layouts(hand, 110)
        assert every[0][0] == deadwood(hand)
        for count, melds in [*every, (deadwood(hand), best_melds(hand))]:
            melded = [card for meld in melds for card in cards_in(meld)]
            assert all(map(is_meld, melds))
            assert len(melded) == len(set(melded)) and not mask_of(melded) & ~hand
            assert count == value_of(hand ^ mask_of(melded))


def test_every_meld_of_a_hand_is_found():
    for hand in random_hands(40, 11):
        subsets = (mask_of(some) for size in range(3, 12) for some in combinations(cards_in(hand), size))
        assert sorted(melds_in(hand)) == sorted(filter(is_meld, subsets))


def test_a_card_can_meld_with_just_the_pairs_that_make_a_set_or_a_run_with_it():
    for three in combinations(range(52), 3):
        mask = sum(1 << card for card in three)
        melds = is_set(mask) or is_run(mask)
        assert is_meld(mask) == melds
        assert [can_meld(card, mask ^ 1 << card) for card in three] == [melds] * 3
        assert not any(can_meld(card, mask ^ 1 << three[0] ^ 1 << three[1]) for card in three)
