"""Players on the web page, who keep playing while their server is killed. Each notes what it is `shown`."""

import itertools
import random
from contextlib import suppress
from http.client import HTTPException

from benchmarks.kills.shown import Message, Move
from doorprize.games.greed.pad.changes import MOST_PLAYERS
from doorprize.hall.play.talking import MOST_IN_A_MINUTE
from tests.support.server import Client


class GuessingOnThePage:
    def __init__(self, server, shown):
        self.shown = shown
        self._page = Client(server)
        self._guesses = itertools.count(10_000)

    def move(self):
        guess = f"guess {next(self._guesses)}"
        frame = self._page.press(self._page.start("concentration"), guess)
        if "alert" not in frame:
            self.shown.add(Move(frame["id"], frame["view"]["number"], guess))


class GroupOnThePage:
    """Three people and two computers, over days."""

    def __init__(self, server, shown):
        self.shown = shown
        self._pages = [Client(server) for _ in range(3)]
        self._game = None

    def move(self):
        self._game = self._game or self._begin()
        for page in self._pages:
            frame = page.frame(self._game)
            while frame["view"]["mine"]:
                frame = page.step(frame)
                self._note_throws(frame)
        if frame["view"]["over"]:
            self._game = None

    def _begin(self):
        host, *guests = self._pages
        seats = {"player2": "anyone", "player3": "anyone", "player4": "classic", "player5": "steady"}
        invitation = host.submit("/invite", days="1", **seats)["address"]
        for guest in guests:
            joined = guest.submit(invitation, "join")
        return joined["address"].removeprefix("/game/")

    def _note_throws(self, frame):
        for beat in frame["beats"]:
            view = beat["view"]
            if view["event"] in ("throw", "bust"):
                dice = "".join(map(str, view["dice"]))
                # Dice that are still rolling are shown with the number of the move before.
                number = view["number"] + 1 if beat["rolling"] else view["number"]
                self.shown.add(Move(frame["id"], number, f"throw {dice}"))


class KeepingTheScore:
    """A family's score pad, on which more is corrected than is entered."""

    def __init__(self, server, shown):
        self.shown = shown
        self._page = Client(server)
        self._luck = random.Random(0)
        self._points = itertools.cycle(range(500, 5000, 50))
        self._game = None

    def move(self):
        if not self._game:
            opened = self._page.submit("/pad/new", name1="Ann", name2="Bo", target="0")
            self._game = opened["address"].removeprefix("/game/")
        frame = self._page.frame(self._game)
        players = len(frame["pad"]["sheet"]["columns"])
        if players == MOST_PLAYERS:
            self._game = None
            self._page.press(frame, "end", "yes")
            return

        # Each of these is stored in the very words in which it is asked for.
        points = next(self._points)
        moves = [f"total {points}", f"total {points}", f"fix 1 0 {points}", f"add Guest {players}", "undo"]
        move = self._luck.choice(moves)
        frame = self._page.press(frame, move, "yes")
        if "alert" not in frame:
            self.shown.add(Move(frame["id"], frame["view"]["number"], move))


class TalkingOnThePage:
    """Two people who only talk. They begin a new game whenever one has said all that a minute allows."""

    def __init__(self, server, shown):
        self.shown = shown
        self._host, self._guest = Client(server), Client(server)
        self._numbers = itertools.count()
        self._game = None
        self._turns = []

    def move(self):
        if not self._turns:
            self._begin()
        page = self._turns.pop()
        answer = page(f"games/{self._game}/say", {"text": f"word{next(self._numbers)}"})
        self.shown.update(Message(self._game, message["text"]) for message in answer["messages"])

    def _begin(self):
        if self._game:
            self._host.press(self._game, "resign", "yes")
        invitation = self._host.submit("/invite", days="1", player2="anyone")["address"]
        self._game = int(self._guest.submit(invitation, "join")["address"].removeprefix("/game/"))
        self._turns = [self._host, self._guest] * MOST_IN_A_MINUTE


def keep_playing(player, stop):
    while not stop.wait(0.02):
        with suppress(OSError, HTTPException):  # The server has been killed, and will be back.
            player.move()
