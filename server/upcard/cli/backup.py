"""`upcard backup` and `upcard restore`."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import aclosing, closing, contextmanager
from pathlib import Path
from typing import IO, Annotated

import typer

from upcard.cli.config import DataDir, RedisUrl, load_settings, redis_for
from upcard.cli.failure import fail

_STANDARD_STREAM = Path("-")


def backup(
    file: Annotated[Path, typer.Argument(help="The new file, or - for standard output.", readable=False)],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Save every player and game to a file. The server may be running."""
    import asyncio

    settings = load_settings(redis_url=redis_url, data_dir=data_dir)
    try:
        with _new_file(file) as output, redis_for(settings) as url:
            keys = asyncio.run(_save(url, settings.key_prefix, output))
    except OSError as error:
        fail(f"Cannot write {file} ({error.strerror}).")
    typer.echo(f"Saved {keys:,} keys. Keep the backup private: it holds the decks of hands in play.", err=True)


def restore(
    file: Annotated[Path, typer.Argument(help="The backup, or - for standard input.", readable=False)],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Load a backup into an empty data folder or Redis, with no server running on it."""
    import asyncio

    from upcard.store.backup import Occupied
    from upcard.store.backup_file import BadBackup, read

    settings = load_settings(redis_url=redis_url, data_dir=data_dir)
    try:
        with _rereadable(file) as source:
            keys = sum(1 for _ in read(source))
            with redis_for(settings, create=True) as url:
                asyncio.run(_load(url, settings.key_prefix, source))
    except BadBackup as error:
        fail(f"{'The input' if file == _STANDARD_STREAM else file} {error}. Nothing was restored.")
    except Occupied as error:
        fail(f"Nothing was restored: {error}. Use an empty --data-dir, Redis or UPCARD_KEY_PREFIX, with no server.")
    except OSError as error:
        fail(f"Cannot read {file} ({error.strerror}).")
    typer.echo(f"Restored {keys:,} keys.", err=True)


async def _save(url: str, prefix: str, output: IO[bytes]) -> int:
    from upcard.store.backup import is_half_restored, snapshots
    from upcard.store.backup_file import Writer
    from upcard.store.keys import Keys
    from upcard.store.redis.client import RedisClient

    redis, keys = await RedisClient.open(url), Keys(prefix)
    try:
        if await is_half_restored(redis, keys):
            fail("A restore into this Redis has not finished, so there is nothing whole to save.")
        with closing(Writer(output)) as writer:
            async with aclosing(snapshots(redis, keys)) as buckets:
                async for entries in buckets:
                    writer.add(entries)
            if not writer.keys:
                fail(f"This Redis holds nothing under the prefix {prefix!r}. Check --redis-url and UPCARD_KEY_PREFIX.")
            writer.finish()
            return writer.keys
    finally:
        await redis.close()


async def _load(url: str, prefix: str, source: IO[bytes]) -> None:
    from upcard.store.backup import restore
    from upcard.store.backup_file import read
    from upcard.store.keys import Keys
    from upcard.store.redis.client import RedisClient

    redis = await RedisClient.open(url)
    try:
        await restore(redis, Keys(prefix), read(source))
    finally:
        await redis.close()


@contextmanager
def _new_file(path: Path) -> Iterator[IO[bytes]]:
    """A private file that takes its name only once it is on disk, and has been read back whole."""
    from upcard.store.backup_file import BadBackup, read

    if path == _STANDARD_STREAM:
        if sys.stdout.isatty():
            fail("A backup is not text. Name a file, or redirect the output.")
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    if path.exists():
        fail(f"{path} already exists. Choose a new name, so that no earlier backup is lost.")
    descriptor, partial = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with open(descriptor, "w+b") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
            for _ in read(file):
                pass
        os.replace(partial, path)
    except BadBackup as error:
        fail(f"What was written for {path} {error}, and was not kept. Check the disk.")
    finally:
        Path(partial).unlink(missing_ok=True)


@contextmanager
def _rereadable(path: Path) -> Iterator[IO[bytes]]:
    with sys.stdin.buffer if path == _STANDARD_STREAM else path.open("rb") as source:
        if source.seekable():
            yield source
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(source, copy)
            yield copy
