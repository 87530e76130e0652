"""One game of Greed for two, played by the numbers of its actions. Both environments are built on it."""

import numpy as np

from doorprize._api import Game
from doorprize.config.rulebook import solution
from doorprize.games.errors import unknown
from doorprize.games.greed.rules.position import Choice
from doorprize.games.greed.rules.ruleset import Rules

from .encoding import ACTIONS, number_of, observation

LONGEST = 20_000  # A game is truncated after so many decisions.
RENDER_MODES = ("ansi", "human")
SEEDS = 2**62  # The seed of a game that was given none is drawn from below this.

Action = int | np.integer | np.ndarray


def check_render_mode(render_mode: str | None) -> None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise unknown("render mode", render_mode, RENDER_MODES)


def action_number(given: Action | None) -> int | None:
    """Return the whole number that a learner gave, which may be in an array, or None if it gave something else."""
    if isinstance(given, np.ndarray) and given.size == 1:
        given = given.item()
    return int(given) if isinstance(given, int | np.integer) else None


class Episode:
    """A game and its legal actions. Once it has ended, `position` stays at its last decision."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.game = Game(rules=rules, seed=seed)
        self.choices: dict[int, Choice] = {}  # The legal actions, and what each one means.
        self._decisions = 0
        self._offer_next_decision()

    @property
    def ended(self) -> bool:
        """Is the game over, or has it been stopped?"""
        return not self.choices

    def play(self, choice: Choice) -> None:
        self.game.play(choice)
        self._decisions += 1
        if self.game.over or self._decisions == LONGEST:
            self.stop()
        else:
            self._offer_next_decision()

    def stop(self) -> None:
        self.choices = {}

    def observation(self, seat: int) -> np.ndarray:
        return observation(self.position, self.game.scores, seat)

    def mask(self, seat: int) -> np.ndarray:
        """Return 1 for each action that this seat may take now, and 0 for the others."""
        mask = np.zeros(ACTIONS, np.int8)
        if seat == self.position.seat:
            mask[list(self.choices)] = 1
        return mask

    def regrets(self) -> np.ndarray:
        """Return how much each action lowers the mover's chance of winning. It is infinity for an illegal one."""
        # The solution is looked up and never held, since it is large and cannot be pickled.
        chances = solution(self.position.rules).chances(self.position)
        best = max(chances.values())
        regrets = np.full(ACTIONS, np.inf)
        for number, choice in self.choices.items():
            regrets[number] = best - chances[choice]
        return regrets

    def reward(self, seat: int) -> int:
        """Return 1 if this seat has won, -1 if it has lost, and otherwise 0."""
        winner = self.game.winner
        if winner is None:
            return 0
        return 1 if seat == winner else -1

    def render(self, render_mode: str | None, mover: str) -> str | None:
        """Describe the game in a line, which is printed in the mode "human" and otherwise returned."""
        text = f"{mover}: {self.position}"
        if self.ended:
            text = f"The game is over: {self.game.scores}."
        if render_mode == "human":
            print(text)
            return None
        return text

    def _offer_next_decision(self) -> None:
        now = self.game.position
        self.position = now
        self.choices = {number_of(now, choice): choice for choice in now.choices}
