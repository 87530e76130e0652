"""What the review finds out about one player: their luck, and each of their mistakes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from doorprize.games.page import Json
from doorprize.games.practice import Puzzle

from ..rules.position import Choice, Position, choice_as_json
from .grades import Size, grade, size_of
from .habits import why


class PlayerMistake(NamedTuple):
    """A decision that lowered the player's chance of winning by `cost`."""

    number: int  # the move that showed the dice, counted from 1
    position: Position
    played: Choice
    better: Choice
    cost: float
    topic: str  # the lesson that is about it

    @property
    def size(self) -> Size:
        return size_of(self.cost)

    @property
    def reason(self) -> str:
        return why(self.position, self.better, banked=self.played.then == "bank")

    def as_json(self) -> Json:
        return {
            "move": self.number,
            "dice": list(self.position.dice),
            "played": choice_as_json(self.played),
            "better": choice_as_json(self.better),
            "cost": self.cost,
            "size": self.size,
            "reason": self.reason,
        }


@dataclass
class Performance:
    """One player's share in the result. Luck and error are changes in their chance of winning."""

    name: str
    luck: float = 0
    error: float = 0
    conceded: float = 0  # the part of `error` that came of giving up, and says nothing of skill
    players: int = 2  # at the table
    decisions: int = 0
    mistakes: list[PlayerMistake] = field(default_factory=list)
    # These two are filled in only for a player who is studied.
    opponents_errors: dict[str, float] = field(default_factory=dict)  # what each would have given away
    puzzles: list[Puzzle] = field(default_factory=list)

    @property
    def habits(self) -> dict[str, float]:
        """The cost of the player's mistakes, by topic."""
        topics = sorted({mistake.topic for mistake in self.mistakes})
        return {topic: sum(mistake.cost for mistake in self.mistakes_about(topic)) for topic in topics}

    @property
    def habit(self) -> str:
        """The topic that cost most. It is empty if the player made no mistake."""
        habits = self.habits
        return max(habits, key=habits.__getitem__, default="")

    @property
    def given_away(self) -> float:
        return self.error - self.conceded

    @property
    def grade(self) -> str:
        left_the_others_playing = self.players > 2 and self.conceded
        if not self.decisions or left_the_others_playing:
            return "-"
        return grade(self.given_away, self.players)

    def mistakes_about(self, topic: str) -> list[PlayerMistake]:
        return [mistake for mistake in self.mistakes if mistake.topic == topic]

    def as_json(self) -> Json:
        return {
            "name": self.name,
            "luck": self.luck,
            "error": self.error,
            "grade": self.grade,
            "decisions": self.decisions,
            "habit": self.habit if self.mistakes else None,
            "mistakes": [mistake.as_json() for mistake in self.mistakes],
        }
