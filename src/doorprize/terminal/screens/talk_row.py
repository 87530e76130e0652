"""The one row of a game's screen that shows what the other players say, and in which the player types a reply."""

from collections import deque

from doorprize.hall.play.talking import LONGEST, Message, Talking

from ..kit.canvas import CYAN, FAINT, HEIGHT, KEY, STRONG, WIDTH, Canvas
from ..kit.text import end_of, width, wrap
from ..kit.widgets import Hint, hint
from .app import App

OPENING_KEY = "/"
SECONDS_FOR_A_LINE = 4
MOST_WAITING = 6  # lines. The game's menu leads to all that has been said.
LONGEST_NAME = 14
KEY_COLUMN = WIDTH - 7
_TYPING_KEYS: list[Hint] = [("Enter", "send"), ("Up/Down", "remarks"), ("Esc", "back to the game")]


class TalkRow:
    """A long message, or several, is shown a line at a time, and the last line stays."""

    def __init__(self, app: App, talking: Talking) -> None:
        self._app = app
        self._talking = talking
        self.is_open = False  # The player is typing, and the game gets no keys.
        self._typed = ""
        self._lines: deque[str] = deque()
        self._shown_since = app.now
        self._heard = talking.latest_number
        if self._heard:
            unread = talking.unread
            self._add(talking.read()[-max(unread, 1) :])

    @property
    def wake_at(self) -> float | None:
        if len(self._lines) < 2:
            return None
        return self._shown_since + SECONDS_FOR_A_LINE

    def takes(self, key: str) -> bool:
        return self.is_open or (key == OPENING_KEY and self._talking.is_possible)

    def tick(self) -> None:
        if self._talking.is_muted:
            self._lines.clear()
        if self._talking.latest_number != self._heard:
            heard = self._heard
            self._heard = self._talking.latest_number
            self._add(self._talking.read(after=heard))
        if self.wake_at is not None and self._app.now >= self.wake_at:
            self._lines.popleft()
            self._shown_since = self._app.now

    def key(self, key: str) -> None:
        if not self.is_open:
            self._talking.check_the_player_may_speak()
            self.is_open = True
        elif key == "enter":
            self._send()
        elif key == "escape":
            self._close()
        elif key in ("up", "down"):
            self._step_through_the_remarks(1 if key == "down" else -1)
        elif key == "backspace":
            self._typed = self._typed[:-1]
        elif key == "clear":
            self._typed = ""
        elif len(key) == 1 and len(self._typed) < LONGEST:
            self._typed += key

    def draw(self, canvas: Canvas, y: int) -> None:
        if not self._talking.is_possible:
            return
        canvas.text(0, y, " " * WIDTH)
        if self._talking.is_muted:
            canvas.text(2, y, "Messages are muted.", FAINT)
            return
        if self._lines:
            canvas.text(2, y, self._lines[0] + (" .." if len(self._lines) > 1 else ""), CYAN)
        if not self.is_open:
            hint(canvas, KEY_COLUMN, y, OPENING_KEY, "say")

    def draw_typing(self, canvas: Canvas) -> None:
        """Draw what is being typed, in the place of the game's keys."""
        canvas.spots.clear()
        y = HEIGHT - 1
        x = canvas.text(2, y, "Say: ", KEY)
        x = canvas.text(x, y, end_of(self._typed, WIDTH - x - 3) + "_", STRONG)
        if not self._typed:
            for key, does in _TYPING_KEYS:
                x = hint(canvas, x + 3, y, key, does)

    def _send(self) -> None:
        text = self._typed.strip()
        if text:
            self._talking.say(text)
        self._typed = ""
        # Someone who has typed one message may type another, and its letters must not be taken as moves.
        if not text or text in self._talking.remarks:
            self._close()

    def _close(self) -> None:
        self.is_open = False
        self._app.forget_keys()  # A second Enter must not bank.

    def _step_through_the_remarks(self, step: int) -> None:
        remarks = self._talking.remarks
        if self._typed in remarks:
            self._typed = remarks[(remarks.index(self._typed) + step) % len(remarks)]
        elif not self._typed:
            self._typed = remarks[0 if step > 0 else -1]

    def _add(self, messages: list[Message]) -> None:
        if not messages:
            return
        has_been_read = self._app.now - self._shown_since >= SECONDS_FOR_A_LINE or messages[0].is_own
        if len(self._lines) < 2 and (has_been_read or not self._lines):
            self._lines.clear()
            self._shown_since = self._app.now
        for message in messages:
            name = "You: " if message.is_own else f"{self._talking.short_name(message, LONGEST_NAME)}: "
            self._lines += [name + line for line in wrap(message.text, KEY_COLUMN - 6 - width(name))]
        while len(self._lines) > MOST_WAITING:
            self._lines.popleft()
