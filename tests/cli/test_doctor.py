"""Each fault that `upcard doctor` knows is made on loopback, and must be named with its remedy."""

import os
import re
import socket
import time
from contextlib import ExitStack

import pytest

from tests.support.certificates import self_signed
from tests.support.rewriting import rewriting
from tests.support.server import free_port, upcard
from tests.support.stores import RedisProcess
from upcard.cli.doctor import machine, site, store
from upcard.settings import Settings
from upcard.store.redis import inspection


def failures(findings):
    """One line each, with its remedy."""
    failed = [finding for finding in findings if finding.verdict == "FAIL"]
    assert all(finding.remedy for finding in failed)
    return "\n".join(f"{fact} {remedy}" for _, fact, remedy in failed)


@pytest.fixture
def proxy(server):
    with ExitStack() as cleanup:
        yield lambda *arguments: cleanup.enter_context(rewriting(server, *arguments))


@pytest.mark.parametrize(
    ("pattern", "replacement", "named"),
    [
        ("^", "", "^$"),
        (r"(Host: [\d.]+):\d+", r"\1", "Host header with its port"),
        ("Upgrade: websocket\r\n", "", "pass the Upgrade and Connection headers"),
        ("\r\n", "\r\nX-Forwarded-For: 192.0.2.1\r\n", "does not trust the proxy.*UPCARD_TRUSTED_PROXIES"),
        ("/session/", "/lost/", "pass /session/"),
        ("GET /", "GET /other/", "answers 404"),
    ],
)
def test_a_proxys_faults(proxy, pattern, replacement, named):
    found = failures(site.check_proxy(Settings(), proxy(pattern, replacement), ""))
    assert re.search(named, found) and "\n" not in found


def test_a_site_under_a_path_or_out_of_reach(proxy):
    other = proxy("GET /", "GET /other/")
    assert "a host name to itself" in failures(site.check_proxy(Settings(), other, f"{other}/gin/"))
    assert "cannot be reached" in failures(site.check_proxy(Settings(), f"http://127.0.0.1:{free_port()}", ""))


def test_https_needs_a_good_certificate_and_a_forwarded_address(proxy, tmp_path, monkeypatch):
    certificate = self_signed(tmp_path / "localhost.pem")
    address = proxy("^", "", certificate)
    assert "certificate of" in failures(site.check_proxy(Settings(), address, ""))
    assert "UPCARD_PUSH_HOSTS" in failures(site.check_push(Settings(push_hosts=address), None))
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert failures(site.check_proxy(Settings(), address, "")).endswith("Have it set X-Forwarded-For.")
    assert not failures(site.check_push(Settings(push_hosts=address), None))


def test_push_is_checked_without_contacting_anyone(monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *asked, **_: pytest.fail(f"it looked up {asked}"))
    public = "https://gin.upcard.test"
    assert "Set UPCARD_PUSH_CONTACT" in failures(site.check_push(Settings(), public))
    assert not failures(site.check_push(Settings(domain="gin.upcard.test"), public))
    (found,) = site.check_push(Settings(push_contact="ann@upcard.test", push_hosts="*.upcard.test"), public)
    assert found.verdict == "ok" and "signed and encrypted" in found.fact
    assert [finding.verdict for finding in site.check_proxy(Settings(), None, "")] == ["note"]


def test_the_settings_and_rights_of_redis(tmp_path):
    rights = {"whole": "&upcard:* +@all", "deaf": "+@all", "mute": "&upcard:* +@all -@scripting -client"}
    with RedisProcess(tmp_path, *(f"user {name} on >pw ~upcard:* {acl}" for name, acl in rights.items())) as redis:

        def found(user, **settings):
            return failures(store.check_redis(Settings(redis_url=f"redis://{user}:pw@{redis.address}", **settings)))

        assert found("whole") == ""
        assert "Add &upcard:* and +@pubsub" in found("deaf")
        assert "may not run EVAL, EVALSHA, CLIENT|ID, CLIENT|TRACKING." in found("mute")
        assert "Add ~other:* and +@all" in found("whole", key_prefix="other")
        assert "UPCARD_REDIS_REPLICAS is 1, and it has 0" in found("whole", redis_replicas=1)
        assert redis.client.keys() == []

        redis.client.config_set("appendonly", "no", "maxmemory-policy", "allkeys-lru", "maxmemory", "100kb")
        done = upcard("doctor", port=free_port(), redis_url=redis.url, data_dir=tmp_path)
        assert done.returncode == 1 and done.stdout.endswith("3 checks failed.\n"), done.stdout + done.stderr
        for remedy in "set appendonly yes", "set maxmemory-policy noeviction", "Raise Redis's maxmemory":
            assert remedy in done.stdout


def test_a_check_that_cannot_begin_leaves_the_others_to_run(tmp_path):
    nowhere = f"redis://:hunter2@127.0.0.1:{free_port()}"
    done = upcard("doctor", port=free_port(), redis_url=nowhere, push="no", redis_uri="x", data_dir=tmp_path)
    assert done.returncode == 1 and "hunter2" not in done.stdout + done.stderr
    assert re.search("FAIL +Settings +UPCARD_REDIS_URI.*FAIL +Redis +Cannot use.*ok +Push", done.stdout, re.DOTALL)


def test_a_wrong_clock(tmp_path, redis_url, monkeypatch):
    (tmp_path / "stored-until").write_text(f'{{"time": {int(time.time()) + 3 * 3600 + 600}}}')
    assert "stored 3 hours later than the clock" in failures(machine.check_clock(Settings(data_dir=tmp_path)))
    late = type("Clock", (), {"time": staticmethod(lambda: time.time() - 630)})
    monkeypatch.setattr(inspection, "time", late)
    assert "10 minutes ahead of this machine's" in failures(store.check_redis(Settings(redis_url=redis_url)))


def test_the_folders(tmp_path):
    def found(folder):
        return failures(machine.check_folders(Settings(data_dir=folder)))

    assert found(tmp_path / "not/yet") == ""
    (tmp_path / "file").touch()
    assert "is a file" in found(tmp_path / "file/games")
    (backups := tmp_path / "games/backups").mkdir(parents=True)
    for folder in backups, backups.parent:
        folder.chmod(0o755)
    assert "chmod 700" in found(backups.parent)
    backups.parent.chmod(0o700)
    (old := backups / "000001-2020-01-01-daily.gz").touch()
    assert found(backups.parent) == ""
    os.utime(old, (time.time() - 3.5 * 86_400,) * 2)
    assert "No backup has been taken for 3 days" in found(backups.parent)
