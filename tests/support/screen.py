"""A terminal in memory, joined to an `App` with no driver between."""

import pyte

from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from doorprize.terminal.targets import OpenGame

UP, DOWN, RIGHT, LEFT, ENTER, ESCAPE, BACKSPACE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1b", "\x7f"


class Glass(pyte.Screen):
    """pyte forgives writing in the last column, which a BBS terminal does not. This notes it."""

    rightmost = 0

    def draw(self, data):
        self.rightmost = max(self.rightmost, self.cursor.x + len(data))
        super().draw(data)

    @property
    def text(self):
        rows = (self.buffer[y] for y in range(self.lines))
        return "\n".join("".join(row[x].data for x in range(self.columns)) for row in rows)

    def find(self, text):
        return next((line.index(text), y) for y, line in enumerate(self.text.split("\n")) if text in line)


class Desk:
    def __init__(self, visit, sitting=None, front=None, **profile):
        self.app = start.begin(
            visit, Front(Profile(**profile), **front or {}), 0, sitting and OpenGame(sitting.table.id)
        )
        self.now, self.sent = 0.0, b""
        self.glass = Glass(self.app.profile.columns, self.app.profile.rows)
        self._stream = pyte.Stream(self.glass)
        self.wait(0).rest()

    @property
    def text(self):
        return " ".join(self.glass.text.split())

    def type(self, keys):
        """All at once, with no time passing."""
        self.app.receive(keys.encode(), self.now)
        return self._show()

    def press(self, *keys):
        """Each after the screen has come to rest."""
        for key in keys:
            self.type(key).rest().wait(0.5)
        return self

    def click(self, text):
        x, y = self.glass.find(text)
        return self.press(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def wait(self, seconds):
        self.now += seconds
        self.app.tick(self.now)
        return self._show()

    def rest(self):
        while self.app.wake_at is not None and self.app.wake_at < self.now + 4.5:  # a live menu never rests
            self.wait(max(self.app.wake_at - self.now, 0) + 1e-6)
        return self

    def frames(self):
        """What is shown, step by step, until the screen comes to rest."""
        shown = [self.text]
        while self.app.wake_at is not None:
            shown.append(self.wait(self.app.wake_at - self.now + 1e-6).text)
        return shown

    def _show(self):
        while self.app.job:
            self.app.finish_job(self.app.job.work(), self.now)
        data = self.app.output()
        self.sent += data
        self._stream.feed(data.decode(self.app.profile.charset))
        return self
