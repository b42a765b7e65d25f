"""`serve --domain`: a Caddy in front of the node, which gets and renews the certificate."""

import errno
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import structlog

from upcard.cli.failure import fail
from upcard.runtime.child import Child
from upcard.settings import Settings
from upcard.store.redis.fetch import FetchError, fetch

log = structlog.get_logger()

_OLDEST = (2, 8)
_WATCH_SECONDS = 0.1
_RESTART_SECONDS = 2
_NOT_HERE = "Point its A record, and any AAAA record, at this machine's public address"
# By the certificate authority's name for the problem. Only it can see this machine from outside.
_REMEDIES = {
    "acme:error:dns|Could not resolve": f"The name leads nowhere yet. {_NOT_HERE}",
    "acme:error:connection|Failed to connect": (
        f"Nothing answered where the name leads. {_NOT_HERE}, and open ports 80 and 443 in any firewall"
    ),
    "acme:error:(unauthorized|tls)": f"Another server answered where the name leads. {_NOT_HERE}",
    "acme:error:caa": "The name's CAA record forbids this certificate authority. Add it to that record",
    "acme:error:rejectedIdentifier|does not qualify": "The certificate authority refuses this name. Use a public one",
    "acme:error:rateLimited": "The certificate authority has been asked too often. Leave the server running, and wait",
}
_OTHER_REMEDY = "Check that this machine can reach the internet, and that its clock is right"


def check_ports(host: str, settings: Settings) -> None:
    """Before Caddy tries, which would only say that it cannot bind."""
    for port in settings.https_port, settings.http_port:
        try:
            socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                fail(
                    f"--domain needs port {port}, which is in use, probably by a web server. Stop that, "
                    "or leave out --domain and put Upcard behind it, as in docs/hosting.md."
                )
            if error.errno == errno.EACCES:
                fail(
                    f"--domain needs port {port}, which this user may not listen on. Run it under systemd, as in "
                    "docs/hosting.md, or allow it until the machine restarts: "
                    f"sudo sysctl net.ipv4.ip_unprivileged_port_start={min(port, settings.http_port)}"
                )
            fail(f"Cannot listen on {host} ({error.strerror}). With --domain, leave out --host (UPCARD_HOST).")


def _find() -> Path:
    if found := shutil.which("caddy"):
        with suppress(OSError, subprocess.TimeoutExpired):
            banner = subprocess.run([found, "version"], capture_output=True, text=True, timeout=10).stdout
            if (version := re.match(r"v?(\d+)\.(\d+)", banner)) and tuple(map(int, version.groups())) >= _OLDEST:
                return Path(found)
    oldest = ".".join(map(str, _OLDEST))
    try:
        return fetch(f"caddy >={oldest}") / "bin" / "caddy"
    except FetchError as error:
        fail(f"No Caddy {oldest} or later is installed, and fetching one failed ({error}). Install one.")


def _config(settings: Settings, host: str, node_port: int, folder: Path) -> dict[str, Any]:
    """There is no access log: a room's link is its key."""
    proxy = {
        "handler": "reverse_proxy",
        "upstreams": [{"dial": f"127.0.0.1:{node_port}"}],
        "transport": {"protocol": "http", "keep_alive": {"enabled": False}},  # a node closes after each response
        "headers": {"response": {"set": {"Strict-Transport-Security": ["max-age=31536000"]}}},
    }
    server = {
        "listen": [f"{f'[{host}]' if ':' in host else host}:{settings.https_port}"],
        "protocols": ["h1", "h2"],
        "routes": [{"match": [{"host": [settings.domain]}], "handle": [proxy]}],
    }
    issuer = {"module": "acme"} | ({"ca": settings.acme_url} if settings.acme_url else {})
    ports = {"http_port": settings.http_port, "https_port": settings.https_port}
    return {
        "admin": {"disabled": True, "config": {"persist": False}},
        "storage": {"module": "file_system", "root": str(folder)},
        "logging": {"logs": {"default": {"encoder": {"format": "json"}}}},
        "apps": {
            "http": {**ports, "grace_period": "2s", "servers": {"upcard": server}},
            "tls": {"automation": {"policies": [{"issuers": [issuer]}]}},
        },
    }


class Caddy:
    """`host` is the address that it listens on, and empty for all."""

    def __init__(self, settings: Settings, host: str, node_port: int) -> None:
        self._settings, self._host = settings, host
        self._folder = settings.data_dir.expanduser().resolve() / "caddy"
        self._program = _find()
        self._closing = threading.Event()
        self._keeper: threading.Thread | None = None
        try:
            self._folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder.mkdir(mode=0o700, exist_ok=True)
            (self._folder / "caddy.json").write_text(json.dumps(_config(settings, host, node_port, self._folder)))
        except OSError as error:
            fail(f"Cannot keep the certificate in {self._folder} ({error.strerror}). Choose another --data-dir.")

    def start(self, on_ready: Callable[[], None]) -> None:
        """`on_ready` is called from another thread, once a browser would get a certificate."""
        self._keeper = threading.Thread(target=self._keep, args=(on_ready,), name="caddy", daemon=True)
        self._keeper.start()

    def stop(self) -> None:
        self._closing.set()
        if self._keeper:
            self._keeper.join()

    def _keep(self, on_ready: Callable[[], None]) -> None:
        ready = False
        while not self._closing.is_set():
            homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self._folder))
            command = [str(self._program), "run", "--config", str(self._folder / "caddy.json")]
            child = Child(command, env=os.environ | homes, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            reader = threading.Thread(target=self._relay_log, args=(child,), name="caddy-log", daemon=True)
            reader.start()
            while child.running and not self._closing.wait(_WATCH_SECONDS):
                if not ready and (ready := self._has_certificate()):
                    on_ready()
            status = child.stop(patience=5)
            reader.join()
            if not self._closing.is_set():
                log.error("Caddy stopped, starting it again", status=status)
                self._closing.wait(_RESTART_SECONDS)

    def _has_certificate(self) -> bool:
        from cryptography import x509

        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        # Caddy has checked it. This machine need not trust its authority.
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        address = self._host or "127.0.0.1", self._settings.https_port
        with (
            suppress(OSError),
            socket.create_connection(address, timeout=2) as connection,
            context.wrap_socket(connection, server_hostname=self._settings.domain) as secured,
        ):
            certificate = x509.load_der_x509_certificate(secured.getpeercert(binary_form=True) or b"")
            return certificate.not_valid_after_utc > datetime.now(UTC)
        return False

    def _relay_log(self, child: Child) -> None:
        """Only what concerns the certificate or a failed start: its other errors quote players' requests."""
        assert child.process.stdout
        with child.process.stdout as lines:
            for line in lines:
                try:
                    event = json.loads(line)
                except ValueError:
                    if line.startswith(b"Error:"):
                        log.error("Caddy cannot start", cause=line.decode(errors="replace").strip())
                    continue
                if isinstance(event, dict) and event.get("logger") in ("tls.obtain", "tls.renew"):
                    self._explain(event.get("msg", ""), str(event.get("error", "")))

    def _explain(self, message: str, error: str) -> None:
        domain = self._settings.domain
        if message.endswith("successfully"):
            log.info("certificate issued", domain=domain)
        elif message == "could not get certificate from issuer" and not self._closing.is_set():
            remedy = next((remedy for sign, remedy in _REMEDIES.items() if re.search(sign, error)), _OTHER_REMEDY)
            log.error(f"No certificate could be had for {domain}. {remedy}. It is tried again by itself.", cause=error)


@contextmanager
def running(settings: Settings, host: str, node_port: int) -> Iterator[Caddy]:
    caddy = Caddy(settings, host, node_port)
    try:
        yield caddy
    finally:
        caddy.stop()
