"""Using the page through WebDriver."""

from contextlib import suppress

from selenium.common import ElementClickInterceptedException, ElementNotInteractableException
from selenium.webdriver import ActionChains

from tests.browser import entropy
from tests.browser.table.playing import INDEX, READ_TABLE
from tests.support import seeds
from tests.support.client import choose
from tests.support.waiting import wait_until

# WebKit's driver gives no console, so the page keeps its own errors, from when this is run.
_WATCH = """
window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(`blocked: ${blockedURI}`));
"""
_FIND = """
const [selector, words] = arguments;
return [...document.querySelectorAll(selector)].find((each) => each.offsetHeight && each.textContent.includes(words));
"""
_AT_REST = """
return !document.body.classList.contains("shifting") && document.getAnimations()
    .every((each) => each.playState !== "running" || each.effect.getComputedTiming().endTime > 2000)
"""
_CONTROLS = {
    "pass": '[aria-keyshortcuts="P"]',
    "ready": '.summary-next [aria-keyshortcuts="N"]',
    "draw_stock": ".pile.stock",
    "draw_discard": ".pile.discards",
    "knock": '[aria-keyshortcuts="K"]',
}


class Page:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def open(self, url):
        self.check_errors()
        self.driver.get(url)
        self._prepare()

    def reload(self):
        self.check_errors()
        self.driver.refresh()
        self._prepare()

    def _prepare(self):
        self.run(_WATCH)
        self.run(f"({entropy.SCRIPT})(arguments[0])", seeds.rng("tab").randbytes(16).hex())

    def check_errors(self):
        assert self.run("return window.errors ?? []") == []

    def find(self, selector, words="", **patience):
        """Wait for an element that is shown and has these words."""
        return wait_until(lambda: self.run(_FIND, selector, words), f"{selector} {words}", **patience)

    def rest(self):
        wait_until(lambda: self.run(_AT_REST), "the cards to come to rest")

    def click(self, selector):
        """Click once nothing is in the way: the page ignores taps for a moment when a bar comes or goes."""

        def clicked():
            self.rest()
            with suppress(ElementClickInterceptedException, ElementNotInteractableException):
                self.find(selector).click()
                return True

        wait_until(clicked, f"{selector} to take a click")

    def press(self, selector):
        """Click the corner that no other card covers, once nothing is moving."""
        self.find(selector)
        self.rest()
        box = self.run("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))
        actions = ActionChains(self.driver, duration=0)
        corner = box["x"] + INDEX["x"], box["y"] + min(INDEX["y"], box["height"] / 2)
        actions.w3c_actions.pointer_action.move_to_location(*corner).click()
        actions.perform()

    def look(self):
        self.find(".table")
        return self.run(f"return ({READ_TABLE})()")

    def play(self, until, knock=True):
        """Play with the mouse until `until(table)`."""
        while not until(table := self.look()):
            if move := choose(table, knock):
                self._make(move)
            wait_until(lambda: self.look() != table, f"the table to change from {table} after {move}")

    def _make(self, move):
        if move["kind"] != "discard":
            self.press(_CONTROLS[move["kind"]])
        if move["kind"] == "knock":
            move["card"] = self.find(".mine [data-lit]").get_attribute("data-card")
        if "card" in move:
            self.press(f'.mine [data-card="{move["card"]}"]')
            self.press(f'.mine [data-card="{move["card"]}"][aria-pressed="true"]')
