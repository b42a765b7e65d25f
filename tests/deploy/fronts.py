"""`--domain` against Pebble, a test authority, and the nginx example. All of it stays on loopback."""

import grp
import os
import pwd
import re
from types import SimpleNamespace

import psutil
import pytest
from websockets.exceptions import InvalidStatus

from tests.deploy.installed import ROOT
from tests.deploy.secure import DOMAIN, READY, https_get, play_a_game, through
from tests.support.certificates import self_signed
from tests.support.server import free_port, free_ports, http_get, listens
from tests.support.waiting import all_gone, wait_until
from upcard.store.redis.fetch import fetch


@pytest.fixture
def pebble(authority, serve):
    """`pebble.serve(leads_to)` starts a server with a domain, whose name leads to that address or to none."""
    plain, secure = free_ports(2)
    issuer = authority(plain, secure)

    def serve_domain(leads_to, **settings):
        issuer.resolve(leads_to)
        settings |= {"http_port": plain, "https_port": secure, "acme_url": issuer.url}
        typed = f" HTTPS://{DOMAIN.title()}/"
        return serve("--domain", typed, "--host", "127.0.0.1", env={"SSL_CERT_FILE": str(issuer.own)}, **settings)

    return SimpleNamespace(serve=serve_domain, plain=plain, secure=secure, root=issuer.root)


async def check_addresses(*way):
    """Two connections are open, which is all that one address may have. Another counts apart, and cannot be forged."""
    await (await through(*way, local_addr=("127.0.0.3", 0))).close()
    with pytest.raises(InvalidStatus, match="429"):
        await through(*way, additional_headers={"X-Forwarded-For": "192.0.2.7"})


LIMITED = {"rate_limits": True, "connections_per_address": 2}


def caddy_of(node):
    return next((child for child in psutil.Process(node.pid).children() if child.name() == "caddy"), None)


async def test_one_command_gets_a_certificate_and_serves_a_game(pebble):
    node, way = pebble.serve("127.0.0.1"), (DOMAIN, pebble.secure, pebble.root)
    wait_until(lambda: READY in node.log, "the certificate")
    players = await play_a_game(*way)
    assert players[0].welcome["server"]["lan_url"] is None
    moved = http_get(pebble.plain, "/r/abc", {"Host": DOMAIN})
    assert (moved.status, moved.headers["Location"]) == (308, f"https://{DOMAIN}/r/abc")

    caddy_of(node).kill()
    wait_until(lambda: "Caddy stopped" in node.log and listens(pebble.secure), "Caddy to return")
    caddy = caddy_of(node)
    node.kill()
    wait_until(lambda: all_gone([caddy]), "Caddy to go with its server")

    node.settings |= LIMITED
    node.start()
    wait_until(lambda: node.log.count(READY) == 2, "the stored certificate")
    players += [await (await through(*way)).hello(token=player.token) for player in players]
    await check_addresses(*way)
    for player in players:
        await player.close()
    assert node.stop() == 0
    assert not listens(pebble.secure)
    assert node.log.count("certificate issued") == 1
    assert "Traceback" not in node.log


@pytest.mark.parametrize(("leads_to", "words"), [("", "leads nowhere"), ("127.0.0.2", "Nothing answered")])
def test_a_name_that_does_not_lead_here_is_explained(pebble, leads_to, words):
    node = pebble.serve(leads_to)
    said = wait_until(lambda: re.search(f"No certificate could be had for {DOMAIN}.*", node.log), "the cause")
    assert words in said[0]
    assert "is ready" not in node.log


@pytest.fixture
def nginx(tmp_path, run):
    """`nginx(node, change)` runs the example, changed, before a node."""
    certificate, port = self_signed(tmp_path / "site.pem"), free_port()

    def start(node, change=lambda site: site):
        site = (ROOT / "deploy/nginx.conf").read_text().replace("127.0.0.1:8000", f"127.0.0.1:{node.port}")
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("listen [::]:443 ssl;", "")
        site = re.sub(r"/etc/letsencrypt/\S+\.pem", str(certificate), change(site))
        spools = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        user = f"user {pwd.getpwuid(os.getuid()).pw_name} {grp.getgrgid(os.getgid()).gr_name};"
        whole = f"daemon off; master_process off; {user} pid nginx.pid; events {{}} http {{ {spools}\n{site} }}"
        (tmp_path / "nginx.conf").write_text(whole)
        (program,) = fetch("nginx >=1.22").glob("sbin/nginx")
        run(program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr", port=port)
        return "localhost", port, certificate

    return start


async def test_a_game_through_nginx(serve, nginx):
    way = nginx(serve(trusted_proxies="127.0.0.1", **LIMITED))
    assert b"<html" in https_get(way[1], "/", way[2])
    players = await play_a_game(*way)
    await check_addresses(*way)
    for player in players:
        await player.close()


async def test_a_proxy_that_drops_the_port_is_explained_once(serve, nginx):
    node = serve()
    way = nginx(node, lambda site: site.replace("Host $http_host", "Host $host"))
    for _ in range(2):
        with pytest.raises(InvalidStatus, match="403"):
            await through(*way)
    (said,) = [event for event in node.events() if "pass the Host header with its port" in event["event"]]
    assert (said["page"], said["host"]) == (f"https://localhost:{way[1]}", "localhost")
