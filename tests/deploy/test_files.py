"""The files in deploy/, held against the real tools that can run without an engine or a cluster."""

import json
import os
import re
import subprocess

from tests.deploy.installed import ROOT
from tests.support.server import free_port, http_get
from upcard.settings import Settings
from upcard.store.redis.fetch import fetch

DEPLOY = ROOT / "deploy"


def compose_config(**env):
    command = [fetch("docker-compose >=2.24") / "bin" / "docker-compose", "--env-file", os.devnull, "config"]
    return subprocess.run([*command, "--format", "json"], cwd=ROOT, env=env, capture_output=True, text=True)


def test_compose_publishes_only_caddy_and_keeps_redis_safe(monkeypatch):
    result = compose_config(DOMAIN="gin.example.com", REDIS_PASSWORD="abc123")
    assert result.returncode == 0, result.stderr
    services = json.loads(result.stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert all("healthcheck" in service for service in services.values())

    _, *words = services["redis"]["command"]
    options = dict(zip(words[::2], words[1::2], strict=True))
    wanted = {"--requirepass": "abc123", "--appendonly": "yes", "--maxmemory-policy": "noeviction"}
    assert wanted.items() <= options.items()
    assert services["redis"]["volumes"][0]["target"] == "/data"

    for name, value in services["app2"]["environment"].items():
        monkeypatch.setenv(name, value)
    assert Settings().redis_url == "redis://:abc123@redis:6379"


def test_compose_gives_caddy_ipv6_and_the_nodes_only_addresses_that_they_trust():
    config = json.loads(compose_config(DOMAIN="gin.example.com", REDIS_PASSWORD="abc123").stdout)
    with_ipv6 = {name for name, network in config["networks"].items() if network.get("enable_ipv6")}
    assert [name for name, service in config["services"].items() if with_ipv6 & {*service["networks"]}] == ["caddy"]


def test_compose_has_no_default_password():
    result = compose_config(DOMAIN="gin.example.com")
    assert result.returncode != 0
    assert "REDIS_PASSWORD" in result.stderr


def test_every_setting_that_a_deployment_names_exists():
    pages = [ROOT / "docs" / page for page in ("hosting.md", "operating.md")]
    files = [ROOT / "docker-compose.yml", *pages, *filter(os.path.isfile, DEPLOY.rglob("*"))]
    named = {name.lower() for file in files for name in re.findall(r"UPCARD_([A-Z_]+)", file.read_text())}
    assert named
    assert named <= Settings.model_fields.keys()


async def test_every_metric_that_is_charted_or_alerted_on_exists(serve, connect):
    port = free_port()
    await (await connect(serve(metrics_port=port))).ask("join", room="nonsense")
    served = set(re.findall(r"^\w+", http_get(port, "/metrics").body.decode(), re.M))
    panels = json.loads((DEPLOY / "monitoring" / "dashboard.json").read_text())["panels"]
    queries = [target["expr"] for panel in panels for target in panel["targets"]]
    queries.append((DEPLOY / "monitoring" / "alerts.yml").read_text())
    used = set(re.findall(r"\bupcard_\w+", " ".join(queries)))
    assert len(used) >= 7
    assert used <= served
