"""Steps that the tests of deals and replays share."""

from playwright.sync_api import expect

from tests.browser.pages.steps import button, expect_dealt
from tests.browser.support import PHONE, lan_url, play_out

CHECKED, UNCHECKED, MISMATCH = "Deal checked", "Deal unchecked", "Deal did not match"
STILL = {**PHONE, "reduced_motion": "reduce"}  # the cheapest page to draw
LONG_GAME = {"target": 500}  # so that no first hand ends it


def settled(view):
    return view["settlement"] is not None


def visit(page, server, room):
    """Open the table over plain HTTP, and wait for the deal."""
    page.goto(f"{lan_url(server)}/r/{room}")
    expect_dealt(page)


def finish_hand(*peers):
    return play_out(*peers, until=settled)


def play_without_knocking(*peers, until):
    """Pass, draw from the stock and discard until `until(view)` holds for the first. No deal can cut this short."""
    while not until(view := peers[0].refresh()):
        mover = peers[view["turn"] != view["seat"]]
        legal = mover.refresh()["legal"]
        kind = next(kind for kind in ("pass", "draw_stock", "discard") if kind in legal)
        mover.move(kind, **{"card": legal[kind][0]} if legal[kind] else {})


def resign(peer):
    """Returns the deal that this reveals."""
    peer.refresh()
    return peer.move("resign")["view"]["settlement"]["deal"]


def expect_mark(page, mark, why=None):
    """The deal has this mark, and its explanation gives this reason."""
    expect(page.locator(".deal-mark")).to_have_text(mark)
    if mark != MISMATCH:
        expect(page.get_by_role("dialog")).to_have_count(0)
    if why:
        button(page, mark).click()
        expect(page.get_by_role("dialog")).to_contain_text(why)
        button(page, "Close").click()
