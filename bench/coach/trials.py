"""Seeded trials of whether the coach is right. `python -m bench.coach` runs them at full size."""

import random
import time
from itertools import count
from statistics import fmean, stdev, variance

from msgspec.structs import replace

from tests.coach.games import bot_hand, play_on, points
from tests.coach.planted import BLUNDERS
from tests.coach.statements import bot, game_states
from tests.rules.tables import record_of
from upcard.bots.playouts import play_out
from upcard.coach import judge
from upcard.coach.analysis import decide, outlook, packed_review, review_hand
from upcard.coach.playing_out import go_on
from upcard.coach.replay import positions_of
from upcard.coach.setting import setting_of
from upcard.protocol.levels import LEVELS
from upcard.rules.hand import STALEMATE_TURNS, legal_plays, play_hand
from upcard.rules.house import CLASSIC
from upcard.rules.knowledge import knowledge_of
from upcard.rules.moves import Move
from upcard.rules.replay import HandRecord

STRIDE = 41  # moves between the positions taken from one hand, so that few hands give two


def mean_and_margin(values):
    """The mean, and half the width of its 95% interval."""
    return fmean(values), 1.96 * stdev(values) / len(values) ** 0.5


def planted_grades(seed, each, kinds=BLUNDERS):
    """The grades of up to `each` blunders of every kind, at most one of a kind from a hand."""
    rng, grades = random.Random(seed), {plant.__name__: [] for plant in kinds}
    for number in range(10 * each):
        wanted = [plant for plant in kinds if len(grades[plant.__name__]) < each]
        if not wanted:
            break
        _, hands = bot_hand(f"planted {seed} {number}", tuple(rng.choices(("easy", "medium", "hard"), k=2)))
        turns = [knowledge_of(hand, hand.turn, CLASSIC) for hand in hands[:-1]]
        for plant in wanted:
            if chances := [(known, move) for known in turns for move in plant(known)]:
                grades[plant.__name__].append(decide(*rng.choice(chances))["grade"])
    return grades


def level_summaries(seed, hands, levels=LEVELS):
    """Each level's reviewed hands. All get the same deals, against Medium."""
    return {
        level: [review_hand(bot_hand(f"ladder {seed} {n}", (level, "medium"))[0], 1)["seats"][0] for n in range(hands)]
        for level in levels
    }


def forecasts(seed, hands, level):
    """(forecast, outcome) of points and of held cards, at random steps of hands that `level` plays."""
    rng, expected, held = random.Random(seed), [], []
    for number in range(hands):
        _, positions = bot_hand(f"forecast {seed} {number}", (level, ("medium", level)[number % 2]))
        # The steps are fixed beforehand. Picking among those that came about would favour the ends of short hands.
        for hand in positions[rng.randrange(STRIDE) : -1 : STRIDE]:
            seen = outlook(hand, 0, CLASSIC)
            expected.append((seen["expected"], points(positions[-1], 0)))
            chances = [chance for suit in seen["chances"] for chance in suit]
            held += [(chance, 100 * (hand.hands[1] >> card & 1)) for card, chance in enumerate(chances)]
    return expected, [pair for pair in held if 0 < pair[0] < 100]


def real_losses(seed, each):
    """By grade, (stated loss, real loss): the hand is played out on its true cards after both moves."""
    rng, found = random.Random(seed), {grade: [] for grade in ("good", *reversed(judge.FAULTS))}
    for number in count():
        if all(len(pairs) >= each for pairs in found.values()):
            return found
        _, hands = bot_hand(f"loss {seed} {number}", ("easy", "hard"))
        for hand in (hand for hand in hands[:-1] if hand.turn == 0):
            known = knowledge_of(hand, 0, CLASSIC)
            values = judge.ranked(known).options
            best, *others = values
            other = rng.choice(others[:4]) if others else best
            loss, pairs = values[other]["loss"], found.get(values[other]["grade"])
            if pairs is not None and len(pairs) < each:
                ends = [play_on(play_hand(hand, 0, move, CLASSIC), ("hard", "hard"))[-1] for move in (best, other)]
                pairs.append((loss, points(ends[0], 0) - points(ends[1], 0)))


def second_opinions(seed, moves):
    """(stated loss, loss in play-outs, its variance) for Easy's and Medium's moves that lost less than a mistake."""
    rng, found = random.Random(seed), []
    for number in count():
        record, hands = bot_hand(f"noise {seed} {number}", ("easy", "medium"))
        played = list(zip(hands, record.hands[0].moves(), strict=False))
        for hand, (seat, move) in rng.sample(played, len(played)):
            known, move = knowledge_of(hand, seat, CLASSIC), replace(move, melds=None)
            values = judge.ranked(known).options
            best = next(iter(values))
            if values[move]["grade"] in ("good", "inaccuracy"):
                batches = [play_out(known, [best, move], batch, number, 250).scored.tolist() for batch in range(4)]
                gaps = [first - second for batch in batches for first, second in zip(*batch, strict=True)]
                found.append((values[move]["loss"], fmean(gaps), variance(gaps) / len(gaps)))
                break
        if len(found) == moves:
            return found


def longest_hand():
    """Both players circle the pile for as long as the rules let them."""
    rng = random.Random(0)
    record, (hand, *_) = bot_hand(0, ("easy", "easy"))
    while not hand.settlement:
        legal = legal_plays(hand, hand.turn, CLASSIC)
        draw = "draw_discard" if hand.pile_turns < STALEMATE_TURNS - 1 else "draw_stock"
        move = Move("discard", rng.choice(legal["discard"])) if "discard" in legal else Move(draw)
        hand = play_hand(hand, hand.turn, move, CLASSIC)
    return replace(record, hands=(HandRecord(record.hands[0].deal, hand.log),))


def review_cost(record, hand_number=1):
    """CPU seconds to review a hand and pack it, as a worker does, and the bytes that are cached."""
    started = time.process_time()
    packed = packed_review(record.hands[hand_number - 1], setting_of(record, hand_number))
    return time.process_time() - started, len(packed)


def play_out_cost(record, hand_number, rng):
    """CPU seconds for a thousand play-outs of the two best moves, as a worker makes them, at a random choice."""
    sheet = setting_of(record, hand_number).sheet
    turns = [
        knowledge_of(hand, hand.turn, record.rules, sheet.scores, sheet.columns)
        for hand in positions_of(record, hand_number)[:-1]
    ]
    known = rng.choice([known for known in turns if len(judge.ranked(known).options) > 1])
    moves, earlier, started = list(judge.ranked(known).options)[:2], b"", time.process_time()
    while earlier is not None:
        _, earlier = go_on(known, moves, earlier)
    return time.process_time() - started


def whole_games(seed, hands, rules=CLASSIC):
    """(record, hand number) for so many hands of games between Easy and Medium, so at every kind of score."""
    found = []
    for number in count():
        players = [bot("easy"), bot("medium")]
        record = record_of(game_states(random.Random(f"games {seed} {number}"), rules, players, most_hands=99))
        found += [(record, index + 1) for index in range(len(record.hands))]
        if len(found) >= hands:
            return found[:hands]
