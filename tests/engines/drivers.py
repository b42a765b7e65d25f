"""Starting WebKit and Firefox. Run as a module, it installs what they need."""

import os
import shutil
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support import debian
from tests.support.server import free_port, listens
from tests.support.waiting import PATIENCE, wait_until
from upcard.runtime.child import Child
from upcard.store.redis.fetch import fetch

# Each program, and its Debian package.
PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth", "firefox-esr": "firefox-esr"}


def _geckodriver():
    return fetch("geckodriver >=0.36") / "bin" / "geckodriver"


def install():
    debian.install(PACKAGES)
    _geckodriver()


def _webkit():
    options = webdriver.WebKitGTKOptions()
    # Debian's driver knows where its MiniBrowser is, and starts it with --automation.
    options.set_capability("browserName", "MiniBrowser")
    return ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver"], options


def _firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    # The tests use addresses, so this only keeps Firefox from calling home.
    options.set_preference("network.dns.disabled", True)
    return [_geckodriver()], options


ENGINES = {"webkit": _webkit, "firefox": _firefox}


@contextmanager
def start(engine, home):
    """A browser with no history, which keeps its files in `home`."""
    command, options = ENGINES[engine]()
    options.proxy = Proxy({"proxyType": ProxyType.DIRECT})
    port = free_port()
    # Otherwise WebKit paints through an emulated graphics card, several times slower.
    env = os.environ | {"HOME": str(home), "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
    with ExitStack() as cleanup:
        cleanup.callback(Child([*command, f"--port={port}"], env=env).stop)
        wait_until(lambda: listens(port), f"{engine}'s driver")
        address = f"http://127.0.0.1:{port}"
        config = ClientConfig(address, options.proxy, timeout=2 * PATIENCE)
        driver = webdriver.Remote(RemoteConnection(client_config=config), options=options)
        cleanup.callback(driver.quit)
        yield driver


if __name__ == "__main__":
    install()
