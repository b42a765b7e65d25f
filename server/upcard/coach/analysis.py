"""Reviews of finished hands, and hints. Each judgement sees only the `Knowledge` that the player had."""

from msgspec.structs import replace

from upcard.bots.values import position_value
from upcard.coach import ENGINE, judge
from upcard.coach.packing import pack
from upcard.coach.reading import kept
from upcard.coach.reasons import explain
from upcard.coach.replay import hand_of, holding
from upcard.protocol.review import Decision, Hint, Holding, Margin, Outlook, Review, SeatSummary
from upcard.rules.deal import HandId
from upcard.rules.hand import Hand
from upcard.rules.house import Rules
from upcard.rules.knowledge import Knowledge, knowledge_of
from upcard.rules.moves import Move, Seat
from upcard.rules.replay import GameRecord, HandRecord, positions


def hint_for(known: Knowledge) -> Hint:
    if not known.legal:
        raise ValueError("it is not this seat's turn")
    values = judge.ranked(known)
    best, *others = values
    # Whoever may knock wants to know first whether to.
    others.sort(key=lambda move: move.kind == best.kind)
    return {
        "best": judge.move_view(best),
        "expected": values[best],
        "reasons": explain(known, values, others[0], live=True)[1] if others else [],
        "options": judge.options(values, known),
        "chances": judge.chances(known),
    }


def review_hand(record: GameRecord, hand_number: int) -> Review:
    return _review(hand_of(record, hand_number), HandId(record.room, record.number, hand_number), record.rules)


def packed_review(played: HandRecord, place: HandId, rules: Rules) -> bytes:
    return pack(_review(played, place, rules))


def _review(played: HandRecord, place: HandId, rules: Rules) -> Review:
    hands = list(positions(played, *place, rules))
    decisions = [
        decide(knowledge_of(hand, seat, rules), move) for hand, (seat, move) in zip(hands, played.moves(), strict=False)
    ]
    seats = [_summary(decisions, knowledge_of(hands[0], seat, rules)) for seat in (0, 1)]
    # The mover's expectation has been worked out already.
    expected = {(each["step"], each["seat"]): each["expected"] for each in decisions}
    outlooks = [
        [outlook(hand, seat, rules, expected.get((step, seat))) for seat in (0, 1)] for step, hand in enumerate(hands)
    ]
    return {
        "engine": ENGINE,
        "decisions": decisions,
        "outlooks": outlooks,
        "seats": seats,
        "margin": _margin(hands[-1], seats),
        "finished": hands[-1].settlement is not None,
    }


def decide(known: Knowledge, move: Move) -> Decision:
    """The verdict on one move. A knock is judged by its card, as if it had the automatic spread."""
    move = replace(move, melds=None)
    values = judge.ranked(known)
    top = next(iter(values))
    loss = round(values[top] - values[move], 2)
    grade = judge.grade(loss, known)
    habit, reasons = explain(known, values, move, live=False) if loss else (None, [])
    options = judge.options(values, known)
    if grade in judge.FAULTS:
        for other, option in zip(values, options, strict=True):
            if option["grade"] not in judge.FAULTS and other.kind != "draw_stock":
                option["after"] = _held_after(known, other)
    return {
        "seat": known.seat,
        "move": judge.move_view(move),
        "best": judge.move_view(top if loss else move),
        "loss": loss,
        "step": len(known.log) // 2,
        "expected": values[top],
        "grade": grade,
        "habit": habit if grade in judge.FAULTS else None,
        "reasons": reasons,
        "options": options,
    }


def _held_after(known: Knowledge, move: Move) -> Holding:
    """For a puzzle, since the page works out no melds."""
    if move.kind == "draw_discard":
        return holding(known.hand | 1 << known.pile[-1], known.pile[-1])
    return holding(kept(known, move), None)


def outlook(hand: Hand, seat: Seat, rules: Rules, expected: float | None = None) -> Outlook:
    if hand.settlement:
        shown = [100 * (hand.hands[1 - seat] >> card & 1) for card in range(52)]
        return {"expected": _points(hand, seat), "chances": judge.grid(shown)}
    known = knowledge_of(hand, seat, rules)
    if expected is None:
        expected = max(judge.ranked(known).values()) if known.legal else round(position_value(known), 2)
    return {"expected": expected, "chances": judge.chances(known)}


def _points(hand: Hand, seat: Seat) -> int:
    assert hand.settlement
    return hand.settlement.points if hand.settlement.winner == seat else -hand.settlement.points


def _summary(decisions: list[Decision], known: Knowledge) -> SeatSummary:
    choices = [each for each in decisions if each["seat"] == known.seat and len(each["options"]) > 1]
    marks = [judge.accuracy(each["loss"], known) for each in choices]
    grades = [each["grade"] for each in choices]
    habits = {each["habit"] for each in choices if each["habit"]}
    return {
        "accuracy": round(sum(marks) / len(marks), 1) if marks else None,
        "choices": len(choices),
        "loss": round(sum(each["loss"] for each in choices), 2),
        "inaccuracies": grades.count("inaccuracy"),
        "mistakes": grades.count("mistake"),
        "blunders": grades.count("blunder"),
        "habits": {
            habit: round(sum(each["loss"] for each in choices if each["habit"] == habit), 2) for habit in sorted(habits)
        },
    }


def _margin(last: Hand, seats: list[SeatSummary]) -> Margin:
    """Play is the difference in what the two gave away. Whatever that leaves unexplained was the cards."""
    if not last.settlement:
        return {"points": 0, "cards": 0, "play": 0}
    points, play = _points(last, 0), round(seats[1]["loss"] - seats[0]["loss"], 2)
    return {"points": points, "cards": round(points - play, 2), "play": play}
