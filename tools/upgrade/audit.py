"""What each player finds through either node, held against what they were told as they played."""

from typing import Any

from tests.support.client import Client
from tests.support.waiting import eventually
from tools.upgrade.compare import losses
from tools.upgrade.games import RememberingPlayer
from upcard.ratings import Rating

_PASSING = frozenset({"expires_at"})  # it depends on when one looks


async def check_players(players: list[RememberingPlayer], urls: tuple[str, str]) -> set[str]:
    """Gives the game records that either node exported."""
    records: set[str] = set()
    for player in players:
        old, new = [await _checked_export(player, url) for url in urls]
        for game in old["games"] + new["games"]:
            records.add(game["record"])
            game["record"] = game["record"].splitlines()  # lines may be added after a record: its readers skip them
        lost = list(losses(old, new, "export", _PASSING))
        assert not lost, f"{player.name} has more through the release than through this checkout: {lost}"
    return records


async def _checked_export(player: RememberingPlayer, url: str) -> dict[str, Any]:
    client = await (await Client.open(url)).hello(token=player.token)

    async def recorded() -> bool:
        return len((await client.ok("history"))["games"]) >= len(player.results)

    try:
        await eventually(recorded, f"the history of {player.name} to be whole at {url}")
        history, export = await client.ok("history"), await client.ok("export")
    finally:
        await client.close()
    assert history["next"] is None and export["next"] is None, "more was played than fits a page"
    profile, exported = export["export"]["profile"], export["export"]["games"]
    results = sorted(player.results.items())
    chats = {room["room"]: [line["text"] for line in room["chat"]] for room in export["export"]["rooms"]}
    found_and_told = {
        "name": (profile["name"], player.name),
        "history": (_results(history["games"]), results),
        "exported games": (_results(exported), results),
        "games counted": (sum(profile["tally"]["games"]), len(results)),
        "games reviewed": (sum(game["accuracy"] is not None for game in profile["recent_games"]), len(player.reviewed)),
        "rated games": (profile["rated_games"], len(player.rating_changes)),
        "rating": (profile["rating"]["value"], Rating().value + sum(player.rating_changes)),
        "chat": ({room: chats.get(room) for room in player.chats}, player.chats),
    }
    for what, (found, told) in found_and_told.items():
        assert found == told, f"{what} of {player.name} at {url}: {found}, but they were told {told}"
    # The first release leaves the order of equals to Redis.
    profile["rivals"].sort(key=lambda rival: (-sum(rival["games"]), str(rival["opponent"])))
    return {**export["export"], "history": history["games"]}


def _results(games: list[dict[str, Any]]) -> list[tuple[tuple[str, int], Any]]:
    return sorted((((game["room"], game["game"]), game["result"]) for game in games), key=lambda pair: pair[0])
