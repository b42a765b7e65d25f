from tests.support.positions import friends

MARKUP = "<img src=x onerror=alert(1)> \u202eevil\u200f 😀 & 7h"


async def test_chat_crosses_nodes_as_text_and_survives_a_reload(serve, connect):
    one, two = serve(), serve()
    host, guest = await friends(connect, one, two)
    room, version = host.view["room"], host.view["version"]
    await host.ok("say", room=room, text=MARKUP)
    assert (await guest.push("chat"))["lines"][0]["text"] == MARKUP
    await guest.ok("say", room=room, phrase="good_luck")
    await host.until(lambda: sum(len(message.get("lines", ())) for message in host.messages) == 2)

    again = await (await connect(one, token=guest.token)).ok("join", room=room)
    assert [(line["seat"], line["text"], line["phrase"]) for line in again["chat"]] == [
        (0, MARKUP, None),
        (1, None, "good_luck"),
    ]
    assert again["view"]["version"] == version


async def test_chat_is_bounded(server, connect):
    host, _ = await friends(connect, server)
    room = host.view["room"]
    assert "at most 300" in (await host.ask("say", room=room, text="x" * 301))["message"]
    for number in range(105):
        await host.ok("say", room=room, text=str(number))
    assert [line["text"] for line in (await host.ok("join", room=room))["chat"]] == [str(n) for n in range(5, 105)]
