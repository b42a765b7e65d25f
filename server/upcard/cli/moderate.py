"""`upcard players`, `upcard rename` and `upcard ban`: an operator's say over players."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from upcard.cli.config import DataDir, RedisUrl, load_settings, redis_for
from upcard.cli.failure import fail

if TYPE_CHECKING:
    from upcard.players.moderation import Moderation
    from upcard.players.player import Player

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="An id, or a name that only one player has.")]


def players(
    text: Annotated[str, typer.Argument(help="Part of a name, in any case.")] = "",
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """List players with their ids."""
    _moderate(redis_url, data_dir, lambda moderation: moderation.search(text))


def rename(
    player: Who,
    name: Annotated[str, typer.Argument(help="The new name.")],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Change a player's name."""
    _moderate(redis_url, data_dir, lambda moderation: moderation.rename(player, name))


def ban(
    player: Who,
    undo: Annotated[bool, typer.Option("--undo", help="Let them back in.")] = False,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Sign a player out, refuse their tokens, and take them off the leaderboard."""
    _moderate(redis_url, data_dir, lambda moderation: moderation.ban(player, not undo))


def _moderate(
    redis_url: str | None, data_dir: Path | None, deed: "Callable[[Moderation], Awaitable[list[Player]]]"
) -> None:
    from upcard.players.moderation import Moderation, NotDone
    from upcard.services import Services
    from upcard.store.store import Store

    settings = load_settings(redis_url=redis_url, data_dir=data_dir)

    async def act(url: str) -> "list[Player]":
        store = await Store.open(url, settings.key_prefix, replicas=settings.redis_replicas)
        try:
            services = Services(store, settings)
            services.rooms.on_commit.clear()  # bots and clocks are the servers' business
            return await deed(Moderation(store, services.players, services.seats))
        finally:
            await store.close()

    with redis_for(settings) as url:
        try:
            found = asyncio.run(act(url))
        except NotDone as error:
            fail(str(error))
    for player in found:
        status = "banned" if player.banned else "active"
        typer.echo(f"{player.id}  {status}  rating {player.rating.value:4}  games {player.games:<4}  {player.name}")
