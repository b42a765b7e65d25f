import asyncio
import shlex
import sys
from pathlib import Path

import pytest

from tests.support import seeds
from upcard.arena.tournament import Match, play_match
from upcard.rules.house import PRESETS, house_rules

EXAMPLE = str(Path(__file__).parents[2] / "examples" / "bot.py")
# The example adds entropy to each deal.
SEEDED = """
import random, runpy, secrets, sys
secrets.token_bytes = random.Random(sys.argv.pop(1)).randbytes
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


@pytest.mark.parametrize("rules", [PRESETS["classic"], house_rules("oklahoma", {"fiftieth_card": True})])
def test_the_example_plays_in_the_arena(rules):
    games = list(play_match(Match((f"cmd:{shlex.join([sys.executable, EXAMPLE])}", "easy"), rules, 4, seed=1), jobs=1))
    assert sum(sum(game.both("wins")) for game in games) == 4
    assert sum(game.both("points")[0] for game in games) > 100


async def test_the_example_plays_in_a_room_on_a_live_server(server, connect):
    host = await connect(server)
    room = (await host.ok("create", rules={"target": 30}))["view"]["room"]
    command = [sys.executable, "-c", SEEDED, seeds.rng("example").randbytes(8).hex(), EXAMPLE, f"{server.url}/r/{room}"]
    bot = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    try:
        await host.view_where(lambda view: view["players"][1])
        view = await host.play()
        printed, _ = await asyncio.wait_for(bot.communicate(), 60)
    finally:
        if bot.returncode is None:
            bot.kill()
    assert view["result"]["reason"] == "score"
    assert (bot.returncode, printed.decode()) == (0, f"Totals: {view['result']['totals']}\n")
