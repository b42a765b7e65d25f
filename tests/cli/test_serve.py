"""How `upcard serve` starts, refuses to start, and stops."""

import re
import resource
import signal
import socket

import psutil
import pytest

from tests.support.certificates import self_signed
from tests.support.client import play, sit_down
from tests.support.server import UPCARD, free_port, http_get, upcard
from tests.support.stores import URL_PASSWORD, RedisProcess
from tests.support.waiting import all_gone, wait_until
from upcard.cli.banner import lan_urls
from upcard.cli.config import refuse_misspelled_settings
from upcard.settings import Settings
from upcard.store.errors import Unavailable
from upcard.store.redis.client import RedisClient


def refusal(*arguments, **settings):
    """The one line with which `serve` gives up."""
    result = upcard("serve", *arguments, **{"port": 0, **settings})
    assert (result.returncode, result.stdout) == (1, ""), result.stderr
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize("workers", [1, 2])
def test_a_taken_port(tmp_path, workers):
    # The other server allows sharing, as one with several workers does.
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other:
        port = other.getsockname()[1]
        line = refusal("--port", port, "--workers", workers, data_dir=tmp_path)
    assert re.search(f"Port {port} is already in use.*--port", line)


def test_a_domain_that_cannot_be_served(tmp_path):
    def refused(domain="gin.upcard.test", **settings):
        nowhere = f"https://127.0.0.1:{free_port()}/"
        ports = {"http_port": free_port(), "https_port": free_port()}
        return refusal("--domain", domain, host="127.0.0.1", data_dir=tmp_path, acme_url=nowhere, **ports | settings)

    with socket.create_server(("127.0.0.1", 0)) as other:
        assert "is in use, probably by a web server" in refused(http_port=other.getsockname()[1])
    assert "Unset UPCARD_TRUSTED_PROXIES" in refused(trusted_proxies="10.0.0.0/8")
    assert "--domain cannot be used. Give a name" in refused("gin.upcard.test/gin")


def test_a_push_contact_is_read_as_people_type_it():
    for typed in "me@example.org", " MAILTO: me@example.org ", "<me@example.org>":
        assert Settings(push_contact=typed).push_contact == "mailto:me@example.org"
    for typed in "mailto:me@example.org?subject=gin", "https://example.org/@me":
        assert Settings(push_contact=typed).push_contact == typed


def test_a_domain_is_read_as_people_type_it():
    for typed in "gin.example.com", " HTTPS://Gin.Example.com/ ", "http://gin.example.com", "gin.example.com.":
        assert Settings(domain=typed).domain == "gin.example.com"
    assert Settings(domain="Rommé.example").domain == "xn--romm-epa.example"
    for typed in "192.0.2.1", "localhost", "gin.example.com:8443", "*.example.com", "a..b", "a b.com", "{env.X}.com":
        with pytest.raises(ValueError, match="such as"):
            Settings(domain=typed)


def test_a_taken_metrics_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert "UPCARD_METRICS_PORT" in refusal(metrics_port=other.getsockname()[1], data_dir=tmp_path)


@pytest.mark.parametrize(
    "form", ["redis://:{}@{}", "rediss://:{}@{}", "redis+sentinel://:{}@{}/g", "redis+cluster://:{}@{}"]
)
def test_an_unreachable_redis(form):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        line = refusal("--redis-url", form.format("hunter2", address))
    assert address in line
    assert "--redis-url" in line
    assert "hunter2" not in line


def test_a_wrong_password(tmp_path):
    with RedisProcess(tmp_path) as redis:
        line = refusal("--redis-url", f"redis://:hunter2@{redis.address}")
    assert "password" in line
    assert "hunter2" not in line


@pytest.mark.parametrize("url", ["http://:hunter2@127.0.0.1", "redis://:hunter2/x@127.0.0.1", "redis://:hunter2"])
def test_a_malformed_redis_url(url):
    line = refusal(redis_url=url)
    assert "URL" in line
    assert "hunter2" not in line


def test_a_bad_setting_is_named_as_it_was_given():
    assert "UPCARD_BOT_DELAY" in refusal(bot_delay="soon")
    assert "UPCARD_TRUSTED_PROXIES" in refusal(trusted_proxies="the proxy")
    assert "--workers" in refusal("--workers", 0)
    assert "UPCARD_PUSH_CONTACT cannot be used. Give an email" in refusal(push_contact="example.org")
    assert refusal(redis_uri="x").endswith("UPCARD_REDIS_URI is not a setting. Did you mean UPCARD_REDIS_URL?")
    assert refusal(invitation_only="true").endswith("Did you mean UPCARD_INVITE_ONLY?")


def test_more_replicas_than_redis_has(redis_url):
    assert "UPCARD_REDIS_REPLICAS is 1, and Redis has 0" in refusal(redis_url=redis_url, redis_replicas=1)


def test_variables_that_are_not_settings_pass(monkeypatch):
    for name in "LANGUAGE", "SERVICE_HOST", "SERVICE_PORT", "REDIS_PORT", "REDIS_SERVICE_HOST", "PORT_80_TCP", "port":
        monkeypatch.setenv(f"UPCARD_{name}", "1")
    assert refuse_misspelled_settings() is None


async def test_a_redis_user_needs_the_channels(tmp_path, serve, connect):
    users = "user deaf on >pw ~upcard:* +@all", "user whole on >pw ~upcard:* &upcard:* +@all"
    with RedisProcess(tmp_path, *users) as redis:
        assert "Add &upcard:* and +@pubsub" in refusal(redis_url=f"redis://deaf:pw@{redis.address}")
        nodes = [serve(redis_url=f"redis://whole:pw@{redis.address}", key_prefix="upcard") for _ in range(2)]
        north, south = [await connect(node) for node in nodes]
        await sit_down(north, south, rules={"single_hand": True})
        assert (await play(north, south))[0]["result"]["reason"] == "score"


def test_one_server_of_a_cluster_is_not_taken_for_the_whole(tmp_path):
    with RedisProcess(tmp_path, "cluster-enabled yes", f"cluster-port {free_port()}") as redis:
        assert "Use redis+cluster://" in refusal(redis_url=redis.url)
        assert "Use redis+cluster://" in upcard("backup", tmp_path / "part.gz", redis_url=redis.url).stderr


@pytest.mark.parametrize(
    ("sentinel_users", "query"),
    [
        (["user default off", "user games on >watch +@all"], "sentinel_password=watch"),
        (["user default off", "user lookout on >watch +@all"], "sentinel_username=lookout&sentinel_password=watch"),
        (["user default on >watch +@all"], "sentinel_password=watch"),
    ],
)
async def test_sentinels_may_have_users(tmp_path, sentinel_users, query):
    with RedisProcess(tmp_path, "user games on >pw ~* &* +@all") as master:
        watching = f"sentinel monitor games 127.0.0.1 {master.port} 1"
        with RedisProcess(tmp_path, watching, "user test on nopass +@all", sentinel=True) as sentinel:
            sentinel.client.auth("any", "test")
            for line in sentinel_users:
                sentinel.client.execute_command("ACL", "SETUSER", *line.split()[1:])
            url = f"redis+sentinel://games:pw@{sentinel.address}/games?{query}"
            await (await RedisClient.open(url)).close()
            with pytest.raises(Unavailable, match="refused the password"):
                await RedisClient.open(url.replace("=watch", "=wrong"))


def test_an_unsafe_redis_is_warned_of(tmp_path, serve):
    with RedisProcess(tmp_path, "appendonly no", "maxmemory 1gb", "maxmemory-policy allkeys-lru") as redis:
        log = serve(redis_url=redis.url).log
    assert "appendonly yes" in log
    assert "noeviction" in log


def test_by_default_it_listens_on_loopback_and_says_where(serve):
    low_limit = ("sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh", *UPCARD)
    node = serve("--port", 0, wait=False, command=low_limit)
    port = int(wait_until(lambda: re.search(r"ready at http://127.0.0.1:(\d+)", node.log), "the address")[1])
    assert http_get(port, "/readyz").status == 200
    process = psutil.Process(node.pid)
    assert [tuple(each.laddr) for each in process.net_connections() if each.status == "LISTEN"] == [("127.0.0.1", port)]
    if hasattr(process, "rlimit"):
        assert process.rlimit(resource.RLIMIT_NOFILE)[0] > 256


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
async def test_with_its_own_redis_a_game_outlasts_the_server(serve, connect, stop):
    node = serve(redis_url=None)
    assert "--data-dir" in refusal(data_dir=node.settings["data_dir"], port=free_port())
    north, south = await connect(node), await connect(node)
    room = await sit_down(north, south, rules={"single_hand": True})
    before, _ = await play(north, south, until=lambda view: view["phase"] == "upcard")

    family = psutil.Process(node.pid).children(recursive=True)
    node.signal(stop)
    wait_until(lambda: all_gone(family), "every child to stop")
    assert node.child.wait(30) == (0 if stop == signal.SIGINT else -stop)
    node.start()

    north, south = await connect(node, token=north.token), await connect(node, token=south.token)
    after = (await north.ok("join", room=room))["view"]
    assert (after["version"], after["hand"]) == (before["version"], before["hand"])
    await south.ok("join", room=room)
    assert (await play(north, south))[0]["result"]["reason"] == "score"
    assert "Traceback" not in node.log


async def test_redis_over_tls_is_verified(tmp_path, serve, connect):
    certificate = self_signed(tmp_path / "localhost.pem")
    port = free_port()
    lines = [f"tls-port {port}", f"tls-key-file {certificate}", f"tls-cert-file {certificate}", "tls-auth-clients no"]
    with RedisProcess(tmp_path, *lines):
        url = f"rediss://:{URL_PASSWORD}@localhost:{port}"
        assert "certificate" in refusal(redis_url=url)
        player = await connect(serve(redis_url=f"{url}?ssl_ca_certs={certificate}"))
        await player.ok("create", bot="easy", rules={"single_hand": True})
        assert (await player.play())["result"]["reason"] == "score"


async def test_the_lan_address_is_printed_and_offered_unless_there_is_a_proxy(serve, connect):
    home = serve("--host", "0.0.0.0", wait=False)
    proxied = serve("--host", "0.0.0.0", trusted_proxies="10.0.0.0/8")
    home.wait_ready()
    expected = lan_urls("0.0.0.0", home.port)[:1] or [None]  # A machine may be on no network.
    assert [(await connect(home)).welcome["server"]["lan_url"]] == expected
    assert (f"On your network: {expected[0]}" in home.log) == ("█" in home.log) == bool(expected[0])
    assert (await connect(proxied)).welcome["server"]["lan_url"] is None
    assert "On your network" not in proxied.log
