"""Saying what happens in a game, briefly or in full, and remembering enough not to say it twice."""

from collections.abc import Sequence
from typing import Any

from doorprize.games.flow import Frame
from doorprize.hall.play.sitting import Sitting

from ..games import looks
from . import settings
from .session import LineSession

LINES_WORTH_SAVING = 4  # A newcomer is told of brief when it would first have spared them so many at once.


class Narrator:
    def __init__(self, session: LineSession, sitting: Sitting) -> None:
        self._session = session
        self._sitting = sitting
        self._lines = looks.lines(sitting.game.kind)
        self._said: list[str] = []  # since the player last typed
        self._untold: list[Any] = []
        self._tips: set[str] = set()
        self._hinted_at: Any = None  # the view whose hint the player has heard
        self._was_long_winded = False

    @property
    def is_brief(self) -> bool:
        return settings.is_brief(self._session.visit)

    def say(self, *paragraphs: str) -> None:
        """Say something that `repeat` will say again, after any moves that are still to be told."""
        self.tell_the_moves()
        self._said += paragraphs
        self._session.say(*paragraphs)

    def repeat(self) -> None:
        self._session.say(*self._said)

    def begin_an_answer(self) -> None:
        """Forget what `repeat` would have said."""
        self._said = []

    def note(self, steps: Sequence[Any]) -> None:
        """Keep moves to be told later, so that all those of one typed line are told together."""
        self._untold += steps

    def tell_the_moves(self) -> None:
        steps, self._untold = self._untold, []
        if not steps:
            return
        seats = self._sitting.viewer.seats
        lines = self._lines.told_briefly(steps, seats)
        if not self.is_brief:
            lines_in_brief = len(lines)
            lines = self._lines.told(steps)
            self._was_long_winded |= len(lines) - lines_in_brief >= LINES_WORTH_SAVING
        self.say(*lines)

    def tell_how_it_stands(self, view: Any) -> None:
        """Give the scores or the board, leaving out what has only just been said."""
        self.tell_the_moves()
        just_said = {paragraph.strip() for paragraph in self._said}
        self.say(*(line for line in self._lines.score(view) if line not in just_said))

    def forget_the_hint(self) -> None:
        """Have the next prompt give the whole of any hint, and not only what is new in it."""
        self._hinted_at = None

    def prompt(self, frame: Frame[Any], *, in_full: bool = False) -> None:
        """Say what the player needs to know before their next move."""
        self.tell_the_moves()
        if self._was_long_winded:
            self.offer_brief()
        self._give_tip(frame.tip)
        self.say(*self._lines.hint(frame.view, self._hinted_at))
        self._hinted_at = frame.view
        if self.is_brief and not in_full:
            self.say(*self._lines.brief_prompt(frame.view))
        else:
            self.say(*self._lines.prompt(frame.view))

    def offer_brief(self) -> None:
        self.say(settings.offer_of_brief(self._session.visit))

    def _give_tip(self, tip: str) -> None:
        if tip in self._tips:
            return
        if self._sitting.table.practice:  # There a tip explains an answer, and two answers may be alike.
            self._tips.clear()
        self._tips.add(tip)
        self.say(tip)
