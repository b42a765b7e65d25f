"""A hand so far, from a request and into a reply."""

from upcard.protocol.parse import rules_chosen
from upcard.protocol.refusals import Refusal, Why
from upcard.protocol.render import rules_view
from upcard.protocol.requests import ChosenMove, LineRequest
from upcard.protocol.review import LineView
from upcard.rules.cards import BY_NAME, NAMES, Card, names_of
from upcard.rules.knowledge import Knowledge
from upcard.rules.line import Impossible, Line
from upcard.rules.moves import Move, Play
from upcard.rules.sheet import new_sheet


def line_asked(request: LineRequest) -> Line:
    rules = rules_chosen(request.rules)
    if request.scores is not None and request.columns is not None:
        raise Refusal(Why.MALFORMED, problem="Give either scores or columns.")
    columns = request.columns
    if columns is None:
        columns = [request.scores or [0, 0], *([0, 0] for _ in new_sheet(rules).columns[1:])]
    return Line(
        rules,
        tuple((ours, theirs) for ours, theirs in columns),
        request.dealer,
        tuple(BY_NAME[name] for name in request.dealt),
        BY_NAME[request.upcard],
        tuple(Play(play.seat, play.kind, _card(play.card)) for play in request.plays),
    )


def move_asked(chosen: ChosenMove, known: Knowledge) -> Move:
    move = Move(chosen.kind, _card(chosen.card))
    if not known.allows(move):
        raise Refusal(Impossible.MOVE_NOT_LEGAL, move=f"{chosen.kind} {chosen.card or ''}".strip())
    return move


def line_view(line: Line) -> LineView:
    return {
        "rules": rules_view(line.rules),
        "columns": [list(scores) for scores in line.columns],
        "dealer": line.dealer,
        "dealt": names_of(line.dealt),
        "upcard": NAMES[line.upcard],
        "plays": [
            {"seat": play.seat, "kind": play.kind, "card": None if play.card is None else NAMES[play.card]}
            for play in line.plays
        ],
    }


def _card(name: str | None) -> Card | None:
    return None if name is None else BY_NAME[name]
