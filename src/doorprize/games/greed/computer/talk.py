"""What the opponents say during a game of Greed, and when they hesitate."""

from collections.abc import Iterator

from doorprize.games.banter import Banter, MaySay, Occasion
from doorprize.games.move_list import MoveList

from ..rules.state import State, parse
from .occasions import is_close_call, occasions
from .voices import SCRIPTS


class TableTalk(Banter[State]):
    scripts = SCRIPTS
    small_talk = ("torn", "bold", "safe")
    quiet_before_small_talk = 14

    def occasions(self, game: MoveList[State], number: int, may_say: MaySay) -> Iterator[Occasion]:
        return occasions(number, self.talkers, game.moves, game.states, may_say)

    def hesitates(self, game: MoveList[State], number: int) -> bool:
        """Say whether that move is a throw that leaves an opponent a close call, with or without a word."""
        state = game.states[number]
        if number == 0 or not state.dice or not self.talkers[state.seat]:
            return False
        verb, _ = parse(game.moves[number - 1])
        return verb == "throw" and is_close_call(self.talkers[state.seat], state.position)
