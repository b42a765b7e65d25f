"""The checks of the way to the players: the node, the proxy before it, and push. No redirect is followed."""

import re
import ssl
from collections.abc import Iterator
from contextlib import closing
from email.message import Message
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from upcard.cli.doctor.findings import Finding, failed, fine, note
from upcard.settings import Settings

_PATIENCE = 5
_EXAMPLES = "deploy/nginx.conf and deploy/Caddyfile show how."
_UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}
_UNREACHED = OSError, HTTPException, ValueError


class _Answer(NamedTuple):
    status: int
    headers: Message
    text: str


def _get(site: str, path: str, headers: dict[str, str] | None = None) -> _Answer:
    address = urlsplit(site)
    kind = HTTPSConnection if address.scheme == "https" else HTTPConnection
    with closing(kind(address.netloc, timeout=_PATIENCE)) as connection:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return _Answer(response.status, response.headers, response.read(20_000).decode(errors="replace"))


def _cause(error: Exception) -> str:
    return getattr(error, "verify_message", None) or getattr(error, "strerror", None) or str(error) or "no answer"


def check_node(settings: Settings) -> Iterator[Finding]:
    host = "127.0.0.1" if settings.domain or settings.host in ("", "0.0.0.0", "::") else settings.host
    node = f"http://{f'[{host}]' if ':' in host else host}:{settings.port}"
    try:
        answer = _get(node, "/readyz")
    except _UNREACHED:
        yield note(f"None answers at {node}.", "If it should be running, start it, or give its --host and --port.")
        return
    if answer.status == 503:
        yield failed(f"It is not ready: {answer.text[:80]}.", "Its log says why.")
    elif (answer.status, answer.text) != (200, "ready"):
        yield failed(f"Another program answers at {node}.", "Stop that, or give Upcard another --port.")
    else:
        yield fine(f"It is ready at {node}.")


def check_proxy(settings: Settings, site: str | None, typed: str) -> Iterator[Finding]:
    if not site:
        yield note("Not checked, since no setting says where players open the site.", "Give that with --url.")
        return
    if re.fullmatch(r"(\w+://)?[^/]+/[^/]+/?", typed.strip()) and not _is_upcard(site):
        remedy = "Give it a host name to itself, such as gin.example.com."
        yield failed("Upcard does not work under a path.", remedy)
        return
    try:
        yield from _check_through(site)
    except ssl.SSLCertVerificationError as error:
        remedy = "The server's log says why it has no good one." if settings.domain else "Renew it in your proxy."
        yield failed(f"The certificate of {site} is refused ({_cause(error)}).", f"Check the clock. {remedy}")
    except _UNREACHED as error:
        remedy = (
            "Check that the server and its proxy run, that the name leads here, and that no firewall is in the way."
        )
        yield failed(f"{site} cannot be reached from here ({_cause(error)}).", remedy)


def _is_upcard(site: str) -> bool:
    try:
        return 'name="upcard-server"' in _get(site, "/").text
    except _UNREACHED:
        return False


def _check_through(site: str) -> Iterator[Finding]:
    page = _get(site, "/")
    if page.status != 200 or 'name="upcard-server"' not in page.text:
        moved = page.headers["Location"]
        remedy = f"It leads on to {moved[:200]!r}. Give that with --url." if moved else ""
        remedy = remedy or f"Start the server, and have the proxy pass it every path of that name. {_EXAMPLES}"
        yield failed(f"{site} answers {page.status}, and not with this release's page.", remedy)
        return
    findings = [*_check_passed(site, page), *_check_forwarding(site)]
    yield from findings or [fine(f"{site} passes the page, the socket, the cookie and each player's address.")]


def _check_passed(site: str, page: _Answer) -> Iterator[Finding]:
    if "frame-ancestors 'none'" not in "".join(page.headers.get_all("Content-Security-Policy", [])):
        yield failed("The page's Content-Security-Policy is lost.", "Have the proxy leave that header alone.")
    socket = _get(site, "/ws", {**_UPGRADE, "Origin": re.sub(r"^(https:.*):443$|^(http:.*):80$", r"\1\2", site)})
    if "UPCARD_ORIGINS" in socket.text:
        remedy = f"Have the proxy pass the Host header with its port, or list {site} in UPCARD_ORIGINS."
        yield failed("The socket is refused, because the server is not told its own name.", remedy)
    elif socket.status == 429:
        remedy = "List the proxy in UPCARD_TRUSTED_PROXIES, or raise UPCARD_CONNECTIONS_PER_ADDRESS."
        yield failed("The socket is refused, because this address has too many.", remedy)
    elif socket.status != 101:
        remedy = f"Have the proxy pass the Upgrade and Connection headers on /ws. {_EXAMPLES}"
        yield failed(f"The socket does not open ({socket.status}), so nobody can play.", remedy)
    cookie = _get(site, "/session/1", {"Upcard-Scheme": urlsplit(site).scheme})
    if not cookie.text.startswith('{"token"') or "no-store" not in cookie.headers.get("Cache-Control", ""):
        remedy = "Have the proxy pass /session/ with its headers, and never cache it."
        yield failed("The cookie does not work, so Safari forgets its players after a week.", remedy)


def _check_forwarding(site: str) -> Iterator[Finding]:
    shared = "so all players share the limits of one address."
    match _get(site, "/healthz").headers["Upcard-Forwarded"]:
        case "believed":
            return
        case "ignored":
            yield failed(f"The server does not trust the proxy, {shared}", "List it in UPCARD_TRUSTED_PROXIES.")
        case "absent" if site.startswith("https:"):  # a node speaks no TLS, so something stands before it
            yield failed(f"The proxy does not say who is asking, {shared}", "Have it set X-Forwarded-For.")
        case "absent":
            remedy = "If there is a proxy, have it set that, and list it in UPCARD_TRUSTED_PROXIES."
            yield note(f"{site} is reached with no X-Forwarded-For, which is right where there is no proxy.", remedy)
        case _:
            yield note("Whether the server learns each player's address cannot be seen.", "Pass it /healthz too.")


def check_push(settings: Settings, site: str | None) -> Iterator[Finding]:
    if not settings.push:
        yield fine("It is turned off.")
        return
    if site and not site.startswith("https:"):
        yield note(
            "Browsers allow notifications only over HTTPS.", "Serve with --domain, or behind a proxy with HTTPS."
        )
    elif re.search(r"[@/.](example\.(com|net|org)|localhost)\b", settings.push_contact, re.IGNORECASE):
        fact = f"A push service cannot reach you at {settings.push_contact}, and may refuse this server's messages."
        remedy = "Set UPCARD_PUSH_CONTACT to your email address, or UPCARD_PUSH to false."
        yield (failed if site else note)(fact, remedy)
    yield _check_signing(settings)
    for host in settings.push_hosts:
        if "*" not in host:
            yield _check_service(host)


def _check_signing(settings: Settings) -> Finding:
    from upcard.players.webpush import rehearse

    try:
        rehearse(settings.push_contact)
    except Exception as error:
        remedy = "Check UPCARD_PUSH_CONTACT, and install Upcard again with the versions in requirements/runtime.txt."
        return failed(f"A message cannot be made ({type(error).__name__}: {error}).", remedy)
    return fine("A message can be signed and encrypted. The browsers' own services were not contacted.")


def _check_service(host: str) -> Finding:
    try:
        _get(f"https://{host}", "/")
    except _UNREACHED as error:
        remedy = "Correct UPCARD_PUSH_HOSTS, or let this machine reach it."
        return failed(f"The push service {host} cannot be reached ({_cause(error)}).", remedy)
    return fine(f"The push service {host} answers.")
