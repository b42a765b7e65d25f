"""A released commit, taken from the git history and installed in an environment of its own."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path

LATEST = "53e2cdb"
_ROOT = Path(__file__).parent.parent


@dataclass(frozen=True)
class Release:
    name: str
    folder: Path

    @property
    def python(self) -> tuple[str, ...]:
        """Isolated, so that nothing of this checkout can stand in for the release's code."""
        return str(self.folder / ".venv/bin/python"), "-I"

    @property
    def command(self) -> tuple[str, ...]:
        return *self.python, "-m", "upcard"


def install(commit: str) -> Release:
    """It is kept in the user's cache, since installing it and compiling its bots take a minute or two."""
    found = _git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{commit}^{{commit}}")
    if found.returncode:
        sys.exit(f"{commit} is not a commit in this checkout's history. In a shallow clone: git fetch --unshallow")
    name = found.stdout.decode()[:12]
    folder = user_cache_path("upcard", appauthor=False) / "releases" / name
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            print(f"Installing {commit} into {folder}", file=sys.stderr)
            _unpack(name, folder)
        # Any command makes its `run` install its own lock files, and build its page.
        subprocess.run([sys.executable, folder / "run", "--help"], check=True, stdout=subprocess.DEVNULL)
    return Release(name[:7], folder)


def _unpack(commit: str, folder: Path) -> None:
    """The folder appears whole or not at all."""
    with TemporaryDirectory(dir=folder.parent) as scratch:
        files = Path(scratch, "files")
        files.mkdir()
        archive = _git("archive", commit)
        archive.check_returncode()
        subprocess.run(["tar", "-x", "-f", "-", "-C", files], input=archive.stdout, check=True)
        files.rename(folder)


def _git(*arguments: str) -> "subprocess.CompletedProcess[bytes]":
    return subprocess.run(["git", "-C", _ROOT, *arguments], stdout=subprocess.PIPE)
