"""Every stated fact is checked against the true cards, by plain search."""

import random
import re
from collections import Counter
from itertools import combinations
from typing import get_args

import pytest

from tests.coach.games import bot_hand
from tests.rules.tables import after, dealt, holding, move, random_game
from upcard.coach import judge
from upcard.coach.analysis import decide, hint_for
from upcard.coach.reasons import explain
from upcard.protocol.review import Fact
from upcard.rules.cards import BY_NAME, VALUES, cards_in, mask_of
from upcard.rules.house import CLASSIC, PRESETS
from upcard.rules.knowledge import knowledge_of
from upcard.rules.melds import deadwood, is_meld
from upcard.rules.moves import Move, plays_in

LABEL = re.compile("(10|[2-9AJQK])([♣♦♥♠])")


def count(cards):
    return deadwood(mask_of(cards))


def melds_with(card, others):
    return any(is_meld(mask_of([card, *pair])) for pair in combinations(others - {card}, 2))


def least_after(cards, banned=None):
    return min(count(cards - {card}) for card in cards - {banned})


def is_true(reason, hand, best, worse, options):
    """`best` and `worse` are moves on the wire."""
    own, theirs = (set(cards_in(hand.hands[seat])) for seat in (hand.turn, 1 - hand.turn))
    plays = [play for play in plays_in(hand.log) if play.seat != hand.turn]
    picked = {play.card for play in plays if play.kind == "draw_discard"} & theirs
    unseen = theirs - picked | set(hand.stock)
    card, cards = BY_NAME.get(reason.get("card")), {BY_NAME[name] for name in reason.get("cards", ())}
    spare, needed = BY_NAME.get(best.get("card")), BY_NAME.get(worse.get("card"))
    left, before, top = reason.get("deadwood"), reason.get("before"), hand.pile[-1] if hand.pile else None

    def worth(kind):
        return max(option["expected"] for option in options if option["move"]["kind"] == kind)

    def draws_to(limit):
        return {draw for draw in unseen if least_after(own - {spare} | {draw}) <= limit}

    match reason["fact"]:
        case "gin":
            return card != hand.taken and count(own - {card}) == 0
        case "big_gin":
            return len(own) == 11 and count(own) == 0
        case "knock_now":
            gain = worth("knock") - worth("discard")
            return left == count(own - {spare}) <= hand.knock_limit and abs(gain - reason["points"]) <= 0.51
        case "play_on":
            knocks = {count(own - {BY_NAME[o["move"]["card"]]}) for o in options if o["move"]["kind"] == "knock"}
            return left in knocks and abs(worth("discard") - worth("knock") - reason["points"]) <= 0.51
        case "gin_draws":
            return cards == draws_to(0)
        case "knock_draws":
            return cards == draws_to(hand.knock_limit)
        case "pile_melds":
            return card == top and cards <= own and is_meld(mask_of({card, *cards}))
        case "pile_lowers":
            return card == top and left == least_after(own | {top}, top) < before == count(own)
        case "pile_no_meld":
            return card == top and not melds_with(top, own)
        case "in_meld":
            return card == needed and cards <= own and is_meld(mask_of({card, *cards}))
        case "dangerous":
            fits = all(any(is_meld(mask_of({card, one, third})) for third in picked | unseen) for one in cards)
            return card == needed and cards <= picked and fits
        case "safe":
            return card in own and not melds_with(card, picked | unseen)
        case "unwanted":
            near = all(one % 13 == card % 13 or (one // 13 == card // 13 and abs(one - card) == 1) for one in cards)
            return near and cards <= {play.card for play in plays if play.kind == "discard"}
        case "lays_off":
            return card == needed and cards <= picked and is_meld(mask_of(cards)) and is_meld(mask_of({card, *cards}))
        case "live":
            return cards <= unseen and all(melds_with(card, own | {draw}) for draw in cards)
        case "lone":
            return card in own and left == VALUES[card] and not any(melds_with(card, own | {draw}) for draw in unseen)
        case "leaves":
            return left == count(own - {card}) < before == count(own - {needed})
        case "worth":
            [loss] = [option["loss"] for option in options if option["move"] == worse]
            return abs(loss - reason["points"]) <= 0.51


def check(reason, hand, best, worse, options):
    assert is_true(reason, hand, best, worse, options), reason
    assert reason.get("cards") != [] and reason.get("points") != 0
    # The sentence names the fact's cards and numbers, and no others.
    said = [rank.replace("10", "T") + "cdhs"["♣♦♥♠".index(suit)] for rank, suit in LABEL.findall(reason["text"])]
    assert set(said) == {reason.get("card"), *reason.get("cards", ())} - {None}
    numbers = map(int, re.findall(r"\d+", LABEL.sub("", reason["text"])))
    assert sorted(numbers) == sorted(reason[key] for key in ("deadwood", "before", "points") if key in reason)


def positions():
    rng = random.Random(0)
    for seed in range(15):
        yield from ((hand, CLASSIC) for hand in bot_hand(seed, ("easy", "medium"))[1][:-1])
        yield from ((state.hand, state.rules) for state in random_game(seed) if state.in_play and rng.random() < 0.05)


def watched():
    """Seat 1 has picked up the 7h, the 9h and the 8h. Seat 0 is to discard, and has the Th."""
    hand = dealt("9h 8h Th 2c 3c 4c Qd Qh Qs Kd", upcard="7h", stock="5d As 6s")
    turns = ["discard Ks", "draw_stock", "discard 9h", "draw_discard", "discard Jc", "draw_stock", "discard 8h"]
    return after(hand, "pass", "draw_discard", *turns, "draw_discard", "discard Td", "draw_stock")


def test_every_fact_in_a_hint_or_a_review_is_true():
    rng, explained = random.Random(0), Counter()
    for hand, rules in positions():
        known = knowledge_of(hand, hand.turn, rules)
        hint = hint_for(known)
        for reason in hint["reasons"]:
            check(reason, hand, hint["best"], hint["options"][1]["move"], hint["options"])
        decision = decide(known, rng.choice(list(judge.ranked(known))))
        assert decision["reasons"] or not decision["habit"]
        for reason in decision["reasons"]:
            check(reason, hand, decision["best"], decision["move"], decision["options"])
        explained.update(hints=bool(hint["reasons"]), decisions=bool(decision["reasons"]))
    assert min(explained["hints"], explained["decisions"]) > 100


def test_every_kind_of_fact_is_true_whichever_move_the_engine_prefers():
    rng, stated = random.Random(0), set()
    gin = holding("3h 4h 5h 6h 9c 9d 9s Qc Qd Qh 7h")
    rare = [(gin, PRESETS["modern"]), (gin, CLASSIC), (watched(), CLASSIC)]
    for hand, rules in [*positions(), *rare * 100]:
        known = knowledge_of(hand, hand.turn, rules)
        moves = [Move(kind, card) for kind, cards in known.legal.items() for card in cards or [None]]
        rng.shuffle(moves)
        moves.sort(key=lambda move: move.kind != "big_gin")
        values = {move: -3.0 * place for place, move in enumerate(moves)}
        options = judge.options(values, known)
        for worse in rng.choices(moves[1:], k=2) if moves[1:] else ():
            for reason in explain(known, values, worse, live=rng.random() < 0.5)[1]:
                check(reason, hand, options[0]["move"], judge.move_view(worse), options)
                stated.add(reason["fact"])
    assert stated == set(get_args(Fact))


@pytest.mark.parametrize(
    ("hand", "played", "habit", "sentence"),
    [
        (watched(), "discard Th", "watching", "The 10♥ was dangerous: they had picked up the 8♥ and the 9♥."),
        (
            holding("3h 4h 5h 6h 9c 9d 9s Qc Qd Qh Kd"),
            "discard Kd",
            "knocking",
            "You had gin, by putting the K♦ face down.",
        ),
        (
            holding("3h 4h 5h 9c 9d 9s 2c 4d 6s 7c Kd"),
            "discard 9d",
            "melds",
            "The 9♦ was in a meld with the 9♣ and the 9♠.",
        ),
        (
            holding("3h 4h 5h 9c 9d 9s As 4d 4c 5c Kd"),
            "discard As",
            "high_cards",
            "The K♦ counted 10, and no single draw could meld it.",
        ),
        (
            dealt("3h 4h 5h 9c 9d 2c 4d 6s 7c Kd", upcard="9s"),
            "pass",
            "drawing",
            "The 9♠ on the pile made a meld with the 9♣ and the 9♦.",
        ),
    ],
)
def test_the_main_reason_is_the_one_that_a_player_would_give(hand, played, habit, sentence):
    decision = decide(knowledge_of(hand, 0, CLASSIC), move(played))
    assert (decision["habit"], decision["reasons"][0]["text"]) == (habit, sentence)
