import json
import re

import pytest
from msgspec.structs import astuple, replace

from tests.support.positions import friends, inside
from tests.support.server import upcard
from upcard.cli.config import site_address
from upcard.settings import Settings

ASKING = {"Upcard-Scheme": "http"}


def session(server, token=None, cookie=None, headers=ASKING):
    headers = headers | ({"Upcard-Token": token} if token else {}) | ({"Cookie": cookie} if cookie else {})
    response = server.get(f"/session/{server.port}", headers)
    return response.status == 200 and json.loads(response.body)["token"], response.getheader("Set-Cookie")


async def account(client):
    return (await client.ok("account"))["account"]


async def test_the_cookie_gives_the_token_back_until_the_device_is_signed_out(server, connect):
    player = await connect(server)
    assert session(server) == (None, None)
    token, cookie = session(server, player.token)
    assert cookie == f"upcard={token}; Path=/session/{server.port}; Max-Age=34560000; HttpOnly; SameSite=Strict"
    sent = f'odd="{{; upcard=stale; upcard={token}'
    assert session(server, cookie=sent) == (player.token, cookie)
    assert session(server, cookie=sent, headers={}) == (False, None)

    other = await connect(server, code=(await player.ok("link_code"))["code"])
    await other.ok("sign_out", device=(await account(player))["devices"][0]["id"])
    assert (await player.push("signed_out"))["reason"] == "signed_out"
    token, cookie = session(server, cookie=sent)
    assert token is None and cookie.startswith("upcard=; ") and "Max-Age=0;" in cookie


async def test_over_https_a_cookie_that_another_subdomain_planted_is_ignored(server, connect):
    player, planter = await connect(server), await connect(server)
    https = {"Upcard-Scheme": "https"}
    cookie, seal = session(server, player.token, headers=https)[1].split(", ")
    lasting = "Max-Age=34560000; HttpOnly; SameSite=Strict; Secure"
    assert cookie == f"upcard={player.token}; Path=/session/{server.port}; {lasting}"
    assert re.fullmatch(f"__Host-upcard-{server.port}=[0-9a-f]{{32}}; Path=/; {lasting}", seal)

    planted = f"upcard={planter.token}; " * 10 + "upcard=\xe9; "
    assert session(server, cookie=planted, headers=https) == (None, None)
    sent = f"{planted}upcard={player.token}; {seal.partition(';')[0]}"
    assert session(server, cookie=sent, headers=https) == (player.token, f"{cookie}, {seal}")
    await player.ok("sign_out")
    assert session(server, cookie=sent, headers=https)[1].count("Max-Age=0;") == 2


async def test_a_spare_token_never_replaces_a_player_in_the_cookie(server, connect):
    kept, guest = await connect(server), await connect(server)
    spare = ASKING | {"Upcard-Spare": guest.token}
    assert session(server, cookie=f"upcard={kept.token}", headers=spare)[0] == kept.token
    assert session(server, cookie="upcard=stale", headers=spare)[0] == guest.token
    assert session(server, guest.token, cookie=f"upcard={kept.token}")[0] == guest.token


async def test_signing_out_here_leaves_the_other_devices(server, connect):
    phone = await connect(server)
    borrowed = await connect(server, code=(await phone.ok("recovery_code"))["code"])
    assert len((await account(phone))["devices"]) == 2
    await borrowed.ok("sign_out")
    assert (await borrowed.push("signed_out"))["reason"] == "signed_out"
    refused = await (await connect(server, hello=False)).ask("hello", protocol=1, token=borrowed.token)
    assert refused["code"] == "bad_token"
    assert [device["current"] for device in (await account(phone))["devices"]] == [True]


async def test_a_recovery_code_is_not_replaced_unawares(server, connect):
    phone = await connect(server)
    tablet = await connect(server, code=(await phone.ok("link_code"))["code"])
    assert (await account(tablet))["recovery_code"] is None
    first = await phone.ok("recovery_code", replaces="")
    await tablet.push("changed")
    assert (await tablet.ask("recovery_code", replaces=""))["reason"] == "code_replaced"
    assert (await account(tablet))["recovery_code"] == first["code_id"]
    second = await tablet.ok("recovery_code", replaces=first["code_id"])
    assert (await account(phone))["recovery_code"] == second["code_id"] != first["code_id"]


async def test_a_recovery_code_whose_reply_was_lost_is_given_again_but_never_brought_back(server, connect):
    phone = await connect(server)
    tablet = await connect(server, code=(await phone.ok("link_code"))["code"])
    asked = {"replaces": "", "key": "0123456789abcdef"}
    code = (await phone.ok("recovery_code", **asked))["code"]
    again = await (await connect(server, token=phone.token)).ok("recovery_code", **asked)
    assert again["code"] == code and (await connect(server, code=code)).player == phone.player
    assert (await tablet.ask("recovery_code", **asked))["reason"] == "code_replaced"
    await tablet.ok("recovery_code")
    assert (await phone.ask("recovery_code", **asked))["reason"] == "code_replaced"


async def test_a_link_is_listed_until_it_is_used(server, connect):
    player = await connect(server)
    link = await player.ok("link_code")
    assert (await account(player))["link"]["id"] == link["code_id"]
    await connect(server, code=link["code"])
    assert (await account(player))["link"] is None


async def test_the_whole_saved_file_works_as_the_code(server, connect):
    player = await connect(server)
    code = (await player.ok("recovery_code"))["code"]
    saved = f"Upcard recovery code for Ada\r\n\r\n{code}\r\n\r\nEnter it at {server.url}/link on 2026-01-31.\r\n"
    for pasted in (saved, saved.replace("\r\n\r\nEnter", "Enter")):
        assert (await connect(server, code=pasted)).player == player.player


@pytest.mark.parametrize("name", ["A former player", " a FORMER\u200b player. ", "Ａ former player"])
async def test_nobody_can_pass_for_a_player_who_has_gone(server, connect, name):
    assert (await (await connect(server)).ask("rename", name=name))["reason"] == "reserved_name"
    assert (await (await connect(server, hello=False)).ask("hello", protocol=1, name=name))["reason"] == "reserved_name"


async def test_blocking_a_deleted_player_says_so(server, connect):
    player, gone = await friends(connect, server)
    await gone.ok("delete_player")
    for named in ("", gone.player["id"]):
        assert (await player.ask("block", player=named))["reason"] == "blocked_gone"


async def test_an_account_that_the_first_release_left_behind_goes(server, connect, redis):
    player = await connect(server)
    await player.ok("mark_asked")
    async with inside(server) as services:
        await services.accounts.check(player.player["id"])
        assert (await account(player))["asked"]
        await services.players.records.update(player.player["id"], lambda _: None)
        await services.accounts.check(player.player["id"])
    assert await redis.keys(f"{server.key_prefix}:*:account:{player.player['id']}") == []


async def test_every_rival_can_be_listed(server, connect):
    player = await connect(server)
    async with inside(server) as services:
        own = player.player["id"]
        write, stored = astuple(await services.players.records.load(own))
        stats = [replace(stored.stats, games=(1, 0), last_played=at) for at in range(23)]
        puts = [services.players.rivals.put(own, f"rival{each.last_played}", each) for each in stats]
        await services.players.records.commit(own, write, stored, puts)
    first = await player.ok("rivals")
    second = await player.ok("rivals", cursor=first["next"])
    assert [rival["last_played"] for rival in first["rivals"] + second["rivals"]] == list(range(22, -1, -1))
    assert second["next"] is None and (await player.ok("profile"))["profile"]["rival_count"] == 23


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        ("gin.example.com", "https://gin.example.com"),
        ("gin.example.com:8443/", "https://gin.example.com:8443"),
        ("HTTP://gin.example.com", "http://gin.example.com"),
        ("https://10.0.0.1", "https://10.0.0.1"),
        ("192.168.1.20:8000", "http://192.168.1.20:8000"),
        ("192.168.1.20", "http://192.168.1.20"),
        ("[fd00::1]:8000", "http://[fd00::1]:8000"),
        (" localhost:8000 ", "http://localhost:8000"),
        ("attic.local:8000", "http://attic.local:8000"),
    ],
)
def test_the_operator_need_not_type_the_scheme(typed, site):
    assert site_address(typed, Settings()) == site


async def test_the_operator_prints_a_link_that_works_once(server, connect):
    player = await connect(server)
    where = {"redis_url": server.redis_url, "key_prefix": server.key_prefix}
    done = upcard("sign-in", player.player["id"].upper(), "--url", "Gin.Example.com/r/abc", **where)
    assert done.stdout.startswith("https://gin.example.com/link#") and "within 24 hours" in done.stderr
    assert (await connect(server, code=done.stdout)).player == player.player
    again = await (await connect(server, hello=False)).ask("hello", protocol=1, code=done.stdout)
    assert again["reason"] == "wrong_code"
    by_setting = upcard("sign-in", player.player["id"], domain="gin.example.com", **where)
    assert by_setting.stdout.startswith("https://gin.example.com/link#") and "--url" not in by_setting.stderr
    assert "No player has the id or name 'nobody at all'" in upcard("sign-in", "nobody at all", **where).stderr
