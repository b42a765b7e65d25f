"""Everything that the coach says of seeded games under varied rules, with the checker's finding on each."""

import random
from itertools import count

from tests.coach.checker import check_decision, check_hint
from tests.rules.tables import ROOM, choose, random_rules, record_of
from upcard.bots import levels
from upcard.coach import judge
from upcard.coach.analysis import decide, hint_for
from upcard.coach.replay import replay_of
from upcard.rules.deal import HandId, RandomDeals
from upcard.rules.game import new_game, play
from upcard.rules.house import PRESETS
from upcard.rules.knowledge import knowledge_in
from upcard.rules.melds import deadwood
from upcard.rules.moves import Move

MOST_HANDS = 6  # of one game, so that no set of rules outweighs the others
HINTED = 0.03  # of positions
WORKED = 0.2  # of marked decisions, whose live cards are slow to check
SLIPS = 0.15  # of any player's moves, which are then chosen at random


def slipping(player):
    return lambda game, seat, rng: choose(game, seat, rng, care=0) if rng.random() < SLIPS else player(game, seat, rng)


def bot(level):
    return lambda game, seat, rng: levels.choose(level, knowledge_in(game, seat))


def waits_for_gin(game, seat, rng):
    known = knowledge_in(game, seat)
    move = levels.choose("medium", known)
    waits = move.kind == "knock" and "discard" in known.legal and deadwood(known.hand ^ 1 << move.card)
    return Move("discard", move.card) if waits else move


PLAYERS = [
    bot("easy"),
    bot("medium"),
    lambda game, seat, rng: choose(game, seat, rng, care=1),  # knocks at once
    waits_for_gin,
]


def game_states(rng, rules, players, most_hands=MOST_HANDS):
    deals = RandomDeals(rng.randbytes)
    game = new_game(ROOM, rules, deals.deal(HandId(ROOM, 1, 1), None))
    while not game.result and len(game.sheet.lines) < most_hands:
        if hand := game.in_play:
            game = play(game, hand.turn, players[hand.turn](game, hand.turn, rng), deals)
        else:
            game = play(play(game, 0, Move("ready"), deals), 1, Move("ready"), deals)
        yield game


def statements(seed, marked):
    """(its kind, its checks) for each decision, until so many have been marked."""
    for number in count():
        rng = random.Random(f"statements {seed} {number}")
        rules = random_rules(rng) if rng.random() < 0.5 else rng.choice(list(PRESETS.values()))
        states = list(game_states(rng, rules, list(map(slipping, rng.choices(PLAYERS, k=2)))))
        record = record_of(states)
        for hand_number in range(1, len(record.hands) + 1):
            replay = replay_of(record, hand_number)
            turns = [state for state in states if state.in_play and state.hand_number == hand_number]
            for state, (seat, move) in zip(turns, record.hands[hand_number - 1].moves(), strict=True):
                decision = decide(known := knowledge_in(state, seat), move)
                if rng.random() < HINTED:
                    hint = hint_for(known)
                    yield "hint", check_hint(replay, decision["step"], hint)
                grave = decision["severity"] >= judge.GRADES[-1][0] * judge.stakes(known)
                kind = "marked" if decision["habit"] else "unexplained" if grave else "unmarked"
                yield kind, check_decision(replay, decision, working=rng.random() < WORKED)
                marked -= bool(decision["habit"])
                if not marked:
                    return
