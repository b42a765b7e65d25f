"""The kernels have their own meld arithmetic, for speed. It must agree with the rules."""

import random

import numpy as np
import pytest

from upcard.bots import weights
from upcard.bots.kernels import melds, policy, structs
from upcard.bots.values import mind_of
from upcard.rules.cards import cards_in, mask_of
from upcard.rules.house import CLASSIC
from upcard.rules.melds import best_melds, deadwood, deadwood_by_discard, layouts, melds_in
from upcard.rules.settlement import settle


def tangled(rng, count):
    """Cards from a few neighbouring ranks, so that sets and runs overlap. They may wrap from king to ace."""
    low, width = rng.randrange(13), rng.choice([6, 7, 13])
    return rng.sample([suit * 13 + (low + step) % 13 for suit in range(4) for step in range(width)], count)


def test_deadwood_agrees_with_the_rules():
    rng = random.Random(1)
    for _ in range(3000):
        eleven = tangled(rng, 11)
        assert melds.deadwood(mask_of(eleven[1:])) == deadwood(mask_of(eleven[1:]))
        loose = melds.loose_cards(mask_of(eleven), True)
        assert melds.points(loose) - melds.top_value(loose) == min(deadwood_by_discard(mask_of(eleven)).values())


def test_melders_are_the_cards_that_complete_a_meld():
    rng = random.Random(2)
    for _ in range(50):
        hand = mask_of(tangled(rng, 10))
        others = [card for card in range(52) if not hand >> card & 1]
        expected = [card for card in others if any(meld >> card & 1 for meld in melds_in(hand | 1 << card))]
        assert cards_in(melds.melders(hand)) == expected


def test_lay_offs_agree_with_the_rules():
    rng, laid_off = random.Random(3), 0
    while laid_off < 150:
        cards = tangled(rng, 20)
        knocker, defender = mask_of(cards[:10]), mask_of(cards[10:])
        if deadwood(knocker) <= 10 and len(layouts(knocker, deadwood(knocker))) == 1:
            spread = settle((knocker, defender), 0, CLASSIC, melds=best_melds(knocker)).spreads[1]
            assert melds.defender_deadwood(defender, knocker) == spread.deadwood
            laid_off += bool(spread.lay_offs)


@pytest.mark.parametrize("net", [structs.PLAY_NET, structs.KNOCK_NET])
def test_the_vector_code_computes_the_network(net):
    mind = mind_of("expert")
    mind["inputs"] = values = np.random.default_rng(4).uniform(-1, 1, structs.INPUTS)
    policy.run_network(mind, net)
    for layer in "12":
        values = values @ mind[f"w{layer}"][net] + mind[f"b{layer}"][net]
        values *= np.clip(values / 4 + 0.5, 0, 1)
    assert mind["outputs"] == pytest.approx(values @ mind["w3"][net] + mind["b3"][net], abs=1e-3)


def test_the_shipped_weights_are_small():
    assert weights.SHIPPED.stat().st_size < 2_000_000
