"""The lock files and the wheel. slow_installs.py beside this installs everything from nothing."""

import os
import re
import subprocess
import sys
from importlib.metadata import packages_distributions
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.deploy.declared import PROJECT, lowest_versions, outside_imports
from tests.deploy.installed import ROOT, bare_path, serves_the_page_and_a_game

WANTED = {
    "runtime": PROJECT["project"]["dependencies"],
    "dev": PROJECT["project"]["optional-dependencies"]["dev"],
    "build": PROJECT["build-system"]["requires"],
}
MACHINES = [("linux", "x86_64"), ("linux", "aarch64"), ("darwin", "x86_64"), ("darwin", "arm64")]


def needed_on(system, processor, lines):
    machine = {"sys_platform": system, "platform_machine": processor}
    return [each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(machine)]


@pytest.mark.parametrize("name", WANTED)
def test_a_lock_file_pins_what_the_project_asks_for(name):
    text = (ROOT / "requirements" / f"{name}.txt").read_text()
    assert "://" not in text
    for machine in MACHINES:
        pins = needed_on(*machine, [line for line in text.splitlines() if not line.startswith("#")])
        for wanted in needed_on(*machine, WANTED[name]):
            found = [
                str(pin.specifier).removeprefix("==") for pin in pins if pin.name == canonicalize_name(wanted.name)
            ]
            assert found and all(map(wanted.specifier.contains, found)), f"run requirements/update for {wanted}"


def test_the_pages_lock_files_hold_no_address():
    for folder in "client_web", "tools/compat":
        assert "://" not in (ROOT / folder / "deno.lock").read_text()


def test_everything_that_the_server_imports_is_declared_with_a_lowest_version():
    packages = packages_distributions()
    imported = {canonicalize_name(packages[module.partition(".")[0]][0]) for module, _ in outside_imports()}
    assert {"llvmlite", "py-vapid", "webauthn"} <= imported
    assert imported <= lowest_versions().keys()


def test_each_package_whose_internals_are_used_has_the_upper_bound_that_the_manual_gives():
    table = (ROOT / "docs/development.md").read_text().partition("### Uses of internals")[2]
    given = {(name.removesuffix("-py"), bound) for name, bound in re.findall(r"([\w-]+) < ([\d.]+)", table)}
    needed = needed_on("linux", "x86_64", WANTED["runtime"])
    assert given == {(each.name, part.version) for each in needed for part in each.specifier if part.operator == "<"}
    assert {"hiredis", "llvmlite", "numba", "redis", "websockets"} <= dict(given).keys()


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
