"""What a page adds to a deal follows the test's seed."""

from tests.browser.pages.steps import expect_dealt
from tests.browser.study.steps import STILL, resign
from tests.browser.table.playing import hand_of
from tests.support import seeds

DRAW = "crypto.getRandomValues(new Uint8Array(16)).join()"


def test_a_seed_gives_a_page_the_same_cards_twice_and_another_seed_others(server, serve, open_page, peer):
    def dealt(seed, node):
        with seeds.following(seed):
            player = peer(node)
            page = open_page(token=player.token, **STILL)
            room = player.ok("create", bot="easy")["view"]["room"]
        page.goto(f"{node.url}/r/{room}")
        expect_dealt(page)
        return sorted(hand_of(page)), resign(player)["entropy"][0]

    cards, entropy = dealt("a page", server)
    assert (len(cards), len(entropy)) == (10, 32)
    assert dealt("a page", serve()) == (cards, entropy)
    other_cards, other_entropy = dealt("another page", server)
    assert other_cards != cards and other_entropy != entropy


def test_no_two_devices_tabs_or_loads_draw_the_same(server, open_page):
    first = open_page()
    drawn = []
    for page in (first, first.context.new_page(), open_page()):
        for _ in range(2):
            page.goto(server.url)
            drawn += [page.evaluate(DRAW), page.evaluate(DRAW)]
    assert len(set(drawn)) == 12
