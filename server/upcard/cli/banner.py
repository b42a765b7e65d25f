"""What `serve` prints once it is ready: where to play, and a QR code for phones on the same network."""

import io
import sys
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr
import segno

# Bridges and tunnels of containers, virtual machines and VPNs, which a phone in the same house cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "bridge", "cni", "podman", "lxc", "tun", "utun", "wg")


def banner(host: str, port: int, lan: list[str]) -> str:
    """`host` is the numeric address that the server is bound to, and `lan` its addresses for other devices."""
    address = ip_address(host)
    ready = f"Upcard is ready at {_url('127.0.0.1' if address.is_unspecified else host, port)}"
    if lan:
        return f"{ready}\nOn your network: {' or '.join(lan)}\n{_qr_code(lan[0])}"
    if address.is_loopback:
        return f"{ready}\nTo let other devices on your network play, add --host 0.0.0.0"
    return ready


def lan_urls(host: str, port: int) -> list[str]:
    """Where other devices reach a server that is bound to the numeric address `host`."""
    address = ip_address(host)
    if address.is_unspecified:
        return [_url(each, port) for each in lan_addresses(_interfaces())]
    return [] if address.is_loopback else [_url(host, port)]


def lan_addresses(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Of pairs of an interface's name and IPv4 address, those that a phone might reach, the likeliest first."""
    usable = [(name, IPv4Address(text)) for name, text in interfaces]
    usable = [(name, address) for name, address in usable if not (address.is_loopback or address.is_link_local)]
    real = [address for name, address in usable if not name.startswith(_VIRTUAL)]
    chosen = real or [address for _, address in usable]
    chosen.sort(key=lambda address: (not str(address).startswith("192.168."), not address.is_private))
    return [str(address) for address in chosen]


def _interfaces() -> list[tuple[str, str]]:
    return [(each.nice_name, ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(url, micro=False).terminal(drawing, border=2, compact=blocks)
    lines = drawing.getvalue().splitlines()
    if blocks and sys.stdout.isatty():
        # The blocks are the light squares, so the code would be inverted on a light terminal.
        lines = [f"\x1b[97;40m{line}\x1b[0m" for line in lines]
    return "\n".join(lines)
