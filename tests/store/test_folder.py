"""What a power cut or a bad disk leaves in the data folder."""

import os
import shlex

import pytest
from hiredis import pack_command
from redis import Redis

from tests.support.waiting import wait_until
from upcard.store.redis.folder import DataFolder, DataMissing
from upcard.store.redis.local import LocalRedis

MOVES = [f"move:{number}".encode() for number in range(20)]
LATE = b"".join(map(pack_command, [("MULTI",), ("SET", "late", "a\r\nb"), ("SET", "later", "c"), ("EXEC",)]))


def stored(folder):
    with LocalRedis(folder) as local, Redis.from_url(local.url) as redis:
        return set(redis.keys("move:*") + redis.keys("late*"))


@pytest.fixture
def file(tmp_path):
    """The append-only file of a folder that holds MOVES."""
    with LocalRedis(tmp_path) as local, Redis.from_url(local.url) as redis:
        for move in MOVES:
            redis.set(move, "knock")
    (file,) = tmp_path.glob("appendonlydir/*.incr.aof")
    return file


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.glob("appendonlydir/*")}


@pytest.mark.parametrize("tail", [bytes(700), LATE[:-20], LATE[:45] + bytes(700), b"\xff*old text\n"], ids=len)
def test_an_unfinished_write_is_copied_and_cut_off(tmp_path, file, tail):
    file.write_bytes(damaged := file.read_bytes() + tail)
    assert stored(tmp_path) == set(MOVES)
    (copy,) = tmp_path.glob("damaged-*")
    assert copy.read_bytes() == damaged
    assert copy.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("padding", [0, 700])
def test_wherever_a_write_ends_only_it_is_cut(tmp_path, file, padding):
    whole = file.read_bytes()
    for length in range(1, len(LATE)):
        file.write_bytes(whole + LATE[:length] + bytes(padding))
        DataFolder(tmp_path).mend_tail()[0].unlink()
        assert file.read_bytes() == whole, length
    file.write_bytes(whole + LATE)
    assert DataFolder(tmp_path).mend_tail() is None


@pytest.mark.parametrize("at_a_command", [False, True])
def test_a_file_that_has_lost_its_end_is_not_taken_for_whole(tmp_path, file, at_a_command):
    data = file.read_bytes()
    file.write_bytes(data[: data.index(pack_command(("SET", MOVES[10], "knock"))) + (0 if at_a_command else 9)])
    for _ in range(2):
        with pytest.raises(DataMissing, match=r"To go on with what is there, delete .*stored-until"):
            stored(tmp_path)
    (tmp_path / "stored-until").unlink()
    assert stored(tmp_path) == set(MOVES[:10])


def lose_last_line(file):
    file.write_text("".join(file.read_text().splitlines(keepends=True)[:-1]))


DAMAGE = {
    "manifest": lambda file: file.with_name("appendonly.aof.manifest").unlink(),
    "gone or damaged": lambda file: file.with_name("appendonly.aof.manifest").write_bytes(bytes(90)),
    "manifest that lists": lambda file: lose_last_line(file.with_name("appendonly.aof.manifest")),
    "without its last 70,000 bytes": lambda file: file.write_bytes(file.read_bytes() + bytes(70_000)),
    "incr.aof is gone": lambda file: file.unlink(),
    "damaged at byte 0": lambda file: file.write_bytes(b"garbage" + file.read_bytes()),
    "before its end": lambda file: file.write_bytes(file.read_bytes().replace(b"move:7\r\n", bytes(8))[:-3]),
    "base.aof is damaged": lambda file: next(file.parent.glob("*.base.aof")).write_bytes(LATE[:30]),
}


@pytest.mark.parametrize("words", DAMAGE)
def test_other_damage_is_named_and_left_alone(tmp_path, file, words):
    (tmp_path / "stored-until").unlink()  # as the first release leaves a folder
    DAMAGE[words](file)
    before = contents(tmp_path)
    with pytest.raises(DataMissing, match=words):
        stored(tmp_path)
    assert contents(tmp_path) == before


def test_a_hole_in_the_last_write_can_be_cut_off_as_advised(tmp_path, file):
    file.write_bytes(file.read_bytes() + LATE[:20] + bytes(15) + LATE[35:])
    with pytest.raises(DataMissing) as refusal:
        stored(tmp_path)
    _, _, size, named = shlex.split(str(refusal.value).split("`")[1])
    os.truncate(named, int(size))
    assert stored(tmp_path) == set(MOVES)


def test_a_rewrite_is_no_loss_until_its_file_is_cut_and_a_killed_one_leaves_nothing(tmp_path, file):
    with LocalRedis(tmp_path) as local, Redis.from_url(local.url) as redis:
        redis.bgrewriteaof()
        wait_until(lambda: not file.exists(), "the rewrite")
    (leftover := tmp_path / "temp-rewriteaof-bg-77.aof").touch()
    assert stored(tmp_path) == set(MOVES)
    assert not leftover.exists()
    (base,) = file.parent.glob("*.base.aof")
    base.write_bytes(b"")
    with pytest.raises(DataMissing, match=r"base\.aof has 0 of its"):
        stored(tmp_path)
