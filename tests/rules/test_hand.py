import pytest
from msgspec.structs import replace

from tests.rules.tables import JUNK, after, cards, dealt, holding, move
from upcard.rules.cards import BY_NAME, NAMES
from upcard.rules.hand import legal_plays, play_hand
from upcard.rules.house import CLASSIC, PRESETS, house_rules
from upcard.rules.illegal import IllegalMove
from upcard.rules.knowledge import knowledge_of, plain_move
from upcard.rules.moves import Move

AT_TEN = "Qc Qd Qh 5s 6s 7s 4d 3c 2h Ad"
NEAR_GIN = "3h 4h 5h 6h 9c 9d 9s Qc Qd Qh"
FIFTIETH = house_rules("classic", {"fiftieth_card": True})
OKLAHOMA, MODERN = PRESETS["oklahoma"], PRESETS["modern"]


def legal(hand, rules=CLASSIC):
    return {kind: {NAMES[card] for card in found} for kind, found in legal_plays(hand, hand.turn, rules).items()}


def refused(hand, text, cause, rules=CLASSIC):
    with pytest.raises(IllegalMove, match=cause):
        after(hand, text, rules=rules)


def throw_drawn(hand, turns, rules=CLASSIC):
    for _ in range(turns):
        hand = after(hand, "draw_stock", rules=rules)
        hand = after(hand, f"discard {NAMES[hand.drawn]}", rules=rules)
    return hand


def circle(hand, turns):
    for _ in range(turns):
        hand = after(hand, "draw_discard")
        hand = after(hand, f"discard {min(legal(hand)['discard'])}")
    return hand


def test_the_non_dealer_is_offered_the_upcard_and_then_the_dealer():
    hand = dealt(AT_TEN)
    assert (hand.turn, len(hand.stock), set(legal(hand))) == (0, 31, {"pass", "draw_discard"})
    refused(hand, "draw_stock", "upcard or pass")
    hand = after(hand, "pass")
    assert (hand.turn, set(legal(hand))) == (1, {"pass", "draw_discard"})


@pytest.mark.parametrize(("moves", "next_seat"), [(["discard Ad"], 1), (["discard Ks"], 0)])
def test_whoever_takes_the_upcard_discards_and_the_other_plays(moves, next_seat):
    hand = after(dealt(AT_TEN), *["pass"] * (1 - next_seat), "draw_discard", *moves)
    assert (hand.turn, set(legal(hand))) == (next_seat, {"draw_stock", "draw_discard"})


def test_whoever_takes_the_upcard_may_knock_at_once():
    assert after(dealt(AT_TEN, upcard="Qs"), "draw_discard", "knock 4d").settlement.outcome == "knock"


def test_after_two_passes_the_non_dealer_must_draw_from_the_stock():
    hand = after(dealt(AT_TEN), "pass", "pass")
    assert (hand.turn, set(legal(hand))) == (0, {"draw_stock"})
    refused(hand, "draw_discard", "must draw from the stock")
    refused(hand, "pass", "first upcard")


def test_a_card_from_the_pile_stays_for_that_turn_only():
    hand = after(dealt(AT_TEN, upcard="9h", stock="Kd Kh"), "draw_discard")
    assert "knock" not in legal(hand)
    refused(hand, "discard 9h", "just took")
    refused(hand, "knock 9h", "just took")
    hand = after(hand, "discard Ad", "draw_stock", "discard Kd", "draw_stock")
    assert "9h" in legal(hand)["discard"]


def test_a_knock_at_exactly_ten():
    hand = holding(f"{AT_TEN} 9h")
    assert legal(hand)["knock"] == {"9h"}
    refused(hand, "knock 4d", "15 deadwood")
    assert after(hand, "discard 9h").settlement is None


def test_each_card_that_knocks_and_what_it_leaves():
    hand = holding("3h 4h 5h 6h 7h 9c 9d 9s Kc Kd Kh", upcard="Qs")
    left = {name: after(hand, f"knock {name}").settlement.spreads[0].deadwood for name in legal(hand)["knock"]}
    assert left == {"3h": 0, "7h": 0, "4h": 3, "6h": 7}
    assert after(hand, "knock 3h").settlement.outcome == "gin"


def test_the_knocking_card_goes_face_down():
    assert after(holding(f"{AT_TEN} 9h"), "knock 9h").pile == bytes([BY_NAME["Kc"]])


@pytest.mark.parametrize(
    ("melds", "cause"),
    [
        (["5c 6c 7c", "7c 8c 9c"], "serves one meld"),
        (["5c 6c 8c"], "neither a set nor a run"),
        (["5c 6c 7c 8c 9c Tc"], "only the ten cards"),
        (["Qc Qd Qh Qs"], "only the ten cards"),
        (["5c 6c 7c 8c 9c"], "33 deadwood"),
        ([], "68 deadwood"),
    ],
)
def test_a_named_spread_must_be_legal(melds, cause):
    hand = holding("5c 6c 7c 8c 9c Qc Qd Qh Ad 2h Qs", JUNK.replace("8c", "8h"))
    with pytest.raises(IllegalMove, match=cause):
        play_hand(hand, 0, Move("knock", BY_NAME["Qs"], tuple(map(cards, melds))), CLASSIC)


def test_moves_out_of_turn_or_order_name_the_rule():
    hand = holding(f"{AT_TEN} 9h")
    with pytest.raises(IllegalMove, match="not your turn"):
        play_hand(hand, 1, move("discard Ks"), CLASSIC)
    refused(hand, "draw_stock", "already drawn")
    refused(hand, "discard Ks", "do not hold")
    refused(after(hand, "discard 9h"), "discard Ks", "draw first")


def test_the_third_last_card_may_knock_but_a_discard_kills_the_hand():
    hand = after(throw_drawn(after(dealt(AT_TEN), "pass", "pass"), 28), "draw_stock")
    last = NAMES[hand.drawn]
    assert len(hand.stock) == 2
    assert after(hand, f"knock {last}").settlement.outcome == "knock"
    dead = after(hand, f"discard {last}").settlement
    assert (dead.outcome, dead.winner, dead.knocker, dead.points) == ("dead", None, None, 0)


def test_twenty_turns_with_no_stock_draw_kill_the_hand():
    hand = circle(dealt(AT_TEN), 19)
    assert hand.settlement is None
    assert circle(hand, 1).settlement.outcome == "dead"
    assert circle(throw_drawn(hand, 1), 19).settlement is None


def last_discard(card):
    """Seat 1, who holds AT_TEN, faces this discard with two cards in the stock."""
    hand = after(dealt(JUNK, AT_TEN, rules=FIFTIETH), "pass", "pass")
    others = [other for other in hand.stock if other != BY_NAME[card]]
    return throw_drawn(replace(hand, stock=bytes([*others[:28], BY_NAME[card], *others[28:]])), 29, FIFTIETH)


def test_the_fiftieth_card_may_be_taken_only_to_knock():
    hand = last_discard("Qs")
    assert set(legal(hand, FIFTIETH)) == {"pass", "draw_discard"}
    refused(hand, "draw_stock", "never drawn", FIFTIETH)
    assert after(hand, "pass", rules=FIFTIETH).settlement.outcome == "dead"
    hand = after(hand, "draw_discard", rules=FIFTIETH)
    assert set(legal(hand, FIFTIETH)) == {"knock"}
    refused(hand, "discard 4d", "must knock", FIFTIETH)
    assert after(hand, "knock 4d", rules=FIFTIETH).settlement.winner == 1


def test_a_fiftieth_card_that_allows_no_knock_cannot_be_taken():
    hand = last_discard("Kh")
    assert set(legal(hand, FIFTIETH)) == {"pass"}
    refused(hand, "draw_discard", "only to knock", FIFTIETH)


def test_big_gin_needs_the_rule_and_all_eleven_cards():
    hand = holding(f"{NEAR_GIN} 7h")
    assert "big_gin" not in legal(hand)
    refused(hand, "big_gin", "no big gin")
    assert {"big_gin", "knock", "discard"} == set(legal(hand, MODERN))
    settled = after(hand, "big_gin", rules=MODERN).settlement
    assert (settled.outcome, settled.points) == ("big_gin", 71 + 31)
    refused(holding(f"{NEAR_GIN} Kh"), "big_gin", "all eleven", MODERN)


@pytest.mark.parametrize(
    ("upcard", "limit", "multiplier"), [("Ah", 0, 1), ("As", 0, 2), ("2c", 2, 1), ("4s", 4, 2), ("Kc", 10, 1)]
)
def test_oklahoma_takes_its_limit_and_doubling_from_the_first_upcard(upcard, limit, multiplier):
    hand = holding(f"{NEAR_GIN} 7h", upcard=upcard, rules=OKLAHOMA)
    assert (hand.knock_limit, hand.multiplier) == (limit, multiplier)
    assert ("4h" in legal(hand, OKLAHOMA)["knock"]) == (limit >= 3)
    assert after(hand, "knock 7h", rules=OKLAHOMA).settlement.points == (71 + 20) * multiplier


@pytest.mark.parametrize(
    ("rules", "knocks"),
    [(PRESETS["straight"], {"3h", "7h"}), (house_rules("classic", {"knock_limit": 3}), {"3h", "7h", "4h"})],
)
def test_a_lower_knock_limit(rules, knocks):
    assert legal(holding(f"{NEAR_GIN} 7h", rules=rules), rules)["knock"] == knocks


def test_a_turn_finished_for_a_player_is_plain_and_never_knocks():
    hands = [dealt(AT_TEN, upcard="Qs"), after(holding(f"{AT_TEN} 9h"), "discard 9h"), holding(f"{AT_TEN} 9h")]
    moves = [plain_move(knowledge_of(hand, hand.turn, CLASSIC)) for hand in hands]
    assert moves == [move("pass"), move("draw_stock"), move("discard 9h")]
