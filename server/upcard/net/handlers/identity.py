"""Signing in, and looking after one's own player."""

import asyncio

from msgspec.structs import replace

from upcard.net.node import Node
from upcard.net.session import Session
from upcard.players import identity
from upcard.players.player import Player, Subscription
from upcard.protocol import replies, requests
from upcard.protocol.players import ServerInfo
from upcard.protocol.refusals import Refusal, Why
from upcard.protocol.text import NAME_LENGTH, TooLong, tidy
from upcard.timestamp import Timestamp


async def hello(node: Node, session: Session, request: requests.Hello) -> replies.HelloReply:
    now = await node.store.heartbeat.now()
    player, token = await _identify(node, session.address, request, now)
    rooms = await node.seats.of(player, now)
    node.online.arrive(session, player, identity.digest_of(token))
    unfinished = [room.code for room in rooms if not room.game.result]
    return {"player": player.view(), "token": token, "rooms": unfinished, "server": _server_info(node)}


async def _identify(node: Node, address: str, request: requests.Hello, now: Timestamp) -> identity.SignedIn:
    limits = node.limits
    if request.token is not None and request.code is not None:
        raise Refusal(Why.TOKEN_AND_CODE)
    if request.token is not None:
        # A good token always works: it is too long to guess, and a neighbour's errors must not cost anyone a game.
        try:
            return await identity.sign_in(node.players, request.token, now)
        except Refusal as refusal:
            if refusal.code == "bad_token":
                limits.wrong_tokens.spend(address)
            raise
    if request.code is not None:
        limits.wrong_codes.spend(address)  # in advance, so that guesses cannot all be made at once
        signed_in = await identity.redeem(node.players, request.code, now)
        limits.wrong_codes.refund(address)
        await node.players.tell(signed_in.player.id)
        return signed_in
    try:
        name = tidy(request.name or "", NAME_LENGTH)
    except TooLong as error:
        raise Refusal(Why.TOO_LONG, field="name", most=error.most) from None
    limits.guests.spend(address)
    return await identity.new_guest(node.players, name, now)


def _server_info(node: Node) -> ServerInfo:
    settings = node.settings
    return {
        "retention": {
            "unjoined_days": settings.keep_unjoined_days,
            "unfinished_days": settings.keep_unfinished_days,
            "player_days": settings.keep_player_days,
            "history_games": settings.keep_games,
        },
        "push_key": node.push.public_key,
        "lan_url": settings.lan_url,
    }


async def ping(node: Node, session: Session, request: requests.Ping) -> replies.Done:
    return {}


async def rename(node: Node, session: Session, request: requests.Rename) -> replies.PlayerReply:
    node.limits.changes.spend(session.player)
    return {"player": (await node.seats.rename(session.player, request.name)).view()}


async def new_code(node: Node, session: Session, request: requests.NewCode) -> replies.CodeReply:
    node.limits.changes.spend(session.player)
    player, device = session.player, session.device
    if request.type == "recovery_code":
        return {"code": await identity.new_recovery_code(node.players, player, device), "expires_in": None}
    code = await identity.new_link_code(node.players, player, device, await node.store.heartbeat.now())
    return {"code": code, "expires_in": identity.LINK_SECONDS}


async def sign_out_others(node: Node, session: Session, request: requests.SignOutOthers) -> replies.Done:
    node.limits.changes.spend(session.player)
    await identity.sign_out_others(node.players, session.player, session.device)
    return {}


async def delete_player(node: Node, session: Session, request: requests.DeletePlayer) -> replies.Done:
    node.online.depart(session)  # or it would be signed out before it had the reply
    try:
        await node.deletion.delete(session.player)
    except BaseException:
        asyncio.get_running_loop().call_soon(session.close, 1013, "try again")
        raise
    asyncio.get_running_loop().call_soon(node.online.sign_out, session, "deleted")
    return {}


async def set_push(node: Node, session: Session, request: requests.SetPush) -> replies.Done:
    node.limits.changes.spend(session.player)
    given = request.subscription
    subscription = Subscription(given.endpoint, given.keys.p256dh, given.keys.auth) if given else None
    if subscription:
        node.push.check(subscription)

    def change(player: Player) -> Player:
        # A browser that signed in again is a new device, but keeps its subscription.
        devices = (replace(d, push=None) if d.push == subscription else d for d in player.devices)
        return replace(
            player, devices=tuple(replace(d, push=subscription) if d.digest == session.device else d for d in devices)
        )

    await node.players.change(session.player, change)
    return {}
