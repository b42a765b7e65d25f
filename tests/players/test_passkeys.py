import pytest

from tests.support.authenticator import Authenticator, encoded
from tests.support.client import Client
from upcard.players.passkeys import site_of
from upcard.protocol.refusals import Refusal


@pytest.fixture
async def page(server):
    """`await page()` is a connection from a page on localhost, before its hello."""
    clients = []

    async def open_page():
        site = f"localhost:{server.port}"
        clients.append(await Client.open(f"ws://{site}/ws", origin=f"http://{site}", host="127.0.0.1"))
        return clients[-1]

    yield open_page
    for client in clients:
        await client.close()


async def with_passkey(server, page):
    player = await (await page()).hello(name="Ada")
    await player.ok("describe_device", browser="Safari", system="iPad")
    passkey = Authenticator(f"http://localhost:{server.port}", player.player["id"])
    made = passkey.create(await player.ok("passkey_challenge"))
    for _ in range(2):  # as after a lost reply
        await player.ok("add_passkey", **made)
    return player, passkey


async def attempt(page, passkey, **changes):
    proof = passkey.get(await (await page()).ok("passkey_challenge")) | changes
    return await (await page()).ask("hello", protocol=1, passkey=proof), proof


async def test_a_passkey_signs_in_a_new_device_once_for_each_challenge(server, page):
    player, passkey = await with_passkey(server, page)
    reply, proof = await attempt(page, passkey)
    assert reply["player"] == player.player and reply["token"] != player.token
    assert (await (await page()).ask("hello", protocol=1, passkey=proof))["reason"] == "passkey_invalid"

    account = (await player.ok("account"))["account"]
    assert [(each["browser"], each["current"]) for each in account["devices"]] == [("Safari", True), ("", False)]
    [listed] = account["passkeys"]
    assert (listed["id"], listed["site"], listed["system"]) == (encoded(passkey.id), "localhost", "iPad")
    assert listed["used_at"] >= listed["made_at"]


async def test_only_the_right_key_for_the_right_site_and_player_gets_in(server, page):
    player, passkey = await with_passkey(server, page)
    other, _ = await with_passkey(server, page)
    impostor = Authenticator(passkey.origin, passkey.user)
    impostor.id = passkey.id
    assert (await attempt(page, impostor))[0]["reason"] == "passkey_invalid"
    assert (await attempt(page, passkey, user=encoded(other.player["id"].encode())))[0]["reason"] == "passkey_unknown"
    for part in ("client_data", "authenticator_data", "signature"):
        assert (await attempt(page, passkey, **{part: "AAAAA"}))[0]["reason"] == "passkey_invalid"
    passkey.origin = "http://localhost:1"
    assert (await attempt(page, passkey))[0]["reason"] == "passkey_invalid"
    assert len((await player.ok("account"))["account"]["devices"]) == 1


@pytest.mark.parametrize("ending", ["remove_passkey", "delete_player"])
async def test_a_passkey_ends_with_its_removal_or_its_player(server, page, redis, ending):
    player, passkey = await with_passkey(server, page)
    await player.ok(ending, passkey=encoded(passkey.id))
    assert (await attempt(page, passkey))[0]["reason"] == "passkey_unknown"
    kept = await redis.keys(f"{server.key_prefix}:*:account:{passkey.user}")
    assert len(kept) == (ending == "remove_passkey")


@pytest.mark.parametrize(
    "origin", ["", "null", "http://192.168.1.20:8000", "https://10.0.0.1", "http://gin.lan", "https://["]
)
def test_passkeys_are_refused_where_browsers_allow_none(origin):
    with pytest.raises(Refusal, match="only on a page with an HTTPS name"):
        site_of(origin)


def test_a_passkey_is_tied_to_the_name_and_not_the_port():
    assert site_of("https://gin.example.com:8443") == "gin.example.com"
