import asyncio

from tests.support.positions import friends
from tests.support.server import upcard


async def operate(server, *arguments):
    return await asyncio.to_thread(upcard, *arguments, redis_url=server.redis_url, key_prefix=server.key_prefix)


async def test_an_operator_finds_renames_and_bans_a_player(serve, connect):
    server = serve()
    host, guest = await friends(connect, server)
    await guest.ok("rename", name="Rude Name")
    assert (await operate(server, "players", "RUDE")).stdout.split()[::5] == [guest.player["id"], "0"]

    assert (await operate(server, "rename", "rude  name", "Guest 7")).returncode == 0
    await host.view_where(lambda view: view["players"][1]["name"] == "Guest 7")

    await guest.ok("queue")
    assert "banned" in (await operate(server, "ban", guest.player["id"].upper())).stdout
    assert (await guest.push("signed_out"))["reason"] == "banned"
    again = await connect(server, hello=False)
    assert (await again.ask("hello", protocol=1, token=guest.token))["code"] == "banned"
    assert (await host.ok("lobby"))["lobby"]["waiting"]["rated"] == 0

    await operate(server, "ban", "Guest 7", "--undo")
    assert (await connect(server, token=guest.token)).welcome["rooms"] == [host.view["room"]]

    missing = await operate(server, "ban", "Nobody")
    assert missing.returncode == 1 and "No player has the id or name 'Nobody'" in missing.stderr
