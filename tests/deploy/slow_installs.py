"""Every way to install the last commit, from nothing. It takes minutes, so it runs only when named:

./run test tests/deploy/slow_installs.py
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.deploy.installed import ROOT, bare_path, serves_the_page_and_a_game
from tests.support.server import Server, environment

# The Python that the virtual environment was made from, or another to try.
PYTHON = Path(os.environ.get("INSTALL_PYTHON") or sys.executable).resolve()


@pytest.fixture
def bare(tmp_path):
    """The environment of a machine with only Python and git, and an empty cache."""
    path = bare_path(tmp_path, "git")
    Path(path, "python3").symlink_to(PYTHON)
    return {"PATH": path, "XDG_CACHE_HOME": str(tmp_path / "cache")}


@pytest.fixture
def clone(tmp_path):
    subprocess.run(["git", "clone", "--quiet", ROOT, tmp_path / "a clone"], check=True)
    return tmp_path / "a clone"


def call(env, *command, **options):
    subprocess.run(command, env=environment() | env, check=True, **options)


async def test_a_fresh_clone(tmp_path, clone, bare):
    log = await serves_the_page_and_a_game(tmp_path, [clone / "run"], bare)
    assert "Fetching redis-server" in log
    assert not (tmp_path / "cache" / "rattler").exists()
    assert not (clone / ".venv" / "bin" / "pytest").exists()
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=clone) == b""

    (tmp_path / "hands.txt").write_text("6h 7h 8h Kc Kd Ks 2s 3s 4s 5d | 4h 5h 9c Tc Jc Qd Qh Qs Ad 2d\n")
    again = subprocess.run([clone / "run", "score", "hands.txt"], cwd=tmp_path, capture_output=True, text=True)
    assert ("12" in again.stdout, again.stderr) == (True, "")


@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_pip_installs_it(tmp_path, clone, bare, source):
    tools = tmp_path / "venv" / "bin"
    call(bare, "python3", "-m", "venv", tools.parent)
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        call(bare, tools / "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path, clone)
        (package,) = tmp_path.glob("*.whl")
    call(bare, tools / "pip", "install", "--quiet", package)
    await serves_the_page_and_a_game(tmp_path, [tools / "upcard"], bare, bot="expert")


async def test_the_dockerfiles_steps(tmp_path, clone, bare, redis_url):
    """The build stage's commands with a virtual environment for a base image, and then the health check."""
    base, target = tmp_path / "base", tmp_path / "opt"
    call(bare, "python3", "-m", "venv", base)
    env = bare | {"PATH": f"{base / 'bin'}:{bare['PATH']}"}
    _, build, final = re.split(r"^FROM .*", (clone / "deploy" / "Dockerfile").read_text(), flags=re.M)
    for step in re.findall(r"^RUN (.*)", build, flags=re.M):
        call(env, "/bin/sh", "-c", step.replace("/opt/upcard", str(target)), cwd=clone)
    await serves_the_page_and_a_game(tmp_path, [target / "bin" / "upcard"], bare)

    health_check = json.loads(re.search(r"^ +CMD (.*)", final, flags=re.M)[1])
    with Server(tmp_path, command=[target / "bin" / "upcard"], redis_url=redis_url) as node:
        env = {"PATH": str(target / "bin"), "UPCARD_PORT": str(node.port)}
        call(env, *health_check)
    with pytest.raises(subprocess.CalledProcessError):
        call(env, *health_check)
