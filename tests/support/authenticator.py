"""A passkey kept in Python, which signs as a device would."""

import hashlib
import json
import os
from base64 import urlsafe_b64encode

import cbor2
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


class Authenticator:
    def __init__(self, origin, user):
        self.origin, self.user, self.id = origin, user, os.urandom(16)
        self.key = ec.generate_private_key(ec.SECP256R1())

    def create(self, asked):
        """The fields of `add_passkey`, for the reply to `passkey_challenge`."""
        point = self.key.public_key().public_numbers()
        key = cbor2.dumps({1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)})
        data = self._data(asked, 0x45) + bytes(16) + len(self.id).to_bytes(2) + self.id + key
        attestation = cbor2.dumps({"fmt": "none", "attStmt": {}, "authData": data})
        return self._encoded(credential=self.id, client_data=self._client(asked, "create"), attestation=attestation)

    def get(self, asked):
        """The `passkey` of `hello`."""
        data, client = self._data(asked, 0x05), self._client(asked, "get")
        signature = self.key.sign(data + hashlib.sha256(client).digest(), ec.ECDSA(SHA256()))
        return self._encoded(
            id=self.id, client_data=client, authenticator_data=data, signature=signature, user=self.user.encode()
        )

    def _data(self, asked, flags):
        return hashlib.sha256(asked["site"].encode()).digest() + bytes([flags]) + bytes(4)

    def _client(self, asked, deed):
        return json.dumps({"type": f"webauthn.{deed}", "challenge": asked["challenge"], "origin": self.origin}).encode()

    def _encoded(self, **parts):
        return {name: encoded(part) for name, part in parts.items()}
