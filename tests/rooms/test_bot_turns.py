import asyncio

from tests.support.positions import inside
from tests.support.waiting import eventually
from upcard.rooms.steps.playing import make_move
from upcard.rules.knowledge import knowledge_in, plain_move


async def experts_turn(serve, connect):
    """A room in which Expert is to play, and no node is left to do it."""
    server = serve(bot_delay=60)
    player = await connect(server)
    await player.ok("create", bot="expert")
    await player.move("ready")
    server.kill()
    server.settings["bot_delay"] = 0

    async with inside(server) as services:

        def step(room, now):
            if room.game.hand.turn == 1:
                return room
            move = plain_move(knowledge_in(room.game, 0))
            return make_move(room, 0, move, now, services.rooms.timing, services.rooms.deals["bot"])

        return server, await services.rooms.change(player.view["room"], step)


def think_until(services, done, thoughts):
    async def move(level, known, asker, tell):
        thoughts.append(services)
        await done.wait()
        return plain_move(known)

    services.engine.move = move


async def test_a_slow_turn_is_thought_about_once_and_taken_up_if_its_node_dies(serve, connect, redis):
    server, room = await experts_turn(serve, connect)
    thoughts, done = [], asyncio.Event()
    async with inside(server) as first, inside(server) as second:
        for services in (first, second):
            think_until(services, done, thoughts)
        slow = asyncio.create_task(first.store.deadlines.handlers["room"](room.code))
        await eventually(lambda: thoughts, "the first node to think")
        lock = first.store.keys.of("lock", f"{room.code}:{room.version}")
        ends = await redis.pexpiretime(lock)

        async def renewed():
            return await redis.pexpiretime(lock) > ends

        await eventually(renewed, "the lock to be renewed")
        sweep = second.store.deadlines.handlers["room"]
        async with asyncio.timeout(30):
            await sweep(room.code)
        assert thoughts == [first]

        slow.cancel()
        done.set()

        async def played():
            await sweep(room.code)
            return (await second.rooms.load(room.code)).version > room.version

        await eventually(played, "the second node to play the turn")
        assert thoughts == [first, second]
