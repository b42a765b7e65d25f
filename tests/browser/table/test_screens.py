"""Every state of the table: it fits each screen, is accessible, and comes back after a reload."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages.steps import HOSTILE_NAMES, button, check_dialog
from tests.browser.support import DESKTOP, PHONE, check_accessibility, check_fits
from tests.browser.table.playing import Mouse, card, close_alarm, hand_of, prompt
from tests.browser.table.positions import DISCARD, DRAW, KNOCK, LAY_OFFS, SPREAD

SIZES = [(360, 560), (360, 640), (390, 780), (640, 340), (768, 1024), (1280, 640), (1600, 900)]
LONG_CLOCK = {"turn": 590, "reserve": 590}
NEARLY_WON = [(0, 45), (1, 20), (0, 40)]

# Each state's plays, earlier hands, and what it says.
STATES = [
    ("", [], "or pass"),
    ("pass", [], "is playing"),
    ("pass, draw_discard, discard Kh", [], "from the pile and discarded"),
    (DISCARD, [], "Discard a card, or knock"),
    (f"{DISCARD}, knock 9h", [], "You knocked"),
    (f"{DISCARD}, knock 9h", NEARLY_WON, "You win the game"),
]

# Stand-ins for the fonts of other devices. They are the page's heading font, rescaled, so every machine has them.
FONTS = {
    "wide": {"sizeAdjust": "120%"},
    "narrow": {"sizeAdjust": "80%"},
    "tall": {"ascentOverride": "140%", "descentOverride": "50%"},
}
ADD_FONTS = """async (fonts) => {
    const [sheet] = document.styleSheets;
    const { style } = [...sheet.cssRules].find((rule) => rule instanceof CSSFontFaceRule);
    const source = `url(${new URL(style.getPropertyValue("src").split('"')[1], sheet.href)})`;
    for (const [family, metrics] of Object.entries(fonts)) {
        const face = new FontFace(family, source, { weight: "100 900", ...metrics });
        document.fonts.add(await face.load());
    }
}"""

# Whatever scrolls, leaves the screen, or is covered where it would be pressed, in the machine's font and in `fonts`.
MISFITS = """async (fonts) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const name = (element) => element.ariaLabel ?? (element.className || element.textContent);
    const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const scrolls = (each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1;
    const excess = (each) => `${name(each)} by ${each.scrollHeight - each.clientHeight}`;
    const hidden = (each) => {
        const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
        // Cards overlap each other by design.
        const across = each.matches(".mine *") ? [2, 23] : [2, 23, width - 2];
        const reachable = across.every((x) => each.contains(document.elementFromPoint(left + x, top + height / 2)));
        return !reachable || top < 0 || right > innerWidth || bottom > innerHeight;
    };
    const small = (each) => each.offsetWidth < (each.matches(".pile") ? 34 : 50);
    return [...fonts ?? [], ""].flatMap((font) => {
        document.documentElement.style.setProperty("--font", font && `${font}, sans-serif`);
        return [
            ...all("html, .table, .table-grid, .settled .table-middle, .summary").filter(scrolls).map(excess),
            ...all(".table-grid :is(button, a)").filter(hidden).map(name),
            ...all(".mine button, .pile").filter(small).map(name),
        ].map((fault) => `${font || "own"} font: ${fault}`);
    });
}"""


def expect_state(page, plays, words):
    expect(page.locator(".table")).to_contain_text(words)
    if "knock" in plays:
        close_alarm(page)


def misfits(page):
    found = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        if faults := page.evaluate(MISFITS, list(FONTS)):
            found[width, height] = faults
    return found


def test_every_phase_fits_every_screen(sit):
    rules = {"open_pile": True, "spades_double": True}
    table = sit(SPREAD, DISCARD, names=HOSTILE_NAMES[2:], rules=rules, clock=LONG_CLOCK, stock_count=5)
    page = table.page
    page.evaluate(ADD_FONTS, FONTS)
    button(page, "Knock").click()
    Mouse(page).press(card(page, "9d"))
    faults = {"knocking": misfits(page)}
    for plays, won, words in STATES:
        table.lay(KNOCK, plays, won=won)
        expect_state(page, plays, words)
        faults[words] = misfits(page)
    table.lay(SPREAD | {"upcard": "Ts"}, f"{DISCARD}, knock 9d")
    expect_state(page, "knock", "Undercut bonus")
    faults["an undercut"] = misfits(page)

    # The longest sum, with the opponent's name in every sentence that can hold it.
    for won, offer, words in [([(0, 1)] * 4, "ready", "is ready"), ([(1, 90)] + [(0, 1)] * 4, "rematch", "a rematch")]:
        table.lay(LAY_OFFS, f"{DISCARD}, knock Ts", won=won)
        table.opponent.move(offer)
        expect_state(page, "knock", words)
        faults[words] = misfits(page)
    assert not any(faults.values()), str(faults)


@pytest.mark.parametrize("device", [PHONE | {"color_scheme": "dark"}, DESKTOP], ids=["dark phone", "light desktop"])
def test_every_phase_is_accessible(sit, device):
    table = sit(SPREAD, DISCARD, device=device)
    page = table.page
    button(page, "Knock").click()
    Mouse(page).press(card(page, "9d"))
    check_accessibility(page)
    button(page, "Spread…").click()
    check_accessibility(page)
    for plays, won, words in STATES:
        table.lay(KNOCK, plays, won=won)
        expect_state(page, plays, words)
        check_accessibility(page)


def test_every_phase_survives_a_reload(sit):
    table = sit(SPREAD, DISCARD, device=PHONE)
    page, held = table.page, hand_of(table.page)
    button(page, "Knock").tap()
    Mouse(page).press(card(page, "9d"))
    button(page, "Spread…").tap()
    page.reload()
    expect(prompt(page)).to_have_text("Discard a card, or knock")
    assert hand_of(page) == held

    for plays, won, words in STATES:
        table.lay(KNOCK, plays, won=won)
        page.reload()
        expect_state(page, plays, words)


def test_every_dialog_survives_a_reload_and_is_accessible(sit):
    page = sit(KNOCK, DRAW, rules={"preset": "hollywood"}, won=[*NEARLY_WON, (0, 30)], device=PHONE).page
    for title in "Score sheet", "Chat", "Menu":
        button(page, title).tap()
        button(check_dialog(page, title), "Close").tap()
    for item, title in [
        ("Rules of this table", "Rules of this table"),
        ("Display and sound", "Display and sound"),
        ("Keyboard shortcuts", "Keyboard shortcuts"),
        ("Resign…", "Resign this game?"),
    ]:
        button(page, "Menu").tap()
        button(page, item).tap()
        button(check_dialog(page, title), "Close").tap()
    expect(prompt(page)).to_contain_text("Your turn")


def test_events_are_announced_in_words(sit):
    table = sit(KNOCK, "pass")
    events = table.page.locator(".table-news").get_by_role("status")
    table.opponent.move("draw_discard")
    table.opponent.move("discard", card="Kh")
    expect(events).to_contain_text("discarded")
    spoken = " ".join(events.aria_snapshot().replace("\u2068", "").replace("\u2069", "").split())
    assert "Sam took the 8 of diamonds from the pile and discarded the king of hearts" in spoken
    table.page.keyboard.press("w")
    expect(prompt(table.page)).to_contain_text("Score 0 to 0. Deadwood 16. Stock 31.")


def test_a_background_tab_says_when_it_is_your_turn(sit):
    table = sit(KNOCK, "pass")
    page, icon = table.page, table.page.locator('link[rel="icon"]')
    usual = icon.evaluate("link => link.href")
    # A headless browser's tabs are never hidden.
    hide = """(value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(hide, True)
    assert "Your turn" not in page.title()
    table.opponent.move("pass")
    page.wait_for_function("() => document.title.includes('Your turn')")
    expect(icon).not_to_have_js_property("href", usual)
    page.evaluate(hide, False)
    expect(icon).to_have_js_property("href", usual)


def test_a_turn_is_heard_unless_sound_is_muted(sit):
    table = sit(KNOCK, "pass")
    page = table.page
    page.evaluate(
        "() => { window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++ }"
    )
    page.keyboard.press("w")
    table.opponent.move("pass")
    page.wait_for_function("() => notes > 0")

    page.keyboard.press("m")
    page.evaluate("() => { notes = 0 }")
    table.lay(KNOCK, f"{DISCARD}, knock 9h")
    close_alarm(page)
    button(page, "Next hand").click()
    assert page.evaluate("notes") == 0


def test_names_and_chat_stay_text_and_chat_survives_a_reload_and_can_be_muted(sit):
    table = sit(KNOCK, "pass", names=HOSTILE_NAMES[1::-1], device=PHONE)
    page = table.page
    expect(page.locator(".seat.them bdi")).to_have_text(HOSTILE_NAMES[0])
    expect(prompt(page)).to_contain_text(HOSTILE_NAMES[0])
    messages = ["<script>f()</script> <b>hi</b>", "\u202eשלום مرحبا 👨‍👩‍👧‍👦", "W" * 300]
    for message in messages:
        table.opponent.ok("say", room=table.code, text=message)
    expect(page.locator(".chat-bubble bdi")).to_have_text(messages[2])
    assert page.evaluate(MISFITS) == []

    button(page, "Chat, 3 unread").tap()
    page.get_by_role("textbox", name="Message").fill("keep 🎉")
    page.keyboard.press("Enter")
    table.opponent.read_until(lambda push: push["type"] == "chat" and push["lines"][-1]["text"] == "keep 🎉")
    page.reload()
    lines = page.locator(".chat-log bdi")
    expect(lines).to_contain_text([messages[0], messages[1][1:], messages[2], "keep 🎉"])
    expect(page.locator("#app :is(img, script), .chat-log b")).to_have_count(0)
    check_fits(page)

    page.get_by_label("Mute this player").check()
    expect(lines).to_have_text(["keep 🎉"])
