import pytest
from playwright.sync_api import expect

from tests.browser.study.cheats import Proxy
from tests.browser.table.playing import LAPTOP, STILL
from tests.browser.table.positions import position, rig

# The five of hearts is in a run, which can spare it for a set of fives.
HANDS = {"mine": "2h 3h 4h 5h Ac As 2d 5c 6c 8s", "theirs": "8h 9h Jc Jd Jh 2c 7d Kh 9c Tc"}


class OlderNode(Proxy):
    def alter(self, view):
        del view["policy"], view["top_meld"]


@pytest.fixture
def guided(server, peer, open_page):
    def open_on(upcard, proxy=None):
        player = peer(server)
        code = player.ok("create", bot="easy")["view"]["room"]
        rig(server, code, position(**HANDS, upcard=upcard))
        page = open_page(token=player.token, **LAPTOP | STILL)
        if proxy:
            proxy.attach(page)
        page.goto(f"{server.url}/r/{code}?guide")
        return page

    return open_on


def test_the_guide_takes_a_card_that_melds_once_the_hand_is_rearranged(guided):
    page = guided("5s")
    expect(page.locator(".table-note")).to_contain_text("5 of spades makes a meld with your cards, so take it.")
    expect(page.locator(".table-actions .primary")).to_have_text(["Take"])


def test_the_guide_passes_a_card_that_does_not_meld(guided):
    page = guided("Qd")
    expect(page.locator(".table-note")).to_contain_text("queen of diamonds makes no meld for you, so pass.")
    expect(page.locator(".table-actions .primary")).to_have_text(["Pass"])


def test_the_guide_says_nothing_of_a_card_that_an_older_node_has_not_judged(guided):
    page = guided("5s", OlderNode())
    expect(page.locator(".table-note")).to_have_text(
        "Make melds: three or four of a rank, or three in a row in one suit."
    )
    expect(page.locator(".table-actions .primary")).to_have_text(["Take", "Pass"])
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
