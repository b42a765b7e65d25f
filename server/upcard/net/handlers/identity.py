"""Signing in, and a player's name and notifications."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from upcard.net import door
from upcard.net.limits import Allowance
from upcard.net.node import Node
from upcard.net.session import Session
from upcard.players import identity
from upcard.players.player import Player, Subscription
from upcard.protocol import replies, requests
from upcard.protocol.refusals import Refusal, Why
from upcard.protocol.site import server_info
from upcard.protocol.text import NAME_LENGTH, TooLong, is_reserved, tidy
from upcard.timestamp import Timestamp


async def hello(node: Node, session: Session, request: requests.Hello) -> replies.HelloReply:
    now = await node.store.heartbeat.now()
    player, token = await _identify(node, session, request, now)
    rooms = await node.seats.of(player, now)
    node.online.arrive(session, player, identity.digest_of(token))
    unfinished = [room.code for room in rooms if not room.game.result]
    server = server_info(node.settings, node.push.public_key, node.settings.lan_url)
    return {"player": player.view(), "token": token, "rooms": unfinished, "server": server}


async def _identify(node: Node, session: Session, request: requests.Hello, now: Timestamp) -> identity.SignedIn:
    limits, address = node.limits, session.address
    if (request.token, request.code, request.passkey).count(None) < 2:
        raise Refusal(Why.TOKEN_AND_CODE)
    if request.token is not None:
        with _counting_misses(limits.wrong_tokens, address):
            return await identity.sign_in(node.players, request.token, now)
    if request.code is not None:
        with _counting_misses(limits.wrong_codes, address):
            return await identity.redeem(node.players, request.code, now)
    if request.passkey is not None:
        return await node.passkeys.sign_in(request.passkey, session.origin, now)
    try:
        name = tidy(request.name or "", NAME_LENGTH)
    except TooLong as error:
        raise Refusal(Why.TOO_LONG, field="name", most=error.most) from None
    if is_reserved(name):
        raise Refusal(Why.RESERVED_NAME)
    await door.admit(node, request.invitation or "", address)
    node.store.space.require()
    limits.guests.spend(address)
    return await identity.new_guest(node.players, name, now)


@contextmanager
def _counting_misses(allowance: Allowance, address: str) -> Iterator[None]:
    """A right secret always works: it is too long to guess, and a neighbour's errors must not cost anyone a game."""
    try:
        yield
    except Refusal as refusal:
        if refusal.reason in ("unknown_token", "wrong_code"):
            allowance.spend(address)
        raise


async def ping(node: Node, session: Session, request: requests.Ping) -> replies.Done:
    return {}


async def rename(node: Node, session: Session, request: requests.Rename) -> replies.PlayerReply:
    node.limits.changes.spend(session)
    return {"player": (await node.seats.rename(session.player, request.name)).view()}


async def set_push(node: Node, session: Session, request: requests.SetPush) -> replies.Done:
    node.limits.changes.spend(session)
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
