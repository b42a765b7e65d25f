"""The page's checker against the server's engine, over random play under random house rules."""

import json
import subprocess
from itertools import groupby
from pathlib import Path
from random import Random

import pytest
from deno import find_deno_bin

from tests.rules.tables import random_game
from upcard.rooms.view import bare_view
from upcard.rules.cards import NAMES

CLIENT = Path(__file__).parents[2] / "client_web"


def verdicts(trials):
    lines = "\n".join(json.dumps({"views": views, "entropy": entropy}) for views, entropy in trials)
    command = [find_deno_bin(), "run", "--quiet", "src/fair/check_views.ts"]
    done = subprocess.run(command, cwd=CLIENT, input=lines, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    found = [json.loads(line)["is"] for line in done.stdout.splitlines()]
    assert len(found) == len(trials)
    return found


@pytest.fixture(scope="module")
def hands():
    """For each hand, one seat's views from the pause before it to its settlement, and that seat's entropy."""
    found = []
    for seed in range(30):
        seat = seed % 2
        views = [bare_view(state, seat, ("A", "B"), (None, None), at) for at, state in enumerate(random_game(seed))]
        for number, group in groupby(views, lambda view: view["hand_number"]):
            seen = list(group)
            if number and seen[-1]["settlement"] and len(seen) < 200:
                pause = views[seen[0]["version"] - 1]
                found.append(([pause, *seen], seen[-1]["settlement"]["deal"]["entropy"][seat]))
    return found


def test_every_honest_hand_is_checked(hands):
    assert {views[-1]["settlement"]["outcome"] for views, _ in hands} >= {"knock", "gin", "dead", "abandoned"}
    assert set(verdicts(hands)) == {"checked"}


def test_missed_views_are_never_an_alarm(hands):
    random = Random(1)
    trials = [
        ([views[0], *(view for view in views[1:-1] if random.random() < share), views[-1]], entropy)
        for views, entropy in hands
        for share in (0.1, 0.9)
    ]
    assert set(verdicts(trials)) == {"checked", "unchecked"}


def swapped(views, random):
    """The views with a card that is on show, and any other, in each other's places from some moment on."""
    # Not at a discard: there, two cards of one hand in each other's places are just another move from the same deal.
    start = random.choice([at for at in range(1, len(views)) if (views[at]["last"] or {}).get("kind") != "discard"])
    first = random.choice([*views[start]["hand"], *filter(None, [views[start]["top_discard"]])])
    second = random.choice([name for name in NAMES if name != first and name not in views[start]["hand"]])
    text = json.dumps(views[start:]).replace(f'"{first}"', "\0").replace(f'"{second}"', f'"{first}"')
    return [*views[:start], *json.loads(text.replace("\0", f'"{second}"'))]


def test_any_swap_of_two_cards_is_an_alarm(hands):
    random = Random(2)
    assert set(verdicts([(swapped(views, random), entropy) for views, entropy in hands])) == {"mismatch"}


def test_false_versions_cannot_turn_a_swap_into_a_tick(hands):
    random = Random(3)
    trials = [
        ([{**view, "version": 9 * view["version"]} for view in swapped(views, random)], entropy)
        for views, entropy in hands
    ]
    assert "checked" not in verdicts(trials)
