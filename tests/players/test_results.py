import asyncio

import pytest
from msgspec.structs import replace

from tests.players.test_history import resign_unrecorded
from tests.support.positions import deal, friends, inside


async def test_an_owner_takes_a_result_once_through_crashes_and_races(serve, connect):
    server = serve()
    north, south = await friends(connect, server)
    await deal(north, south)
    server.kill()
    code, organiser, calls = north.view["room"], north.player["id"], []

    def owner_on(services):
        async def count(player):
            return replace(player, joined_at=player.joined_at + 1), []

        async def owner(game):
            calls.append(game.result.winner)
            await services.players.records.update_once(organiser, services.players.history, f"told:{game.name}", count)
            if len(calls) == 1:
                raise ConnectionError("this node is dead")

        return owner

    async with inside(server) as first, inside(server) as second:
        for services in (first, second):
            services.results.owners["friend"] = owner_on(services)
        before = (await first.players.get(organiser)).joined_at
        await resign_unrecorded(first, code)
        with pytest.raises(ConnectionError):
            await first.results.report(f"{code}:1")
        await asyncio.gather(first.results.report(f"{code}:1"), second.results.report(f"{code}:1"))
        told = len(calls)
        assert not await first.results.report(f"{code}:1") and calls == [1] * told and told > 1
        assert (await first.players.get(organiser)).joined_at == before + 1
