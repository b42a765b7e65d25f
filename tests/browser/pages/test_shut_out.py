"""Browsers that cannot run the page, or cannot open its socket, are told so."""

import re

from playwright.sync_api import expect

from tests.browser.pages.steps import expect_dealt, heading
from tests.browser.support import PHONE, check_accessibility, check_fits, lan_url
from tests.browser.table.playing import STILL

TOO_OLD = re.compile("too old for Upcard, which needs at least Safari 15.4.*Please update it")
NOT_LOADED = "Upcard has not loaded yet"
# Safari 15 opens a socket only if the policy spells out its address, and otherwise throws.
SAFARI_15 = """
window.allowed = %r.split(/[ ;]/);
window.WebSocket = class extends WebSocket {
    constructor(address) {
        if (!allowed.includes(address)) throw new DOMException("The operation is insecure.", "SecurityError");
        super(address);
    }
};
"""


def test_safari_15_gets_a_game(server, open_page):
    policy = server.get("/", {"Host": lan_url(server).removeprefix("http://")}).headers["Content-Security-Policy"]
    page = open_page(**STILL)
    page.add_init_script(SAFARI_15 % policy)
    page.goto(lan_url(server))
    page.get_by_role("button", name="Easy").click()
    expect_dealt(page)
    expect(page.locator("#not-started")).to_have_count(0)


def test_a_socket_that_cannot_be_opened_is_explained_and_tried_again(server, open_page):
    page = open_page(**PHONE | STILL)
    page.add_init_script(SAFARI_15 % "")
    page.goto(server.url)
    expect(heading(page, "Pull up a chair")).to_be_visible()
    banner = page.get_by_text("Cannot reach the game yet")
    expect(banner).to_be_visible()
    check_fits(page)

    # Now the constructor succeeds, but each socket closes before it opens.
    page.evaluate(
        """(address) => {
        window.Real = Object.getPrototypeOf(WebSocket);
        window.WebSocket = function () {
            window.refused = true;
            return new Real(address);
        };
    }""",
        f"{server.ws_url}-not-here",
    )
    page.wait_for_function("() => window.refused")
    expect(banner).to_be_visible()

    page.evaluate("() => { window.WebSocket = Real; }")
    expect(banner).to_have_count(0)
    page.get_by_role("button", name="Easy").click()
    expect_dealt(page)


def test_an_older_browser_is_told_why_and_what_to_do(server, open_page):
    def without_the_features(route):
        styles = route.fetch().text()
        assert "plus-lighter" in styles
        route.fulfill(body=styles.replace("plus-lighter", "unknown"), content_type="text/css")

    page = open_page(**PHONE)
    page.route("**/*.css", without_the_features)
    page.add_init_script("CSS.supports = () => false")
    page.goto(server.url)
    expect(page.locator("body")).to_have_text(TOO_OLD, use_inner_text=True)
    assert NOT_LOADED not in page.locator("body").inner_text()
    check_fits(page)

    # One that cannot even read the script.
    page.expected_errors.append("Unexpected")
    page.route("**/*.js", lambda route: route.fulfill(body="new syntax!", content_type="text/javascript"))
    page.reload()
    expect(page.locator("body")).to_have_text(TOO_OLD, use_inner_text=True)


def test_a_script_that_does_not_load_leaves_a_sentence_and_a_way_on(server, open_page):
    page = open_page(**PHONE | STILL)
    page.expected_errors.append("ERR_FAILED")
    page.route("**/*.js", lambda route: route.abort())
    page.goto(f"{server.url}/how-to-play")
    sentence = page.get_by_text(NOT_LOADED)
    # It waits, so that it never flashes up on the way to a page that does load.
    expect(page.locator("#not-loaded")).to_have_css("animation-name", "unseen")
    expect(sentence).to_be_visible()
    expect(page.get_by_text(TOO_OLD)).to_be_hidden()
    expect(page.get_by_text("needs a host name to itself")).to_be_hidden()
    check_accessibility(page)

    page.unroute("**/*.js")
    page.get_by_role("link", name="Reload").click()
    expect(heading(page, "How to play gin rummy")).to_be_visible()
    expect(sentence).to_have_count(0)
