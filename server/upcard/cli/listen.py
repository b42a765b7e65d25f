"""Opening the server's listening sockets."""

import errno
import socket
import sys
from contextlib import ExitStack, suppress
from typing import Any

from upcard.cli.failure import fail

# Deep, because every player reconnects at once after a restart. The kernel caps it at net.core.somaxconn.
_BACKLOG = 8192
_MOST_OPEN_FILES = 1 << 20
_FLAGS = "--host (UPCARD_HOST)", "--port (UPCARD_PORT)"

Address = tuple[socket.AddressFamily, tuple[Any, ...]]


def listen(host: str, port: int, workers: int = 1, names: tuple[str, str] = _FLAGS) -> list[list[socket.socket]]:
    """The listening sockets of each worker: one for every address of `host`. Port 0 picks a free port.

    `names` are those of the settings that gave the host and the port.
    """
    host_name, port_name = names
    try:
        sockets = _bind_all(_resolve(host), port, shared=False)
        # Only Linux spreads connections evenly over sockets that share a port. Elsewhere the workers take turns.
        if workers == 1 or sys.platform != "linux":
            return [sockets] * workers
        # That first, exclusive bind showed that the port is free: a shared one would silently join another server.
        addresses = [(each.family, each.getsockname()) for each in sockets]
        port = sockets[0].getsockname()[1]
        close([sockets])
        return [_bind_all(addresses, port, shared=True) for _ in range(workers)]
    except (socket.gaierror, UnicodeError):
        fail(f"{host_name} cannot be used. {host!r} is no known name or address. Use 127.0.0.1, or 0.0.0.0 for all.")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is already in use. Stop what is using it, or choose another with {port_name}.")
        if error.errno == errno.EACCES:
            fail(f"This user may not listen on port {port}. Choose one above 1023 with {port_name}.")
        fail(f"{host_name} cannot be used ({error.strerror}). Use 127.0.0.1, 0.0.0.0 or an address of this machine.")


def close(sockets: list[list[socket.socket]]) -> None:
    for group in sockets:
        for each in group:
            each.close()


def raise_open_files_limit() -> None:
    """Every player is an open file, and the usual soft limit is 1,024, or 256 on macOS."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
    while wanted > soft != resource.RLIM_INFINITY:
        with suppress(ValueError, OSError):
            return resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        wanted //= 2  # macOS refuses values that its own hard limit allows.


def _resolve(host: str) -> list[Address]:
    found = socket.getaddrinfo(host or None, 0, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    return list(dict.fromkeys((family, address) for family, _, _, _, address in found))


def _bind_all(addresses: list[Address], port: int, shared: bool) -> list[socket.socket]:
    sockets: list[socket.socket] = []
    with ExitStack() as undo:
        for index, (family, address) in enumerate(addresses):
            try:
                bound = socket.create_server(
                    (address[0], port, *address[2:]),
                    family=family,
                    backlog=_BACKLOG,
                    reuse_port=shared,
                    dualstack_ipv6=address[0] == "::" and len(addresses) == 1,
                )
            except OSError as error:
                # `localhost` names ::1 even on machines that have IPv6 turned off.
                others = bool(sockets) or index + 1 < len(addresses)
                if others and error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
                    continue
                raise
            sockets.append(undo.enter_context(bound))
            port = bound.getsockname()[1]
        undo.pop_all()
    return sockets
