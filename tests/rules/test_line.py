"""A hand as one seat tells it."""

import random

import pytest
from msgspec.structs import replace

from tests.rules.tables import JUNK, random_game
from upcard.rules.cards import BY_NAME, cards_in
from upcard.rules.house import CLASSIC, PRESETS, house_rules
from upcard.rules.knowledge import knowledge_in
from upcard.rules.line import ImpossibleLine, Line, disguises, is_held, knowledge_after, line_in
from upcard.rules.moves import PLAY_KINDS, Play
from upcard.rules.settlement import by_seat

OPENING = "0 pass, 1 pass, 0 draw_stock 5h, 0 discard Ks"


@pytest.fixture(scope="module")
def states():
    return [state for seed in range(25) for state in random_game(seed, care=(0.5, 0.9)[seed % 2]) if state.in_play]


def told(plays="", dealt=JUNK, upcard="Kc", rules=CLASSIC, columns=((0, 0),)):
    words = [play.split() for play in plays.split(",") if play]
    made = tuple(Play(int(seat), kind, BY_NAME[card[0]] if card else None) for seat, kind, *card in words)
    return Line(rules, columns, 1, tuple(map(BY_NAME.get, dealt.split())), BY_NAME[upcard], made)


def test_a_line_gives_all_that_its_teller_knows(states):
    on_fiftieth = [state for state in states if state.hand.on_fiftieth and state.hand.step == "draw"]
    assert on_fiftieth
    for state in [*random.Random(0).sample(states, 600), *on_fiftieth]:
        for seat in (0, 1):
            real = knowledge_in(state, seat)
            if real.on_fiftieth and real.turn != seat and real.step == "discard":
                continue
            known = knowledge_after(line_in(state, seat))
            assert known.plays == [replace(play, seat=play.seat ^ seat) for play in real.plays]
            assert (known.turn, known.scores) == (real.turn ^ seat, by_seat(seat, *real.scores))
            assert [column.winner for column in known.columns] == [
                None if column.winner is None else column.winner ^ seat for column in real.columns
            ]
            seated = {name: getattr(real, name) for name in ("seat", "turn", "scores", "log", "columns")}
            assert replace(known, **seated) == real


def test_a_line_holds_only_cards_that_its_teller_has_seen(states):
    for state in states[::7]:
        for seat in (0, 1):
            known, line = knowledge_in(state, seat), line_in(state, seat)
            seen = {*cards_in(known.hand), known.upcard, *(play.card for play in known.plays), None}
            assert {*line.dealt, line.upcard, *(play.card for play in line.plays)} <= seen


def test_a_line_with_one_play_changed_is_refused_or_still_has_52_cards(states):
    rng, outcomes = random.Random(1), set()
    for state in rng.choices([state for state in states if state.hand.log], k=1500):
        line = line_in(state, 0)
        plays, at = list(line.plays), rng.randrange(len(line.plays))
        changes = {"seat": rng.randrange(2), "kind": rng.choice(PLAY_KINDS), "card": rng.choice([None, *range(52)])}
        field = rng.choice(["seat", "kind", "card", "card"])
        plays[at] = replace(plays[at], **{field: changes[field]})
        try:
            known = knowledge_after(replace(line, plays=tuple(plays)))
        except ImpossibleLine as error:
            outcomes.add(error.why)
            continue
        visible = [*cards_in(known.hand), *known.pile]
        assert len(set(visible)) == len(visible) == 52 - known.stock_count - known.opponent_count
    assert len(outcomes) >= 9


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        (told(dealt=JUNK[3:]), "A hand has ten cards, and this has 9."),
        (told(dealt=f"{JUNK} Kd"), "A hand has ten cards, and this has 11."),
        (told(dealt=f"Ks {JUNK[3:]}"), "Ks is dealt twice."),
        (told(upcard="Ac"), "Ac is dealt twice."),
        (told(columns=((100, 0),)), "The game is to 100, so at that score it would be over."),
        (told(rules=PRESETS["hollywood"]), "The columns of scores must number 3 under these rules, not 1."),
        (
            told(rules=PRESETS["hollywood"], columns=((10, 0), (90, 0), (0, 0))),
            "In Hollywood, nobody has more in a later game than in an earlier one that is still open.",
        ),
        (
            told(rules=PRESETS["hollywood"], columns=((100, 100), (0, 0), (0, 0))),
            "The game is to 100, and only one player can get there.",
        ),
        (
            told(rules=house_rules("classic", {"single_hand": True}), columns=((0, 5),)),
            "A game of one hand starts with no score.",
        ),
        (told("1 pass"), "Play 1 is out of turn."),
        (
            told("0 draw_stock 5h"),
            "Play 1 cannot be draw_stock. At that point the rules allow only: pass, draw_discard.",
        ),
        (
            told("0 pass, 1 pass, 0 draw_discard"),
            "Play 3 cannot be draw_discard. At that point the rules allow only: draw_stock.",
        ),
        (told("0 pass, 1 pass, 0 draw_stock"), "Play 3 must name its card."),
        (told(f"{OPENING}, 1 draw_stock 6h"), "Play 5 cannot name a card, since it shows you none."),
        (told("0 draw_discard Kd"), "Play 1 takes Kd, but the top of the pile is Kc."),
        (told("0 draw_discard, 0 discard Kc"), "Play 2 throws back Kc, which was just taken from the pile."),
        (told("0 draw_discard, 0 discard 5h"), "Play 2 discards 5h, which that player does not hold."),
        (told("0 pass, 1 pass, 0 draw_stock Ac"), "Play 3 cannot be of Ac, which is in your hand."),
        (told(f"{OPENING}, 1 draw_stock, 1 discard 5h"), "Play 6 cannot be of 5h, which is in your hand."),
        (told(f"{OPENING}, 1 draw_stock, 1 discard Kc"), "Play 6 cannot be of Kc, which is in the pile."),
        (
            told(f"{OPENING}, 1 draw_discard, 1 discard 6h, 0 draw_stock Ks"),
            "Play 7 cannot be of Ks, which your opponent picked up and still holds.",
        ),
        (told(f"{OPENING}, 1 draw_stock, 1 knock 6h"), "Play 6 ends the hand, so there is nothing left to decide."),
    ],
)
def test_an_impossible_line_is_refused_with_its_cause(line, sentence):
    with pytest.raises(ImpossibleLine) as refusal:
        knowledge_after(line)
    assert str(refusal.value) == sentence


def test_an_opponent_whose_cards_are_all_known_can_throw_no_other():
    theirs, drawn = [f"{rank}d" for rank in "A345679JQK"], [f"{rank}h" for rank in "A23456789TQ"]
    given = [*JUNK.split(), "Ah"]
    turns = [
        f"0 draw_stock {ours}, 0 discard {gift}, 1 draw_discard, 1 discard {thrown}"
        for ours, gift, thrown in zip(drawn, given, [*theirs, "Kh"], strict=True)
    ]
    assert knowledge_after(told(",".join(["0 pass, 1 pass", *turns[:10]]))).turn == 0
    with pytest.raises(ImpossibleLine, match="Play 46 discards Kh, which that player does not hold"):
        knowledge_after(told(",".join(["0 pass, 1 pass", *turns])))


def test_a_hand_is_known_with_its_suits_exchanged_or_two_cards_changed(states):
    state = next(state for state in states if len(state.hand.log) == 0)
    held = cards_in(state.hand.hands[0])
    others = [card for card in range(52) if card not in held]

    def is_known(cards):
        return is_held(disguises(sum(1 << (card + 13) % 52 for card in cards)), state, 0)

    assert [is_known(held[changed:] + others[:changed]) for changed in (0, 2, 3)] == [True, True, False]
    assert not is_held(disguises(state.hand.hands[1]), state, 0)
