"""What a flow gives a front to draw."""

from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from .effects import Action, Question
from .viewer import ViewT

BRISK = 0.5  # the share of its time that a beat gets at the brisk pace


class Beat(NamedTuple, Generic[ViewT]):
    """A view that stays up for a while. With neither `skip` nor `least`, no press can hurry it."""

    view: ViewT
    seconds: float
    skip: int | None = None  # a press skips this beat and those next with the same number, and does no more
    least: float | None = None  # a press cuts the beat short to this many seconds, and is played afterwards
    closers: Sequence[str] = ()  # intents that cut it short, and are not played afterwards
    rolling: bool = False  # it is only movement, and may be left out

    def at_brisk_pace(self) -> "Beat[ViewT]":
        """Return this beat shortened, unless it is movement or the player can already cut it short."""
        if self.rolling or self.least:
            return self
        return self._replace(seconds=self.seconds * BRISK)


class Frame(NamedTuple, Generic[ViewT]):
    """Everything that a front shows of a game until the next press or move."""

    view: ViewT  # what stays up once the beats are over
    steps: list[ViewT]  # what has happened since the last frame
    beats: list[Beat[ViewT]]  # the same, with how long to show each
    question: Question | None
    actions: list[Action]  # those worth naming on the screen
    keys: Mapping[str, str]  # the intent of every key
    notice: str  # what to know before the first move
    tip: str  # a line that teaches a new player
    fresh: bool  # the player has yet to move
    study_first: bool  # they have also never played this game, so a front shows its chart unasked, once

    def offers(self, intent: str) -> bool:
        return any(action.intent == intent for action in self.actions)
