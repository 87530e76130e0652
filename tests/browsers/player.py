"""Someone at the page, who taps what they can see and reads what it says."""

import os
import re
import time

from selenium.common import exceptions
from selenium.webdriver import ActionChains

# A slow machine may need this many seconds to start the site's engine.
PATIENCE = int(os.environ.get("PATIENCE", 90))

# What the page has just redrawn or covered is tried again.
_NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
_IS_AT_REST = """
return Boolean(document.querySelector("h1")) && !document.querySelector(".unsettled, [aria-busy=true]");
"""
_IS_STILL = """return document.getAnimations().every((each) => each.playState !== "running")"""
_CONTROLS = """
const within = document.querySelector("dialog[open]") ?? document;
const nameOf = (each) => each.getAttribute("aria-label") ?? each.innerText.trim().split("\\n")[0].trim();
const usable = [...within.querySelectorAll("a, button, label, summary, input[aria-label]")].filter(
  (each) => each.getClientRects().length && !each.matches(":disabled, [aria-disabled=true]"),
);
"""
_NAMES = _CONTROLS + "return usable.map(nameOf)"
_FIND = (
    _CONTROLS
    + """
const found = usable.find((each) => new RegExp(`^(${arguments[0]})$`).test(nameOf(each)));
found?.scrollIntoView({ block: found.closest(".play") ? "nearest" : "center" });
return found;
"""
)
_TAKE_ERRORS = """
if (location.protocol !== "http:") return []; // The page was never opened.
const errors = JSON.parse(sessionStorage.getItem("errors") ?? "[]");
sessionStorage.removeItem("errors");
return errors;
"""
# WebKit's picture is of the last frame that it painted, which may be behind the page.
_NEXT_FRAMES = """return (async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
})()"""
_SCROLL_ON = "const before = scrollY; scrollBy(0, innerHeight - 100); return scrollY > before + 20"
MOST_PICTURES_OF_A_SCREEN = 3


class Player:
    def __init__(self, driver, home, pictures):
        """`home` is the address of Home. `pictures` is a folder to save them in, or None."""
        self.driver = driver
        self.home = home
        self.pictures = pictures

    def ask(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, wanted):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                if found := condition():
                    return found
            except _NOT_YET:
                pass
            time.sleep(0.05)
        raise AssertionError(f"Gave up waiting for {wanted}. The page says:\n{self.text()}")

    def rest(self):
        self.until(lambda: self.ask(_IS_AT_REST), "the page to come to rest")

    def open(self, path=""):
        self.driver.get(self.home + path)
        self.rest()

    def reload(self):
        self.driver.refresh()
        self.rest()

    def text(self, css="#app"):
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.innerText).join(' ')"
        return " ".join(self.ask(script, css).split())

    def sees(self, pattern, css="#app"):
        return self.until(lambda: re.search(pattern, self.text(css)), repr(pattern))

    def choices(self):
        """The names of the controls that can be used now."""
        return self.ask(_NAMES) if self.ask(_IS_AT_REST) else []

    def press(self, key):
        ActionChains(self.driver).send_keys(key).perform()

    def find(self, name):
        """Wait for a control whose whole name matches this pattern."""
        return self.until(lambda: self.ask(_IS_AT_REST) and self.ask(_FIND, name), repr(name))

    def tap(self, *names):
        def tapped(name):
            self.find(name).click()
            return True

        for name in names:
            self.until(lambda name=name: tapped(name), f"a tap on {name!r}")

    def field(self, label):
        return self.ask("return arguments[0].control ?? arguments[0]", self.find(label))

    def type(self, label, text):
        """Type over whatever is in a field."""
        field = self.field(label)
        self.ask("arguments[0].select()", field)
        field.send_keys(text)

    def downloaded(self):
        """The bytes of the last file that the page handed over."""
        self.until(lambda: self.ask("return Boolean(window.downloaded)"), "a download")
        script = "return downloaded.arrayBuffer().then((buffer) => [...new Uint8Array(buffer)])"
        return bytes(self.ask(script))

    def look(self, name):
        """Check that the screen fits across, and save pictures of it from the top down if they are wanted."""
        self.rest()
        if self.pictures:
            self.until(lambda: self.ask(_IS_STILL), "the animations to end")
            self.ask("scrollTo(0, 0)")
            for part in range(1, MOST_PICTURES_OF_A_SCREEN + 1):
                self.photograph(f"{name}-{part}")
                if not self.ask(_SCROLL_ON):
                    break
        too_wide = self.ask("return document.documentElement.scrollWidth - innerWidth")
        assert too_wide <= 0, f"The screen {name!r} is {too_wide} pixels too wide."

    def photograph(self, name):
        if self.pictures:
            self.pictures.mkdir(parents=True, exist_ok=True)
            self.ask(_NEXT_FRAMES)
            self.driver.save_screenshot(self.pictures / f"{name}.png")

    def errors(self):
        """The JavaScript errors since this was last asked."""
        return self.ask(_TAKE_ERRORS)
