from tests.support.client import play
from tests.support.positions import change_player, deal, dump, friends, inside, reply_where
from tests.support.waiting import eventually
from upcard.protocol.text import read_code


async def refusal(connect, server, **fields):
    return (await (await connect(server, hello=False)).ask("hello", protocol=1, **fields)).get("code")


async def test_a_token_brings_back_the_same_player_and_a_bad_one_never_makes_a_guest(server, connect):
    first = await connect(server, name="  Ann  ")
    again = await connect(server, token=first.token, name="Ignored" * 9)
    assert again.player == first.player and first.player["name"] == "Ann"
    assert len((await connect(server)).player["name"].split()) == 2
    for token in ("", "nonsense", first.token[:8] + "0" * 32, first.player["id"]):
        assert await refusal(connect, server, token=token) == "bad_token"
    assert await refusal(connect, server, name="x" * 25) == "bad_request"


async def test_only_digests_are_stored(server, connect, redis):
    client = await connect(server)
    codes = [read_code((await client.ok(type))["code"]) for type in ("link_code", "recovery_code")]
    stored = b"".join((await dump(redis, server)).values())
    assert client.player["id"].encode() in stored
    assert not [secret for secret in (client.token, *codes) if secret[8:].encode() in stored]


async def test_a_link_works_once_and_not_for_long(server, connect):
    phone = await connect(server)
    code = (await phone.ok("link_code"))["code"]
    tablet = await connect(server, code=f"{server.url}/link#{code}")
    assert tablet.player == phone.player and tablet.token != phone.token
    assert await refusal(connect, server, code=code) == "bad_token"

    code = (await phone.ok("link_code"))["code"]
    async with inside(server) as services:
        digest, expires = (await services.players.get(phone.player["id"])).link
    await change_player(server, phone.player["id"], link=(digest, expires - 601))
    assert await refusal(connect, server, code=code) == "bad_token"


async def test_a_recovery_code_works_however_it_is_typed_until_it_is_replaced(server, connect):
    client = await connect(server)
    code = (await client.ok("recovery_code"))["code"]
    for typed in (code, f" {code.lower().replace('-', ' ')}\r\n", code.replace("0", "O").replace("1", "l")):
        assert (await connect(server, code=typed)).player == client.player
    await client.ok("recovery_code")
    assert await refusal(connect, server, code=code) == "bad_token"


async def test_other_devices_are_signed_out_at_once_on_any_node(serve, connect):
    one, two = serve(), serve()
    phone = await connect(one)
    tab = await connect(two, token=phone.token)
    lost = await connect(two, code=(await phone.ok("link_code"))["code"])
    unused = (await lost.ok("link_code"))["code"]
    await phone.ok("sign_out_others")
    assert (await lost.push("signed_out"))["reason"] == "signed_out"
    await eventually(lambda: lost.closed)
    assert await refusal(connect, one, token=lost.token) == await refusal(connect, one, code=unused) == "bad_token"
    assert (await tab.ok("profile"))["profile"]["devices"] == 1


async def test_a_new_name_reaches_the_table_and_other_tabs_and_spoils_no_move(server, connect):
    host, guest = await friends(connect, server)
    tab, version = await connect(server, token=guest.token), host.view["version"]
    await guest.ok("rename", name="<i>Süd</i> 🂡")
    view = await host.view_where(lambda view: view["players"][1]["name"] == "<i>Süd</i> 🂡")
    assert view["version"] == version
    assert (await tab.push("player"))["player"]["name"] == "<i>Süd</i> 🂡"


async def test_deleting_leaves_the_opponents_history_whole_but_anonymous(serve, connect, redis):
    server = serve()
    host, guest = await friends(connect, server, rules={"single_hand": True})
    await guest.ok("rename", name="Wilhelmina")
    room = host.view["room"]
    await play(host, guest)
    await guest.ok("say", room=room, text="my private words")
    await host.ok("say", room=room, text="good game")
    await host.move("rematch")
    await guest.move("rematch")
    await host.view_where(lambda view: view["game"] == 2)
    await deal(host, guest)
    await guest.ok("create", bot="easy")
    before = (await host.ok("history"))["games"][0]

    await guest.ok("delete_player")
    assert (await guest.push("signed_out"))["reason"] == "deleted"
    assert await refusal(connect, server, token=guest.token) == "bad_token"
    view = await host.view_where(lambda view: view["phase"] == "game_over")
    assert (view["result"]["winner"], view["players"][1]["name"], view["legal"]) == (0, "", {})
    games = (await reply_where(host, "history", lambda reply: len(reply["games"]) == 2))["games"]
    assert games[1] == before | {"players": [before["players"][0], {"id": "", "name": "", "bot": None}]}
    assert (await host.ok("replay", room=room, game=1, hand_number=1))["replay"]["names"] == ["North", ""]
    assert [line["text"] for line in (await host.ok("join", room=room))["chat"]] == ["good game"]
    stored = await dump(redis, server)
    assert not [key for key, held in stored.items() if b"Wilhelmina" in held or b"private" in held]
    assert not [key for key in stored if guest.player["id"] in key]

    await host.ok("delete_player")

    async def all_gone():
        return all(key.endswith("{hub}") for key in await dump(redis, server))

    await eventually(all_gone, "the last traces to go")


async def test_a_device_that_has_not_yet_heard_of_its_signing_out_cannot_make_a_way_back(server, connect):
    lost = await connect(server)
    await connect(server, code=(await lost.ok("link_code"))["code"])
    await lost.ok("profile")
    async with inside(server) as services:
        devices = (await services.players.get(lost.player["id"])).devices
    await change_player(server, lost.player["id"], devices=devices[1:])
    for type in ("link_code", "recovery_code"):
        assert (await lost.ask(type)).get("code") == "bad_token"
