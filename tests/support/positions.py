"""Setting up positions by writing to a server's Redis, as another node would."""

from contextlib import asynccontextmanager

from msgspec.structs import replace

from tests.support.client import play, sit_down
from tests.support.seeded_serve import SeededDeals
from tests.support.waiting import eventually
from upcard.rooms.chance import SYSTEM
from upcard.rules.cards import DECK, cards_in, mask_of, parse_card
from upcard.services import Services
from upcard.settings import Settings
from upcard.store.store import Store

# Leases move with the time, as they would have if it had really passed.
_SKIP = """
redis.call('HINCRBY', KEYS[1], 'time', ARGV[1])
for _, node in ipairs(redis.call('ZRANGE', KEYS[2], 0, -1)) do redis.call('ZINCRBY', KEYS[2], ARGV[1], node) end
"""
GIN = "3h 4h 5h 6h 7h 9c 9d 9s Kc Kd Kh"
JUNK = "Ac 2d 4c 5s 7d 8c Ts Jh Qc Qs"  # 67 deadwood


@asynccontextmanager
async def inside(server):
    """A node's services on the server's Redis, with no sockets, sweeper or follow-up work."""
    store = await Store.open(server.redis_url, server.key_prefix)
    try:
        services = Services(store, Settings(**server.settings), SYSTEM._replace(deals=SeededDeals()))
        services.rooms.on_commit.clear()
        yield services
    finally:
        await store.close()


async def stored_room(server, code):
    async with inside(server) as services:
        return await services.rooms.load(code)


async def change_player(server, player_id, **fields):
    async with inside(server) as services:
        return await services.players.change(player_id, lambda player: replace(player, **fields))


async def skip_time(server, seconds):
    """Move service time on. Nodes notice at their next beat."""
    async with inside(server) as services:
        keys = services.store.keys.shared("clock"), services.store.keys.shared("nodes")
        await services.store.redis.call(keys[0], "EVAL", _SKIP, 2, *keys, round(seconds * 1000))


async def set_hands(server, client, own, other):
    """Make it the client's turn to discard from eleven cards. The hand no longer follows from its deal."""
    seat = client.view["seat"]
    masks = [mask_of(map(parse_card, cards.split())) for cards in (own, other)]
    rest = bytes(cards_in(DECK ^ masks[0] ^ masks[1]))

    def step(room, now):
        hands = tuple(masks[::-1] if seat else masks)
        hand = replace(room.game.hand, hands=hands, stock=rest[1:], pile=rest[:1], turn=seat, step="discard")
        return replace(room, game=replace(room.game, hand=hand), version=room.version + 1)

    async with inside(server) as services:
        room = await services.rooms.change(client.view["room"], step)
    return await client.view_where(lambda view: view["version"] >= room.version)


async def deal(*clients):
    """Ready every client, and return them with the one who plays first leading."""
    await play(*clients, until=lambda view: view["turn"] is not None)
    return sorted(clients, key=lambda client: client.view["turn"] != client.view["seat"])


async def friends(connect, first, second=None, **options):
    """A host and a guest, seated in a new room. They are on two servers if two are given."""
    host, guest = await connect(first, name="North"), await connect(second or first, name="South")
    await sit_down(host, guest, **options)
    return host, guest


async def strangers(connect, first, second=None, pool="rated"):
    """Two players whom the lobby has paired, both at the table."""
    both = await connect(first, name="East"), await connect(second or first, name="West")
    await meet(*both, pool=pool)
    return both


async def meet(*both, pool="rated"):
    for client in both:
        await client.ok("queue", pool=pool)
    for client in both:
        await client.ok("join", room=(await client.push("matched"))["room"])
    for client in both:
        await client.view_where(lambda view: all(player["connected"] for player in view["players"]))


async def reply_where(client, type, condition, **fields):
    """Ask until the reply meets the condition."""

    async def attempt():
        reply = await client.ask(type, **fields)
        return condition(reply) and reply

    return await eventually(attempt, f"a fitting reply to {type}")


async def dump(redis, server):
    """Every key of the server, with all that it holds as bytes."""
    readers = {
        b"string": lambda key: redis.mget(key),
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"set": redis.smembers,
        b"zset": lambda key: redis.zrange(key, 0, -1),
        b"hash": redis.hgetall,
    }
    found = {}
    async for key in redis.scan_iter(f"{server.key_prefix}:*", count=1000):
        if read := readers.get(await redis.type(key)):
            items = await read(key)
            items = [*items, *items.values()] if isinstance(items, dict) else items
            found[key.decode().split(":", 2)[2] + key.decode().split(":")[1]] = b"\n".join(filter(None, items))
    return found
