"""Remarks and warnings, and keys under other layouts."""

from playwright.sync_api import expect

from tests.browser.pages.steps import button
from tests.browser.table.playing import prompt
from tests.browser.table.positions import DRAW, KNOCK


def test_the_latest_remark_wins_and_gives_way_to_whose_turn_it_is(sit):
    table = sit(KNOCK, "pass")
    page = table.page
    for key, words in [("o", "Sorted by rank."), ("w", "Their turn. Score 0 to 0."), ("o", "Sorted by suit.")]:
        page.keyboard.press(key)
        expect(prompt(page)).to_contain_text(words)
    expect(prompt(page)).to_contain_text("is playing")

    # With the timers stopped, only the change of turn can end this one.
    page.evaluate("() => { window.setTimeout = () => 0 }")
    page.keyboard.press("w")
    expect(prompt(page)).to_contain_text("Their turn.")
    table.opponent.move("pass")
    expect(prompt(page)).to_have_text("Your turn: draw from the stock")


def test_a_lapse_does_not_hide_the_end_of_the_stock(sit):
    page = sit(KNOCK, DRAW, clock={"turn": 5, "reserve": 0}, stock_count=6).page
    expect(page.locator(".table-warning")).to_contain_text(["Time ran out", "left before a dead hand."])


def test_a_key_is_the_letter_that_is_written_on_it(sit):
    table = sit(KNOCK)
    keyboard = table.page.context.new_cdp_session(table.page)

    def press(key, code):
        for kind in "keyDown", "keyUp":
            keyboard.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})

    press("l", "KeyP")  # Dvorak
    press("o", "KeyS")
    expect(prompt(table.page)).to_have_text("Sorted by rank.")
    expect(button(table.page, "Pass")).to_be_visible()
    press("з", "KeyP")
    table.opponent.read_until(lambda _: table.opponent.view["turn"] == 1)
