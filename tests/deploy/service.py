"""The manual's systemd steps, with the lowest version of each dependency. It needs root, to become another user.

A temporary folder stands for `/`, `nobody` for the unit's user, and setpriv for systemd.
"""

import os
import pwd
import re
import shlex
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest

from tests.deploy.declared import lowest_versions, outside_imports
from tests.deploy.installed import ROOT, bare_path
from tests.deploy.secure import DOMAIN, READY, play_a_game, through
from tests.support import debian
from tests.support.server import free_port, upcard
from tests.support.waiting import eventually, wait_until
from upcard.runtime.child import Child

USER = pwd.getpwnam("nobody")
# What a machine may need to reach conda-forge.
NETWORK = re.compile(r"SSL_CERT_(FILE|DIR)|(https?|no)_proxy", re.I)
PATIENCE = 300


class Machine:
    def __init__(self, root):
        self.root = root
        self.unit = defaultdict(list)
        for folder in "etc/systemd/system", "opt", "var/cache", "var/lib":
            (root / folder).mkdir(parents=True)
        self.log = root / "journal"

    def inside(self, text):
        return re.sub(r"(?<![\w/])/(?=(etc|opt|var)/)", f"{self.root}/", text)

    def follow_the_manual(self, checkout):
        """All its steps but those that would change the real machine."""
        section = (ROOT / "docs/hosting.md").read_text().partition("\n## systemd\n\n")[2]
        first, *steps, last = re.search(r"(^    .*\n)+", section, re.M)[0].replace("    sudo ", "").splitlines()
        assert (first, last) == ("useradd --system upcard", "systemctl enable --now upcard")
        # Compiling every module of every package would take longer than all the rest.
        env = os.environ | {"PATH": f"{Path(debian.python()).parent}:/bin", "PIP_COMPILE": "0", "PIP_QUIET": "2"}
        for step in steps:
            subprocess.run(self.inside(step), shell=True, cwd=checkout, env=env, check=True)
        for name, value in re.findall(
            r"^(\w+)=(.*)", (self.root / "etc/systemd/system/upcard.service").read_text(), re.M
        ):
            self.unit[name] += shlex.split(self.inside(value))

    def writable(self):
        assert (self.unit["ProtectSystem"], self.unit["ReadWritePaths"]) == (["strict"], [])
        places = {"StateDirectory": "var/lib", "CacheDirectory": "var/cache"}
        return [self.root / base / name for setting, base in places.items() for name in self.unit[setting]]

    def start(self):
        for folder in self.writable():
            folder.mkdir(0o700, exist_ok=True)
            os.chown(folder, USER.pw_uid, USER.pw_gid)
        (settings,) = self.unit["EnvironmentFile"]
        assignments = self.unit["Environment"] + Path(settings.removeprefix("-")).read_text().splitlines()
        env = {name: value for name, value in os.environ.items() if NETWORK.fullmatch(name)}
        env |= {"PATH": bare_path(self.root)} | dict(each.split("=", 1) for each in assignments)
        rights = {"bounding-set": "CapabilityBoundingSet"} | dict.fromkeys(
            ("inh-caps", "ambient-caps"), "AmbientCapabilities"
        )
        command = [shutil.which("setpriv"), f"--reuid={USER.pw_uid}", f"--regid={USER.pw_gid}", "--clear-groups"]
        for option, setting in rights.items():
            command.append(f"--{option}=-all" + "".join(f",+{each[4:].lower()}" for each in self.unit[setting]))
        command += ["--no-new-privs", *self.unit["ExecStart"]]
        with self.log.open("ab") as log:
            return Child(command, cwd="/", env=env, stdout=log, stderr=subprocess.STDOUT)


@pytest.fixture
def machine():
    assert os.geteuid() == 0, "This test must be run as root."
    # Not tmp_path, which only its owner may enter.
    with TemporaryDirectory(prefix="upcard-", dir="/tmp") as root:
        os.chmod(root, 0o755)
        yield (made := Machine(Path(root)))
        print(made.log.exists() and made.log.read_text()[-5000:])


@pytest.fixture
def checkout(tmp_path):
    """This checkout, with the lowest versions in place of its lock."""
    (copy := tmp_path / "checkout").mkdir()
    for name in "client_web", "deploy", "server":
        shutil.copytree(ROOT / name, copy / name, symlinks=True, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "hatch_build.py", "README.md", ".gitignore":
        shutil.copy(ROOT / name, copy)
    (copy / "requirements").mkdir()
    pins = [f"{name}=={version}\n" for name, version in lowest_versions().items()]
    (copy / "requirements/runtime.txt").write_text("".join(pins))
    return copy


async def test_a_restore_with_sudo_leaves_the_files_to_the_servers_user(server, connect, tmp_path):
    await connect(server)
    assert upcard("backup", tmp_path / "games.gz", **server.settings).returncode == 0
    (folder := tmp_path / "data").mkdir()
    os.chown(folder, USER.pw_uid, USER.pw_gid)
    (folder / "link").symlink_to(tmp_path / "games.gz")
    (folder / "hard-link").hardlink_to(tmp_path / "games.gz")
    (folder / "roots-own").touch()
    assert upcard("players", data_dir=folder).returncode == 1
    assert upcard("restore", tmp_path / "games.gz", data_dir=folder).returncode == 0
    assert [*folder.glob("appendonlydir/*.aof")]
    kept = {path.name for path in folder.rglob("*") if path.lstat().st_uid != USER.pw_uid}
    assert kept == {"link", "hard-link", "roots-own"}
    assert (tmp_path / "games.gz").stat().st_uid == 0


async def test_the_steps_give_a_public_site_on_the_lowest_versions(machine, checkout, authority):
    machine.follow_the_manual(checkout)
    python = machine.root / "opt/upcard/bin/python"
    assert list(python.parents[1].glob(f"lib/*/site-packages/numba-{lowest_versions()['numba']}.0.dist-info"))
    subprocess.run([python, "-I", "-c", "\n".join(statement for _, statement in outside_imports())], check=True)

    issuer = authority(80, 443)
    issuer.resolve("127.0.0.1")
    trusted = machine.root / "etc/trusted.pem"
    usual = Path(os.environ.get("SSL_CERT_FILE", "/etc/ssl/certs/ca-certificates.crt"))
    trusted.write_bytes(usual.read_bytes() + b"\n" + issuer.own.read_bytes())
    settings = {"DOMAIN": DOMAIN, "HOST": "127.0.0.1", "PORT": free_port(), "ACME_URL": issuer.url}
    settings |= {"BOT_DELAY": 0, "RATE_LIMITS": False}
    lines = [f"SSL_CERT_FILE={trusted}", *(f"UPCARD_{name}={value}" for name, value in settings.items())]
    (machine.root / "etc/upcard.env").write_text("\n".join(lines))

    service, way = machine.start(), (DOMAIN, 443, issuer.root)
    try:
        wait_until(lambda: READY in machine.log.read_text() or not service.running, "the certificate", PATIENCE)
        assert service.running
        assert psutil.Process(service.process.pid).uids().real == USER.pw_uid
        for player in await play_a_game(*way):
            await player.close()
        player = await (await through(*way)).hello()
        room = (await player.ok("create", bot="expert", rules={"single_hand": True}))["view"]["room"]
        # Found there, the compiled bots did not have to fall back on a temporary folder.
        await eventually(lambda: [*machine.root.glob("var/cache/upcard/kernels/*/compiled")], "the bots", PATIENCE)
        assert (await player.play())["result"]["reason"] == "score"
        await player.ok("review_game", room=room, game=1)
        await player.close()
    finally:
        status = service.stop()
    log = machine.log.read_text()
    assert (status, "Traceback" in log, '"error"' in log) == (0, False, False)
    assert "Fetching redis-server" in log and "Fetching caddy" in log
