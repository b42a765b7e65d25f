import pytest

from tests.support.authenticator import Authenticator, encoded
from tests.support.client import Client
from tests.support.server import new_prefix, upcard
from upcard.players.passkeys import site_of
from upcard.protocol.refusals import Refusal


@pytest.fixture
async def page(server):
    """`await page()` is a connection from a page on localhost, before its hello."""
    clients = []

    async def open_page(site=f"localhost:{server.port}", node=server):
        options = {"origin": f"http://{site}", "host": "127.0.0.1", "port": node.port}
        clients.append(await Client.open(f"ws://{site}/ws", **options))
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
    assert (listed["id"], listed["origin"], listed["system"]) == (encoded(passkey.id), passkey.origin, "iPad")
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


async def test_what_a_device_signed_for_another_port_of_the_host_opens_nothing(server, page):
    _, passkey = await with_passkey(server, page)
    passkey.origin = "http://localhost:1"
    other_app = await page("localhost:1")
    proof = passkey.get(await other_app.ok("passkey_challenge"))
    assert (await other_app.ask("hello", protocol=1, passkey=proof)).get("reason") == "passkey_unknown"


async def test_a_passkey_is_stored_under_its_own_id_and_only_so_many_are(server, page):
    player, first = await with_passkey(server, page)

    async def add(**changes):
        made = Authenticator(first.origin, first.user).create(await player.ok("passkey_challenge"))
        return (await player.ask("add_passkey", **made | changes)).get("reason")

    assert await add(credential=encoded(b"another")) == "passkey_invalid"
    assert [await add() for _ in range(10)] == [None] * 9 + ["too_many_passkeys"]


async def test_a_passkey_is_exported_and_outlasts_a_backup(server, serve, page, tmp_path):
    player, passkey = await with_passkey(server, page)
    exported = (await player.ok("export"))["export"]["account"]
    assert exported == (await player.ok("account"))["account"] and len(exported["passkeys"]) == 1

    file, where = tmp_path / "games.gz", {"redis_url": server.redis_url, "key_prefix": new_prefix()}
    assert upcard("backup", file, **server.settings).returncode == 0
    assert upcard("restore", file, **where).returncode == 0
    restored = await page(node=serve(**where))
    proof = passkey.get(await restored.ok("passkey_challenge"))
    assert (await restored.hello(passkey=proof)).player == player.player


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


def test_a_device_is_given_the_name_without_the_port():
    assert site_of("https://gin.example.com:8443") == "gin.example.com"
