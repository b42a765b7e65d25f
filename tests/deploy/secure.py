"""Reaching a site over TLS, on loopback."""

import http.client
import ssl
from contextlib import closing

from tests.support.client import Client, play, sit_down

DOMAIN = "gin.upcard.test"
READY = f"Upcard is ready at https://{DOMAIN}\n"


def https_get(port, path, authority):
    context = ssl.create_default_context(cafile=authority)
    with closing(http.client.HTTPSConnection("localhost", port, context=context, timeout=10)) as connection:
        connection.request("GET", path)
        return connection.getresponse().read()


async def through(name, port, authority, **options):
    tls, site = ssl.create_default_context(cafile=authority), f"{name}:{port}".removesuffix(":443")
    return await Client.open(f"wss://{site}/ws", host="127.0.0.1", ssl=tls, origin=f"https://{site}", **options)


async def play_a_game(*way):
    players = [await (await through(*way)).hello() for _ in range(2)]
    await sit_down(*players, rules={"single_hand": True})
    assert (await play(*players))[0]["result"]["reason"] == "score"
    return players
