"""A disk that really fills. It is a small tmpfs, so this needs root on Linux."""

import subprocess
from contextlib import suppress

import pytest

from tests.cli.test_serve import refusal
from tests.support.client import play, sit_down
from tests.support.waiting import eventually


@pytest.fixture
def disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", folder], check=True)
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk):
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(9 << 20))


async def test_a_full_disk_is_named_and_play_goes_on_when_it_has_room(disk, serve, connect):
    node = serve(redis_url=None, data_dir=disk / "data")
    north, south = await connect(node), await connect(node)
    room = await sit_down(north, south, rules={"single_hand": True})
    before, _ = await play(north, south, until=lambda view: view["phase"] == "upcard")
    fill(disk)
    await eventually(lambda: "the disk is full" in node.log, "the log to name the disk")
    assert (await north.ask("create"))["code"] == "unavailable"
    (disk / "filler").unlink()
    await eventually(node.ready, "the server to be ready again")
    assert (await north.ok("join", room=room))["view"]["version"] == before["version"]
    assert (await play(north, south))[0]["result"]["reason"] == "score"
    assert (node.log.count("the disk is full"), node.log.count("starting it again")) == (1, 0)

    node.stop()
    fill(disk)
    assert "is full. Free some space" in refusal(**node.settings)
