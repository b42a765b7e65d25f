import re
import time

from playwright.sync_api import expect

from tests.browser.pages.steps import button, check_screen, expect_dealt, heading, pair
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
    server = serve()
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
    page.wait_for_url(f"**/r/{room}")
    expect_dealt(page)
    expect(page.get_by_text("Looking for an opponent")).to_have_count(0)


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

    wait_until(lambda: absent.ok("lobby")["lobby"]["cooldown"])
    waiting = open_page(f"{server.url}/queue", token=absent.token)
    check_screen(waiting, "A short wait")
    expect(waiting.get_by_role("timer")).to_have_text(re.compile(r"[01]:\d\d"))


def test_a_settled_rating_is_on_the_leaderboard(open_page, serve, peer):
    server = serve()
    champion, loser = peer(server, name="W" * 24), peer(server)
    run_aside(change_player(server, champion.player["id"], rating=Rating(1500, 90, 9, 9)))
    pair(champion, loser)
    loser.move("resign")
    (standing,) = wait_until(lambda: champion.ok("leaderboard")["leaderboard"])
    page = open_page(f"{server.url}/leaderboard", token=champion.token, **PHONE)
    expect(page.get_by_role("row", name="WWW")).to_contain_text(f"You{standing['rating']}")
    check_screen(page, "Leaderboard")
