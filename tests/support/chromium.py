"""Finding Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
HOW = (
    "Install Chromium (sudo apt install chromium, sudo dnf install chromium, or brew install --cask chromium), "
    "or set CHROMIUM to the path of Chromium or Chrome."
)
_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find_chromium():
    """The path in CHROMIUM, or the system's browser, or Playwright's own; None if there is none."""
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen)
    if found := next(filter(None, map(shutil.which, NAMES)), None):
        return found
    # In another process, because the caller may already be running Playwright.
    answer = subprocess.run([sys.executable, "-c", _ASK_PLAYWRIGHT], capture_output=True, text=True)
    return shutil.which(answer.stdout.strip())


def find_shell():
    """Chromium without its window and toolbar, which cost about as much as a page does. None if there is none."""
    return None if os.environ.get("CHROMIUM") else shutil.which("chromium-headless-shell")


def install():
    if os.geteuid() == 0 and shutil.which("apt-get"):
        print("Installing Chromium with apt-get.", flush=True)
        subprocess.run(["apt-get", "update", "-qq"])
        command = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", "chromium"]
        subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, stdout=subprocess.DEVNULL)
    if not find_chromium():
        print("Fetching Playwright's Chromium.", flush=True)
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium", "--no-shell"])


if __name__ == "__main__":
    if not find_chromium() and not os.environ.get("CHROMIUM"):
        install()
    if not find_chromium():
        sys.exit(f"No Chromium was found. {HOW}")
