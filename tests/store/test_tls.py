"""A Cluster that announces addresses, with a certificate that is only for a name."""

import pytest

from tests.support.certificates import self_signed
from tests.support.client import play
from tests.support.positions import friends
from tests.support.stores import URL_PASSWORD, Cluster
from upcard.store.errors import Unavailable
from upcard.store.redis.client import RedisClient


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return self_signed(tmp_path_factory.mktemp("tls") / "localhost.pem")


@pytest.fixture(scope="module")
def cluster(certificate):
    with Cluster(certificate.parent, replicas=0, certificate=certificate) as cluster:
        yield cluster


def url_of(cluster, host, trusted):
    return f"rediss+cluster://:{URL_PASSWORD}@{host}:{cluster.nodes[0].port}?ssl_ca_certs={trusted}"


async def test_a_game_is_played_on_it(cluster, certificate, serve, connect):
    node = serve(redis_url=url_of(cluster, "localhost", certificate))
    views = await play(*await friends(connect, node, rules={"single_hand": True}))
    assert views[0]["result"]["reason"] == "score"


async def test_a_certificate_for_another_name_or_from_another_signer_is_still_refused(cluster, certificate, tmp_path):
    with pytest.raises(Unavailable, match=r"certificate of Redis at 127\.0\.0\.1:\d+ is for neither"):
        await RedisClient.open(url_of(cluster, "127.0.0.1", certificate))
    with pytest.raises(Unavailable, match="certificate verify failed"):
        await RedisClient.open(url_of(cluster, "localhost", self_signed(tmp_path / "other.pem")))
