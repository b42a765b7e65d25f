"""Fixtures for every test: a real Redis, real servers and connections to them."""

from contextlib import ExitStack

import pytest
from redis.asyncio import Redis

pytest.register_assert_rewrite("tests.support")

from tests.support.client import Client  # noqa: E402
from tests.support.server import Server, new_prefix  # noqa: E402
from upcard.store.redis.local import LocalRedis  # noqa: E402

pytest_plugins = ["tests.support.seed_plugin"]


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    """One Redis for the session. Tests that break Redis start their own."""
    with LocalRedis(tmp_path_factory.mktemp("redis"), {"appendonly": "no"}) as local:
        yield local.url


@pytest.fixture
async def redis(redis_url):
    async with Redis.from_url(redis_url) as client:
        yield client


@pytest.fixture
def key_prefix():
    return new_prefix()


@pytest.fixture(scope="session")
def server(tmp_path_factory, redis_url):
    """A server shared by the tests that neither stop it nor need settings of their own."""
    with Server(tmp_path_factory.mktemp("server"), redis_url=redis_url) as shared:
        yield shared


@pytest.fixture
def serve(tmp_path, redis_url, key_prefix):
    """`serve(*arguments, **settings)` starts a server. Those of one test share a key prefix, so they act as one."""
    with ExitStack() as cleanup:

        def start(*arguments, wait=True, **settings):
            node = Server(tmp_path, *arguments, **{"redis_url": redis_url, "key_prefix": key_prefix, **settings})
            node.start(wait=False)
            cleanup.callback(lambda: print(node.log[-5000:]))  # pytest shows this only for a failed test.
            cleanup.callback(node.stop)
            if wait:
                node.wait_ready()
            return node

        yield start


@pytest.fixture
async def connect():
    """`await connect(server, **fields of hello)` gives a client that has said hello, unless `hello=False`."""
    clients = []

    async def open_client(node, hello=True, **fields):
        clients.append(client := await Client.open(node.ws_url))
        return await client.hello(**fields) if hello else client

    yield open_client
    for client in clients:
        await client.close()
