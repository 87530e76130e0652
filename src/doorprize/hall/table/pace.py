"""How much the computer may play at once. A server limits it, so that no other player is held up."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf


@dataclass
class Pace:
    most_moves: float = inf
    # This is called with the ID of a game in which the computer has more to play.
    left_to_play: Callable[[int], None] = lambda game: None

    @property
    def is_limited(self) -> bool:
        return self.most_moves < inf
