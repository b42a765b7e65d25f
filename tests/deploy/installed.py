"""What an installed Upcard must do, wherever it came from."""

import re
import shutil
from pathlib import Path

from tests.support.client import Client
from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def bare_path(folder, *programs):
    """A PATH with these programs and no others, so no Redis and no Node.js."""
    (folder / "path").mkdir(exist_ok=True)
    for program in programs:
        (folder / "path" / Path(program).name).symlink_to(shutil.which(program))
    return str(folder / "path")


async def serves_the_page_and_a_game(folder, command, env, bot="easy"):
    node = Server(folder, command=command, env=env).start(wait=False)
    try:
        node.wait_ready(patience=300)
        page = node.get("/").body.decode()
        assets = re.findall(r'(?:src|href)="(/[^"]+\.(?:js|css))"', page)
        assert assets
        assert all(node.get(asset).status == 200 for asset in assets)
        player = await (await Client.open(node.ws_url)).hello()
        await player.ok("create", bot=bot)
        assert (await player.play())["result"]["reason"] == "score"
        await player.close()
    finally:
        node.stop()
    assert "Traceback" not in node.log
    return node.log
