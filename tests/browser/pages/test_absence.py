"""No game is lost unseen: a clock is announced everywhere, and whoever was away is told what happened."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages.steps import button, check_dialog, check_screen, expect_dealt, heading, pair, seat
from tests.browser.support import PHONE, check_accessibility, check_fits, play_out, run_aside
from tests.browser.table.playing import STILL
from tests.support.positions import inside, skip_time, stored_room
from tests.support.waiting import wait_until

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
NO_POLLING = "const every = setInterval; setInterval = (work, ms) => ms < 10_000 ? every(work, ms) : 0"
LONG_TURNS = {"turn": 500, "reserve": 0}
DAILY = {"turn": 86_400, "reserve": 0}


@pytest.fixture
def lobby(serve):
    """No time passes here but what a test skips."""
    return serve(show_up_seconds=600, turn_seconds=590, absence_seconds=300)


@pytest.fixture
def open_page(open_page):
    """These pages must be told of each change, and not find it by asking now and then."""

    def without_polling(url, **options):
        page = open_page(**options)
        page.context.add_init_script(NO_POLLING)
        page.goto(url)
        return page

    return without_polling


def clock_bar(page):
    return page.get_by_role("complementary", name="A game with a clock")


def missed(page):
    return page.get_by_role("complementary", name="While you were away")


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def words(sentence):
    """Names stand between invisible marks."""
    return re.compile("[\u2068\u2069]?".join(r"\s" if each == " " else re.escape(each) for each in sentence))


def walk_off(server, player):
    player.ok("leave", room=player.view["room"])
    wait_until(lambda: not run_aside(stored_room(server, player.view["room"])).occupant(player.view["seat"]).connected)


def test_a_running_game_is_announced_everywhere_and_its_loss_is_told_once(open_page, lobby, peer):
    player, rival = peer(lobby), peer(lobby, name="Rival")
    bots = [player.ok("create", bot="easy")["view"]["room"] for _ in range(3)]
    page = open_page(lobby.url, token=player.token, **PHONE | STILL)
    expect(page.get_by_role("listitem")).to_have_count(3)
    page.evaluate(HIDE, True)
    room = pair(player, rival)
    walk_off(lobby, player)
    expect(page).to_have_title(re.compile("Your game is running"))
    page.evaluate(HIDE, False)

    running = words("Your rated game against Rival is running")
    expect(clock_bar(page)).to_contain_text(running)
    expect(page.get_by_role("listitem").first).to_contain_text(re.compile("Rival.*Rated · Clock running"))
    check_screen(page, "Your games")
    link(page, "Back to the table").click()
    expect_dealt(page)
    expect(clock_bar(page)).to_have_count(0)
    link(page, "Leave the table. The clock keeps running.").click()
    for path in ("/how-to-play", f"/r/{bots[0]}"):
        page.goto(lobby.url + path)
        expect(clock_bar(page)).to_contain_text(running)
    expect(link(page, "Leave the table. Your game is kept.")).to_be_visible()
    page.evaluate(HIDE, True)
    expect(page).to_have_title(re.compile("Your game is running"))

    wait_until(lambda: rival.refresh()["claim_in_ms"] is not None)
    run_aside(skip_time(lobby, 301))
    wait_until(lambda: "claim" in rival.refresh()["legal"])
    change = rival.move("claim")["view"]["result"]["rating_changes"][player.view["seat"]]
    expect(missed(page)).to_contain_text(words(f"You lost to Rival: you were away. Rating −{-change}"))
    expect(clock_bar(page)).to_have_count(0)
    expect(page).not_to_have_title(re.compile("running"))
    check_fits(page)
    check_accessibility(page)

    other = open_page(f"{lobby.url}/leaderboard", token=player.token)
    link(missed(other), "See it").click()
    other.wait_for_url(f"**/history/{room}/1")
    expect(missed(page)).to_have_count(0)
    assert player.ok("rooms")["notices"] == []


def test_a_stranger_who_waits_alone_can_give_up_the_seat_at_no_cost(open_page, lobby, peer):
    player, late = peer(lobby), peer(lobby, name="Late")
    page = open_page(f"{lobby.url}/queue", token=player.token, **PHONE | STILL)
    late.ok("queue")
    expect(page.locator(".summary")).to_contain_text("This game is rated. If they do not come soon, the game is void.")
    expect(link(page, "Leave the table. The game will not wait for you.")).to_be_visible()
    button(page, "Menu").click()
    menu = page.get_by_role("dialog", name="Menu")
    expect(button(menu, "Give up the seat")).to_be_visible()
    expect(button(menu, "Resign…")).to_have_count(0)
    button(menu, "Give up the seat").click()
    dialog = check_dialog(page, "Give up the seat?")
    expect(dialog).to_contain_text("will be void. Nobody wins or loses, and no rating changes.")
    button(dialog, "Give up the seat").click()
    expect(heading(page, "Pull up a chair")).to_be_visible()
    expect(clock_bar(page)).to_have_count(0)
    assert [player.ok("profile")["profile"]["rated_games"], player.ok("rooms")["notices"]] == [0, []]
    assert [notice["event"] for notice in wait_until(lambda: late.ok("rooms")["notices"])] == ["void"]


def test_a_blocked_strangers_rematch_is_not_offered(open_page, lobby, peer):
    player, rude = peer(lobby), peer(lobby, name="Rude")
    room = pair(player, rude)
    rude.move("resign")
    page = open_page(f"{lobby.url}/r/{room}", token=player.token, **STILL)
    rude.move("rematch")
    expect(page.locator(".summary")).to_contain_text("would like a rematch")
    button(page, "Menu").click()
    button(page, "Block this player…").click()
    expect(page.get_by_role("dialog")).to_contain_text("You will not be paired")
    expect(page.get_by_role("dialog")).not_to_contain_text("This game goes on")
    button(page, "Block").click()
    expect(page.locator(".summary")).not_to_contain_text(re.compile("rematch", re.IGNORECASE))
    button(page, "Menu").click()
    button(page, "Unblock this player").click()
    expect(page.locator(".summary")).to_contain_text("would like a rematch")


def test_the_wrong_guest_gives_up_the_seat_and_the_clock_waits_for_the_right_one(open_page, server, peer):
    owner, wrong, right = peer(server, name="Ann"), peer(server, name="Wrong"), peer(server, name="Right")
    room = seat(owner, wrong, clock=LONG_TURNS)
    url = f"{server.url}/r/{room}"
    host, guest = open_page(url, token=owner.token, **STILL), open_page(url, token=wrong.token, **PHONE | STILL)
    expect(heading(guest, "Waiting for")).to_have_text(words("Waiting for Ann to start the game"))
    wrong.ok("say", room=room, text="Is this bridge?")
    expect(host.locator(".chat-log")).to_contain_text("Is this bridge?")
    host.get_by_role("region", name="Chat").get_by_role("textbox").fill("No, gin.")
    host.keyboard.press("Enter")
    wrong.read_until(lambda message: "No, gin." in [line["text"] for line in message.get("lines", [])])

    button(guest, "Give up the seat").click()
    expect(guest.get_by_role("dialog")).to_contain_text("Nobody wins or loses")
    button(guest.get_by_role("dialog"), "Give up the seat").click()
    expect(heading(guest, "Pull up a chair")).to_be_visible()
    expect(heading(host, "Your table is ready")).to_be_visible()

    right.ok("join", room=room)
    right.move("ready")
    expect(host.get_by_text("They are at the table now.")).to_be_visible()
    expect(host.locator(".chat-log")).not_to_contain_text("bridge")
    right.ok("leave", room=room)
    expect(host.get_by_text("They are away from the table now. If you deal, the clock waits")).to_be_visible()
    button(host, "Deal the cards").click()
    expect(host.locator(".table-note")).to_have_text(words("The clock waits for Right."))
    expect(link(host, "Leave the table. Your game is kept.")).to_be_visible()
    right.refresh()
    expect(host.locator(".seat-clock[data-running]")).to_have_count(1)
    expect(host.locator(".table-note")).to_have_count(0)


def test_a_page_that_is_hidden_is_not_dealt_in_and_has_not_seen_a_result(open_page, server, peer):
    host, guest = peer(server, name="Ann"), peer(server)
    room = seat(host, guest, clock=LONG_TURNS)
    page = open_page(f"{server.url}/r/{room}", token=guest.token, **STILL)
    expect(heading(page, "Waiting for")).to_be_visible()
    page.evaluate(HIDE, True)
    host.refresh()
    host.move("ready")
    expect(page).to_have_title(re.compile("●"))
    # A line takes the same socket as the request for a deal would have.
    page.get_by_role("region", name="Chat").get_by_role("textbox").fill("Zzz")
    page.keyboard.press("Enter")
    host.read_until(lambda message: message["type"] == "chat")
    assert (host.refresh()["ready"], host.view["clock"]["left_ms"]) == ([True, False], None)
    page.evaluate(HIDE, False)
    expect(page.locator(".seat-clock[data-running]")).to_have_count(1)

    page.evaluate(HIDE, True)
    host.move("resign")
    expect(page.locator(".summary")).to_contain_text("They resigned")
    assert run_aside(stored_room(server, room)).unseen_by == 1
    page.evaluate(HIDE, False)
    wait_until(lambda: run_aside(stored_room(server, room)).unseen_by is None)


def test_a_loss_on_time_that_was_watched_is_not_told_again(open_page, lobby, peer):
    both = peer(lobby), peer(lobby)
    room = seat(*both, clock=LONG_TURNS)
    idle = both[play_out(*both, until=lambda view: view["turn"] is not None)["turn"]]
    page = open_page(f"{lobby.url}/r/{room}", token=idle.token, **STILL)
    expect_dealt(page)
    while not (before := idle.refresh())["result"]:
        run_aside(skip_time(lobby, 501))
        wait_until(lambda: idle.refresh()["version"] > before["version"])
    expect(page.locator(".summary")).to_contain_text("Your time ran out")

    async def is_read():
        async with inside(lobby) as services:
            return [each.dismissed for each in (await services.accounts.get(idle.player["id"])).notices] == [True]

    wait_until(lambda: run_aside(is_read()))
    expect(missed(page)).to_have_count(0)


def test_a_friend_who_returns_is_told_what_happened(open_page, server, peer):
    player, ann = peer(server), peer(server, name="Ann")
    freed = seat(ann, player)
    ann.ok("free_seat", room=freed)
    resigned = seat(ann, player, rules={"preset": "hollywood"})
    play_out(ann, player, until=lambda view: view["turn"] is not None)
    walk_off(server, player)
    ann.move("resign")
    wait_until(lambda: len(player.ok("rooms")["notices"]) == 2)

    page = open_page(f"{server.url}/r/{freed}", token=player.token, **PHONE | STILL)
    expect(missed(page)).to_contain_text(words("was freed by its host, Ann"))
    button(page, "OK").click()
    expect(missed(page)).to_contain_text(words("You won against Ann, who resigned"))
    link(page, "Play").click()
    # The table says it too, and that is enough.
    page.get_by_role("listitem").filter(has_text="Finished").get_by_role("link").click()
    expect(page.locator(".summary")).to_contain_text("They resigned")
    expect(missed(page)).to_have_count(0)
    assert page.url.endswith(resigned)
    wait_until(lambda: player.ok("rooms")["notices"] == [])


def test_the_list_gives_hollywood_in_games_and_follows_another_tab(open_page, server, peer):
    player, ann = peer(server), peer(server, name="Ann")
    room = seat(player, ann, rules={"preset": "hollywood", "target": 1})
    won = [column["winner"] for column in play_out(player, ann)["sheet"]["columns"]]
    home = open_page(server.url, token=player.token, **STILL)
    line = home.get_by_role("listitem")
    expect(line).to_contain_text(f"FinishedGames {won.count(0)}–{won.count(1)} · Hollywood")

    table = home.context.new_page()
    table.goto(f"{server.url}/r/{room}")
    expect(button(table, "Rematch")).to_be_visible()
    ann.refresh()
    ann.move("rematch")
    expect(line).to_contain_text("Rematch offered")
    # Opening the table can make the list ask again by chance. These later changes are known only from that tab.
    button(table, "Rematch").click()
    expect(line).to_contain_text("Not started")
    ann.refresh()
    ann.move("ready")
    expect(line).to_contain_text(re.compile("(Your|Their) turn"))


def test_a_slow_table_is_mentioned_once_a_turn_and_its_end_reaches_a_replay(open_page, server, peer):
    player, ann = peer(server), peer(server, name="Ann")
    room = seat(player, ann, clock=DAILY, rules={"target": 1000})
    play_out(player, ann, until=lambda view: view["phase"] == "hand_over")
    page = open_page(f"{server.url}/r/{room}", token=player.token, **STILL)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"Dealing in 2[34]:\d\d:\d\d"))
    link(page, "Review this hand").click()
    expect(clock_bar(page)).to_contain_text("The clock will deal the next hand")
    button(page, "Later").click()
    expect(clock_bar(page)).to_have_count(0)

    play_out(player, ann, until=lambda view: view["turn"] == 0)
    expect(clock_bar(page)).to_contain_text(words("It is your turn against Ann"))
    play_out(player, ann, until=lambda view: view["turn"] == 1 or view["settlement"])
    ann.refresh()
    ann.move("resign")
    expect(missed(page)).to_contain_text("This game has ended.")
    expect(clock_bar(page)).to_have_count(0)
