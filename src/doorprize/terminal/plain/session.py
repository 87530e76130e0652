"""A session of typed lines. It echoes and rubs out what is typed, wraps at words, and pages long answers."""

from collections import deque
from collections.abc import Callable

from doorprize.games.page import Page
from doorprize.hall.people.visit import Visit

from ..kit.layout import as_text
from ..kit.text import encode, width, wrap
from ..session import Front, Session
from ..targets import Screen, Target

MOST_QUEUED = 4096  # lines
SHORTEST_PAGE = 4  # lines
MORE = "Enter for more, or q> "
RUB_OUT = b"\b \b"


class Prompt(Screen):
    """A screen that says things, and takes one line at a time."""

    prompt = ""
    longest = 600  # characters in a line, which is enough for any link to house rules
    a_field = False  # whether it asks for one field of a form, where Ctrl-D does not end the session
    hidden = False  # whether what is typed is a password

    def __init__(self, session: "LineSession") -> None:
        self.session = session

    def enter(self) -> None:
        """Introduce itself, having come to the top for the first time or again."""

    def line(self, text: str) -> None:
        """Act on a line. A `Refusal` raised here is passed to `refused`."""

    def refused(self, message: str) -> None:
        self.session.say(message)


class LineSession(Session):
    style = "plain"

    def __init__(
        self, visit: Visit, front: Front, now: float, present: Callable[["LineSession", Target], Screen]
    ) -> None:
        super().__init__(visit, front, now, present)
        self.explained: set[str] = set()  # the lists of commands that have been read out unasked
        self._typed = ""  # the line so far
        self._unanswered: deque[str] = deque()
        self._unsent: deque[str] = deque()  # lines that have been said, and may yet be paged
        self._output = bytearray()
        self._introduced: Prompt | None = None
        self._is_prompting = False  # whether the cursor stands after a prompt
        self._is_paused = False  # whether the rest of a long answer is waiting for Enter

    def say(self, *paragraphs: str) -> None:
        """Say each paragraph on lines of its own. Empty ones are left out."""
        room = self.profile.columns - 1
        for paragraph in filter(None, paragraphs):
            for line in paragraph.split("\n"):
                if width(line) <= room:
                    self._unsent.append(line)
                else:
                    self._unsent += wrap(line, room)

    def show(self, page: Page) -> None:
        self.say(f"\n{as_text(page, room=self.profile.columns - 1)}\n")

    def receive(self, data: bytes, now: float) -> None:
        self.tick(now)
        for key in self.decoder.feed(data):
            if self.done:
                return
            if isinstance(key, str):
                self._take(key)

    def tick(self, now: float) -> None:
        self.now = now
        self._answer()

    def output(self) -> bytes:
        bell = self.ring()
        output = bytes(self._output)
        self._output.clear()
        return output + bell

    def discard_pending(self) -> None:
        self._unsent.clear()
        self._unanswered.clear()
        self._is_paused = False
        self._introduced = None

    def warn(self, text: str) -> None:
        self._unsent.extendleft(reversed(wrap(text, self.profile.columns - 1)))
        self._send()

    def resume(self, action: Callable[[], None]) -> None:
        self._introduced = self.stack[-1]  # The prompt that was interrupted need not introduce itself again.
        action()

    def close(self) -> bytes:
        super().close()
        self._leave_the_prompt()
        return self.output()

    def _take(self, key: str) -> None:
        top = self.stack[-1]
        if key == "interrupt" or (key == "eof" and not self._typed and not top.a_field):
            self.done = True
        elif key == "enter":
            self._finish_the_line()
        elif key == "backspace":
            self._rub_out(self._typed[-1:])
        elif key == "clear":
            self._rub_out(self._typed)
        elif key == "tab":
            self._type(" ")
        elif len(key) == 1:
            self._type(key)

    def _type(self, character: str) -> None:
        # One character more than the longest is kept, which shows the line to be too long.
        if len(self._typed) <= self.stack[-1].longest:
            self._typed += character
            self._write(self._echo_of(character))

    def _rub_out(self, ending: str) -> None:
        self._output += RUB_OUT * width(self._echo_of(ending))
        self._typed = self._typed.removesuffix(ending)

    def _finish_the_line(self) -> None:
        if self.front.echo:
            self._write_line("")
        if len(self._unanswered) < MOST_QUEUED:
            self._unanswered.append(self._typed)
        self._typed = ""
        self._is_prompting = False
        self._answer()

    def _answer(self) -> None:
        """Answer every line that is waiting, and then ask for the next."""
        self._catch_up()
        while self._unanswered and not self.done and not self.job:
            line = self._unanswered.popleft()
            was_used_up = self._is_paused and self._end_the_pause(line)
            if not was_used_up:
                self._hand_over(line)
            self._catch_up()
        if not (self._is_paused or self._is_prompting or self.done or self.job):
            self._prompt(f"{self.stack[-1].prompt}> ")

    def _end_the_pause(self, line: str) -> bool:
        """Go on with a long answer, or drop it. Say whether that is all that the line was for."""
        word = line.strip().lower()
        self._is_paused = False
        if word == "q":
            self._unsent.clear()
        # Any other word is a command from someone who needs no pause, and should lose nothing by it.
        self._send(whole=bool(word))
        return word in ("", "q")

    def _hand_over(self, line: str) -> None:
        top = self.stack[-1]
        if len(line) > top.longest:
            self.say(f"That is over {top.longest} characters. Try again with fewer.")
        else:
            self.attempt(top.line, line if top.hidden else line.strip())

    def _catch_up(self) -> None:
        """Let the top prompt say whatever is new, and send that."""
        while not self.done:
            top: Prompt = self.stack[-1]
            if top is not self._introduced:
                self._leave_the_prompt()
                self._introduced = top
                self.attempt(top.enter)
                continue
            self.attempt(top.tick)
            if self.is_on_top(top):
                break
        if not self._is_paused:
            self._send(whole=self.done)

    def _send(self, *, whole: bool = False) -> None:
        """Send what has been said: all of it, or else a screenful where long answers are paged."""
        if not self._unsent:
            return
        self._leave_the_prompt()
        lines_to_send = len(self._unsent)
        if self.front.echo and not whole:
            lines_to_send = min(lines_to_send, max(self.profile.rows - 1, SHORTEST_PAGE))
        for _ in range(lines_to_send):
            self._write_line(self._unsent.popleft())
        self._is_paused = bool(self._unsent)
        if self._is_paused:
            self._prompt(MORE)

    def _prompt(self, prompt: str) -> None:
        self._write(prompt + self._echo_of(self._typed))
        self._is_prompting = True

    def _leave_the_prompt(self) -> None:
        if self._is_prompting:
            self._write_line("")
            self._is_prompting = False

    def _echo_of(self, text: str) -> str:
        if not self.front.echo:
            return ""
        return "*" * len(text) if self.stack[-1].hidden else text

    def _write(self, text: str) -> None:
        self._output += encode(text, self.profile.charset)

    def _write_line(self, text: str) -> None:
        self._write(text)
        self._output += self.profile.line_end
