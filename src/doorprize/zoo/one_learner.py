"""Greed as a Gymnasium environment, in which one learner plays against a fixed opponent."""

from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded

from doorprize._api import Game, Position, Refusal
from doorprize._api.greed import as_a_bot
from doorprize.config.rulebook import RulesLike, load_rules, solution
from doorprize.games.errors import quoted
from doorprize.games.greed.computer.opponents import Bot, checked
from doorprize.games.greed.rules.position import SEATS
from doorprize.games.greed.rules.ruleset import Rules

from .encoding import ACTIONS, bounds
from .episode import RENDER_MODES, SEEDS, Action, Episode, action_number, check_render_mode

MOST_DEALS = 1000  # A reset tries so many games, for one in which the learner has a decision to make.
_FORFEIT = -1.0  # The reward for an illegal action is that of a loss, so that it is never a way out.

Info = dict[str, Any]


def gym_env(
    opponent: str | Bot = "classic",
    *,
    rules: RulesLike = "greed",
    seat: int | str | None = None,
    regret: bool = False,
    render_mode: str | None = None,
) -> Env:
    """Make an environment for one learner. Its opponent is a built-in one by name, or any bot.

    The learner's `seat` is 0 or "first" to start every game, or 1 or "second". With None, it is drawn for each game.
    """
    if isinstance(seat, str) and seat.strip().lower() in SEATS[:2]:
        seat = SEATS.index(seat.strip().lower())
    if isinstance(seat, str) or seat not in (None, 0, 1):
        raise Refusal(f"The seat is {quoted(seat)}. Give 0 to start, 1 to go second, or None for either.")
    in_force = load_rules(rules)
    bot = as_a_bot(opponent, in_force)
    made = _OneLearner(bot, in_force, seat, regret, render_mode)
    # Gymnasium's tools make more environments like this one from its spec.
    arguments = {
        "opponent": opponent,
        "rules": rules,
        "seat": seat,
        "regret": regret,
        "render_mode": render_mode,
    }
    made.spec = EnvSpec("doorprize/Greed-v0", entry_point="doorprize.zoo:gym_env", kwargs=arguments)
    return made


class _OneLearner(Env):  # type: ignore[misc]
    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}

    def __init__(
        self, opponent: Bot, rules: Rules, seat: int | None, regret: bool, render_mode: str | None
    ) -> None:
        check_render_mode(render_mode)
        if regret:
            solution(rules)  # Any wait or refusal comes now, and not in the middle of a game.
        self.render_mode = render_mode
        self._opponent = opponent
        self._rules = rules
        self._fixed_seat = seat
        self._regret = regret
        self._seat = 0
        self._latest_episode: Episode | None = None
        lows, highs = np.array(bounds(rules), np.float32)
        self.observation_space = spaces.Box(lows, highs, dtype=np.float32)
        self.action_space = spaces.Discrete(ACTIONS)

    @property
    def game(self) -> Game:
        return self._episode.game

    @property
    def position(self) -> Position:
        return self._episode.position

    def action_masks(self) -> np.ndarray:
        """Return True for each action that is legal now."""
        return self._episode.mask(self._seat).astype(bool)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[np.ndarray, Info]:
        """Begin a game, and play up to the learner's first decision. A seed also fixes later resets that have none."""
        super().reset(seed=seed)
        if self._fixed_seat is None:
            self._seat = int(self.np_random.integers(2))
        else:
            self._seat = int(self._fixed_seat)
        skipped = self._deal(seed)
        if self.render_mode == "human":
            self.render()
        return self._observation(), self._info() | {"skipped": skipped}

    def step(self, action: Action) -> tuple[np.ndarray, float, bool, bool, Info]:
        """Make the learner's decision, and play on to its next one. An illegal action loses the game."""
        episode = self._episode
        if episode.ended:
            raise ResetNeeded("The game has ended. Call reset() to begin another.")
        number = action_number(action)
        if number is None or not 0 <= number < ACTIONS:
            raise Refusal(f"An action is a whole number from 0 to {ACTIONS - 1}, not {quoted(action)}.")

        illegal = number not in episode.choices
        if illegal:
            episode.stop()
            reward = _FORFEIT
        else:
            episode.play(episode.choices[number])
            self._let_the_opponent_play()
            reward = float(episode.reward(self._seat))
        terminated = illegal or episode.game.over
        truncated = episode.ended and not terminated
        if self.render_mode == "human":
            self.render()
        return self._observation(), reward, terminated, truncated, self._info() | {"illegal": illegal}

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        return self._episode.render(self.render_mode, "learner")

    @property
    def _episode(self) -> Episode:
        if self._latest_episode is None:
            raise ResetNeeded("There is no game yet. Call reset() to begin one.")
        return self._latest_episode

    def _deal(self, seed: int | None) -> int:
        """Begin games until one gives the learner a decision, as a reset must. Return how many did not."""
        for skipped in range(MOST_DEALS):
            if seed is None or skipped:
                seed = int(self.np_random.integers(SEEDS))
            self._latest_episode = Episode(self._rules, seed)
            self._let_the_opponent_play()
            if not self._episode.ended:
                return skipped
        raise Refusal(f"{MOST_DEALS:,} games in a row ended before the learner could play. Raise the target.")

    def _let_the_opponent_play(self) -> None:
        episode = self._episode
        choose = checked(self._opponent, "The opponent")
        while not episode.ended and episode.position.seat != self._seat:
            episode.play(choose(episode.position))

    def _observation(self) -> np.ndarray:
        return self._episode.observation(self._seat).astype(np.float32)

    def _info(self) -> Info:
        info = {"action_mask": self._episode.mask(self._seat)}
        if self._regret and not self._episode.ended:
            info["regret"] = self._episode.regrets()
        return info
