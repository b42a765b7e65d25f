import pytest
from playwright.sync_api import expect

from tests.browser.pages.steps import button, check_screen, expect_dealt
from tests.browser.study import cheats
from tests.browser.study.steps import (
    CHECKED,
    LONG_GAME,
    MISMATCH,
    STILL,
    UNCHECKED,
    expect_mark,
    finish_hand,
    play_without_knocking,
    resign,
    visit,
)
from tests.browser.support import lan_url


@pytest.fixture
def cheat(open_page, server, peer):
    """`cheat(proxy)` opens a page behind it, opposite a friend who is ready. Two peers play both seats' cards."""

    def set_up(proxy):
        friend, player = peer(server), peer(server)
        room = friend.ok("create", rules=LONG_GAME)["view"]["room"]
        player.ok("join", room=room)
        friend.move("ready", entropy="c0ffee")
        page = open_page(token=player.token, **STILL)
        proxy.attach(page)
        page.goto(f"{lan_url(server)}/r/{room}")
        return page, player, friend

    return set_up


def draw_once(page, player, friend):
    expect_dealt(page)
    play_without_knocking(player, friend, until=lambda view: view["drawn"])


def draw_once_and_resign(page, player, friend):
    draw_once(page, player, friend)
    resign(player)


@pytest.mark.parametrize(
    ("proxy", "charge"),
    [
        (cheats.OtherSecret, "dealt from a different secret"),
        (cheats.FalseSecret, "does not fit its seal"),
        (cheats.OtherDealer, "The dealer was changed"),
        (cheats.DroppedEntropy, "shuffled without it"),
        (cheats.BotEntropy, "for the bot"),
        (cheats.SwappedHandCard, "Your ten cards were not"),
        (cheats.SwappedAtTheSettlement, "The hands shown at the end"),
    ],
)
def test_a_server_that_cheats_is_caught(cheat, proxy, charge):
    page, player, friend = cheat(proxy())
    draw_once_and_resign(page, player, friend)
    expect(page.get_by_role("dialog", name="This deal did not match").get_by_role("alert")).to_contain_text(charge)
    expect_mark(page, MISMATCH)


def test_a_swapped_stock_card_is_caught_and_not_forgotten(cheat):
    proxy = cheats.SwappedStockCard()
    page, player, friend = cheat(proxy)
    draw_once(page, player, friend)
    finish_hand(player, friend)
    alarm = page.get_by_role("dialog", name="This deal did not match")
    expect(alarm).to_contain_text("was not next in the stock. You were shown the")
    check_screen(page, "This deal did not match")

    # The server tells the truth from now on, which is too late.
    proxy.names = {"": ""}
    page.reload()
    expect(alarm).to_contain_text("was not next in the stock")
    button(page, "Close").click()
    expect_mark(page, MISMATCH)
    button(page, "Next hand").click()
    friend.refresh()
    friend.move("ready")
    expect_dealt(page)
    button(page, "Warning: the deal of hand 1 did not match").click()
    expect(alarm).to_be_visible()


def test_an_excuse_for_dropped_entropy_earns_no_tick(cheat):
    page, player, friend = cheat(cheats.DroppedWithAnExcuse())
    draw_once_and_resign(page, player, friend)
    expect_mark(page, UNCHECKED, "did not use this browser’s number")


def test_a_second_try_at_the_deal_earns_no_tick(cheat, server):
    proxy = cheats.SecondTry()
    page, player, friend = cheat(proxy)
    page.wait_for_function("() => Object.values(localStorage).some((notes) => notes.includes('accepted'))")
    visit(page, server, player.view["room"])
    draw_once_and_resign(page, player, friend)
    expect_mark(page, UNCHECKED, "started this deal again")


def test_a_proxy_that_changes_nothing_gets_the_tick(cheat):
    page, player, friend = cheat(cheats.Proxy())
    draw_once_and_resign(page, player, friend)
    expect_mark(page, CHECKED)
