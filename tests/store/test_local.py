import os
import signal
import subprocess
import sys

import psutil
import pytest
from redis import Redis

from tests.support.waiting import all_gone, wait_until
from upcard.store.redis.fetch import find_redis
from upcard.store.redis.local import FolderInUse, LocalRedis, LocalRedisError, borrow

OWNER = """
import pathlib, sys
from upcard.store.redis.local import LocalRedis
with LocalRedis(pathlib.Path(sys.argv[1])) as local:
    print(local.pid, local.url, flush=True)
    sys.stdin.read()
"""


def command(url, *words):
    with Redis.from_url(url) as redis:
        return redis.execute_command(*words)


@pytest.fixture
def owner(tmp_path):
    """Another process that has `tmp_path` open and has written to it: that process, and its Redis."""
    with subprocess.Popen(
        [sys.executable, "-c", OWNER, tmp_path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        pid, url = process.stdout.readline().split()
        command(url, "SET", "move", "knock")
        yield process, psutil.Process(int(pid))


@pytest.mark.parametrize("name", ["data", "a folder, 100% #1 ♥?", "long" * 40])
def test_data_outlasts_a_stop(tmp_path, name):
    with LocalRedis(tmp_path / name) as local:
        command(local.url, "SET", "move", "knock")
    assert not psutil.pid_exists(local.pid)
    with LocalRedis(tmp_path / name) as local:
        assert command(local.url, "GET", "move") == b"knock"


def test_it_is_private_and_syncs_every_write(tmp_path):
    with LocalRedis(tmp_path / "data") as local, Redis.from_url(local.url, decode_responses=True) as redis:
        assert redis.config_get("appendonly", "appendfsync") == {"appendonly": "yes", "appendfsync": "always"}
        assert psutil.Process(local.pid).net_connections("inet") == []
        assert local.socket_path.stat().st_mode & 0o077 == 0
        assert local.data_dir.stat().st_mode & 0o077 == 0


def test_a_folder_has_one_owner(tmp_path, owner):
    with pytest.raises(FolderInUse, match="--data-dir"), LocalRedis(tmp_path):
        pass
    assert not all_gone([owner[1]])


def test_redis_dies_with_a_killed_owner(owner):
    process, redis = owner
    process.kill()
    wait_until(lambda: all_gone([redis]), "Redis to stop")


def test_a_redis_left_behind_does_not_block_the_next_start(tmp_path, owner):
    process, redis = owner
    (watchdog,) = [child for child in psutil.Process(process.pid).children() if child != redis]
    watchdog.kill()
    process.kill()
    process.wait()
    with LocalRedis(tmp_path) as local:
        assert command(local.url, "GET", "move") == b"knock"
        wait_until(lambda: all_gone([redis]), "the old Redis to stop")


def test_a_killed_redis_is_started_again(tmp_path):
    with LocalRedis(tmp_path) as local:
        command(local.url, "SET", "move", "knock")
        first = local.pid
        os.kill(first, signal.SIGKILL)
        wait_until(lambda: local.pid != first and local.answers(), "Redis to return")
        assert command(local.url, "GET", "move") == b"knock"


def test_borrowing_works_with_and_without_an_owner(tmp_path, owner):
    process, redis = owner
    with borrow(tmp_path) as url:
        assert command(url, "INFO")["process_id"] == redis.pid
    assert not all_gone([redis])
    process.communicate()
    with borrow(tmp_path) as url:
        assert command(url, "GET", "move") == b"knock"


def test_a_locale_that_is_not_installed_does_no_harm(tmp_path, monkeypatch):
    for name in "LANG", "LC_ALL":
        monkeypatch.setenv(name, "xx_YY.UTF-8")
    with LocalRedis(tmp_path) as local:
        assert local.answers()


def test_a_file_is_not_a_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(LocalRedisError, match="Cannot use the data folder"), LocalRedis(tmp_path / "file"):
        pass


def test_an_old_redis_on_path_is_passed_over(tmp_path, monkeypatch):
    for name, banner in [("redis-server", "Redis server v=6.2.7"), ("valkey-server", "Valkey server v=8.1.0")]:
        (tmp_path / name).write_text(f"#!/bin/sh\necho {banner}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert find_redis() == tmp_path / "valkey-server"


def test_a_failed_fetch_names_the_ways_to_install(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path / "file"))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    with pytest.raises(LocalRedisError, match=r"apt install .* brew install .* --redis-url"), LocalRedis(tmp_path):
        pass
