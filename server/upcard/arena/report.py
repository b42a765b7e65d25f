"""The result of a match, as JSON and as a table."""

from typing import Any

from upcard.arena.match import Tally, wilson_interval
from upcard.arena.tournament import Match
from upcard.notation.text import value_word
from upcard.rules.house import changes


def summary(match: Match, tally: Tally) -> dict[str, Any]:
    """Every two-item list is for A, then B. The rates of knocks, gins and undercuts are of hands won that way."""
    wins = tally.both("wins")

    def per_hand(name: str) -> list[float]:
        return [round(total / tally.hands, 4) for total in tally.both(name)]

    return {
        "players": list(match.names),
        "rules": match.rules.preset,
        "options": changes(match.rules),
        "seed": match.seed,
        "games": tally.games,
        "hands": tally.hands,
        "wins": wins,
        "win_rate": [round(won / tally.games, 4) for won in wins],
        "win_rate_interval": [[round(end, 4) for end in wilson_interval(won, tally.games)] for won in wins],
        "points_per_hand": per_hand("points"),
        "knock_rate": per_hand("knock"),
        "gin_rate": per_hand("gin"),
        "undercut_rate": per_hand("undercut"),
        "decision_ms": [
            round(1000 * seconds / max(1, decisions), 3)
            for seconds, decisions in zip(tally.seconds, tally.both("decisions"), strict=True)
        ],
        "slowest_decision_ms": [round(1000 * seconds, 3) for seconds in tally.slowest],
    }


def as_text(result: dict[str, Any]) -> str:
    rows = {
        "": ["A", "B"],
        "Games won": [f"{won:,}" for won in result["wins"]],
        "Win rate": [f"{rate:.1%}" for rate in result["win_rate"]],
        "95% interval": [f"{100 * low:.1f}-{high:.1%}" for low, high in result["win_rate_interval"]],
        "Points per hand": [f"{points:.2f}" for points in result["points_per_hand"]],
        "Hands won by knock": [f"{rate:.1%}" for rate in result["knock_rate"]],
        "Hands won by gin": [f"{rate:.1%}" for rate in result["gin_rate"]],
        "Hands won by undercut": [f"{rate:.1%}" for rate in result["undercut_rate"]],
        "Time per decision": [f"{ms:.2f} ms" for ms in result["decision_ms"]],
        "Slowest decision": [f"{ms:.2f} ms" for ms in result["slowest_decision_ms"]],
    }
    first, second = result["players"]
    options = "".join(f", {name} {value_word(value)}" for name, value in result["options"].items())
    heading = f"Games: {result['games']:,}   Hands: {result['hands']:,}   Rules: {result['rules']}{options}"
    table = [f"{label:<22}{a:>13}{b:>13}" for label, (a, b) in rows.items()]
    return "\n".join([f"A: {first}", f"B: {second}", f"{heading}   Seed: {result['seed']}", "", *table])
