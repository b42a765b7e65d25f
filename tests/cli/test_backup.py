"""`upcard backup` and `upcard restore`."""

import subprocess

from tests.support.client import play, sit_down
from tests.support.server import UPCARD, environment, upcard
from tests.support.stores import Cluster


async def test_a_restored_game_is_finished(tmp_path, serve, connect):
    """From a running server's own Redis to a Cluster under another prefix, and through a pipe to a new folder."""
    old = serve(redis_url=None)
    north, south = await connect(old, name="North"), await connect(old)
    room = await sit_down(north, south, rules={"target": 200})
    before, _ = await play(north, south, until=lambda view: view["hand_number"] == 2)
    file = tmp_path / "games.gz"
    assert upcard("backup", file, **old.settings).returncode == 0
    assert file.stat().st_mode & 0o077 == 0
    old.stop()

    with Cluster(tmp_path, replicas=0) as cluster:
        assert upcard("restore", file, "--redis-url", cluster.url).returncode == 0
        command = [*UPCARD, "backup", "-", "--redis-url", cluster.url]
        piped = subprocess.run(command, env=environment(), capture_output=True, check=True).stdout
    command = [*UPCARD, "restore", "-", "--data-dir", tmp_path / "new"]
    subprocess.run(command, env=environment(), input=piped, check=True)

    new = serve(redis_url=None, data_dir=tmp_path / "new", key_prefix=None)
    north, south = await connect(new, token=north.token), await connect(new, token=south.token)
    assert (north.player["name"], north.welcome["rooms"]) == ("North", [room])
    after = (await north.ok("join", room=room))["view"]
    assert all(after[field] == before[field] for field in ("version", "hand", "scores", "commitment"))
    await south.ok("join", room=room)
    last, _ = await play(north, south)
    assert last["result"]["reason"] == "score"
    assert (await north.ok("replay", room=room, game=1, hand_number=1))["replay"]


async def test_nothing_is_overwritten(tmp_path, serve, connect, redis, redis_url, key_prefix):
    def refusal(*arguments, **settings):
        result = upcard(*arguments, **{"redis_url": redis_url, "key_prefix": key_prefix, **settings})
        assert result.returncode == 1
        (line,) = result.stderr.splitlines()
        return line

    file, cut = tmp_path / "games.gz", tmp_path / "cut.gz"
    assert "holds nothing" in refusal("backup", file)
    assert "holds no games" in refusal("backup", file, redis_url=None, data_dir=tmp_path / "typo")
    assert list(tmp_path.iterdir()) == []

    await connect(serve())
    assert upcard("backup", file, redis_url=redis_url, key_prefix=key_prefix).returncode == 0
    assert "already exists" in refusal("backup", file)
    assert "already holds players" in refusal("restore", file)

    idle = serve(key_prefix=f"{key_prefix}.idle")
    assert "a server is running" in refusal("restore", file, key_prefix=idle.key_prefix)

    cut.write_bytes(file.read_bytes()[:-9])
    assert "cut short" in refusal("restore", cut, key_prefix=f"{key_prefix}.cut")
    assert await redis.keys(f"{key_prefix}.cut:*") == []

    await redis.set(f"{key_prefix}.half:{{hub}}:restoring", 1)
    assert "has not finished" in refusal("serve", "--port", 0, key_prefix=f"{key_prefix}.half")


async def test_a_copy_in_another_database_does_not_touch_the_live_site(tmp_path, serve, connect, redis_url):
    live, other_url = serve(), f"{redis_url}?db=1"
    host = await connect(live)
    rooms = [(await host.ok("create"))["view"]["room"] for _ in range(2)]
    assert upcard("backup", tmp_path / "games.gz", **live.settings).returncode == 0
    assert upcard("restore", tmp_path / "games.gz", **live.settings | {"redis_url": other_url}).returncode == 0
    copy = serve(redis_url=other_url)
    twin = await connect(copy, token=host.token)
    await twin.ok("cancel", room=rooms[0])

    # A node hears its channels in order, so once this has come, so has any word of the other room.
    await (await connect(serve())).ok("join", room=rooms[1])
    await host.view_where(lambda view: view["room"] == rooms[1] and all(view["players"]))
    assert [message for message in host.messages if message["type"] == "closed"] == []
    assert (await host.ok("join", room=rooms[0]))["view"]

    # Two nodes on that database still hear each other.
    room = (await twin.ok("create"))["view"]["room"]
    await (await connect(serve(redis_url=other_url))).ok("join", room=room)
    await twin.view_where(lambda view: view["room"] == room and all(view["players"]))
