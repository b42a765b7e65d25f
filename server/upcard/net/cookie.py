"""The cookie that brings a browser's token back after the browser has erased what the page stored.

It holds the token itself, so whatever ends the token ends the cookie, on any node. A socket never looks at it.
"""

import json
import re

from websockets.http11 import Request, Response

from upcard.net.static import plain
from upcard.players.identity import is_signed_in
from upcard.players.storage import Players
from upcard.store.errors import Unavailable, Unreadable

# Cookies ignore the port, so it is in the path: no ordinary request to another app on this host carries the cookie.
PATH = re.compile(r"/session/[0-9]{1,5}")
_NAME = "upcard"
_SECONDS = 400 * 86_400  # the most that browsers allow
_MOST_COOKIES = 4


async def respond(players: Players, request: Request) -> Response:
    """Answers `{"token": ...}` with the first that works of the token sent, the cookie's and the spare, or null."""
    # No other origin's page can send this header, since that needs a CORS preflight, and none is granted.
    schemes = request.headers.get_all("Upcard-Scheme")
    if request.method != "GET" or schemes not in (["http"], ["https"]):
        return plain(403, "Only this site's own page may ask.\n")
    sent, spare = (request.headers.get_all(name)[:1] for name in ("Upcard-Token", "Upcard-Spare"))
    cookies = _in_cookies(request)
    try:
        token = await _first_that_works(players, [*sent, *cookies, *spare])
    except (Unavailable, Unreadable):
        return plain(503, "Try again.\n")
    response = plain(200, json.dumps({"token": token}))
    if token or cookies:  # with neither, this reply must not undo another tab's
        path, secure = request.path.partition("?")[0], "; Secure" if schemes == ["https"] else ""
        attributes = f"Path={path}; Max-Age={_SECONDS if token else 0}; HttpOnly; SameSite=Strict{secure}"
        response.headers["Set-Cookie"] = f"{_NAME}={token or ''}; {attributes}"
    return response


async def _first_that_works(players: Players, tokens: list[str]) -> str | None:
    for token in tokens:
        if await is_signed_in(players, token):
            return token
    return None


def _in_cookies(request: Request) -> list[str]:
    """Split here because the library's parser gives up at another app's odd cookie, and keeps only one of a name."""
    pairs = (pair.strip().partition("=") for header in request.headers.get_all("Cookie") for pair in header.split(";"))
    return [value for name, _, value in pairs if name == _NAME][:_MOST_COOKIES]
