"""Greed for two as a PettingZoo environment. It needs the extra `zoo`. docs/learning.md describes it."""

from functools import lru_cache
from typing import Any

import numpy as np

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        'doorprize.zoo needs its extra. In the clone: pip install ".[zoo]"'
    ) from missing

from ._api import Choice, Game, Position, Refusal
from .config.rulebook import RulesLike, load_rules, solution
from .games.errors import quoted, unknown
from .games.greed.rules.ruleset import DICE, FACES, LOWEST
from .games.greed.rules.scoring import Dice

__all__ = ["action", "env"]

ACTIONS = 128
LONGEST = 20_000  # A game is truncated after so many decisions.
_BANK_BIT = 64
_RENDER_MODES = ("ansi", "human")
_LARGEST = 2**31 - 1

# The least and the most that each number in an observation can be.
_BOUNDS = [
    *[(0, DICE) for _face in FACES],  # How many dice show each face.
    (0, max(FACES)),  # The held face, or 0.
    (0, _LARGEST),  # The points of this turn.
    (LOWEST, _LARGEST),  # Your score.
    (LOWEST, _LARGEST),  # Their score.
    (0, 1),  # Your seat.
    (0, _LARGEST),  # Your busts in a row.
    (0, _LARGEST),  # Their busts in a row.
]


def env(*, rules: RulesLike = "greed", regret: bool = False, render_mode: str | None = None) -> AECEnv:
    """Make the environment. With `regret`, each info says how much each action lowers the chance of winning."""
    return OrderEnforcingWrapper(_Greed(rules, regret, render_mode))


def action(position: Position, choice: Choice) -> int:
    """Return the number of a choice. Bits 0 to 5 are the places of the dice kept, and bit 6 is set to bank."""
    number = _bits_of_keep(position.dice, choice.keep)
    if choice.then == "bank":
        number += _BANK_BIT
    return number


@lru_cache(maxsize=8192)
def _bits_of_keep(dice: Dice, keep: Dice) -> int:
    """Set a bit for the place of each die kept. Of dice that are alike, the leftmost are taken."""
    bits = 0
    for face in set(keep):
        leftmost = dice.index(face)
        for place in range(leftmost, leftmost + keep.count(face)):
            bits += 1 << place
    return bits


def _observation_space() -> spaces.Dict:
    lows, highs = np.array(_BOUNDS).T
    observation = spaces.Box(lows, highs, dtype=np.int32)
    action_mask = spaces.Box(0, 1, (ACTIONS,), np.int8)
    return spaces.Dict({"observation": observation, "action_mask": action_mask})


class _Greed(AECEnv):  # type: ignore[misc]
    metadata = {"name": "greed_v0", "render_modes": list(_RENDER_MODES), "is_parallelizable": False}

    def __init__(self, rules: RulesLike, regret: bool, render_mode: str | None) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise unknown("render mode", render_mode, _RENDER_MODES)
        self.render_mode = render_mode
        self._rules = load_rules(rules)
        self._solution = solution(self._rules) if regret else None
        self._seeds = np.random.default_rng()
        self._choices: dict[int, Choice] = {}  # The legal actions, and what each one means.
        self.infos: dict[str, dict[str, Any]] = {}
        self.agent_selection: str = ""
        self.possible_agents = ["player_0", "player_1"]
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a new game. A seed also fixes the games of all later resets that have none."""
        if seed is None:
            seed = int(self._seeds.integers(2**62))
        else:
            self._seeds = np.random.default_rng(seed)
        self.game = Game(rules=self._rules, seed=seed)
        self._decisions = 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._offer_next_decision()

    def step(self, action: int | np.integer | np.ndarray | None) -> None:
        if isinstance(action, np.ndarray) and action.size == 1:
            action = action.item()
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if not isinstance(action, int | np.integer) or int(action) not in self._choices:
            legal = sorted(self._choices)
            raise Refusal(f"Action {quoted(action)} is not one of {legal}. The position: {self.position}")
        self.game.play(self._choices[int(action)])
        self._decisions += 1
        if self.game.over or self._decisions == LONGEST:
            self._finish()
        else:
            self._offer_next_decision()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, np.ndarray]:
        """Return what this agent sees. The dice and the turn are the mover's, and the rest is from its own side."""
        now = self.position
        seat = self.possible_agents.index(agent)
        mask = np.zeros(ACTIONS, np.int8)
        if seat == now.seat:
            mask[list(self._choices)] = 1
            busts = [now.busts, now.their_busts]
        else:
            busts = [now.their_busts, now.busts]
        faces = [now.dice.count(face) for face in FACES]
        held = 0 if now.held is None else now.held
        scores = self.game.scores
        facts = [*faces, held, now.turn, scores[seat], scores[1 - seat], seat, *busts]
        return {"observation": np.array(facts, np.int32), "action_mask": mask}

    def render(self) -> str | None:
        if self.game.over:
            text = f"The game is over: {self.game.scores}."
        else:
            text = f"{self.agent_selection}: {self.position}"
        if self.render_mode == "human":
            print(text)
            return None
        return text

    def close(self) -> None:
        """There is nothing to release."""

    def _offer_next_decision(self) -> None:
        now = self.game.position
        self.position = now
        self._choices = {action(now, choice): choice for choice in now.choices}
        self.agent_selection = self.agents[now.seat]
        self.infos = {agent: {} for agent in self.agents}
        if self._solution:
            chances = list(self._solution.chances(now).values())  # They are in the order of `now.choices`.
            regrets = np.full(ACTIONS, np.inf)
            regrets[list(self._choices)] = max(chances) - np.array(chances)
            self.infos[self.agent_selection]["regret"] = regrets

    def _finish(self) -> None:
        """End the game for both agents, whether it is over or has gone on too long."""
        ended = self.terminations if self.game.over else self.truncations
        for agent in self.agents:
            ended[agent] = True
        winner = self.game.winner
        if winner is not None:
            self.rewards = {agent: 1 if seat == winner else -1 for seat, agent in enumerate(self.agents)}
        self._accumulate_rewards()
        self._choices = {}
        self.infos = {agent: {} for agent in self.agents}
