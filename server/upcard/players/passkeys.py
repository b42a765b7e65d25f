"""Passkeys. Each names its player as its user, so that it needs no index."""

import asyncio
import json
import secrets
from base64 import urlsafe_b64decode
from importlib import import_module
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from msgspec.structs import replace

from upcard.players.account import Account, Accounts, DeviceName, Passkey
from upcard.players.identity import SignedIn, add_device
from upcard.players.player import ID_LENGTH, id_of
from upcard.players.storage import Players
from upcard.protocol.refusals import Refusal, Why
from upcard.protocol.requests import AddPasskey, PasskeyProof
from upcard.protocol.text import is_code
from upcard.store.attachments import Cache
from upcard.store.store import Store
from upcard.timestamp import Timestamp

CHALLENGE_SECONDS = 900
MOST_PASSKEYS = 10


def site_of(origin: str) -> str:
    """The name for which a device makes a passkey. Browsers allow none on plain HTTP or a numeric address."""
    try:
        parts = urlsplit(origin)
    except ValueError:
        raise Refusal(Why.NO_PASSKEYS) from None
    host = parts.hostname or ""
    if not host or _is_numeric(host) or not (parts.scheme == "https" or host.rpartition(".")[2] == "localhost"):
        raise Refusal(Why.NO_PASSKEYS)
    return host


class Passkeys:
    def __init__(self, store: Store, players: Players, accounts: Accounts) -> None:
        self._challenges = Cache(store, "challenge")
        self._players, self._accounts = players, accounts

    async def challenge(self) -> str:
        challenge = secrets.token_urlsafe(32)
        await self._challenges.put(challenge, b"1", CHALLENGE_SECONDS)
        return challenge

    async def add(self, player_id: str, device: bytes, made: AddPasskey, origin: str, now: Timestamp) -> None:
        if any(old.id == made.credential for old in (await self._accounts.get(player_id)).passkeys):
            return  # the reply to an earlier copy was lost
        if not (await self._players.get(player_id)).device(device):
            raise Refusal(Why.SIGNED_OUT)
        challenge = await self._use_challenge(made.client_data)
        response = {"clientDataJSON": made.client_data, "attestationObject": made.attestation}
        checked = await _verify("verify_registration_response", made.credential, response, challenge, origin)
        if checked.credential_id != _decoded(made.credential):
            raise Refusal(Why.PASSKEY_INVALID)

        def change(account: Account) -> Account:
            if len(account.passkeys) >= MOST_PASSKEYS:
                raise Refusal(Why.TOO_MANY_PASSKEYS, most=MOST_PASSKEYS)
            made_on = account.devices.get(id_of(device), DeviceName())
            passkey = Passkey(made.credential, checked.credential_public_key, origin, made_on, now.unix)
            return replace(account, passkeys=(*account.passkeys, passkey))

        await self._accounts.change(player_id, change)

    async def remove(self, player_id: str, passkey_id: str) -> None:
        await self._accounts.change(
            player_id, lambda old: replace(old, passkeys=tuple(key for key in old.passkeys if key.id != passkey_id))
        )

    async def sign_in(self, proof: PasskeyProof, origin: str, now: Timestamp) -> SignedIn:
        challenge = await self._use_challenge(proof.client_data)
        player_id = _decoded(proof.user).decode(errors="replace")
        known = (await self._accounts.get(player_id)).passkeys if is_code(player_id, ID_LENGTH) else ()
        # A device signs for every port of a host name, and another app there could pass that on with its own `Origin`.
        if not (passkey := next((key for key in known if (key.id, key.origin) == (proof.id, origin)), None)):
            raise Refusal(Why.PASSKEY_UNKNOWN)
        response = {
            "clientDataJSON": proof.client_data,
            "authenticatorData": proof.authenticator_data,
            "signature": proof.signature,
        }
        # Passkeys that sync between devices keep no count.
        known_key = {"credential_public_key": passkey.public_key, "credential_current_sign_count": 0}
        await _verify("verify_authentication_response", proof.id, response, challenge, origin, **known_key)

        def used(account: Account) -> Account:
            if all(key.id != proof.id for key in account.passkeys):
                raise Refusal(Why.PASSKEY_UNKNOWN)  # it was removed meanwhile
            keys = (replace(key, used_at=now.unix) if key.id == proof.id else key for key in account.passkeys)
            return replace(account, passkeys=tuple(keys))

        await self._accounts.change(player_id, used)
        if signed_in := await add_device(self._players, player_id, now):
            return signed_in
        raise Refusal(Why.PASSKEY_UNKNOWN)

    async def _use_challenge(self, client_data: str) -> bytes:
        try:
            challenge = json.loads(_decoded(client_data))["challenge"]
        except (ValueError, LookupError, TypeError, RecursionError):
            challenge = None
        if not (isinstance(challenge, str) and challenge.isascii() and await self._challenges.take(challenge)):
            raise Refusal(Why.PASSKEY_INVALID)
        return _decoded(challenge)


async def _verify(
    check: str, passkey_id: str, response: dict[str, str], challenge: bytes, origin: str, **known: object
) -> Any:
    """Run one of `webauthn`'s checks. It is loaded at first use, and in a thread, since that is slow."""
    verify = getattr(await asyncio.to_thread(import_module, "webauthn"), check)
    credential = {"id": passkey_id, "rawId": passkey_id, "type": "public-key", "response": response}
    expected = {"expected_challenge": challenge, "expected_rp_id": site_of(origin), "expected_origin": origin}
    try:
        return verify(credential=credential, **expected, **known)
    except Exception:  # its parsers raise many kinds
        raise Refusal(Why.PASSKEY_INVALID) from None


def _decoded(text: str) -> bytes:
    try:
        return urlsafe_b64decode(text + "==")
    except ValueError:
        raise Refusal(Why.PASSKEY_INVALID) from None


def _is_numeric(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
