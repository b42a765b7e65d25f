"""What the house rules and the clocks add to the table."""

import re

from playwright.sync_api import expect

from tests.browser.pages.steps import button
from tests.browser.support import DESKTOP
from tests.browser.table.playing import Mouse, close_alarm, prompt
from tests.browser.table.positions import DISCARD, DRAW, GIN, KNOCK, LAY_OFFS


def test_the_oklahoma_limit_stays_on_screen_and_a_spade_doubles(sit):
    page = sit(GIN | {"upcard": "4s"}, DISCARD, rules={"preset": "oklahoma"}).page
    expect(page.locator(".table-limit")).to_contain_text("Knock on 4 or less ×2")
    button(page, "Gin").click()
    expect(page.locator(".mine [data-lit]")).to_have_count(3)
    Mouse(page).part_with("3h")
    expect(page.locator(".summary-sum dd")).to_have_text(["53", "+ 20", "× 2", "146"])


def test_big_gin_is_confirmed_before_it_is_played(sit):
    table = sit(GIN, DISCARD, rules={"preset": "modern"})
    button(table.page, "Big gin").dblclick()
    assert table.opponent.refresh()["phase"] == "discard"
    button(table.page, "Lay down").click()
    expect(table.page.locator(".summary-sum dd")).to_have_text(["53", "+ 31", "84"])


def test_the_stock_warns_and_the_fiftieth_card_is_taken_only_to_knock(sit):
    cards = GIN | {"stock": "Qd Kh"}
    plays = f"{DISCARD}, discard Qd, draw_stock, discard Kh"
    table = sit(cards, DRAW, rules={"fiftieth_card": True}, stock_count=4)
    page = table.page
    expect(page.locator(".table-warning")).to_have_text("2 draws left before a dead hand.")

    table.lay(cards, plays, stock_count=4)
    expect(prompt(page)).to_contain_text("to knock, or pass")
    button(page, "Take").click()
    expect(page.locator(".mine [data-lit]")).to_have_count(4)
    expect(button(page, "Cancel")).to_have_count(0)
    Mouse(page).part_with("3h")
    close_alarm(page)
    expect(page.get_by_role("heading", name="Gin!")).to_be_visible()

    table.lay(cards, plays, stock_count=4)
    button(page, "Pass").click()
    expect(page.get_by_role("heading", name="A dead hand")).to_be_visible()


def test_an_open_pile_can_be_looked_through(sit):
    page = sit(KNOCK, f"{DISCARD}, discard 9h", rules={"open_pile": True}).page
    button(page, "See all of the pile").click()
    page.reload()
    cards = page.get_by_role("dialog").get_by_role("img")
    expect(cards).to_have_count(2)
    assert [card.get_attribute("aria-label") for card in cards.all()] == ["9 of hearts", "8 of diamonds"]


def test_the_clock_is_right_on_a_device_whose_date_is_wrong_and_a_lapse_is_explained(server, peer, open_page):
    host, guest = peer(server), peer(server)
    code = host.ok("create", clock={"turn": 9, "reserve": 1})["view"]["room"]
    guest.ok("join", room=code)
    pages = [open_page(token=player.token) for player in (host, guest)]
    for page in pages:
        page.add_init_script("const now = Date.now; Date.now = () => now() + 86_400_000")
        page.goto(f"{server.url}/r/{code}")
    button(pages[0], "Deal the cards").click()
    guest.read_until(lambda _: guest.view["turn"] is not None)

    page = pages[guest.view["turn"]]
    expect(page.locator(".seat.me [data-hurry]").get_by_role("timer")).to_have_text(re.compile("0:0[1-9]"))
    expect(page.locator(".table-warning")).to_contain_text("Time ran out")


def test_a_hollywood_game_closes_with_its_own_bonuses(sit):
    won = [(0, 30), (1, 20), (0, 50)]
    table = sit(KNOCK, f"{DISCARD}, knock 9h", rules={"preset": "hollywood"}, won=won, device=DESKTOP)
    page = table.page
    close_alarm(page)
    expect(page.locator(".summary")).to_contain_text("That wins game 1 of the three.")
    expect(page.locator(".sheet tfoot tr").first.locator("td")).to_have_text(["105", "20", "75", "0", "25", "0"])
    expect(page.locator(".sheet-total td")).to_have_text(["265 winner", "40", "", "", "", ""])
    expect(page.locator(".seat-score")).to_have_text(["Game 2 0", "Game 2 75"])
    expect(page.locator(".table-info")).to_contain_text("games 1–0")

    # As the manual says, the game that had closed keeps its bonuses, and the others get none.
    table.opponent.move("resign")
    expect(page.locator(".summary-game")).to_be_visible()
    expect(page.locator(".sheet-total td")).to_have_text(["265 winner", "40", "", "", "", ""])
    expect(page.locator(".sheet-bonus").last.locator("td")).to_have_text(["+100", "", "", "", "", ""])


def test_hollywood_won_by_two_games_to_one_says_so_everywhere(sit):
    table = sit(KNOCK, DRAW, rules={"preset": "hollywood"}, won=[(0, 100), (0, 100), (1, 63)], device=DESKTOP)
    page = table.page
    page.keyboard.press("w")
    expect(prompt(page)).to_contain_text("Games 2 to 0. In game 3, 0 to 63.")
    table.lay(LAY_OFFS, f"{DISCARD}, knock Ts", won=[(0, 100), (0, 100), (1, 99)])
    close_alarm(page)
    expect(page.locator(".seat-score")).to_have_text(["Games 1", "Games 2"])
    expect(page.locator(".table-info")).to_contain_text("games 2–1")
    expect(page.locator(".sheet-games td")).to_have_text("2–1")
    expect(page.locator(".summary-hand .long-name")).to_have_text("\u2068Sam\u2069")
    expect(page.locator(".summary-hand h2")).to_contain_text("undercut you")

    page.goto(table.server.url)
    expect(page.locator(".game-link .tag")).to_have_text("Finished")
    expect(page.locator(".game-link small")).to_have_text(re.compile("^Games 2–1 · Hollywood · "))
