"""A site by invitation."""

import asyncio
from urllib.parse import urlsplit

from tests.support.server import upcard


async def test_only_members_and_whoever_they_invite_get_in(serve, connect, redis):
    server = serve(invite_only=True, rate_limits=True)

    async def operate(*arguments):
        done = await asyncio.to_thread(upcard, *arguments, redis_url=server.redis_url, key_prefix=server.key_prefix)
        return done.stdout

    async def turned_away(**fields):
        stored = set(await redis.keys(f"{server.key_prefix}:*:player:*"))
        reply = await (await connect(server, hello=False)).ask("hello", protocol=1, **fields)
        assert set(await redis.keys(f"{server.key_prefix}:*:player:*")) == stored
        return (reply["code"], reply["reason"]) == ("forbidden", "not_invited")

    for invitation in None, "", "/", "/leaderboard", "/r/0000000000000":
        assert await turned_away(invitation=invitation)

    link = (await operate("invite", "Ann", "--url", "gin.upcard.test")).strip()
    assert link.startswith("https://gin.upcard.test/link?invited#")
    assert "last seen never" in await operate("players", "--seen")
    ann = await connect(server, code=urlsplit(link).fragment)
    assert (ann.player["name"], len((await ann.ok("account"))["account"]["devices"])) == ("Ann", 1)
    for way_back in {"token": ann.token}, {"code": (await ann.ok("recovery_code"))["code"]}:
        assert (await connect(server, **way_back)).player == ann.player

    bots, table, spare = [(await ann.ok("create", bot=bot))["view"]["room"] for bot in ("easy", None, None)]
    assert await turned_away(invitation=bots)
    friend = await connect(server, invitation=f"/R/%20{table.upper()}.")
    await friend.ok("join", room=table)
    assert await turned_away(invitation=table)

    await operate("ban", "Ann")
    assert await turned_away(invitation=spare)
    own = (await (await connect(server, token=friend.token)).ok("create"))["view"]["room"]
    assert (await connect(server, invitation=own)).welcome["server"]["invite_only"]


async def test_an_open_site_overlooks_an_invitation(server, connect):
    assert not (await connect(server, invitation="/r/0000000000000")).welcome["server"]["invite_only"]
