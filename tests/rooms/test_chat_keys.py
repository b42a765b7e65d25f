import asyncio

from tests.support.positions import friends


async def test_a_line_with_a_key_is_said_once_however_often_it_is_sent(serve, connect):
    host, guest = await friends(connect, serve())
    room, tab = host.view["room"], await connect(serve(), token=host.token)
    await asyncio.gather(*(each.ok("say", room=room, text="once", key="k1") for each in (host, tab, host, tab)))
    await guest.ok("say", room=room, text="mine", key="k1")
    await host.ok("say", room=room, text="once", key="k2")
    chat = (await guest.ok("join", room=room))["chat"]
    assert [(line["seat"], line["text"]) for line in chat] == [(0, "once"), (1, "mine"), (0, "once")]
