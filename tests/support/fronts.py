"""One way to work each front: `do` takes intents, and presses or types what a player would for each."""

import re

from doorprize.hall.hall import Hall
from doorprize.hall.people.accounts import Accounts
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from doorprize.terminal.targets import OpenGame
from tests.support import screen
from tests.support.process import until
from tests.support.server import Client

COOKIE = "c" * 43
KEYS = {
    "throw": "r",
    "bank": "b",
    "all": "e",
    "left": "a",
    "right": "f",
    "up": "t",
    "meter": "m",
    "tutor": "o",
}
KEYS |= {"yes": "y", "no": "n", "again": "\r", "resign": ".g", "bust": "x", "inherit": "i", "undo": "u"}
# The page's pauses, at a fifth of their length. Half a second is its patience with the network, and stays.
HURRIED = """{ const wait = setTimeout;
  window.setTimeout = (then, ms) => wait(then, ms > 300 && ms < 4000 && ms !== 500 ? ms / 5 : ms); }"""
# On a busy machine, the second tap of two may come late. So the page's guard against it is made to last.
PATIENT = """() => { const wait = setTimeout; window.setTimeout = (then, ms) => wait(then, ms === 350 ? 1500 : ms); }"""
AT_REST = """() => document.querySelector(".play [aria-busy=false], .ending")
  && !document.querySelector(".unsettled, .play [aria-busy=true]")"""


class Keyboard:
    def __init__(self, sitting):
        self._keys = self.keys_for(sitting)

    @staticmethod
    def keys_for(sitting):
        return KEYS | {"hint": "h" if sitting.game.kind == "greed" else "!"}

    def do(self, *intents):
        for intent in intents:
            verb, _, what = intent.partition(" ")
            for key in self._keys.get(intent) or what + "\r" * (verb in ("guess", "entry")):
                self.press(key)
        return self


def own_window(sitting):
    """As in another process, with nothing in memory."""
    hall = sitting.visit.hall
    return Accounts(Hall(hall.settings, hall.clock)).by_cookie(COOKIE)


class FullScreen(Keyboard):
    def __init__(self, sitting):
        super().__init__(sitting)
        self.visit = own_window(sitting)
        self.desk = screen.Desk(self.visit, sitting)
        self.press = self.desk.press

    @property
    def text(self):
        return self.desk.text

    @property
    def question(self):
        asked = re.search("╔═{75}╗(.*)N no Y yes", self.text)
        return asked and " ".join(asked[1].replace("║", "").split())


class TypedLines:
    def __init__(self, sitting):
        self.visit = own_window(sitting)
        self.talk = start.begin(
            self.visit, Front(Profile(columns=999), "plain"), 0, OpenGame(sitting.table.id)
        )
        self._send("")

    def do(self, *intents):
        for intent in intents:
            self._send(f"{intent.removeprefix('entry ')}\n")
        return self

    def _send(self, typed):
        self.talk.receive(typed.encode(), 0)
        while self.talk.job:
            self.talk.finish_job(self.talk.job.work(), 0)
        self.text = self.talk.output().decode()
        self.question = self.text.split("\r\n")[-2] if self.text.endswith("yes or no> ") else None


class PagesClient(Client):
    """Calls the server's routes with the cookies of a page, to set things up behind its back."""

    def __init__(self, page):
        self._request = page.request

    def raw(self, path, body=None):
        response = self._request.get(path) if body is None else self._request.post(path, data=body)
        return response.status, response.headers, response.body()


def invitation_code(client, **choices):
    """Invite anyone who has the code to a game."""
    return client.submit("/invite", **choices)["address"].removeprefix("/join/")


def joined_game(client, code):
    """Take up an invitation that needs one more player, and give its game's ID."""
    return int(client.submit(f"/join/{code}", "join")["address"].removeprefix("/game/"))


def games_on_home(client):
    """List the IDs of the unfinished games that Home offers."""
    home = client.show("/")
    buttons = [*home["waiting"], *(card["resume"] for card in home["cards"] if card["resume"])]
    return [int(game) for button in buttons for game in re.findall(r"/game/(\d+)", button["address"])]


class Browser(Keyboard):
    def __init__(self, sitting, page):
        super().__init__(sitting)
        page.context.add_cookies([{"name": "doorprize", "value": COOKIE, "url": page.url}])
        page.goto(f"/game/{sitting.table.id}")
        self.page = page
        self.rest()

    def press(self, key):
        self.page.keyboard.press("Enter" if key == "\r" else key)
        return self.rest()

    def rest(self):
        for _ in range(2):  # the page draws a moment after a press, and goes on to a new game after that
            self.page.wait_for_timeout(40)
            until(lambda: self.page.evaluate(AT_REST), lambda: self.text)
        return self

    def tap(self, name, times=1, gap=150):
        """As a finger does: at a place, whatever has come to be there."""
        box = self.page.get_by_role("button", name=re.compile(f"^{name}")).last.bounding_box()
        if times > 1:
            self.page.evaluate(PATIENT)
        for tap in range(times):
            self.page.wait_for_timeout(gap if tap else 0)
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return self

    @property
    def text(self):
        return " ".join(self.page.locator("#app").inner_text().split())

    @property
    def question(self):
        return next(iter(self.page.locator("dialog[open] [role=alert]").all_inner_texts()), None)
