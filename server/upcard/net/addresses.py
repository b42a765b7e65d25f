"""Where a connection comes from, and whether its page may connect."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import TypeAlias

from websockets.datastructures import Headers

Address: TypeAlias = IPv4Address | IPv6Address
Proxies: TypeAlias = Sequence[IPv4Network | IPv6Network]


def _parse(text: str) -> Address | None:
    text = text.strip()
    if text.startswith("[") or text.count(":") == 1:  # some proxies add the port
        text = text.removeprefix("[").partition("]" if text.startswith("[") else ":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_proxy(peer: str, proxies: Proxies) -> bool:
    address = _parse(peer) if proxies else None
    return address is not None and any(address in network for network in proxies)


def client_address(peer: str, forwarded: Sequence[str], proxies: Proxies) -> str:
    """The nearest hop that is not a trusted proxy. Anything further out is the client's own claim."""
    hops = [hop for header in forwarded for hop in header.split(",")]
    while hops and is_proxy(peer, proxies) and _parse(hops[-1]):
        peer = hops.pop()
    address = _parse(peer)
    # One home has a whole IPv6 /64.
    return str(IPv6Network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)


def origin_allowed(headers: Headers, listed: Sequence[str]) -> bool:
    """Programs send no Origin. A page must be this server's own, or listed."""
    origins = headers.get_all("Origin")
    if not origins:
        return True
    origin = origins[0].lower()
    own = [f"{scheme}://{host.lower()}" for host in headers.get_all("Host") for scheme in ("http", "https")]
    return len(origins) == 1 and (origin in own or origin in (each.lower().rstrip("/") for each in listed))
