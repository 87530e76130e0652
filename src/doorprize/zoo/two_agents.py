"""Greed as a PettingZoo environment, in which the caller plays both seats."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from doorprize._api import Game, Position, Refusal
from doorprize.config.rulebook import RulesLike, load_rules, solution
from doorprize.games.errors import quoted
from doorprize.games.greed.rules.ruleset import Rules

from .encoding import ACTIONS, bounds
from .episode import RENDER_MODES, SEEDS, Action, Episode, action_number, check_render_mode


def env(*, rules: RulesLike = "greed", regret: bool = False, render_mode: str | None = None) -> AECEnv:
    """Make the environment. With `regret`, each info says how much each action lowers the chance of winning."""
    return OrderEnforcingWrapper(_TwoAgents(load_rules(rules), regret, render_mode))


def _observation_space(rules: Rules) -> spaces.Dict:
    lows, highs = np.array(bounds(rules), np.int32)
    observation = spaces.Box(lows, highs, dtype=np.int32)
    action_mask = spaces.Box(0, 1, (ACTIONS,), np.int8)
    return spaces.Dict({"observation": observation, "action_mask": action_mask})


class _TwoAgents(AECEnv):  # type: ignore[misc]
    metadata = {"name": "greed_v0", "render_modes": list(RENDER_MODES), "is_parallelizable": False}

    def __init__(self, rules: Rules, regret: bool, render_mode: str | None) -> None:
        super().__init__()
        check_render_mode(render_mode)
        if regret:
            solution(rules)  # Any wait or refusal comes now, and not in the middle of a game.
        self.render_mode = render_mode
        self._rules = rules
        self._regret = regret
        self._seeds = np.random.default_rng()
        self.infos: dict[str, dict[str, Any]] = {}
        self.agent_selection: str = ""
        self.possible_agents = ["player_0", "player_1"]
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space(rules) for agent in self.possible_agents}

    @property
    def game(self) -> Game:
        return self._episode.game

    @property
    def position(self) -> Position:
        return self._episode.position

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a new game. A seed also fixes the games of all later resets that have none."""
        if seed is None:
            seed = int(self._seeds.integers(SEEDS))
        else:
            self._seeds = np.random.default_rng(seed)
        self._episode = Episode(self._rules, seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._offer_next_decision()

    def step(self, action: Action | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        episode = self._episode
        number = action_number(action)
        if number is None or number not in episode.choices:
            legal = sorted(episode.choices)
            raise Refusal(f"Action {quoted(action)} is not one of {legal}. The position: {self.position}")
        episode.play(episode.choices[number])
        if episode.ended:
            self._finish()
        else:
            self._offer_next_decision()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, np.ndarray]:
        seat = self.possible_agents.index(agent)
        return {"observation": self._episode.observation(seat), "action_mask": self._episode.mask(seat)}

    def render(self) -> str | None:
        return self._episode.render(self.render_mode, self.agent_selection)

    def close(self) -> None:
        """There is nothing to release."""

    def _offer_next_decision(self) -> None:
        self.agent_selection = self.agents[self.position.seat]
        self.infos = {agent: {} for agent in self.agents}
        if self._regret:
            self.infos[self.agent_selection]["regret"] = self._episode.regrets()

    def _finish(self) -> None:
        """End the game for both agents, whether it is over or has gone on too long."""
        ended = self.terminations if self.game.over else self.truncations
        for seat, agent in enumerate(self.agents):
            ended[agent] = True
            self.rewards[agent] = self._episode.reward(seat)
        self._accumulate_rewards()
        self.infos = {agent: {} for agent in self.agents}
