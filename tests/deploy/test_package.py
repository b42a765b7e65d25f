"""The lock files and the wheel. slow_installs.py beside this installs everything from nothing."""

import os
import subprocess
import sys
import tomllib
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.deploy.installed import ROOT, bare_path, serves_the_page_and_a_game

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
WANTED = {
    "runtime": PROJECT["project"]["dependencies"],
    "dev": PROJECT["project"]["optional-dependencies"]["dev"],
    "build": PROJECT["build-system"]["requires"],
}


@pytest.mark.parametrize("name", WANTED)
def test_a_lock_file_pins_what_the_project_asks_for(name):
    text = (ROOT / "requirements" / f"{name}.txt").read_text()
    assert "://" not in text
    pins = [Requirement(line) for line in text.splitlines() if not line.startswith("#")]
    for wanted in map(Requirement, WANTED[name]):
        versions = [str(pin.specifier).removeprefix("==") for pin in pins if pin.name == canonicalize_name(wanted.name)]
        assert versions and all(map(wanted.specifier.contains, versions)), f"run requirements/update for {wanted}"


async def test_the_wheel_serves_outside_the_checkout(tmp_path):
    env = {"PATH": f"{sys.prefix}/bin:{bare_path(tmp_path)}"}
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, env=os.environ | env, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    ZipFile(wheel).extractall(tmp_path / "site")

    env = {"PATH": bare_path(tmp_path), "PYTHONPATH": str(tmp_path / "site")}
    where = subprocess.check_output([sys.executable, "-c", "import upcard; print(upcard.__file__)"], env=env, text=True)
    assert where.startswith(str(tmp_path))
    await serves_the_page_and_a_game(tmp_path, (sys.executable, "-m", "upcard"), env)
