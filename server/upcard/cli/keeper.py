"""The backups that `serve` takes of its own Redis: one a day, and one before the stored formats change."""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import structlog

from upcard.cli.failure import fail
from upcard.runtime.child import Child
from upcard.settings import Settings
from upcard.store.backup import has_been_served
from upcard.store.keys import Keys
from upcard.store.redis.client import RedisClient
from upcard.store.redis.folder import DataFolder

log = structlog.get_logger()

_DAY = 86_400
_LOOK_SECONDS = 60
_RETRY_SECONDS = 3600
_SPARE_BYTES = 20 << 20  # a backup must not take the room that games need
# Numbered, since a clock can be wrong.
_OURS = f"{'[0-9]' * 6}-????-??-??-*.gz"


class BackupFailed(Exception):
    """The message is one line."""


def backups_in(folder: DataFolder) -> list[Path]:
    """The oldest first."""
    return sorted((folder.path / "backups").glob(_OURS))


class Keeper:
    def __init__(self, settings: Settings, url: str) -> None:
        self._settings, self._url = settings, url
        self._folder = DataFolder(settings.data_dir)
        self._formats = self._folder.path / "formats"
        self._closing = threading.Event()

    def back_up_if_upgraded(self) -> None:
        formats = _formats()
        if self._formats.exists() and self._formats.read_text(errors="replace") == formats:
            return
        if asyncio.run(self._has_games()):
            self._back_up("before-upgrade")
        self._formats.write_text(formats)

    def back_up_daily(self) -> None:
        """Until `close`."""
        wait = 0
        while not self._closing.wait(wait):
            wait = _LOOK_SECONDS
            try:
                latest = [self._formats, *backups_in(self._folder)][-1].stat().st_mtime
                # A time in the future comes of a clock that was set back.
                if abs(time.time() - latest) >= _DAY:
                    self._back_up("daily")
            except (BackupFailed, OSError) as error:
                if not self._closing.is_set():
                    log.error("the daily backup failed, and will be tried again in an hour", cause=str(error))
                wait = _RETRY_SECONDS

    def close(self) -> None:
        self._closing.set()

    async def _has_games(self) -> bool:
        redis = await RedisClient.open(self._url)
        try:
            return await has_been_served(redis, Keys(self._settings.key_prefix))
        finally:
            await redis.close()

    def _back_up(self, occasion: str) -> None:
        place, earlier = self._folder.path / "backups", backups_in(self._folder)
        place.mkdir(mode=0o700, exist_ok=True)
        for partial in place.glob(f".{_OURS}.*"):
            partial.unlink()
        most_bytes = 2 * earlier[-1].stat().st_size if earlier else self._folder.size
        if shutil.disk_usage(place).free < most_bytes + _SPARE_BYTES:
            raise BackupFailed(f"The disk that holds {place} is nearly full.")
        number = int(earlier[-1].name[:6]) + 1 if earlier else 1
        file = place / f"{number:06}-{time.strftime('%Y-%m-%d', time.gmtime())}-{occasion}.gz"
        self._run_backup(file)
        for old in earlier[: max(0, len(earlier) + 1 - self._settings.keep_backups)]:
            old.unlink()
        log.info("backup taken and checked", file=str(file), bytes=file.stat().st_size)

    def _run_backup(self, file: Path) -> None:
        """In a process of its own, which holds up no game."""
        command = [sys.executable, "-P", "-m", "upcard", "backup", str(file), "--redis-url", self._url]
        with tempfile.TemporaryFile("w+", errors="replace") as output:
            child = Child(command, stdout=output, stderr=subprocess.STDOUT)
            try:
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, child.process.pid, 10)
                while child.running and not self._closing.wait(0.05):
                    pass
            finally:
                status = child.stop()
            if status:
                output.seek(0)
                *_, last = f"It ended with status {status}.", *output.read().splitlines()
                raise BackupFailed(last.removeprefix("upcard: "))


def _formats() -> str:
    import upcard.services  # noqa: F401 (formats are registered as their modules load)
    from upcard.store.codec import FORMATS

    return "".join(f"{kind} {each.version}\n" for kind, each in sorted(FORMATS.items()))


@contextmanager
def keeping(settings: Settings, url: str) -> Iterator[None]:
    keeper = Keeper(settings, url)
    try:
        keeper.back_up_if_upgraded()
    except (BackupFailed, OSError) as error:
        fail(
            f"The games could not be backed up before this upgrade ({str(error).rstrip('.')}). "
            "Mend that, or set UPCARD_KEEP_BACKUPS=0 to go without backups."
        )
    daily = threading.Thread(target=keeper.back_up_daily, name="backups", daemon=True)
    daily.start()
    try:
        yield
    finally:
        keeper.close()
        daily.join()
