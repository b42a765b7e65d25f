"""Tokens and codes. Each starts with its player's id, so it needs no index, and only its digest is stored."""

import hashlib
import hmac
import re
import secrets
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from upcard.players.names import suggested_name
from upcard.players.player import ID_LENGTH, MOST_DEVICES, Device, Player, id_of
from upcard.players.storage import Players
from upcard.protocol.refusals import Refusal, Why
from upcard.protocol.text import code_from, is_code, read_code
from upcard.store.errors import Unavailable
from upcard.store.urgency import urgently
from upcard.timestamp import Timestamp

LINK_SECONDS = 600
_TOKEN_SECRET = 32  # characters of 5 bits
_CODE_SECRET = 16  # 80 bits, and still short enough to copy by hand
# As in a saved recovery file, whose next line may follow at once: a one-line field drops the break.
_IN_TEXT = re.compile(r"(?<![\w-])(?:[0-9A-Za-z]{4}-){5}[0-9A-Za-z]{4}(?![\w-]+\s*$)")
_VISIT_MS = 3_600_000  # visits are stored this coarsely, so that a wave of reconnections writes nothing


class SignedIn(NamedTuple):
    player: Player
    token: str


class Code(NamedTuple):
    text: str
    id: str


def new_code(length: int) -> str:
    return code_from(secrets.token_bytes(length))


def digest_of(secret: str) -> bytes:
    """A plain hash is enough, since what it hides is long and random."""
    return hashlib.sha256(secret.encode()).digest()


async def new_guest(players: Players, name: str, now: Timestamp) -> SignedIn:
    for _ in range(5):
        player_id = new_code(ID_LENGTH)
        token = player_id + new_code(_TOKEN_SECRET)
        player = Player(player_id, name or suggested_name(), now.unix, now.ms, (Device(digest_of(token), now.unix),))
        if await players.records.create(player_id, player):
            return SignedIn(player, token)
    raise Unavailable("no free player id")


async def new_invited(players: Players, name: str, now: Timestamp, expires_at: int) -> tuple[Player, Code]:
    """A player who has no device yet, and the one-time link by which they come."""
    guest, _ = await new_guest(players, name, now)
    player = await players.change(guest.id, lambda old: replace(old, devices=()))
    return player, await new_link_code(players, player.id, None, expires_at)


async def sign_in(players: Players, token: str, now: Timestamp) -> SignedIn:
    unknown = Refusal(Why.UNKNOWN_TOKEN)
    token = token.strip()
    digest = digest_of(token)

    def visit(player: Player) -> Player:
        if not (device := player.device(digest)):
            raise unknown
        if player.banned:
            raise Refusal(Why.BANNED)
        seen_lately = now.ms - player.seen < min(_VISIT_MS, players.keep // 100)
        if seen_lately and now.unix - device.used_at < _VISIT_MS // 1000:
            return player
        return with_device(replace(player, seen=now.ms), replace(device, used_at=now.unix))

    with urgently():  # a full Redis must not shut out those who could free some of it
        player = is_code(token, ID_LENGTH + _TOKEN_SECRET) and await players.records.update(token[:ID_LENGTH], visit)
    if not player:
        raise unknown
    return SignedIn(player, token)


async def is_signed_in(players: Players, token: str) -> bool:
    player = await players.find(token[:ID_LENGTH]) if is_code(token, ID_LENGTH + _TOKEN_SECRET) else None
    return bool(player and player.device(digest_of(token)))


async def redeem(players: Players, typed: str, now: Timestamp) -> SignedIn:
    """Sign a new device in with a link code, which works once, or a recovery code, which goes on working."""
    found = _IN_TEXT.search(typed)
    code = read_code(found[0] if found else typed)
    digest = digest_of(code)

    def use(player: Player) -> Player:
        if player.link and player.link[0] == digest and now.unix < player.link[1]:
            return replace(player, link=None)
        if player.recovery != digest:
            raise Refusal(Why.WRONG_CODE)
        return player

    if len(code) != ID_LENGTH + _CODE_SECRET:
        raise Refusal(Why.CODE_LENGTH, length=ID_LENGTH + _CODE_SECRET, typed=len(code))
    if is_code(code, len(code)) and (signed_in := await add_device(players, code[:ID_LENGTH], now, use)):
        return signed_in
    raise Refusal(Why.WRONG_CODE)


async def add_device(
    players: Players, player_id: str, now: Timestamp, check: Callable[[Player], Player] = lambda player: player
) -> SignedIn | None:
    """Give a player a new token. `check` runs in the same commit, and may refuse."""
    token = player_id + new_code(_TOKEN_SECRET)

    def change(player: Player) -> Player:
        player = check(player)
        if player.leaving:
            raise Refusal(Why.DELETED)
        if player.banned:
            raise Refusal(Why.BANNED)
        return with_device(replace(player, seen=now.ms), Device(digest_of(token), now.unix))

    with urgently():  # a full Redis must not keep a player from their games
        player = await players.records.update(player_id, change)
    if not player:
        return None
    await players.tell(player_id)
    return SignedIn(player, token)


def with_device(player: Player, device: Device) -> Player:
    """Add or update a device. Past the limit, the one unused for longest is signed out."""
    others = sorted((d for d in player.devices if d.digest != device.digest), key=lambda other: other.used_at)
    return replace(player, devices=(*others[1 - MOST_DEVICES :], device))


async def new_link_code(players: Players, player_id: str, device: bytes | None, expires_at: int) -> Code:
    """With no `device`, it is the operator who asks."""
    code = player_id + new_code(_CODE_SECRET)
    link = digest_of(code), expires_at
    await players.change(player_id, lambda old: replace(_signed_in(old, device) if device else old, link=link))
    await players.tell(player_id)
    return Code(_grouped(code), id_of(link[0]))


async def new_recovery_code(
    players: Players, player_id: str, device: bytes, replaces: str | None, key: str | None
) -> Code:
    """The code follows from any `key`, or a lost reply would leave the player relying on one that nobody has seen."""
    secret = code_from(hmac.digest(device, key.encode(), "sha256")[:_CODE_SECRET]) if key else new_code(_CODE_SECRET)
    code = player_id + secret

    def change(player: Player) -> Player:
        if player.recovery != digest_of(code) and replaces not in (None, id_of(player.recovery or b"")):
            raise Refusal(Why.CODE_REPLACED)
        return replace(_signed_in(player, device), recovery=digest_of(code))

    await players.change(player_id, change)
    await players.tell(player_id)
    return Code(_grouped(code), id_of(digest_of(code)))


async def sign_out(players: Players, player_id: str, asker: bytes, device_id: str) -> None:
    """An unused link goes too, since that device may have made it."""

    def change(player: Player) -> Player:
        kept = tuple(device for device in _signed_in(player, asker).devices if id_of(device.digest) != device_id)
        return player if kept == player.devices else replace(player, devices=kept, link=None)

    await players.change(player_id, change)
    await players.tell(player_id)


async def sign_out_others(players: Players, player_id: str, digest: bytes) -> None:
    """An unused link goes too. The recovery code stays until a new one is made."""

    def change(player: Player) -> Player:
        own = tuple(device for device in _signed_in(player, digest).devices if device.digest == digest)
        return replace(player, devices=own, link=None)

    await players.change(player_id, change)
    await players.tell(player_id)


def _signed_in(player: Player, device: bytes) -> Player:
    """A connection hears of its signing out a moment later, and must not use that moment to let itself back in."""
    if not player.device(device):
        raise Refusal(Why.SIGNED_OUT)
    return player


def _grouped(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4)).upper()
