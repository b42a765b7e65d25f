"""Seeded hands between bots."""

import random

from tests.rules.tables import ROOM
from upcard.bots.levels import choose
from upcard.rules.deal import Deal
from upcard.rules.hand import deal_hand, play_hand
from upcard.rules.house import CLASSIC
from upcard.rules.knowledge import knowledge_of
from upcard.rules.replay import GameRecord, HandRecord
from upcard.rules.sheet import enter, new_sheet


def play_on(hand, levels, rules=CLASSIC):
    """This position and each later one."""
    hands = [hand]
    while not hand.settlement:
        move = choose(levels[hand.turn], knowledge_of(hand, hand.turn, rules))
        hands.append(hand := play_hand(hand, hand.turn, move, rules))
    return hands


def bot_hand(seed, levels, rules=CLASSIC):
    """The record of a game's first hand, and its positions."""
    rng = random.Random(f"coach {seed}")
    deal = Deal(rng.randbytes(32), rng.randrange(2), ("", ""))
    hands = play_on(deal_hand(deal.deck(ROOM, 1, 1), deal.dealer, rules), levels, rules)
    settled = hands[-1].settlement
    sheet = enter(new_sheet(rules), settled.outcome, settled.winner, settled.points, rules)
    melds = None if settled.knocker is None else settled.spreads[settled.knocker].melds
    return GameRecord(ROOM, 1, rules, levels, levels, (HandRecord(deal, hands[-1].log, melds),), sheet), hands


def points(hand, seat):
    settled = hand.settlement
    return settled.points if settled.winner == seat else -settled.points
