"""The worth of whole turns, thousands at a time: what the solver spends its time on."""

from contextlib import suppress
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ..rules.ruleset import STEP
from . import sweep
from .solution import Solution
from .sweep import BARRED, Floats

Numbers = NDArray[np.intp]

LANES = 192  # as many as keep a sweep within the processor's cache
LINE = 16  # lanes to a line of that cache
NEGLIGIBLE = 1e-9  # chance lost in a turn by following it no higher
COMPILED_FROM = 3000  # positions; fewer are solved in the time that compiling takes


class Lanes(NamedTuple):
    """Positions at the start of a turn, as places in `Solution.starts`."""

    seat: Numbers
    busts: Numbers
    their_busts: Numbers
    you: Numbers
    them: Numbers

    def only(self, some: Numbers) -> "Lanes":
        return Lanes(*(each[some] for each in self))


class Turns:
    def __init__(self, solution: Solution, *, compiled: bool | None = None) -> None:
        """Compile the sweep if that is possible and would save time. `compiled` insists on one way."""
        self.solution, self._sweeper, size = solution, solution.sweeper, solution.size
        self._lanes, self._line, self._live = LANES, LINE, 0
        self._descent: sweep.Descent = sweep.descend
        if compiled:
            self._compile()
        elif compiled is None and solution.starts.size > COMPILED_FROM:
            # llvmlite may be missing, too old or broken, and each raises an error of its own kind.
            # The plain sweep gives the same chances in every such case.
            with suppress(Exception):
                self._compile()
        # [seat, their busts, them, your score after the bank], and its stretches from each score up
        self._banks = np.array(
            [solution.row(*each) for each in np.ndindex(solution.seats, solution.counts, size)]
        )
        self._banks = self._banks.reshape(solution.seats, solution.counts, size, -1)
        self._slack = NEGLIGIBLE / solution.reached[: solution.width].clip(1e-30)
        self._ahead = sliding_window_view(self._banks, solution.width, axis=3)
        # No turn goes further past the target than one against a player who is all but home.
        marks = self._banks[:, 0, -1, size:].min(axis=0, keepdims=True)
        self._beyond = int(self._sweeper.depths(marks, np.ones(1), self._slack)[0]) + self._sweeper.reach
        deepest = solution.width + self._sweeper.reach
        hands, rows = self._sweeper.hands, self._sweeper.work_rows
        self._best, self._thrown, self._work = (
            _lined(n * LANES) for n in (deepest * (hands + 1), hands, rows)
        )

    def _compile(self) -> None:
        """Switch to the compiled sweep. If this raises, nothing has changed."""
        from . import compiled

        self._descent = compiled.Compiled(self._sweeper.plan(self._sweeper.hands))
        self._lanes = self._line = compiled.LANES
        self._live = self._sweeper.hands

    def enter(self, lanes: Lanes, worth: Floats) -> None:
        """Put these chances in the table."""
        self.solution.starts[lanes] = worth
        seat, busts, _, you, them = lanes.only(banked := np.flatnonzero(lanes.their_busts == 0))
        self._banks[self.solution.seats - 1 - seat, busts, you, them] = 1 - worth[banked]

    def worth(self, lanes: Lanes, bust: Floats, guess: Floats) -> Floats:
        """Lanes of like depth are swept together."""
        rules, solution = self.solution.rules, self.solution
        levels = min(solution.size - lanes.you.min() + self._beyond, solution.width)
        banks = self._ahead[lanes.seat, lanes.their_busts, lanes.them, lanes.you, :levels]
        banks[:, : rules.least_bank(STEP) // STEP] = BARRED
        banks[lanes.you <= solution.zero, : rules.least_bank(0) // STEP] = BARRED
        depths, worth = self._sweeper.depths(banks, bust, self._slack[:levels]), guess.copy()
        order = np.lexsort((guess, depths))[::-1]
        for first in range(0, len(order), self._lanes):
            some = order[first : first + self._lanes]
            filled = np.resize(some, -(-len(some) // self._line) * self._line)
            levels = depths[some[0]] + self._sweeper.reach
            worth[some] += self._gains(banks[filled, :levels], bust[filled], guess[filled], levels)[
                : len(some)
            ]
        return worth

    def _gains(self, banks: Floats, bust: Floats, guess: Floats, levels: int) -> Floats:
        """Single precision is twice as quick. Counted from the guess, what matters is small, and loses little by it."""
        hands, lanes, known = self._sweeper.hands, len(bust), banks.shape[1]
        best, thrown = _shaped(self._best, levels, hands + 1, lanes), _shaped(self._thrown, 1, hands, lanes)
        banks -= guess[:, None]
        best[:known, -1], best[known:, -1] = banks.T, banks[:, -1]
        work = _shaped(self._work, self._sweeper.work_rows, lanes)
        self._sweeper.fill(best, bust - guess, thrown, work, self._live, self._descent)
        return np.asarray(thrown[0, 0])


def _lined(length: int) -> Floats:
    """Memory that begins on a line of the cache."""
    memory = np.empty(length + LINE, np.float32)
    return memory[-memory.ctypes.data % (4 * LINE) // 4 :]


def _shaped(memory: Floats, *shape: int) -> Floats:
    return memory[: prod(shape)].reshape(shape)
