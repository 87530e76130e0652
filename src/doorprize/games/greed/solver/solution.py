"""A solved game: the chance of winning at the start of every turn, and from that, the chance after any choice.

For two players these are exact. For more, `groups.py` estimates the worth of each way that a turn can end.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

import numpy as np

from doorprize.games.errors import Refusal

from ..rules.odds import FRESH, index_after, odds
from ..rules.position import Choice, Position, rest_of
from ..rules.ruleset import BUSTS, STEP, Rules
from ..rules.scoring import Hand
from ..rules.standing import Standing
from .groups import Groups, GroupTurn
from .layout import Floats, Numbers
from .scope import modelled
from .sweep import BARRED, sweeper

TOLERANCE = 2e-7  # Chances that are closer than this count as equal.
# A score more than so many steps past the target is taken to be no safer. The solver uses the first of these that a
# last turn has next to no chance of making up.
OVERSHOOTS = (400, 800, 1600, 3200)
SPAN = 40  # An outlook serves for so many levels. A turn that goes higher needs another.
TURNS_AT_ONCE = 8  # More would be little quicker, and a door has little memory.
FAR = 4000  # This level is past the width of every table, so all totals from here up are alike.
TOO_GENEROUS = "Under these rules a turn can go on too long to work out the odds. Let fewer faces score."

Seats = TypeVar("Seats", int, Numbers)


class Turn(NamedTuple):
    """All that an outlook depends on. Scores are in steps, and `floor` is the lowest level that it serves."""

    seat: int
    you: int
    them: int
    floor: int = 0
    busts: int = 0
    their_busts: int = 0

    @classmethod
    def of(cls, position: Position) -> "AnyTurn":
        level = position.turn // STEP
        floor = level - level % SPAN
        if not position.last_chance:
            floor = min(floor, FAR)
        if rest_of(position):
            return GroupTurn(Standing.of(position), floor)
        you = position.you // STEP
        them = position.them // STEP
        if position.rules.three_busts:
            return cls(position.seat, you, them, floor, position.busts, position.their_busts)
        return cls(position.seat, you, them, floor)


AnyTurn = Turn | GroupTurn


class Outlook(NamedTuple):
    """The mover's chances within one turn: `banks[level]` and `throws[level, hand]`, counted from level `floor`."""

    rules: Rules
    floor: int
    banks: Floats
    throws: Floats

    def bank(self, total: int) -> float:
        """Return the chance of winning after banking so many points."""
        return float(self.banks[self._level(total)])

    def throw(self, total: int, hand: Hand) -> float:
        """Return the chance of winning by throwing this hand with so many points at stake."""
        return self._throw(total, odds(self.rules).index[hand])

    def _throw(self, total: int, hand: int) -> float:
        chance: float = self.throws.item(self._level(total), hand)
        return min(1.0, chance)  # Rounding can carry a sum of chances just past 1.

    def _level(self, total: int) -> int:
        return min(total // STEP - self.floor, len(self.banks) - 1)

    def chances(self, position: Position) -> dict[Choice, float]:
        """Return the chance of winning after each of the position's choices."""
        chances = {}
        for choice in position.choices:
            total = position.turn + choice.points
            if choice.then == "bank":
                chances[choice] = self.bank(total)
            else:
                chances[choice] = self._throw(total, index_after(position, choice))
        return chances


class Solution:
    """Holds `starts[seat, busts, their busts, you, them]`: the mover's chance before a turn's first throw.

    Only the equal-turns ending tells the seats apart, and only a penalty tells the counts of busts apart. Otherwise
    those axes have a length of 1. Scores are in steps up from the lowest score that the rules allow.
    """

    def __init__(self, rules: Rules, starts: Floats | None = None, *, count_busts: bool = True) -> None:
        """Without `starts`, the table is empty and waits to be filled in."""
        assert modelled(rules)
        self.rules = rules
        self.sweeper = sweeper(rules)
        self.zero = -rules.lowest // STEP  # The index of a score of 0.
        self.size = self.zero + rules.target // STEP  # How many scores there are below the target.
        self.seats = 2 if rules.ending == "equal-turns" else 1
        self.bust_counts = BUSTS if rules.three_busts and count_busts else 1

        can_be_caught = [seat for seat in range(self.seats) if rules.gives_last_chance(seat)]
        for overshoot in OVERSHOOTS:
            self.width = self.size + overshoot  # The most levels through which a turn is followed.
            # No way of playing a turn has a better chance than this of reaching each level.
            self.reached = self._chances_of_catching_up()
            if not can_be_caught or self.reached[overshoot] < TOLERANCE:
                break
        else:
            raise Refusal(TOO_GENEROUS)

        shape = (self.seats, self.bust_counts, self.bust_counts, self.size, self.size)
        self.starts = np.zeros(shape) if starts is None else starts.reshape(shape)
        # Whoever has reached the target wins unless the other catches up in a last turn. This is [seat, lead].
        leads = np.arange(self.size + self.width + 1)
        self._past_target = np.ones((self.seats, len(leads)))
        self._past_target[can_be_caught] = 1 - self.reached.take(leads, mode="clip")
        self._outlook = lru_cache(maxsize=256)(lambda turn: self.outlooks([turn])[turn])

    @cached_property
    def groups(self) -> Groups:
        """The estimates for three or more players."""
        return Groups(self)

    def other_seat(self, seat: Seats) -> Seats:
        """Return the other player's index in the table, which is the same one if seats are not told apart."""
        return self.seats - 1 - seat

    def start(self, seat: int, you: int, them: int, busts: int = 0, their_busts: int = 0) -> float:
        """Return the mover's chance before the first throw of a turn. These scores are in points."""
        seat %= self.seats
        yours = you // STEP + self.zero
        theirs = them // STEP + self.zero
        if theirs >= self.size:
            return 1 - float(self._past_target[self.other_seat(seat)].take(theirs - yours, mode="clip"))
        return float(
            self.starts[seat, busts % self.bust_counts, their_busts % self.bust_counts, yours, theirs]
        )

    def outlook(self, position: Position) -> Outlook:
        """Return the chances within this position's turn."""
        assert position.rules == self.rules
        return self._outlook(Turn.of(position))

    def chances(self, position: Position) -> dict[Choice, float]:
        """Return the chance of winning after each of the position's choices."""
        return self.outlook(position).chances(position)

    def outlooks(self, turns: Iterable[AnyTurn], at_once: int = TURNS_AT_ONCE) -> dict[AnyTurn, Outlook]:
        """Work out many turns together, which costs little more than one."""
        wanted = sorted(set(turns), key=lambda turn: (isinstance(turn, GroupTurn), turn))
        levels_kept = SPAN + self.sweeper.reach
        levels_swept = max(self.width, levels_kept)
        outlooks = {}
        for first in range(0, len(wanted), at_once):
            batch = wanted[first : first + at_once]
            banks = np.array([self._bank_worths(turn, levels_swept) for turn in batch])
            bust = np.array([self._bust_worth(turn) for turn in batch])
            depth = max(levels_kept, int(self.sweeper.depths(banks, bust).max()))
            throws = self.sweeper.sweep(banks, bust, depth)
            for lane, turn in enumerate(batch):
                # Copies let the batch's large arrays be freed.
                own_banks = banks[lane, :levels_kept].copy()
                own_throws = throws[:levels_kept, :, lane].copy()
                outlooks[turn] = Outlook(self.rules, turn.floor, own_banks, own_throws)
        return outlooks

    def row(self, seat: int, their_busts: int, them: int) -> Floats:
        """Return your chance after a bank, for each score that it could bring you to, even past the target."""
        seat %= self.seats
        below_target = 1 - self.starts[self.other_seat(seat), their_busts, 0, them]
        lead_at_target = self.size - them
        past_target = self._past_target[seat, lead_at_target : lead_at_target + self.width]
        return np.concatenate((below_target, past_target))

    def _is_last(self, turn: Turn) -> bool:
        return turn.them + self.zero >= self.size

    def _bank_worths(self, turn: AnyTurn, levels: int) -> Floats:
        """Return the worth of banking at so many levels, from the turn's floor up."""
        if isinstance(turn, GroupTurn):
            return self.groups.bank_worths(turn, levels)
        totals = np.arange(turn.floor, turn.floor + levels)
        banks: Floats
        if self._is_last(turn):
            [banks] = _results_of_last_turn(totals, [turn.them - turn.you])
        else:
            row = self.row(turn.seat, turn.their_busts, turn.them + self.zero)
            banks = row.take(turn.you + self.zero + totals, mode="clip")
        banks[totals < self.rules.least_bank(turn.you * STEP) // STEP] = BARRED
        return banks

    def _bust_worth(self, turn: AnyTurn) -> float:
        if isinstance(turn, GroupTurn):
            return float(self.groups.after_a_bust(turn.standing)[turn.standing.mover])
        if self._is_last(turn):
            return 0.0
        score = turn.you * STEP
        busts = turn.busts + 1
        if busts == BUSTS:
            score = max(score - self.rules.three_busts, self.rules.lowest)
            busts = 0
        return 1 - self.start(1 - turn.seat, turn.them * STEP, score, turn.their_busts, busts)

    def _chances_of_catching_up(self) -> Floats:
        """Return the chance of winning in a last turn, by the number of steps that are needed to draw level."""
        # The leader's score is never below the opening, so only the minimum for every bank can get in the way.
        # Above that minimum, needing less is the same as having more, so the levels of one lane give every need.
        # Below it, any legal bank wins, and a second lane gives that chance.
        least = self.rules.least_bank(STEP) // STEP
        banks = _results_of_last_turn(np.arange(self.width + 2), [self.width, least - 0.5])
        throws = self.sweeper.sweep(banks, np.zeros(2), self.width + 1)
        chances = throws[::-1, FRESH, 0].copy()
        chances[:least] = throws[0, FRESH, 1]
        return chances


def _results_of_last_turn(totals: Numbers, needs: Sequence[float]) -> Floats:
    """Return the result of banking, as [need, total]: 0 for a loss, a half for a draw and 1 for a win."""
    margins = totals - np.array(needs)[:, None]
    return np.asarray((np.sign(margins) + 1) / 2)
