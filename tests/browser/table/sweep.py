"""Looks at one page on every screen, in every font, with large cards and under a bar."""

from pathlib import Path

SIZES = [(360, 560), (360, 640), (390, 780), (640, 340), (768, 1024), (1024, 690), (1280, 640), (1600, 900)]
# A dialog has a greatest width and scrolls, so only the narrowest and the lowest screens can trouble it.
LEAST = [(360, 560), (640, 340)]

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

# The cloth and the pictures on the cards take no room, and would take most of the time.
UNPAINT = """() =>
    [".felt { background: green", ".card > * { display: none", ".card { background: white"]
    .forEach((rule) => document.styleSheets[0].insertRule(`${rule} !important }`))"""
# Most of the rest goes on working these out again for each card. Once they have a type, it is done once.
TYPE_LENGTHS = """() => ["--size", "--fan-room", "--row-height"].forEach((name) =>
    CSS.registerProperty({ name, syntax: "<length>", inherits: true, initialValue: "0px" }))"""

# The last is the page as it was.
LOOKS = ["wide large bar", "wide", "narrow", "tall", ""]
# The bar has the markup of a real one, and can be put up at any moment.
WEAR = """async (look) => {
    const [font] = look.split(" ");
    document.documentElement.style.setProperty("--font", font && `${font}, sans-serif`);
    document.documentElement.toggleAttribute("data-large-cards", look.includes("large"));
    document.querySelector("#stand-in")?.remove();
    if (look.includes("bar") && !document.querySelector(".bar")) {
        const name = `<span translate="no">${"W".repeat(24)}</span>`;
        const bar = `<p>It is your turn against ${name}. The clock is running.</p>
            <a class="text-button" href="/">Back to the table</a>`;
        app.insertAdjacentHTML("afterbegin", `<aside id="stand-in" class="bar">${bar}</aside>`);
    }
    for (let render = 0; render < 2; render++) {
        dispatchEvent(new Event("resize"));
        for (let tick = 0; tick < 4; tick++) await null;
    }
}"""
LOOK_AT_EACH = f"""async (looks) => {{
    const faults = [];
    for (const look of looks) {{
        await ({WEAR})(look);
        faults.push(...misfits().map((fault) => `${{look || "plain"}}: ${{fault}}`));
    }}
    return faults;
}}"""


def misfits(page, looks=("",)):
    """What is wrong with the table on this screen."""
    if not page.evaluate("'misfits' in window"):
        page.evaluate(ADD_FONTS, FONTS)
        page.evaluate(UNPAINT)
        page.evaluate(TYPE_LENGTHS)
        page.evaluate(Path(__file__).with_name("misfits.js").read_text())
    return page.evaluate(LOOK_AT_EACH, list(looks))


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function("([width, height]) => innerWidth === width && innerHeight === height", arg=[width, height])


class Sweep:
    """`with Sweep() as sweep:` gathers the faults of each `sweep(page, state)`, and fails at the end with them all."""

    def __init__(self, looks=LOOKS, sizes=SIZES):
        self.looks, self.sizes = looks, sizes
        self.faults = []

    def __call__(self, page, state):
        looks = self.looks
        for width, height in self.sizes:
            resize(page, width, height)
            # There and back, so that each screen starts with the look that is already on.
            looks = looks[::-1]
            self.faults += [f"{state}, {width}x{height}, {fault}" for fault in misfits(page, looks)]
        page.evaluate(WEAR, "")

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        assert error or not self.faults, "\n".join(self.faults)
