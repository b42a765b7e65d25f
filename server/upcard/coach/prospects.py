"""Reasons that rest on how the hand is likely to end. Each figure is one that the working shows."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from upcard.coach.finding import Finding, reason
from upcard.coach.reading import is_last_turn
from upcard.protocol.review import Fact, Option, Reason
from upcard.rules.cards import BY_NAME, mask_of
from upcard.rules.knowledge import Knowledge
from upcard.rules.moves import Seat

# In per cent.
_WORTH_SAYING = 15
_SELDOM = 35
_CLEAR_GAP = 5
_UNDERCUT_WEIGHT = 2  # it turns a win into a loss, where the others only add to a win
_GIN_WEIGHT = 1.5  # it is what a player can count the cards for
_ORDINARY_KNOCK = 20  # points


class _Endings(NamedTuple):
    knock: int
    gin: int
    undercut: int
    their_knock: int
    their_gin: int
    their_undercut: int
    dead: int


def _endings(option: Option) -> _Endings:
    return _Endings(*option["endings"])


def wins(option: Option) -> int:
    endings = _endings(option)
    return endings.knock + endings.gin + endings.undercut


def losses(option: Option) -> int:
    return 100 - wins(option) - _endings(option).dead


def _need(known: Knowledge, seat: Seat) -> int | None:
    """The points that would win this seat the game, where that is one number."""
    rules = known.rules
    return None if rules.hollywood or rules.single_hand else rules.target - known.scores[seat]


def for_waiting(known: Knowledge, discard: Option, knock: Option) -> Iterator[Finding]:
    risk, endings = _endings(knock).their_undercut, _endings(discard)
    need = _need(known, 1 - known.seat)
    fatal = need is not None and need <= known.rules.undercut_bonus * known.multiplier
    live = mask_of(BY_NAME[name] for name in discard.get("gin_cards", ()))
    causes = [
        (
            risk * _UNDERCUT_WEIGHT * (1 + fatal),
            reason("undercut_loses" if fatal else "undercut_risk", left=knock["deadwood"], odds=risk),
        ),
        (endings.gin * _GIN_WEIGHT, reason("wait_for_gin" if live else "gin_later", cards=live, odds=endings.gin)),
        (endings.undercut, reason("wait_to_undercut", odds=endings.undercut)),
    ]
    for weight, cause in sorted(causes, key=lambda pair: -pair[0]):
        if weight >= _WORTH_SAYING:
            yield "early_knock", cause
    if losses(discard) <= _SELDOM:
        yield "early_knock", reason("little_hurry", odds=losses(discard))


def for_knocking(known: Knowledge, knock: Option, discard: Option, options: Iterable[Option]) -> Iterator[Finding]:
    """`discard` is the best of them."""
    need, left = _need(known, known.seat), knock["deadwood"]
    last = is_last_turn(known)
    if last:
        yield "late_knock", reason("last_chance")
    if need is not None and need <= _ORDINARY_KNOCK * known.multiplier and wins(knock) >= wins(discard):
        yield "late_knock", reason("knock_for_game", left=left, points=need, odds=wins(knock))
    if wins(knock) - wins(discard) >= _CLEAR_GAP:
        yield "late_knock", reason("knock_wins", left=left, chances=(wins(knock), wins(discard)))
    if last:
        return
    if not any("gin_cards" in option for option in options):
        yield "late_knock", reason("no_gin_draw")
    elif _endings(discard).gin <= _SELDOM:
        yield "late_knock", reason("gin_unlikely", odds=_endings(discard).gin)


def riskier(better: Option, worse: Option) -> Iterator[Finding]:
    if "danger" in better and "danger" in worse and worse["danger"] - better["danger"] >= _CLEAR_GAP:
        thrown, spare = BY_NAME[worse["move"]["card"]], BY_NAME[better["move"]["card"]]
        yield "watching", reason("riskier", thrown, 1 << spare, chances=(worse["danger"], better["danger"]))


def widest_gap(better: Option, worse: Option) -> Reason | None:
    """When the cards show no plain cause: the ending in which the better move does most better."""
    first, second = _endings(better), _endings(worse)
    pairs: list[tuple[Fact, int, int, int]] = [
        ("wins_more", 1, wins(better), wins(worse)),
        ("gins_more", 1, first.gin, second.gin),
        ("loses_less", -1, losses(better), losses(worse)),
        ("their_gin_less", -1, first.their_gin, second.their_gin),
    ]
    fact, sign, chance, other = max(pairs, key=lambda each: each[1] * (each[2] - each[3]))
    return reason(fact, chances=(chance, other)) if sign * (chance - other) > 0 else None
