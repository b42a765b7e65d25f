"""What the operator sees of a server that runs its own Redis."""

import asyncio
import re
import shlex
import subprocess
import time
from importlib.metadata import version

from tests.support.client import sit_down
from tests.support.server import environment, upcard
from tests.support.waiting import eventually, wait_until
from upcard.cli.moderate import _last_seen
from upcard.cli.words import moment
from upcard.players.player import Device, Player
from upcard.store.redis.fetch import find_redis
from upcard.store.store import Store


async def test_status_players_and_doctor(serve, connect):
    server = serve(redis_url=None, redis_memory="100mb")
    folder = server.settings["data_dir"]

    async def operate(*arguments):
        done = await asyncio.to_thread(upcard, *arguments, data_dir=folder, key_prefix=server.key_prefix)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    began = time.time()
    ann, bob, cy = [await connect(server, name=name) for name in ("Ann Lee", "Bob", "Cy")]
    assert ann.welcome["server"]["backups"] == 7
    await sit_down(ann, bob)
    await ann.ok("create")  # nobody has joined, so it is no game
    await ann.ok("create", bot="easy")
    await cy.ok("leave", room=(await cy.ok("create", bot="easy"))["view"]["room"])
    await cy.close()
    (folder / "backups").mkdir(exist_ok=True)
    (backup := folder / "backups/000009-2020-01-01-daily.gz").write_bytes(bytes(2000))

    async def settled():
        rows = dict(re.split(r": +", line, maxsplit=1) for line in (await operate("status")).splitlines())
        return rows["Online"] == "2 (Ann Lee, Bob)" and "and 1 unfinished" in rows["Games in play"] and rows

    rows = await eventually(settled)
    assert (rows["Version"], rows["Server"]) == (version("upcard"), "running, on 1 node")
    assert rows["Games in play"].startswith("2 (1 between people, 1 against bots)")
    assert re.fullmatch(r"[\d.]+ [kM]B of 100.0 MB \(\d%\)", rows["Memory"])
    assert re.match(r"[\d.,]+ [MG]B free of ", rows["Disk"])
    assert rows["Last backup"].endswith(f" ago, 2.0 kB, {backup}")

    # To a program, the line is the first release's.
    assert await operate("players", "ann") == f"{ann.player['id']}  active  rating 1500  games 0     Ann Lee\n"
    seen = re.findall(r"last seen (.*?)  +(.*)", await operate("players", "--seen"))
    assert seen[:2] == [("now", "Ann Lee"), ("now", "Bob")]
    assert moment(began - 2) <= seen[2][0] <= moment(time.time())

    report = await operate("doctor", "--port", server.port, "--url", server.url)
    assert {line.split()[1] for line in report.splitlines() if line.startswith(("ok", "note"))} == {
        *("Settings", "Folders", "Redis", "Clock", "Server", "Proxy", "Push")
    }
    assert "It is ready at" in report and report.endswith("No check failed.\n")


async def test_the_invite_command_that_a_server_prints_can_be_pasted(serve, connect, tmp_path):
    # Only a Redis is on this PATH, as with ./run or systemd.
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/redis-server").symlink_to(find_redis())
    path = {"PATH": str(tmp_path / "bin")}
    server = serve(redis_url=None, key_prefix=None, invite_only=True, env=path)
    command = wait_until(lambda: re.search("run: (.*)", server.log), "the command")[1]
    link = subprocess.check_output(shlex.split(command), env=environment() | path, text=True)
    assert link.startswith(f"{server.url}/link?invited#")
    assert (await connect(server, code=link)).player["name"] == "NAME"
    nobody = upcard("players", "zz", **server.settings)
    assert (nobody.returncode, nobody.stdout, nobody.stderr) == (0, "", "No player's name holds 'zz'.\n")


async def test_a_server_that_died_leaves_nobody_online(redis_url, redis, key_prefix):
    store = await Store.open(redis_url, key_prefix, "node")
    try:
        await store.presence.amend_roster("online", "node", ["ann"], [])
        await store.heartbeat.beat(swept=True)
        assert (await store.presence.nodes(), await store.presence.members("online")) == (1, {"ann"})
        await redis.hincrby(store.keys.shared("clock"), "beat", -60_000)
        assert (await store.presence.nodes(), await store.presence.members("online")) == (0, set())
    finally:
        await store.close()


def test_last_seen_is_not_moved_by_the_time_that_a_server_was_off():
    came, day = 1_700_000_000, 86_400
    devices = Device(b"a", came - 9 * day), Device(b"b", came)
    assert _last_seen(Player("id", "Ann", came - 90 * day, (came - 30 * day) * 1000, devices)) == moment(came)
    assert _last_seen(Player("id", "Ann", came - 90 * day, came * 1000, devices[:1])) == moment(came)
