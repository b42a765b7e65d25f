from dataclasses import dataclass

import pytest
from playwright.sync_api import Page, expect

from tests.browser.support import Peer
from tests.browser.table.playing import LAPTOP, STILL
from tests.browser.table.positions import position, rig
from tests.support.server import Server


@dataclass
class Sitting:
    """A page in seat 0, and a bare socket in seat 1."""

    server: Server
    code: str
    page: Page
    opponent: Peer

    def lay(self, cards, plays="", **options):
        """Put a position on the table."""
        version = rig(self.server, self.code, position(**cards, plays=plays, **options))
        self.opponent.read_until(lambda _: self.opponent.view["version"] >= version)


@pytest.fixture
def sit(server, peer, open_page):
    """`sit(cards, plays, rules=, names=, clock=, device=, **position options)` opens a page on that position."""

    def sit_down(cards, plays="", rules=None, names=("Ann", "Sam"), clock=None, device=None, query="", **options):
        host, guest = (peer(server, name=name) for name in names)
        code = host.ok("create", rules=rules, clock=clock)["view"]["room"]
        guest.ok("join", room=code)
        host.close()
        page = open_page(token=host.token, **LAPTOP | STILL | (device or {}))
        sitting = Sitting(server, code, page, guest)
        sitting.lay(cards, plays, **options)
        page.goto(f"{server.url}/r/{code}{query}")
        expect(page.locator(".table")).to_be_visible()
        return sitting

    return sit_down
