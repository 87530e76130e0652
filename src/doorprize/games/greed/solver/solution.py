"""A solved game: the chance of winning at the start of every turn, and from that, anywhere."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from doorprize.games.errors import Refusal

from ..rules.odds import odds
from ..rules.position import Choice, Position
from ..rules.ruleset import BUSTS, STEP, Rules
from ..rules.scoring import Hand
from .scope import modelled
from .sweep import BARRED, Floats, sweeper

TOLERANCE = 2e-7  # chances closer than this count as equal
# Steps past the target beyond which a higher mark is taken to add nothing: the first of these that a
# turn has no chance, to speak of, of making up.
OVERSHOOTS = (400, 800, 1600, 3200)
SPAN = 40  # a worked-out turn serves this many totals; a longer turn is worked out again
AT_ONCE = 8  # turns; more would be little quicker, and a door has little memory
FAR = 4000  # a level past every table's width, from which on all totals are alike
TOO_GENEROUS = "Under these rules a turn can go on too long for the game to be solved. Let fewer faces score."


class Turn(NamedTuple):
    """Whose turn, at what scores, and from which level up. Scores are in steps."""

    seat: int
    you: int
    them: int
    floor: int = 0
    busts: int = 0
    their_busts: int = 0

    @classmethod
    def of(cls, position: Position) -> "Turn":
        assert len(position.scores) == 2, "Only the game for two is solved."
        floor = position.turn // STEP // SPAN * SPAN
        if not position.last_chance:
            floor = min(floor, FAR)
        counts = (position.busts, position.their_busts) if position.rules.three_busts else (0, 0)
        return cls(position.seat, position.you // STEP, position.them // STEP, floor, *counts)


class Outlook(NamedTuple):
    """The mover's chances within one turn."""

    rules: Rules
    floor: int
    banks: Floats
    throws: Floats

    def bank(self, total: int) -> float:
        return float(self.banks[self._level(total)])

    def throw(self, total: int, hand: Hand) -> float:
        # Rounding can carry a sum of chances a hair past 1.
        return min(1.0, float(self.throws[self._level(total), odds(self.rules).index[hand]]))

    def _level(self, total: int) -> int:
        return min(total // STEP - self.floor, len(self.banks) - 1)

    def chances(self, position: Position) -> dict[Choice, float]:
        return {
            choice: self.bank(position.turn + choice.points)
            if choice.then == "bank"
            else self.throw(position.turn + choice.points, position.hand_after(choice.keep))
            for choice in position.choices
        }


class Solution:
    """Holds `starts[seat, busts, their busts, you, them]`: the mover's chance before a turn's first throw.

    Only the equal-turns ending tells the seats apart, and only a penalty the counts of busts; otherwise there is one
    of each. Scores are in steps from the lowest.
    """

    def __init__(self, rules: Rules, starts: Floats | None = None, *, counted: bool = True) -> None:
        """There can be none for rules that the solver does not model."""
        assert modelled(rules)
        self.rules, self.sweeper = rules, sweeper(rules)
        self.zero = -rules.lowest // STEP
        self.size = size = self.zero + rules.target // STEP
        self.seats = 2 if rules.ending == "equal-turns" else 1
        self.counts = BUSTS if rules.three_busts and counted else 1
        marked = [seat for seat in range(self.seats) if rules.gives_last_chance(seat)]
        for overshoot in OVERSHOOTS:
            self.width = size + overshoot
            self.reached = self._caught()  # no turn has more chance of gathering so many steps
            if not marked or self.reached[overshoot] < TOLERANCE:
                break
        else:
            raise Refusal(TOO_GENEROUS)
        shape = self.seats, self.counts, self.counts, size, size
        self.starts = np.zeros(shape) if starts is None else starts.reshape(shape)
        # Past the target, one's chance is that the other falls short in a last turn: [seat, lead].
        self._marks = np.ones((self.seats, size + self.width + 1))
        self._marks[marked] = 1 - self.reached.take(np.arange(size + self.width + 1), mode="clip")
        self._outlook = lru_cache(maxsize=256)(lambda turn: self.outlooks([turn])[turn])

    def start(self, seat: int, you: int, them: int, busts: int = 0, their_busts: int = 0) -> float:
        mine, theirs = you // STEP + self.zero, them // STEP + self.zero
        if theirs >= self.size:
            return 1 - float(self._marks[(1 - seat) % self.seats].take(theirs - mine, mode="clip"))
        return float(
            self.starts[seat % self.seats, busts % self.counts, their_busts % self.counts, mine, theirs]
        )

    def outlook(self, position: Position) -> Outlook:
        assert position.rules == self.rules
        return self._outlook(Turn.of(position))

    def chances(self, position: Position) -> dict[Choice, float]:
        return self.outlook(position).chances(position)

    def outlooks(self, turns: Iterable[Turn], at_once: int = AT_ONCE) -> dict[Turn, Outlook]:
        """Work out many turns together, which costs little more than one."""
        wanted, found = sorted(set(turns)), {}
        served = SPAN + self.sweeper.reach
        for at in range(0, len(wanted), at_once):
            batch = wanted[at : at + at_once]
            stakes = [self._stakes(turn, max(self.width, served)) for turn in batch]
            banks, bust = np.array([b for b, _ in stakes]), np.array([b for _, b in stakes])
            throws = self.sweeper.sweep(banks, bust, max(served, int(self.sweeper.depths(banks, bust).max())))
            for lane, turn in enumerate(batch):
                kept = banks[lane, :served].copy(), throws[:served, :, lane].copy()
                found[turn] = Outlook(self.rules, turn.floor, *kept)
        return found

    def row(self, seat: int, their_busts: int, them: int) -> Floats:
        """One's chance after a bank, for each score of one's own, carried on past the target."""
        seat %= self.seats
        below = 1 - self.starts[self.seats - 1 - seat, their_busts, 0, them]
        return np.concatenate((below, self._marks[seat, self.size - them :][: self.width]))

    def _stakes(self, turn: Turn, levels: int) -> tuple[Floats, float]:
        """The worth of banking at each level from the turn's floor, and that of a bust."""
        totals, rules = np.arange(turn.floor, turn.floor + levels), self.rules
        if turn.them + self.zero >= self.size:
            banks, bust = _last_word(totals, [turn.them - turn.you])[0], 0.0
        else:
            row = self.row(turn.seat, turn.their_busts, turn.them + self.zero)
            left = max(turn.you * STEP - (rules.three_busts if turn.busts == BUSTS - 1 else 0), rules.lowest)
            banks = row.take(turn.you + self.zero + totals, mode="clip")
            bust = 1 - self.start(1 - turn.seat, turn.them * STEP, left, turn.their_busts, turn.busts + 1)
        banks[totals < rules.least_bank(turn.you) // STEP] = BARRED
        return banks, bust

    def _caught(self) -> Floats:
        """The chance in a last turn, by the steps needed to draw level."""
        # A mark is never below the opening, so only the minimum for every bank can bind. Past that
        # minimum, needing less is the same as having more: one lane gives every need.
        least = self.rules.least_bank(STEP) // STEP
        banks = _last_word(np.arange(self.width + 2), [self.width, least - 0.5])
        throws = self.sweeper.sweep(banks, np.zeros(2), self.width + 1)
        caught = throws[::-1, 0, 0].copy()
        caught[:least] = throws[0, 0, 1]
        return caught


def _last_word(totals: NDArray[np.intp], needs: Sequence[float]) -> Floats:
    """`[need, total]`: a loss, a draw or a win."""
    return np.asarray((np.sign(totals - np.array(needs)[:, None]) + 1) / 2)
