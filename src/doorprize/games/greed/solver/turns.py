"""Works out the worth of whole turns, thousands at a time, while a solution is being filled in."""

from contextlib import suppress
from math import ceil, prod
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..rules.odds import FRESH
from ..rules.ruleset import STEP
from . import sweep
from .layout import Floats, Numbers
from .solution import Solution
from .sweep import BANK, BARRED

LANES = 192  # A sweep of so many lanes still fits in the processor's cache.
CACHE_LINE_BYTES = 64
FLOAT_BYTES = 4
LANES_PER_CACHE_LINE = CACHE_LINE_BYTES // FLOAT_BYTES
NEGLIGIBLE = 1e-9  # A turn is followed no higher once that would add less than this to its worth.
TINY_CHANCE = 1e-30  # It stands in for a chance of 0, which cannot be divided by.
COMPILED_FROM = 3000  # Fewer positions than this are solved in the time that compiling takes.


class Starts(NamedTuple):
    """Many positions at the start of a turn. Together the five arrays index `Solution.starts`."""

    seat: Numbers
    busts: Numbers
    their_busts: Numbers
    you: Numbers
    them: Numbers

    def only(self, places: Numbers) -> "Starts":
        return Starts(*(each[places] for each in self))


class Turns:
    def __init__(self, solution: Solution, *, compiled: bool | None = None) -> None:
        """Compile the sweep if that is possible and would save time. `compiled` insists on one way."""
        self.solution = solution
        self._sweeper = solution.sweeper
        self._descent: sweep.Descent = sweep.descend
        self._most_lanes = LANES
        self._lane_multiple = LANES_PER_CACHE_LINE  # A batch is padded to a multiple of this.
        self._active_at_first = 0
        if compiled:
            self._compile()
        elif compiled is None and solution.starts.size > COMPILED_FROM:
            # llvmlite may be missing, too old or broken, and each raises an error of its own kind.
            # The plain sweep gives the same chances in every such case.
            with suppress(Exception):
                self._compile()

        # The worth of every bank, as [seat, their busts, them, your score after the bank].
        shape = (solution.seats, solution.bust_counts, solution.size)
        self._banks = np.array([solution.row(*each) for each in np.ndindex(shape)]).reshape(*shape, -1)
        # A view of the same memory, as [seat, their busts, them, your score before the turn, level].
        self._banks_by_level = sliding_window_view(self._banks, solution.width, axis=3)
        # The less likely a level is to be reached, the less an error there matters.
        self._slack = NEGLIGIBLE / solution.reached[: solution.width].clip(TINY_CHANCE)
        self._most_past_target = self._most_levels_past_target()

        # Every sweep uses the same memory for its three arrays.
        hands = self._sweeper.hands
        most_levels = solution.width + self._sweeper.reach
        self._best = _aligned_memory(most_levels * (hands + 1) * LANES)
        self._thrown = _aligned_memory(hands * LANES)
        self._work = _aligned_memory(self._sweeper.work_rows * LANES)

    def _compile(self) -> None:
        """Switch to the compiled sweep. If this raises, nothing has changed."""
        from . import compiled

        self._descent = compiled.Compiled(self._sweeper.layout(self._sweeper.hands))
        self._most_lanes = compiled.LANES
        self._lane_multiple = compiled.LANES
        self._active_at_first = self._sweeper.hands

    def _most_levels_past_target(self) -> int:
        """No turn goes further past the target than one against a rival who is a single step short of it."""
        banks_past_target = self._banks[:, 0, -1, self.solution.size :]
        for_the_worse_seat = banks_past_target.min(axis=0, keepdims=True)
        [depth] = self._sweeper.depths(for_the_worse_seat, np.ones(1), self._slack)
        return int(depth) + self._sweeper.reach

    def enter(self, starts: Starts, worth: Floats) -> None:
        """Put these worths in the solution, and update the worth of the banks that lead to them."""
        self.solution.starts[starts] = worth
        after_a_bank = np.flatnonzero(starts.their_busts == 0)  # Whoever has just banked has no busts.
        seat, busts, _, you, them = starts.only(after_a_bank)
        self._banks[self.solution.other_seat(seat), busts, you, them] = 1 - worth[after_a_bank]

    def worth(self, starts: Starts, bust: Floats, guess: Floats) -> Floats:
        """Return the worth of each turn, given the worth of a bust in it and a close guess at the answer."""
        banks = self._banks_in(starts)
        depths = self._sweeper.depths(banks, bust, self._slack[: banks.shape[1]])
        # A batch is swept from the greatest depth in it, so turns of like depth go together.
        deepest_first = np.lexsort((guess, depths))[::-1]
        worth = guess.copy()
        for first in range(0, len(deepest_first), self._most_lanes):
            batch = deepest_first[first : first + self._most_lanes]
            lanes = ceil(len(batch) / self._lane_multiple) * self._lane_multiple
            padded = np.resize(batch, lanes)
            levels = depths[batch[0]] + self._sweeper.reach
            corrections = self._corrections(banks[padded, :levels], bust[padded], guess[padded], levels)
            worth[batch] += corrections[: len(batch)]
        return worth

    def _banks_in(self, starts: Starts) -> Floats:
        """Return the worth of banking in these turns, as [turn, level]."""
        solution = self.solution
        rules = solution.rules
        levels = min(solution.size - starts.you.min() + self._most_past_target, solution.width)
        banks = self._banks_by_level[starts.seat, starts.their_busts, starts.them, starts.you, :levels]
        banks[:, : rules.least_bank(STEP) // STEP] = BARRED
        must_open = starts.you <= solution.zero
        banks[must_open, : rules.least_bank(0) // STEP] = BARRED
        return banks

    def _corrections(self, banks: Floats, bust: Floats, guess: Floats, levels: int) -> Floats:
        """Sweep one batch, and return how much more than its guess each turn is worth.

        Single precision is twice as quick. With the guess subtracted from every worth, the figures that matter are
        small, and so they lose little by it.
        """
        hands = self._sweeper.hands
        lanes, levels_given = banks.shape
        best = _shaped(self._best, levels, hands + 1, lanes)
        thrown = _shaped(self._thrown, 1, hands, lanes)
        work = _shaped(self._work, self._sweeper.work_rows, lanes)
        banks -= guess[:, None]
        best[:levels_given, BANK] = banks.T
        best[levels_given:, BANK] = banks[:, -1]
        self._sweeper.fill(best, bust - guess, thrown, work, self._active_at_first, self._descent)
        return np.asarray(thrown[0, FRESH])


def _aligned_memory(floats: int) -> Floats:
    """Return room for at least so many floats, which begins on a line of the processor's cache."""
    memory = np.empty(floats + LANES_PER_CACHE_LINE, np.float32)
    bytes_to_next_line = -memory.ctypes.data % CACHE_LINE_BYTES
    return memory[bytes_to_next_line // FLOAT_BYTES :]


def _shaped(memory: Floats, *shape: int) -> Floats:
    return memory[: prod(shape)].reshape(shape)
