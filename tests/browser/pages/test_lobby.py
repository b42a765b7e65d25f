import re
import time

from playwright.sync_api import expect

from tests.browser.pages.steps import button, check_screen, expect_dealt, heading, pair
from tests.browser.pages.test_absence import HIDE, clock_bar, missed
from tests.browser.support import PHONE, check_accessibility, run_aside
from tests.support.positions import change_player, skip_time, stored_room
from tests.support.waiting import wait_until
from upcard.ratings import Rating


def meet(stranger):
    stranger.ok("queue")
    room = stranger.read_until(lambda message: message["type"] == "matched")["room"]
    stranger.ok("join", room=room)
    stranger.move("ready")
    return room


def test_a_player_waits_with_a_bot_until_a_stranger_comes(open_page, serve, peer):
    server = serve(show_up_seconds=600)
    page = open_page(**PHONE)
    page.clock.install()
    page.goto(server.url)
    expect(page.get_by_text("1 online · 0 waiting · 0 playing")).to_be_visible()
    page.get_by_role("link", name="Find an opponent").click()
    expect(page.get_by_text("1 online · 1 waiting · 0 playing")).to_be_visible()
    page.clock.set_system_time(time.time() + 16)
    check_screen(page, "It is quiet just now")
    button(page, "Play the Medium bot meanwhile").click()
    expect_dealt(page)

    page.reload()
    expect(page.get_by_text("Looking for an opponent")).to_be_visible()
    expect_dealt(page)
    check_accessibility(page)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    room = meet(peer(server, name="Stranger"))
    check_screen(page, "We have found you an opponent")
    expect(page.get_by_role("main")).to_contain_text(re.compile(r"Stranger.* is a person.*is rated.*Start within"))
    assert run_aside(stored_room(server, room)).game.hand is None
    button(page, "Start the game").click()
    expect_dealt(page)
    assert page.url.endswith(f"/r/{room}")
    expect(page.get_by_text("Looking for an opponent")).to_have_count(0)
    page.go_back()
    expect(clock_bar(page)).to_contain_text(re.compile("Your rated game against .*Stranger.* is running"))


def test_a_player_who_is_found_an_opponent_and_does_not_come_is_not_dealt_in(open_page, serve, peer):
    server = serve(show_up_seconds=600)
    player, stranger = peer(server), peer(server)
    page = open_page(f"{server.url}/queue", token=player.token)
    wait_until(lambda: player.ok("lobby")["lobby"]["ticket"])
    page.evaluate(HIDE, True)
    room = meet(stranger)
    expect(page).to_have_title(re.compile("We have found you an opponent"))
    wait_until(lambda: not stranger.refresh()["players"][1 - stranger.view["seat"]]["connected"])
    run_aside(skip_time(server, 601))
    expect(missed(page)).to_contain_text("is void")
    expect(heading(page, "Pull up a chair")).to_be_visible()
    assert run_aside(stored_room(server, room)).game.hand is None
    wait_until(lambda: stranger.ok("lobby")["lobby"]["ticket"])


def test_a_player_changes_pool_and_stops_looking(open_page, server, peer):
    player = peer(server)
    page = open_page(f"{server.url}/queue", token=player.token)

    def pool():
        return (player.ok("lobby")["lobby"]["ticket"] or {}).get("pool")

    wait_until(lambda: pool() == "rated")
    page.get_by_label("One casual hand").check()
    wait_until(lambda: pool() == "casual")
    button(page, "Stop looking").click()
    expect(heading(page, "Pull up a chair")).to_be_visible()
    assert pool() is None


def test_a_search_ends_with_its_tab_and_with_its_player(open_page, serve, peer):
    server = serve()
    player = peer(server)
    background = open_page(server.url, token=player.token)
    searching = background.context.new_page()
    searching.goto(f"{server.url}/queue")
    search = background.get_by_role("complementary", name="Looking for an opponent")
    expect(search).to_be_visible()
    searching.close()
    expect(search).to_have_count(0)
    assert player.ok("lobby")["lobby"]["ticket"] is None

    background.get_by_role("link", name="Find an opponent").click()
    wait_until(lambda: player.ok("lobby")["lobby"]["ticket"])
    player.ok("delete_player")
    button(background, re.compile("afresh|new player", re.IGNORECASE)).click()
    for _ in range(2):
        expect(background.get_by_text("1 online · 0 waiting")).to_be_visible()
        expect(heading(background, "Pull up a chair")).to_be_visible()
        background.reload()


def test_a_no_show_sends_the_other_back_to_the_queue_and_earns_a_wait(open_page, serve, peer):
    server = serve(show_up_seconds=600)
    absent = peer(server)
    run_aside(change_player(server, absent.player["id"], strikes=(("an earlier game", int(time.time())),)))
    page = open_page(f"{server.url}/queue")
    absent.ok("queue")
    room = absent.read_until(lambda message: message["type"] == "matched")["room"]
    wait_until(lambda: any(run_aside(stored_room(server, room)).game.coming.entropy), "the page to be ready")
    run_aside(skip_time(server, 601))
    expect(page.get_by_text("Your opponent did not turn up")).to_be_visible()
    page.get_by_label("One casual hand").check()
    expect(page.get_by_text("Your opponent did not turn up")).to_have_count(0)

    wait_until(lambda: absent.ok("lobby")["lobby"]["cooldown"])
    waiting = open_page(token=absent.token)
    waiting.clock.install()
    waiting.goto(f"{server.url}/queue")
    check_screen(waiting, "A short wait")
    expect(waiting.get_by_role("timer")).to_have_text(re.compile(r"[01]:\d\d"))
    expect(waiting.get_by_role("complementary", name="While you were away")).to_contain_text("is void")
    button(waiting, "OK").click()

    waiting.get_by_role("link", name="Play meanwhile").click()
    button(waiting, re.compile("^Easy")).click()
    expect_dealt(waiting)
    waiting.reload()
    search = waiting.get_by_role("complementary", name="Looking for an opponent")
    expect(search).to_contain_text(re.compile(r"starts in [01]:\d\d"))
    run_aside(change_player(server, absent.player["id"], strikes=()))
    waiting.clock.fast_forward(60_000)
    expect(search).to_contain_text("Looking for an opponent")
    assert absent.ok("lobby")["lobby"]["ticket"]["pool"] == "rated"


def test_a_settled_rating_is_on_the_leaderboard(open_page, serve, peer):
    server = serve()
    champion, loser = peer(server, name="W" * 24), peer(server)
    run_aside(change_player(server, champion.player["id"], rating=Rating(1500, 90, 10, 10)))
    pair(champion, loser)
    loser.move("resign")
    (standing,) = wait_until(lambda: champion.ok("leaderboard")["leaderboard"])
    page = open_page(f"{server.url}/r/{loser.view['room']}", token=champion.token, **PHONE)
    expect(page.locator("#account")).to_contain_text("Rating +0. A game given up while still open earns nothing.")
    page.goto(f"{server.url}/leaderboard")
    expect(page.get_by_role("row", name="WWW")).to_contain_text(f"You{standing['rating']}")
    check_screen(page, "Leaderboard")
