"""`upcard status`."""

import time
from collections import Counter
from typing import TYPE_CHECKING

import typer

from upcard.cli import words
from upcard.cli.config import DataDir, RedisUrl, load_settings, with_services

if TYPE_CHECKING:
    from upcard.services import Services
    from upcard.settings import Settings

_MOST_NAMES = 30


def status(redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
    """Show who is online, the games in play, memory, disk, the last backup and the version."""
    from importlib.metadata import version

    settings = load_settings(redis_url=redis_url, data_dir=data_dir)
    rows = {"Version": version("upcard"), **with_services(settings, _look), "Last backup": _last_backup(settings)}
    for label, value in rows.items():
        typer.echo(f"{label + ':':15}{value}")


async def _look(services: "Services") -> dict[str, str]:
    space, nodes = services.store.space, await services.store.presence.nodes()
    await space.measure()
    memory, disk = "unknown: Redis will not say", "unknown: Redis is not Upcard's own"
    if space.memory:
        memory = words.usage(space.memory) + (f". Low. {space.memory_remedy}" if space.memory.low else "")
    if space.disk:
        disk = f"{words.size(space.disk.limit - space.disk.used)} free of {words.size(space.disk.limit)}"
        disk += f". Low. {space.disk_remedy}" if space.disk.low else ""
    return {
        "Server": f"running, on {words.counted(nodes, 'node')}" if nodes else "not running",
        "Online": await _online(services),
        "Games in play": await _games(services, bool(nodes)),
        "Memory": memory,
        "Disk": disk,
    }


async def _online(services: "Services") -> str:
    online = await services.store.presence.members("online")
    players = await services.players.find_all(sorted(online)[:_MOST_NAMES])
    names = ", ".join(sorted((player.name for player in players.values()), key=str.casefold))
    more = f", and {len(online) - _MOST_NAMES:,} more" if len(online) > _MOST_NAMES else ""
    return f"{len(online):,} ({names}{more})" if names else f"{len(online):,}"


async def _games(services: "Services", serving: bool) -> str:
    """This reads every room, a bucket at a time."""
    games: Counter[str] = Counter()
    async for codes in services.store.deadlines.names("room"):
        for room in (await services.rooms.storage.rooms.get_all(codes)).values():
            if room and room.seats[1] and not room.game.result:
                attended = serving and any(seat and seat.nodes for seat in room.seats)
                games["left" if not attended else "bot" if room.against_bot else "people"] += 1
    now = f"{games['people'] + games['bot']:,} ({games['people']:,} between people, {games['bot']:,} against bots)"
    return f"{now}, and {games['left']:,} unfinished with nobody at the table"


def _last_backup(settings: "Settings") -> str:
    from upcard.cli.keeper import backups_in
    from upcard.store.redis.folder import DataFolder

    if settings.redis_url:
        return "unknown: Upcard backs up only its own Redis by itself. Run `upcard backup` for this one."
    if not (backups := backups_in(DataFolder(settings.data_dir))):
        return "none yet. One is taken each day." if settings.keep_backups else "none, as UPCARD_KEEP_BACKUPS is 0"
    file = backups[-1].stat()
    age = words.span(max(0, time.time() - file.st_mtime))
    return f"{words.moment(file.st_mtime)}, {age} ago, {words.size(file.st_size)}, {backups[-1]}"
