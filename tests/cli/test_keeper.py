"""The backups that a server takes by itself, and the way back to them."""

import os
import shlex
import shutil
import time

from tests.cli.test_serve import refusal
from tests.support.server import upcard
from tests.support.waiting import wait_until


def backups(node):
    return sorted(file.name for file in (node.settings["data_dir"] / "backups").iterdir())


def a_day_passes(node):
    node.stop()
    data = node.settings["data_dir"]
    for file in data / "formats", *data.glob("backups/*"):
        os.utime(file, (time.time() - 86_401,) * 2)
    node.start()


async def test_a_daily_backup_is_taken_and_offered_when_data_is_missing(serve, connect):
    node = serve(redis_url=None, keep_backups=2)
    data, player = node.settings["data_dir"], await connect(node, name="Dot")
    assert not (data / "backups").exists()

    (data / "backups").mkdir()
    # They were taken by a clock that has since been set back.
    for name in "000008-2099-01-01-daily.gz", "000009-2099-01-02-daily.gz", ".000010-2099-01-03-daily.gz.x", "mine.gz":
        (data / "backups" / name).touch()
    a_day_passes(node)
    wait_until(lambda: "backup taken and checked" in node.log, "the backup")
    older, latest, own = backups(node)
    assert (older, own) == ("000009-2099-01-02-daily.gz", "mine.gz")

    node.stop()
    (data / "appendonlydir/appendonly.aof.manifest").unlink()
    line = refusal(**node.settings)
    assert line.startswith("upcard: Data is missing") and f"move {data / 'appendonlydir'} away" in line
    (data / "appendonlydir").rename(data / "moved")
    assert "is gone or empty" in refusal(**node.settings)
    assert "is gone or empty" in upcard("players", **node.settings).stderr
    program, *command = shlex.split(line.partition("run: ")[2])
    assert shutil.which(program) and command[1].endswith(latest)
    assert upcard(*command, key_prefix=node.key_prefix).returncode == 0
    assert (await connect(node.start(), token=player.token)).player["name"] == "Dot"
    assert backups(node) == [older, latest, own]


async def test_an_upgrade_waits_for_its_backup(serve, connect):
    node = serve(redis_url=None)
    data = node.settings["data_dir"]
    await connect(node)
    node.stop()
    (data / "formats").unlink()  # the first release writes none
    (data / "backups").touch()
    assert "UPCARD_KEEP_BACKUPS=0" in refusal(**node.settings)
    (data / "backups").unlink()
    (name,) = backups(node.start())
    assert name.endswith("-before-upgrade.gz")
