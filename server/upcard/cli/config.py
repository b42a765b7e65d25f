"""What the commands that use Redis share: their settings, and the way to the right Redis.

Imports wait inside the functions, to keep `upcard --help` quick.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from upcard.cli.failure import fail

if TYPE_CHECKING:
    from upcard.settings import Settings
    from upcard.store.redis.folder import DataFolder

RedisUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="A Redis 7 or later to use. Without it, Upcard runs its own.")
]
DataDir = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where Upcard's own Redis keeps the games.", show_default="your data folder"),
]


def load_settings(**options: Any) -> "Settings":
    """The settings from the environment and from those options that were given. This also sets up the log."""
    from pydantic import ValidationError

    from upcard.runtime import logs
    from upcard.settings import Settings

    given = {name: value for name, value in options.items() if value is not None}
    try:
        settings = Settings(**given)
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in given else f"UPCARD_{name.upper()}"
        cause = problem["msg"].removeprefix("Value error, ")
        fail(f"{source} cannot be used. {cause[0].upper()}{cause[1:]}.")
    logs.configure(settings.log_level, settings.log_format)
    return settings


def refuse_misspelled_settings() -> None:
    """Other unknown names pass: Kubernetes, for one, sets variables that are named after each service."""
    import os
    from difflib import get_close_matches

    from upcard.settings import Settings

    known = [name.upper() for name in Settings.model_fields]
    for variable in sorted(os.environ):
        prefix, _, name = variable.upper().partition("_")
        if prefix == "UPCARD" and name not in known and (meant := get_close_matches(name, known, 1, 0.85)):
            fail(f"{variable} is not a setting. Did you mean UPCARD_{meant[0]}?")


@contextmanager
def redis_for(settings: "Settings", serving: bool = False, create: bool = False) -> Iterator[str]:
    """The URL of a Redis that answers: the one in the settings, or else the data folder's.

    A server must have the folder to itself. Other commands share a running server's Redis, or run it meanwhile, and
    unless they `create`, a folder that holds no games is taken for a mistake.
    """
    import asyncio

    from upcard.store.errors import Unavailable
    from upcard.store.redis.folder import DataFolder, DataMissing
    from upcard.store.redis.local import LocalRedis, LocalRedisError, borrow

    folder = DataFolder(settings.data_dir)
    with ExitStack() as cleanup:
        try:
            if settings.redis_url:
                url = settings.redis_url
            elif serving:
                url = cleanup.enter_context(LocalRedis(settings.data_dir, memory=settings.redis_memory)).url
            elif folder.holds_data:
                url = cleanup.enter_context(borrow(settings.data_dir, settings.redis_memory))
            elif create:
                with suppress(OSError):
                    folder.mark_file.unlink()  # it is of the games that have been moved away
                url = cleanup.enter_context(borrow(settings.data_dir, settings.redis_memory))
            else:
                with suppress(OSError):
                    folder.check_files()
                fail(f"{settings.data_dir} holds no games. Give the server's --data-dir or --redis-url.")
            asyncio.run(_check(url, settings, serving))
        except LocalRedisError as error:
            fail(str(error))
        except DataMissing as error:
            fail(f"Data is missing: {error}. {_way_back(folder)}")
        except ValueError as error:
            fail(f"--redis-url cannot be used: {error}. In a password, write @ : / ? # and % as %XX.")
        except Unavailable as error:
            remedy = "Check that it is running and that --redis-url is right, or leave that out and Upcard runs its own"
            fail(f"Cannot use Redis at {_place(url)} ({_one_line(error)}). {remedy}.")
        try:
            yield url
        except Unavailable as error:
            fail(f"Redis at {_place(url)} failed ({_one_line(error)}). Run this again when it is back.")


def _way_back(folder: "DataFolder") -> str:
    import shlex

    from upcard.cli.keeper import backups_in

    backups = backups_in(folder)
    which = "the latest backup" if backups else "a backup of your own (Upcard has taken none)"
    command = shlex.join(["upcard", "restore", str(backups[-1]) if backups else "FILE", "--data-dir", str(folder.path)])
    return f"To go back to {which}, {f'move {folder.games} away and ' if folder.holds_data else ''}run: {command}"


async def _check(url: str, settings: "Settings", serving: bool) -> None:
    import structlog

    from upcard.store.backup import is_half_restored
    from upcard.store.keys import Keys
    from upcard.store.redis.client import RedisClient
    from upcard.store.redis.safety import forbids_channel, is_one_shard_of_many, risks

    redis, keys = await RedisClient.open(url), Keys(settings.key_prefix)
    try:
        if await is_one_shard_of_many(redis):
            fail(f"Redis at {_place(url)} is in cluster mode. Use redis+cluster:// in its URL, or rediss+cluster://.")
        if serving:
            if await forbids_channel(redis, keys.shared("probe")):
                fail(
                    f"The Redis user may not use Upcard's channels. Add &{keys.prefix}:* and +@pubsub to its ACL, "
                    "or give another user in --redis-url."
                )
            if await is_half_restored(redis, keys):
                fail("A restore into this Redis has not finished. Wait for it, or run `upcard restore` again.")
            for risk in await risks(redis):
                structlog.get_logger().warning(risk)
    finally:
        await redis.close()


def _place(url: str) -> str:
    """A URL without its login and its options, either of which may hold a password."""
    location, _, options = url.partition("://")[2].partition("?")
    return "that URL" if "@" in options else location.rpartition("@")[2]


def _one_line(error: Exception) -> str:
    return " ".join(str(error).split()).rstrip(".")
