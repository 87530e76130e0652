"""Finding each browser and its driver, and starting it with a window of a phone's size."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.support.browser import system_chromium

WIDTH, HEIGHT = 360, 640

# The toolbar of WebKit's browser is wider than a phone, and holds its window open. This squeezes it.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"

# Selenium is always given the driver's path. It must never fetch one, or report on its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


class Missing(Exception):
    """A program is not installed. The message says how to get it."""


def _needed(found, what, how):
    if not found:
        raise Missing(f"{what} was not found. {how}")
    return str(found)


class WebKit:
    def __init__(self):
        how = "It runs on Linux. On Debian or Ubuntu: apt install webkit2gtk-driver"
        browsers = [
            *Path("/usr").glob("lib*/webkit*gtk-*/MiniBrowser"),
            *Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"),
        ]
        self._driver = _needed(shutil.which("WebKitWebDriver"), "WebKitWebDriver", how)
        self._browser = _needed(min(browsers, default=None), "WebKit's MiniBrowser", how)
        if not os.environ.get("DISPLAY"):
            _needed(shutil.which("Xvfb"), "A display for WebKit", "On Debian or Ubuntu: apt install xvfb")

    @contextmanager
    def opened(self, dark):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = self._browser
        options.add_argument("--automation")
        if dark:
            options.add_argument("--dark-mode")
        with _display() as display, tempfile.TemporaryDirectory() as settings:
            Path(settings, "gtk-3.0").mkdir()
            Path(settings, "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
            environment = os.environ | {"DISPLAY": display, "XDG_CONFIG_HOME": settings}
            service = webdriver.WebKitGTKService(self._driver, env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                toolbar = driver.execute_script("return outerHeight - innerHeight")
                driver.set_window_size(WIDTH, HEIGHT + toolbar)
                yield driver


@contextmanager
def _display():
    """Give the user's display, or else start one that nobody sees."""
    if os.environ.get("DISPLAY"):
        yield os.environ["DISPLAY"]
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1600x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield ":" + _needed(xvfb.stdout.readline().strip(), "A display", "Xvfb would not start.")
        finally:
            xvfb.terminate()


class Firefox:
    def __init__(self):
        browser = shutil.which("firefox-esr") or shutil.which("firefox")
        self._browser = _needed(browser, "Firefox", "On Debian: apt install firefox-esr")
        how = "Put it on the PATH. It is in conda-forge and Homebrew, and at github.com/mozilla/geckodriver."
        self._driver = _needed(shutil.which("geckodriver"), "Firefox's geckodriver", how)

    @contextmanager
    def opened(self, dark):
        options = webdriver.FirefoxOptions()
        options.binary_location = self._browser
        options.enable_bidi = True  # Only that protocol can make the page narrower than the window.
        options.add_argument("-headless")
        options.set_preference("ui.useOverlayScrollbars", 1)
        options.set_preference("ui.systemUsesDarkTheme", int(dark))
        with webdriver.Firefox(options, webdriver.FirefoxService(self._driver)) as driver:
            size = {"width": WIDTH, "height": HEIGHT}
            driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
            yield driver


class Chromium:
    """./check tests the page in this. It is here so that there are pictures to compare the others with."""

    def __init__(self):
        how = "On Debian: apt install chromium-driver"
        self._browser = _needed(system_chromium(), "Chromium", how)
        self._driver = _needed(shutil.which("chromedriver"), "chromedriver", how)

    @contextmanager
    def opened(self, dark):
        options = webdriver.ChromeOptions()
        options.binary_location = self._browser
        for argument in ("--headless", "--no-sandbox", "--disable-gpu", "--hide-scrollbars"):
            options.add_argument(argument)
        with webdriver.Chrome(options, webdriver.ChromeService(self._driver)) as driver:
            size = {"width": WIDTH, "height": HEIGHT, "deviceScaleFactor": 1, "mobile": False}
            driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
            theme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
            driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [theme]})
            yield driver


ENGINES = {"webkit": WebKit, "firefox": Firefox, "chromium": Chromium}
