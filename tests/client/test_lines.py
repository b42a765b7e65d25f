"""The lines that the page makes, from entered cards and from replays, as the server's rules read them."""

import json
import subprocess
from pathlib import Path
from random import Random

from deno import find_deno_bin

from tests.rules.tables import random_game, record_of
from upcard.coach.reading import picked_up
from upcard.coach.replay import replay_of
from upcard.protocol.line import line_asked
from upcard.protocol.parse import parse_request
from upcard.protocol.render import rules_view
from upcard.rules.cards import NAMES, mask_of, names_in, names_of
from upcard.rules.knowledge import knowledge_in
from upcard.rules.line import knowledge_after, line_in

CLIENT = Path(__file__).parents[2] / "client_web"


def read(inputs):
    """For each, what the server knows at the end of the page's line, or the words in which the page refuses."""
    command, lines = [find_deno_bin(), "run", "--quiet", "src/analysis/make_lines.ts"], map(json.dumps, inputs)
    done = subprocess.run(command, cwd=CLIENT, input="\n".join(lines), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return [
        line
        if isinstance(line, str)
        else knowledge_after(line_asked(parse_request(json.dumps({"type": "position", "id": "1", **line}))))
        for line in map(json.loads, done.stdout.splitlines())
    ]


def snapshot_of(known):
    drawn = [] if known.drawn is None else [known.drawn]
    return {
        "rules": rules_view(known.rules),
        "columns": [column.scores[:: 1 - 2 * known.seat] for column in known.columns],
        "hand": names_in(known.hand & ~mask_of(drawn)) + names_of(drawn),
        "taken": known.taken is not None,
        "pile": names_of(known.pile),
        "theirs": names_in(picked_up(known)),
        "upcard": NAMES[known.upcard],
    }


def on_show(known):
    cards = known.hand, known.drawn, known.taken, known.pile[-1:], sorted(known.pile), picked_up(known)
    return *cards, known.stock_count, known.upcard, known.rules, known.on_fiftieth


def test_the_cards_of_any_real_turn_lead_back_to_that_turn():
    games = (game for seed in range(25) for game in random_game(seed) if game.in_play)
    real = [knowledge_in(game, game.hand.turn) for game in games]
    assert len(real) > 2000 and any(known.on_fiftieth for known in real)
    for known, made in zip(real, read({"snapshot": snapshot_of(known)} for known in real), strict=True):
        if isinstance(made, str):
            assert "before you took" in made and known.taken is not None and known.upcard == known.pile[-1]
        else:
            assert (made.turn, on_show(made)) == (0, on_show(known))
            assert made.scores == known.scores[:: 1 - 2 * known.seat]


def test_every_size_of_pile_and_number_of_pick_ups_has_a_line():
    random, snapshots = Random(1), []
    for pile in range(1, 30):
        for theirs in range(11):
            for drawn, taken in (0, False), (1, False), (1, True):
                deck = iter(random.sample(NAMES, 52))
                sizes = {"hand": 10 + drawn, "pile": pile - taken, "theirs": theirs}
                cards = {place: [next(deck) for _ in range(size)] for place, size in sizes.items()}
                snapshots.append({**cards, "taken": taken, "rules": {"preset": "classic"}, "columns": [[0, 0]]})
    for snapshot, known in zip(snapshots, read({"snapshot": each} for each in snapshots), strict=True):
        made = snapshot_of(known)
        assert (known.turn, made["pile"], made["taken"]) == (0, snapshot["pile"], snapshot["taken"])
        assert made["hand"][10:] == snapshot["hand"][10:]
        assert all(set(made[place]) == set(snapshot[place]) for place in ("hand", "theirs"))


def test_a_step_of_a_replay_is_told_as_that_seat_knew_it():
    random, inputs, expected = Random(2), [], []
    for seed in range(25):
        states = list(random_game(seed))
        record = record_of(states)
        turns = [game for game in states if game.in_play and not game.hand.on_fiftieth]
        for game in random.sample(turns, min(len(turns), 4)):
            seat, step = random.randrange(2), len(game.hand.log) // 2
            inputs.append({"replay": replay_of(record, game.hand_number), "seat": seat, "step": step})
            expected.append(knowledge_after(line_in(game, seat)))
    assert read(inputs) == expected
