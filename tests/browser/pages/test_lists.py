from playwright.sync_api import expect

from tests.browser.pages.steps import button, seat
from tests.browser.support import PHONE


def beat(player, rival):
    seat(rival, player)
    for each in (rival, player):
        each.move("ready")
    rival.move("resign")
    player.ok("history")  # which has the game by the time that it answers
    rival.close()


def look_again(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_every_rival_and_game_can_be_reached_even_after_one_more_ends_elsewhere(open_page, server, peer):
    player, names = peer(server), [f"Rival {number}" for number in range(24)]
    for name in names[:23]:
        beat(player, peer(server, name=name))
    page = open_page(f"{server.url}/me/rivals", token=player.token, **PHONE)
    button(page, "Show more (20 of 23 so far)").tap()
    shown = page.locator(".rivals h2")
    expect(shown).to_have_count(23)
    assert sorted(name.strip() for name in shown.all_inner_texts()) == sorted(names[:23])
    expect(page.get_by_text("Show more")).to_have_count(0)

    history = page.context.new_page()
    history.goto(f"{server.url}/me/history")
    button(history, "Show older games").tap()
    games = history.locator(".row-list bdi")
    expect(games).to_have_count(23)

    beat(player, peer(server, name=names[23]))
    look_again(page)
    button(page, "Show more (20 of 24 so far)").tap()
    expect(shown).to_have_count(24)
    assert sorted(name.strip() for name in shown.all_inner_texts()) == sorted(names)
    look_again(history)
    expect(games.first).to_have_text(names[23])
    button(history, "Show older games").tap()
    expect(games).to_have_text(names[::-1])


def test_a_number_that_the_picker_hides_comes_back(open_page, server, peer):
    player = peer(server)
    page = open_page(f"{server.url}/?dialog=house-rules", token=player.token)
    page.locator(".rules-dialog summary").click()
    target, limit = (page.locator(".number-field input").nth(index) for index in (0, 1))
    target.fill("250")
    limit.fill("7")
    for on in (True, False):
        page.locator(".rules-dialog details .option input").first.set_checked(on)
    page.get_by_role("radio", name="One hand", exact=True).check()
    button(page, "Done").click()
    expect(page.get_by_text("One hand of Classic, with changes").first).to_be_visible()
    page.get_by_role("button", name="Easy").click()
    expect(page.locator(".table")).to_contain_text("Single hand")

    page.goto(f"{server.url}/?dialog=house-rules")
    page.get_by_role("radio", name="A game", exact=True).check()
    expect(target).to_have_value("250")
    expect(limit).to_have_value("7")
