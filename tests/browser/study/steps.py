"""Steps that the tests of deals and replays share."""

from playwright.sync_api import expect

from tests.browser.pages.steps import button, expect_dealt
from tests.browser.support import PHONE, lan_url, play_out

CHECKED, UNCHECKED, MISMATCH = "Deal checked", "Deal unchecked", "Deal did not match"
STILL = {**PHONE, "reduced_motion": "reduce"}  # the cheapest page to draw
SIGNS = str.maketrans({"c": "♣", "d": "♦", "h": "♥", "s": "♠", "T": "10"})
ENDINGS = (
    "You knock and win",
    "You go gin",
    "You undercut them",
    "They knock and win",
    "They go gin",
    "They undercut you",
)
LONG_GAME = {"target": 500}  # so that no first hand ends it


def settled(view):
    return view["settlement"] is not None


def visit(page, server, room):
    """Open the table over plain HTTP, and wait for the deal."""
    page.goto(f"{lan_url(server)}/r/{room}")
    expect_dealt(page)


def finish_hand(*peers):
    return play_out(*peers, until=settled)


def play_without_knocking(*peers, until):
    """Pass, draw from the stock and discard until `until(view)` holds for the first. No deal can cut this short."""
    while not until(view := peers[0].refresh()):
        mover = peers[view["turn"] != view["seat"]]
        legal = mover.refresh()["legal"]
        kind = next(kind for kind in ("pass", "draw_stock", "discard") if kind in legal)
        mover.move(kind, **{"card": legal[kind][0]} if legal[kind] else {})


def resign(peer):
    """Returns the deal that this reveals."""
    peer.refresh()
    return peer.move("resign")["view"]["settlement"]["deal"]


def expect_mark(page, mark, why=None):
    """The deal has this mark, and its explanation gives this reason."""
    expect(page.locator(".deal-mark")).to_have_text(mark)
    if mark != MISMATCH:
        expect(page.get_by_role("dialog")).to_have_count(0)
    if why:
        button(page, mark).click()
        expect(page.get_by_role("dialog")).to_contain_text(why)
        button(page, "Close").click()


def seen_text(locator):
    """The words as they are seen, without those that only a screen reader hears."""
    return locator.evaluate("""(element) => {
        const copy = element.cloneNode(true);
        copy.querySelectorAll(".sr-only").forEach((hidden) => hidden.remove());
        return copy.textContent.replaceAll("\\uFE0E", "");
    }""")


def check_working(dialog, judged, rival):
    """It shows the server's own reasons and figures: the best move beside its rival, and then every move in order."""
    words, options = seen_text(dialog), judged["options"]
    assert all(reason["text"] in words for reason in judged["reasons"])
    for index, name in enumerate(ENDINGS):
        figures = [option["endings"][index] for option in (options[0], rival)]
        shown = [{0: "–", 100: "over 99%"}.get(figure, f"{figure}%") for figure in figures]
        row = dialog.locator(".working-pair").get_by_role("row", name=name)
        expect(row.get_by_role("cell")).to_have_text(shown if any(figures) else [])
    rows = dialog.locator("details")
    expect(rows).to_have_count(len(options))
    for row, option in zip(rows.all(), options, strict=True):
        move, points, game, danger = (seen_text(cell).strip() for cell in row.locator("summary > span").all())
        assert option["move"]["card"].translate(SIGNS) in move
        assert abs(float(points.replace("−", "-")) - option["expected"]) < 0.051
        assert (game, danger) == (f"{option['win_chance']:.1%}", f"{option['danger']}%" if "danger" in option else "–")
    rows.first.locator("summary").click()
    live = [*options[0].get("gin_cards", ()), *options[0].get("knock_cards", ())]
    assert [seen_text(card) for card in rows.first.locator("p .card-word").all()] == [c.translate(SIGNS) for c in live]
