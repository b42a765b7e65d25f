"""`upcard players`, `rename`, `ban` and `sign-in`: an operator's say over players."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from upcard.cli.config import DataDir, RedisUrl, load_settings, redis_for
from upcard.cli.failure import fail

if TYPE_CHECKING:
    from upcard.players.moderation import Moderation
    from upcard.players.player import Player

T = TypeVar("T")
Who = Annotated[str, typer.Argument(metavar="PLAYER", help="An id, or a name that only one player has.")]


def players(
    text: Annotated[str, typer.Argument(help="Part of a name, in any case.")] = "",
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """List players with their ids."""
    _show(_moderate(redis_url, data_dir, lambda moderation: moderation.search(text)))


def rename(
    player: Who,
    name: Annotated[str, typer.Argument(help="The new name.")],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Change a player's name."""
    _show(_moderate(redis_url, data_dir, lambda moderation: moderation.rename(player, name)))


def ban(
    player: Who,
    undo: Annotated[bool, typer.Option("--undo", help="Let them back in.")] = False,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Sign a player out, refuse their tokens, take them off the leaderboard, and delete their chat."""
    _show(_moderate(redis_url, data_dir, lambda moderation: moderation.ban(player, not undo)))


def sign_in(
    player: Who,
    url: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="Where players open the site.", show_default="UPCARD_DOMAIN or UPCARD_LAN_URL"
        ),
    ] = None,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Print a one-time link that signs a browser in as a player who has lost every device."""
    from upcard.players.moderation import SIGN_IN_HOURS

    settings = load_settings()
    url = url or (settings.domain and f"https://{settings.domain}") or settings.lan_url
    site = _site(url or f"http://127.0.0.1:{settings.port}")
    found, code = _moderate(redis_url, data_dir, lambda moderation: moderation.sign_in_code(player))
    typer.echo(f"{site}/link#{code}")
    typer.echo(
        f"It works once, within {SIGN_IN_HOURS} hours. Whoever opens it becomes {found.name} ({found.id}).", err=True
    )
    if not url:
        typer.echo("If players open the site at another address, give that with --url.", err=True)


def _site(typed: str) -> str:
    """The scheme and host of an address, however much or little of it was given."""
    found = re.fullmatch(r"(https?://)?([\w.:\[\]-]+)(?:/(?!/).*)?", typed.strip().lower())
    if not found or found[2].endswith(":"):
        fail(f"{typed[:60]!r} is not a site's address. Give one such as https://gin.example.com with --url.")
    # Nobody has a certificate for a number or a bare name, and a node's own port speaks plain HTTP.
    usual = "https://" if re.fullmatch(r".+\.[a-z][\w-]*(:\d*443)?", found[2]) else "http://"
    return f"{found[1] or usual}{found[2]}"


def _moderate(redis_url: str | None, data_dir: Path | None, deed: "Callable[[Moderation], Awaitable[T]]") -> T:
    from upcard.players.moderation import Moderation, NotDone
    from upcard.services import Services
    from upcard.store.store import Store

    settings = load_settings(redis_url=redis_url, data_dir=data_dir)

    async def act(url: str) -> T:
        store = await Store.open(url, settings.key_prefix, replicas=settings.redis_replicas)
        try:
            services = Services(store, settings)
            services.rooms.on_commit.clear()  # bots and clocks are the servers' business
            return await deed(Moderation(store, services.players, services.seats))
        finally:
            await store.close()

    with redis_for(settings) as url:
        try:
            return asyncio.run(act(url))
        except NotDone as error:
            fail(str(error))


def _show(found: "list[Player]") -> None:
    for player in found:
        status = "banned" if player.banned else "active"
        typer.echo(f"{player.id}  {status}  rating {player.rating.value:4}  games {player.games:<4}  {player.name}")
