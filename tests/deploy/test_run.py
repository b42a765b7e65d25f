"""What `./run` says when it cannot set itself up. The real pip fails, with no index but the test's own."""

import os
import runpy
import sys
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from tests.deploy.installed import ROOT
from tests.support.server import free_port


@pytest.fixture
def script(monkeypatch):
    for name in os.environ:
        if name.startswith("PIP_") or name.lower().endswith("_proxy") or name == "PYTHONDONTWRITEBYTECODE":
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    names = runpy.run_path(ROOT / "run")
    names["PIP"][0] = sys.executable
    return SimpleNamespace(**names)


def last_words(function, *arguments):
    with pytest.raises(SystemExit) as stopped:
        function(*arguments)
    return str(stopped.value).splitlines()[-1]


def test_an_index_that_does_not_answer_is_the_networks_fault(script):
    index = f"--index-url=http://127.0.0.1:{free_port()}"
    assert "Check the network" in last_words(script.install_packages, [index, "--retries=1", "sample==2"])


def test_a_package_with_no_wheel_for_this_system_is_not(script, tmp_path):
    for name in "sample-1-py3-none-any.whl", "sample-2-cp311-cp311-win_amd64.whl":
        ZipFile(tmp_path / name, "w").close()
    said = last_words(script.install_packages, ["--no-index", f"--find-links={tmp_path}", "sample==2"])
    assert "no ready-made build" in said


def test_nor_is_one_whose_source_does_not_build(script, tmp_path):
    (tmp_path / "pyproject.toml").write_text('[build-system]\nrequires = []\nbuild-backend = "b"\nbackend-path = ["."]')
    (tmp_path / "b.py").write_text('raise SystemExit("no compiler")')
    assert "no ready-made build" in last_words(script.install_packages, ["--no-index", tmp_path])


@pytest.mark.parametrize(
    ("printed", "words"),
    [("connection broken, and then: No space left on device", "The disk is full."), ("Oops", "The cause is above.")],
)
def test_nor_a_full_disk_nor_an_unknown_fault(script, printed, words):
    failing = ["/bin/sh", "-c", f"echo {printed}; exit 1"]
    assert last_words(script.step, failing, "it failed.", [script.NO_NETWORK]) == f"run: it failed. {words}"


def test_an_intel_mac_gets_a_python_that_has_wheels_or_is_told_why_not(script, monkeypatch, tmp_path):
    mac = SimpleNamespace(platform="darwin", version_info=(3, 14), version="3.14.1", executable="this", exit=sys.exit)
    monkeypatch.setitem(script.fitting_python.__globals__, "sys", mac)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("platform.machine", lambda: "arm64")
    assert script.fitting_python() == "this"
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    assert "3.11 to 3.13 on an Intel Mac" in last_words(script.fitting_python)
    (tmp_path / "python3.13").touch(0o755)
    assert script.fitting_python() == "python3.13"
