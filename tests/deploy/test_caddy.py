"""A real Caddy with our Caddyfile in front of two nodes, on loopback and with its own certificate authority."""

import asyncio
import http.client
import json
import os
import ssl
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.client import Client, play, sit_down
from tests.support.server import free_ports
from tests.support.waiting import eventually, wait_until
from upcard.runtime.child import Child
from upcard.store.redis.fetch import fetch

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"
ON_LOOPBACK = """{{
    admin off
    persist_config off
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
    local_certs
    skip_install_trust
    ocsp_stapling off
    storage file_system "{folder}"
}}
import "{caddyfile}"
"""


class Front:
    def __init__(self, nodes, port, authority):
        self.nodes, self.port = nodes, port
        self.origin = f"https://localhost:{port}"
        self.tls = ssl.create_default_context(cafile=authority)

    def get(self, path, headers=None):
        with closing(http.client.HTTPSConnection("localhost", self.port, context=self.tls, timeout=10)) as connection:
            connection.request("GET", path, headers=headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response

    def answers(self):
        try:
            return self.get("/readyz").status == 200
        except OSError:
            return False

    async def connect(self, **fields):
        client = await Client.open(f"wss://localhost:{self.port}/ws", ssl=self.tls, origin=self.origin)
        return await client.hello(**fields)


@pytest.fixture
def front(tmp_path, serve):
    http_port, https_port, *metrics = free_ports(4)
    nodes = [serve(wait=False, trusted_proxies="127.0.0.1", metrics_port=port) for port in metrics]
    for node in nodes:
        node.wait_ready()
    config = tmp_path / "Caddyfile"
    config.write_text(ON_LOOPBACK.format(http=http_port, https=https_port, folder=tmp_path, caddyfile=CADDYFILE))
    env = {"DOMAIN": "localhost", "NODES": " ".join(f"127.0.0.1:{node.port}" for node in nodes), "HOME": str(tmp_path)}
    command = [fetch("caddy >=2.8") / "bin" / "caddy", "run", "--config", config]
    caddy = Child(command, env={"PATH": os.defpath, **env}, stderr=subprocess.STDOUT)
    try:
        authority = tmp_path / "pki" / "authorities" / "local" / "root.crt"
        wait_until(lambda: authority.exists() and authority.stat().st_size, "Caddy's certificate authority")
        front = Front(nodes, https_port, authority)
        wait_until(front.answers, "Caddy")
        yield front
    finally:
        caddy.stop(patience=2)


async def test_the_cookie_passes_both_ways(front):
    player = await front.connect()
    path, https = f"/session/{front.port}", {"Upcard-Scheme": "https"}
    given = front.get(path, https | {"Upcard-Token": player.token}).headers.get_all("Set-Cookie")
    answer = front.get(path, https | {"Cookie": "; ".join(cookie.partition(";")[0] for cookie in given)})
    assert (json.loads(answer.body), answer.headers["Cache-Control"]) == ({"token": player.token}, "no-store")
    await player.close()


async def test_a_game_over_tls_outlasts_a_node(front):
    page = front.get("/")
    assert (page.status, b"<html" in page.body) == (200, True)
    assert page.headers["Strict-Transport-Security"]
    assert f"wss://localhost:{front.port}/ws" in page.headers["Content-Security-Policy"]
    assert front.get("/metrics").status == 404

    players = [await front.connect(), await front.connect()]
    room = await sit_down(*players, rules={"target": 120})  # more than one hand can score
    await play(*players, until=lambda view: view["phase"] == "hand_over")

    await asyncio.to_thread(front.nodes[0].stop)
    assert front.get("/").status == 200
    await eventually(lambda: any(player.closed for player in players), "one player to lose their node")
    assert sum(player.closed for player in players) == 1, "the players were not spread over the nodes"
    for seat, player in enumerate(players):
        if player.closed:
            players[seat] = await front.connect(token=player.token)
            await players[seat].ok("join", room=room)
    assert (await play(*players))[0]["result"]["reason"] == "score"
    for player in players:
        await player.close()
