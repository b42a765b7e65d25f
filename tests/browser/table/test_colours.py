"""Card faces stay legible when the browser changes the page's colours. The judge is a screenshot's pixels."""

import base64
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.table.playing import card
from tests.browser.table.positions import KNOCK

PIXELS = """async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt())]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return [...canvas.getImageData(0, 0, image.width, image.height).data];
}"""


def luminance(colour):
    linear = [part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def paper_and_ink(page, box):
    """The commonest colour in a box, and the one that stands out most from it."""
    data = page.evaluate(PIXELS, base64.b64encode(page.screenshot(clip=box)).decode())
    colours = Counter(tuple(data[at : at + 3]) for at in range(0, len(data), 4))
    [(paper, _)] = colours.most_common(1)
    return paper, max(colours, key=lambda colour: contrast(paper, colour))


def suit_of(page, name):
    """The box of the suit in a card's corner."""
    x, y, width, height = card(page, name).locator(".card").bounding_box().values()
    return {"x": x + width * 0.04, "y": y + height * 0.25, "width": width * 0.24, "height": height * 0.22}


def check_suits(page):
    for name, red in ("5s", False), ("2h", True):
        paper, ink = paper_and_ink(page, suit_of(page, name))
        assert luminance(paper) > 0.7 and contrast(paper, ink) >= 4.5, (name, paper, ink)
        assert (ink[0] > ink[1] + 100) == red, (name, ink)
    paper, ink = paper_and_ink(page, page.locator(".table-prompt .card-word").bounding_box())
    assert contrast(paper, ink) >= 4.5, (paper, ink)


@pytest.mark.parametrize("mode", ["automatic dark", "forced colours"])
def test_suits_are_legible_in_every_theme(sit, mode):
    page = sit(KNOCK).page
    devtools = page.context.new_cdp_session(page)
    for theme, system in [
        ("light", "dark"),
        ("light", "light"),
        ("dark", "dark"),
        ("dark", "light"),
        ("system", "dark"),
    ]:
        page.emulate_media(color_scheme=system, forced_colors="active" if mode == "forced colours" else "none")
        devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": mode == "automatic dark"})
        page.evaluate(
            """(theme) => {
                localStorage["upcard.theme"] = JSON.stringify(theme);
                dispatchEvent(new StorageEvent("storage", { key: "upcard.theme" }));
            }""",
            theme,
        )
        expect(page.locator("html")).to_have_attribute("data-theme", "light" if theme == "light" else "dark")
        check_suits(page)
