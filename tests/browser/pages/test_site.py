"""What the operator's settings, and their mistakes, show on the page."""

import re

from playwright.sync_api import expect

from tests.browser.pages.steps import button, check_screen, heading
from tests.browser.support import PHONE, Peer, check_fits
from tests.support.rewriting import rewriting
from tests.support.server import upcard

NAME, NOTICE = 'Ann & Bo’s <b>"Gin"</b> {{server}} $1', "<script>f()</script> Closed on Friday."
DOOR, STORED = "This site is by invitation", "What is stored about you"


def test_a_site_with_a_name_a_notice_and_a_door(serve, open_page, peer):
    server = serve(site_name=NAME, notice=NOTICE, invite_only=True, keep_player_days=30, keep_games=1200)
    page = open_page(server.url, **PHONE)
    check_screen(page, DOOR)
    expect(page).to_have_title(f"{DOOR} · {NAME}")
    expect(page.get_by_role("link", name=NAME)).to_be_visible()
    expect(page.get_by_role("complementary", name="Notice")).to_have_text(NOTICE)

    page.get_by_role("link", name=STORED).click()
    check_screen(page, STORED)
    expect(page.get_by_role("main")).to_contain_text(re.compile("kept for 30 days from your last.*latest 1,200 games"))
    expect(page.get_by_role("main")).not_to_contain_text("a backup each day")  # this Redis is not Upcard's own

    link, own = [upcard("invite", name, **server.settings).stdout.strip() for name in ("Ann", "Bo")]
    member = peer(server, code=link)
    closed, table = [member.ok("create", bot=bot)["view"]["room"] for bot in ("easy", None)]
    page.goto(f"{server.url}/r/{closed}")
    expect(page.get_by_text("This link does not let you in")).to_be_visible()
    page.get_by_label("Recovery code or link").fill(f"{server.url}/r/{table}")
    page.keyboard.press("Enter")
    expect(heading(page, member.player["name"])).to_be_visible()
    page.goto(server.url)
    expect(heading(page, "Pull up a chair")).to_be_visible()
    button(page, "Settings").click()
    page.get_by_role("dialog").get_by_role("link", name=STORED).click()  # as from the table's menu
    expect(page.get_by_role("link", name="Go to your data")).to_be_visible()

    # A newcomer is not told of games and history.
    page = open_page(own, **PHONE)
    expect(page.get_by_role("heading", level=1)).to_contain_text("You are invited to")
    button(page, "Continue on this device").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("Welcome, .Bo."))
    expect(page.get_by_role("main")).not_to_contain_text("history")


def test_a_refused_socket_is_explained(serve, open_page):
    server = serve(rate_limits=True, connections_per_address=1)
    page = open_page(**PHONE)
    with rewriting(server, r"(Host: [\d.]+):\d+", r"\1") as without_the_port:
        page.goto(without_the_port)
        expect(page.get_by_text("does not accept games from this address")).to_be_visible()
        check_fits(page)
        page.goto("about:blank")

    with Peer(server):
        page.goto(server.url)
        expect(banner := page.get_by_text("too many connections from your network")).to_be_visible()
    expect(banner).to_have_count(0)


def test_under_a_path_it_says_that_it_needs_a_host_name(server, open_page):
    page = open_page()
    page.expected_errors += ["404", "Manifest", "MIME type"]
    with rewriting(server, "^GET (/gin/|/)", lambda found: "GET /" if found[1] == "/gin/" else "GET /other/") as front:
        page.goto(f"{front}/gin/")
        expect(page.get_by_text("needs a host name to itself")).to_be_visible()
        page.goto("about:blank")
