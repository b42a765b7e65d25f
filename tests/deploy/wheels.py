"""The lock files need no compiler on any system that the README names. This asks the package index."""

import os
import subprocess

import pytest
from uv import find_uv_bin

from tests.deploy.installed import ROOT

# Each system, and its newest Python.
SYSTEMS = {
    "x86_64-manylinux_2_28": 15,
    "aarch64-manylinux_2_28": 15,
    "x86_64-apple-darwin": 13,
    "aarch64-apple-darwin": 15,
}
OLDEST_MACOS = "12.0"
# It is published only as source, which is plain Python.
SOURCE_ONLY = "http-ece"


def resolve(system, minor, offline=True):
    locks = "requirements/runtime.txt", "requirements/build.txt"
    target = f"--python-platform={system}", f"--python-version=3.{minor}"
    wheels = "--no-deps", "--only-binary=:all:", f"--no-binary={SOURCE_ONLY}"
    command = [find_uv_bin(), "pip", "compile", *locks, *target, *wheels]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS, "UV_OFFLINE": str(offline)}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


@pytest.fixture(scope="module", autouse=True)
def index():
    """uv keeps each package's list of files, which is the same for every system."""
    done = resolve("x86_64-manylinux_2_28", 11, offline=False)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_locks_resolve_to_wheels(system):
    for minor in range(11, SYSTEMS[system] + 1):
        done = resolve(system, minor)
        assert done.returncode == 0, f"Python 3.{minor}: {done.stderr}"
        assert "\nnumba==" in done.stdout


@pytest.mark.parametrize(("system", "minor"), [("x86_64-apple-darwin", 14), ("x86_64-unknown-linux-musl", 11)])
def test_there_are_none_where_the_readme_says_so(system, minor):
    assert "has no usable wheels" in resolve(system, minor).stderr
