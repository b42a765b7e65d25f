"""The checks of this machine: its folders and its clock."""

import os
import shlex
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from upcard.cli import words
from upcard.cli.doctor.findings import Finding, failed, fine, note
from upcard.cli.keeper import backups_in
from upcard.settings import Settings
from upcard.store.redis.folder import DataFolder

_OVERDUE_SECONDS = 26 * 3600  # a day, and time for a second try
_SLACK_SECONDS = 120
_SET_CLOCK = "Have the network set it: sudo timedatectl set-ntp true"


def check_folders(settings: Settings) -> Iterator[Finding]:
    yield _check_writable(user_cache_path("upcard", appauthor=False), "cache", "set XDG_CACHE_HOME to another")
    if settings.redis_url and not settings.domain:
        return
    folder = DataFolder(settings.data_dir)
    yield (writable := _check_writable(folder.path, "data", "choose another with --data-dir"))
    if writable.verdict != "ok" or not folder.path.exists():
        return
    # Redis and the backups make their own folders private, but a copy may not have kept that.
    for secret in folder.games, folder.path / "backups", folder.path / "caddy":
        if secret.exists() and all(each.stat().st_mode & 0o001 for each in (folder.path, secret)):
            remedy = f"Run: chmod 700 {shlex.quote(str(folder.path))}"
            yield failed(f"Other users of this machine can enter {secret}, which holds secrets.", remedy)
            break
    if not settings.redis_url:
        yield _check_backups(settings, folder)


def _check_writable(folder: Path, purpose: str, otherwise: str) -> Finding:
    """Or that it can be made. What another user has left in it, as after sudo, counts too."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    if not nearest.is_dir():
        return failed(f"The {purpose} folder cannot be made: {nearest} is a file.", f"Move it away, or {otherwise}.")
    inside = [*folder.glob("*"), *folder.glob("*/*")] if nearest == folder and os.access(folder, os.X_OK) else []
    for path in nearest, *(each for each in inside if purpose == "data" or each.is_dir()):
        if os.path.exists(path) and not os.access(path, os.R_OK | os.W_OK):
            remedy = f"Run this as the server's user. Or make {folder} that user's, with chown -R, or {otherwise}."
            return failed(f"This user cannot write to {path}.", remedy)
    return fine(f"The {purpose} folder {folder} can be written.")


def _check_backups(settings: Settings, folder: DataFolder) -> Finding:
    if not settings.keep_backups:
        return note("No backups are taken.", "Unset UPCARD_KEEP_BACKUPS, or run `upcard backup` yourself.")
    backups, first_start = backups_in(folder), folder.path / "formats"
    since = backups[-1] if backups else first_start
    age = time.time() - since.stat().st_mtime if since.exists() else 0
    if age > _OVERDUE_SECONDS:
        remedy = "A running server takes one each day. Start it, or read why the daily backup failed in its log."
        return failed(f"No backup has been taken for {words.span(age)}.", remedy)
    return fine(f"The last backup is {words.span(max(0, age))} old." if backups else "No backup is due yet.")


def check_clock(settings: Settings) -> Iterator[Finding]:
    now = time.time()
    with suppress(OSError):
        behind = 0 if settings.redis_url else DataFolder(settings.data_dir).mark - now
        if behind > _SLACK_SECONDS:
            yield failed(f"Games were stored {words.span(behind)} later than the clock now shows.", _SET_CLOCK)
            return
    shown = f"It shows {words.moment(now)} {time.strftime('%Z')}"
    match _is_synchronised():
        case True:
            yield fine(f"{shown}, and the network keeps it right.")
        case False:
            yield note(f"{shown}, and nothing keeps it right. Certificates and push need that.", _SET_CLOCK)
        case None:
            yield note(f"{shown}. Whether anything keeps it right cannot be seen from here.", "Compare it with yours.")


def _is_synchronised() -> bool | None:
    with suppress(OSError, subprocess.TimeoutExpired):
        command = ["timedatectl", "show", "--property=NTPSynchronized", "--value"]
        answer = subprocess.run(command, capture_output=True, text=True, timeout=5).stdout
        return {"yes": True, "no": False}.get(answer.strip())
    return None
