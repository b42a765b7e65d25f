"""What the commands that use Redis share: their settings, and the way to the right Redis.

Imports wait inside the functions, to keep `upcard --help` quick.
"""

import os
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from upcard.cli import words
from upcard.cli.failure import fail
from upcard.cli.ownership import handing_back

if TYPE_CHECKING:
    from upcard.services import Services
    from upcard.settings import Settings
    from upcard.store.redis.folder import DataFolder

T = TypeVar("T")
_REDIS_URL = "--redis-url (UPCARD_REDIS_URL)"

RedisUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="A Redis 7 or later to use. Without it, Upcard runs its own.")
]
DataDir = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where Upcard's own Redis keeps the games.", show_default="your data folder"),
]
SiteUrl = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS", help="Where players open the site.", show_default="UPCARD_DOMAIN or UPCARD_LAN_URL"
    ),
]


def site_address(typed: str | None, settings: "Settings") -> str | None:
    """The scheme and host at which players open the site, however much or little of it was typed."""
    if not typed:
        return f"https://{settings.domain}" if settings.domain else settings.lan_url
    found = re.fullmatch(r"(https?://)?([\w.:\[\]-]+)(?:/(?!/).*)?", typed.strip().lower())
    if not found or found[2].endswith(":"):
        fail(f"{typed[:60]!r} is not a site's address. Give one such as https://gin.example.com with --url.")
    # Nobody has a certificate for a number or a bare name, and a node's own port speaks plain HTTP.
    usual = "https://" if re.fullmatch(r".+\.[a-z][\w-]*(:\d*443)?", found[2]) else "http://"
    return f"{found[1] or usual}{found[2]}"


def load_settings(**options: Any) -> "Settings":
    """The settings from the environment and from those options that were given. This also sets up the log."""
    from pydantic import ValidationError

    from upcard.runtime import logs
    from upcard.settings import Settings

    given = {name: value for name, value in options.items() if value is not None}
    try:
        settings = Settings(**given)
    except ValidationError as error:
        problems = {}
        for problem in error.errors():
            name = str(problem["loc"][0])
            source = f"--{name.replace('_', '-')}" if name in given else f"UPCARD_{name.upper()}"
            cause = problem["msg"].removeprefix("Value error, ")
            problems[name] = f"{source} cannot be used. {cause[0].upper()}{cause[1:]}."
        fail(*problems.values())
    logs.configure(settings.log_level, settings.log_format)
    return settings


def refuse_misspelled_settings() -> None:
    """Other unknown names pass: Kubernetes, for one, sets variables that are named after each service."""
    from difflib import get_close_matches

    from upcard.settings import Settings

    known = [name.upper() for name in Settings.model_fields]
    for variable in _unknown_variables():
        name = variable.upper().removeprefix("UPCARD_")
        # Any try at the door counts, since a site that was meant to be shut would otherwise stand open.
        if meant := ["INVITE_ONLY"] if name.startswith("INVIT") else get_close_matches(name, known, 1, 0.85):
            fail(f"{variable} is not a setting. Did you mean UPCARD_{meant[0]}?")


def ignored_variables() -> list[str]:
    """Those that somebody may have meant for settings. The rest are the build's, and Kubernetes's."""
    others = re.compile(r"UPCARD_LANGUAGE|.*_(SERVICE_(HOST|PORT)|PORT_[0-9]+_).*")
    services = [name.removesuffix("SERVICE_HOST") + "PORT" for name in os.environ if name.endswith("_SERVICE_HOST")]
    return [name for name in _unknown_variables() if not others.fullmatch(name) and name not in services]


def _unknown_variables() -> list[str]:
    from upcard.settings import Settings

    parts = {variable: variable.lower().partition("_") for variable in sorted(os.environ)}
    return [each for each, (first, _, name) in parts.items() if first == "upcard" and name not in Settings.model_fields]


def refuse_unservable(settings: "Settings") -> None:
    """Settings that are each well formed, but with which a server would not do what was meant."""
    problems = []
    if settings.push and not re.match(r"mailto:.+@.|https://\w", settings.push_contact, re.IGNORECASE):
        problems.append(
            "UPCARD_PUSH_CONTACT cannot be used. Give an email address, or an address that starts with https://."
        )
    if settings.redis_url and settings.redis_memory:
        problems.append("UPCARD_REDIS_MEMORY limits only Upcard's own Redis. Unset it, and give yours a maxmemory.")
    if settings.domain and not all(network.is_loopback for network in settings.trusted_proxies):
        problems.append(
            "With --domain only Upcard's own proxy is trusted. Unset UPCARD_TRUSTED_PROXIES, or leave out --domain."
        )
    ports = {"--port (UPCARD_PORT)": settings.port}
    if settings.domain:
        ports |= {"UPCARD_HTTP_PORT": settings.http_port, "UPCARD_HTTPS_PORT": settings.https_port}
        ports |= {"UPCARD_METRICS_PORT": settings.metrics_port or 0}
    for (one, port), (other, same) in combinations(ports.items(), 2):
        if port and port == same:
            problems.append(f"{one} and {other} are both {port}. With --domain, each needs a port of its own.")
    if problems:
        fail(*problems)


def with_services(settings: "Settings", work: "Callable[[Services], Awaitable[T]]") -> T:
    """Do some work on the games, whether or not a server is running."""
    import asyncio

    from upcard.services import Services
    from upcard.store.store import Store

    async def run(url: str) -> T:
        store = await Store.open(url, settings.key_prefix, replicas=settings.redis_replicas)
        try:
            services = Services(store, settings)
            services.rooms.on_commit.clear()  # bots and clocks are the servers' business
            return await work(services)
        finally:
            await store.close()

    with redis_for(settings) as url:
        return asyncio.run(run(url))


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
        if not settings.redis_url and (serving or create or folder.holds_data):
            cleanup.enter_context(handing_back(folder.path))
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
            fail(f"{_REDIS_URL} cannot be used: {error}. In a password, write @ : / ? # and % as %XX.")
        except Unavailable as error:
            remedy = f"Check that it runs and that {_REDIS_URL} is right, or leave that out and Upcard runs its own"
            fail(f"Cannot use Redis at {_place(url)} ({_one_line(error)}). {remedy}.")
        try:
            yield url
        except Unavailable as error:
            fail(f"Redis at {_place(url)} failed ({_one_line(error)}). Run this again when it is back.")


def _way_back(folder: "DataFolder") -> str:
    from upcard.cli.keeper import backups_in

    backups = backups_in(folder)
    which = "the latest backup" if backups else "a backup of your own (Upcard has taken none)"
    command = words.command("restore", backups[-1] if backups else "FILE", "--data-dir", folder.path)
    return f"To go back to {which}, {f'move {folder.games} away and ' if folder.holds_data else ''}run: {command}"


async def _check(url: str, settings: "Settings", serving: bool) -> None:
    import structlog

    from upcard.store.backup import is_half_restored
    from upcard.store.keys import Keys
    from upcard.store.redis.client import RedisClient
    from upcard.store.redis.inspection import fewest_replicas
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
            if settings.redis_replicas and (found := await fewest_replicas(redis)) in range(settings.redis_replicas):
                fail(
                    f"UPCARD_REDIS_REPLICAS is {settings.redis_replicas}, and Redis has {found}. Add some, or lower it."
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
