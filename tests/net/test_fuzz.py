"""Seeded nonsense against a real server: each frame gets one well-formed reply, and nothing breaks or leaks."""

import asyncio
import json
import random

from pydantic import TypeAdapter

from tests.support.positions import deal, friends, stored_room
from upcard.net.handlers import REPLIES
from upcard.protocol.replies import ErrorReply
from upcard.rules.cards import NAMES, names_in

ODD = [
    None,
    True,
    0,
    -1,
    1,
    2**53,
    2**70,
    1e308,
    "",
    " ",
    "\x00",
    "{0}",
    "a:b",
    "%s",
    "\u202e😀",
    "x" * 300,
    [],
    [[]],
    {},
]
KINDS = ["ready", "pass", "draw_stock", "draw_discard", "discard", "knock", "big_gin", "rematch", "claim"]
# Those that would end the sitting, or wait for the coach.
TYPES = sorted(set(REPLIES) - {"delete_player", "sign_out", "review", "review_game", "hint", "queue"})


def nonsense(rng, view):
    cards = view["hand"] or NAMES
    move = {"kind": rng.choice(KINDS), "card": rng.choice(cards), "entropy": "ab"}
    move["melds"] = rng.choice([None, [rng.choices(cards, k=rng.randrange(5)) for _ in range(rng.randrange(4))]])
    rules = {"preset": "modern", rng.choice(list(view["rules"])): rng.choice([*ODD, 5, "upcard"])}
    keys = {"p256dh": "é=", "auth": "AA"}
    request = {
        "type": rng.choice([*TYPES, *["move"] * 15]),
        **{"room": view["room"], "version": view["version"], "move": move, "game": 1, "hand_number": 1, "cursor": 1},
        **{"protocol": 1, "rules": rules, "clock": {"turn": 900}, "name": "Fuzz", "text": "hi", "player": "bot:easy"},
        "subscription": {"endpoint": "https://localhost/x", "keys": keys},
    }
    for _ in range(rng.randrange(4)):
        target = rng.choice([request, request, move])
        field = rng.choice(sorted(target))
        if rng.random() < 0.2:
            del target[field]
        else:
            target[field] = rng.choice(ODD)
    return request


async def test_nonsense_gets_one_reply_each_and_breaks_nothing(serve, connect):
    server, rng = serve(log_level="debug"), random.Random(2)
    host, guest = await friends(connect, server)
    await deal(host, guest)
    code = host.view["room"]
    adapters = {name: TypeAdapter(shape) for name, shape in {**REPLIES, "error": ErrorReply}.items()}
    codes = set()
    for number in range(2500):
        client = rng.choice([host, guest])
        view = next(m["view"] for m in reversed(client.messages) if m.get("view", {}).get("room") == code)
        request = {**nonsense(rng, view), "id": f"f{number}"}
        text = json.dumps(request)
        if rng.random() < 0.1:
            text = text[: rng.randrange(len(text) - 1)]
        seen = len(client.messages)
        await client.socket.send(text)
        reply = await client.until(lambda c=client, seen=seen: next((m for m in c.messages[seen:] if "id" in m), None))
        assert reply["id"] in (request["id"], None)
        adapters["error" if reply["type"] == "error" else request["type"]].validate_python(reply)
        codes.add(reply["code"] if reply["type"] == "error" else None)
    await asyncio.gather(host.ok("ping"), guest.ok("ping"))
    assert sum("id" in message for message in host.messages + guest.messages if message.get("id") != "1") >= 2500
    assert {None, "bad_request", "illegal_move", "no_room", "stale", "forbidden"} == codes
    assert not [event for event in server.events() if event["level"] == "error"]

    game = (await stored_room(server, code)).game
    secrets = [host.token, guest.token, code, (game.coming or game.deal).secret.hex()]
    assert not [secret for secret in secrets if secret in server.log]
    assert not [card for card in names_in(sum(game.hand.hands)) if f'"{card}"' in server.log]
