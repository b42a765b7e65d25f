from ipaddress import ip_network

import pytest
from websockets.datastructures import Headers

from upcard.net.addresses import client_address, origin_allowed

PROXIES = [ip_network("127.0.0.1"), ip_network("198.51.100.0/24")]


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("203.0.113.9", ["192.0.2.1"], "203.0.113.9"),
        ("127.0.0.1", [], "127.0.0.1"),
        ("127.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.66, 192.0.2.1, 198.51.100.4"], "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.66", "192.0.2.1:4711"], "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.1, nonsense"], "127.0.0.1"),
        ("::ffff:127.0.0.1", ["[2001:db8::1:2]:80"], "2001:db8::/64"),
        ("2001:db8::7", [], "2001:db8::/64"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(peer, forwarded, address):
    assert client_address(peer, forwarded, PROXIES) == address


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        (None, True),
        ("https://gin.example", True),
        ("http://GIN.example", True),
        ("https://club.example", True),
        ("https://gin.example:8443", False),
        ("https://gin.example.evil.example", False),
        ("null", False),
    ],
)
def test_only_our_own_and_listed_pages_may_connect(origin, allowed):
    headers = Headers({"Host": "gin.example"} | ({"Origin": origin} if origin else {}))
    assert origin_allowed(headers, ["https://club.example/"]) is allowed
