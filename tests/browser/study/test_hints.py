"""Hints at the live table."""

import re

from playwright.sync_api import expect

from tests.browser.pages.steps import button
from tests.browser.study.steps import SIGNS, STILL, Held, check_working, seen_text
from tests.browser.support import check_accessibility, play_out
from tests.browser.table.positions import DISCARD, position, rig
from tests.browser.table.sweep import LEAST, Sweep

# After the draw there are three runs, one point of deadwood and six cards for gin.
PROMISING = {
    "mine": "7d 8d 9d 4h 5h 6h 9c Tc Jc As",
    "theirs": "2s 5s 8s Js 2c 5c 2d 4d Qd Kh",
    "upcard": "Ks",
    "stock": "Qh",
}


def test_a_hint_not_to_knock_says_why_leaves_knock_plain_and_shows_its_working(open_page, server, peer):
    import upcard.bots.values  # noqa: F401  Fills the cache of compiled code, so that the hint does not wait for it.

    player = peer(server)
    room = player.ok("create", bot="medium")["view"]["room"]
    rig(server, room, position(**PROMISING, plays=DISCARD, stock_count=20))
    hint = player.ok("hint", room=room)["hint"]
    page = open_page(f"{server.url}/r/{room}", token=player.token, **STILL)
    expect(button(page, "Knock")).to_have_class(re.compile("primary"))
    button(page, "Hint").click()
    note = page.locator(".table-note")
    expect(note).to_contain_text("Don’t knock yet: you have six live cards for gin, and would get there first about")
    assert hint["reasons"][0]["text"] in seen_text(note)
    expect(button(page, "Knock")).not_to_have_class(re.compile("primary"))

    button(page, "Why?").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("The coach would discard the.*queen of hearts"))
    knock = next(option for option in hint["options"] if option["move"]["kind"] == "knock")
    check_working(page.get_by_role("dialog", name="The working"), hint, knock)
    check_accessibility(page)
    with Sweep(["wide large"], LEAST) as sweep:
        sweep(page, "the working")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    with Sweep(["wide large bar", ""]) as sweep:
        sweep(page, "a long hint")


def test_a_hint_that_comes_after_a_move_on_another_device_names_the_new_top_card(open_page, server, peer):
    import upcard.bots.values  # noqa: F401

    player = peer(server)
    room = player.ok("create", bot="medium")["view"]["room"]
    rig(server, room, position(**PROMISING, plays=DISCARD, stock_count=20))
    page, proxy = open_page(token=player.token, **STILL), Held("hint")
    proxy.attach(page)
    page.goto(f"{server.url}/r/{room}")
    button(page, "Hint").click()
    player.refresh()
    player.move("discard", card="Qh")
    view = play_out(player, until=lambda view: view["turn"] == view["seat"])
    expect(page.locator(f'.discards [data-card="{view["top_discard"]}"]')).to_be_visible()
    proxy.release()
    button(page, "Why?").click()
    assert f"Take {view['top_discard'].translate(SIGNS)}" in seen_text(page.get_by_role("dialog"))
