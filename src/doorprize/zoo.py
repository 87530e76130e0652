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
from .games.greed.rules.ruleset import FACES, LOWEST

__all__ = ["action", "env"]

ACTIONS = 128
LONGEST = 20_000  # decisions, after which a game is truncated
_MOST = 2**31 - 1


def env(*, rules: RulesLike = "greed", regret: bool = False, render_mode: str | None = None) -> AECEnv:
    return OrderEnforcingWrapper(_Greed(rules, regret, render_mode))


def action(position: Position, choice: Choice) -> int:
    """Bits 0 to 5 are the places of the dice kept, the leftmost of any that are alike. Bit 6 is set to bank."""
    return _places(position.dice, choice.keep) + (64 if choice.then == "bank" else 0)


@lru_cache(maxsize=8192)
def _places(dice: tuple[int, ...], keep: tuple[int, ...]) -> int:
    return sum(1 << dice.index(face) + keep[:n].count(face) for n, face in enumerate(keep))


class _Greed(AECEnv):  # type: ignore[misc]
    metadata = {"name": "greed_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(self, rules: RulesLike, regret: bool, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise unknown("render mode", render_mode, ("ansi", "human"))
        self._rules, self.render_mode = load_rules(rules), render_mode
        self._solution = solution(self._rules) if regret else None
        self._choices: dict[int, Choice] = {}
        self.infos: dict[str, dict[str, Any]] = {}
        self.agent_selection: str = ""
        self._seeds = np.random.default_rng()
        self.possible_agents = ["player_0", "player_1"]
        low, high = [0] * 8 + [LOWEST] * 2 + [0] * 3, [6] * 7 + [_MOST] * 3 + [1, _MOST, _MOST]
        parts = {
            "observation": (np.array(low), np.array(high), None, np.int32),
            "action_mask": (0, 1, (ACTIONS,), np.int8),
        }
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict({key: spaces.Box(*box) for key, box in parts.items()})
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Later resets with no seed follow from this one."""
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self.game = Game(rules=self._rules, seed=int(self._seeds.integers(2**62)) if seed is None else seed)
        self.agents, self._decisions = list(self.possible_agents), 0
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = (
            dict.fromkeys(self.agents, False),
            dict.fromkeys(self.agents, False),
        )
        self._turn_to()

    def step(self, action: Any) -> None:
        action = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if (choice := self._choices.get(int(action) if isinstance(action, int | np.integer) else -1)) is None:
            legal = sorted(self._choices)
            raise Refusal(f"Action {quoted(action)} is not one of {legal}. The position: {self.position}")
        self.game.play(choice)
        self._decisions += 1
        if self.game.over or self._decisions == LONGEST:
            (self.terminations if self.game.over else self.truncations).update(
                dict.fromkeys(self.agents, True)
            )
            if (winner := self.game.winner) is not None:
                self.rewards = {agent: 1 if n == winner else -1 for n, agent in enumerate(self.agents)}
            self._accumulate_rewards()
            self._choices, self.infos = {}, {agent: {} for agent in self.agents}
        else:
            self._turn_to()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        """The dice and the turn are the mover's. The rest is from this agent's side."""
        now, seat, mask = self.position, self.possible_agents.index(agent), np.zeros(ACTIONS, np.int8)
        scores, busts = self.game.scores, (now.busts, now.their_busts)[:: 1 if seat == now.seat else -1]
        if seat == now.seat:
            mask[list(self._choices)] = 1
        facts = [
            *map(now.dice.count, FACES),
            now.held or 0,
            now.turn,
            scores[seat],
            scores[1 - seat],
            seat,
            *busts,
        ]
        return {"observation": np.array(facts, np.int32), "action_mask": mask}

    def render(self) -> str | None:
        text = (
            f"The game is over: {self.game.scores}."
            if self.game.over
            else f"{self.agent_selection}: {self.position}"
        )
        return print(text) if self.render_mode == "human" else text

    def close(self) -> None:
        return

    def _turn_to(self) -> None:
        self.position = now = self.game.position
        self._choices = {action(now, choice): choice for choice in now.choices}
        self.agent_selection, self.infos = self.agents[now.seat], {agent: {} for agent in self.agents}
        if self._solution:
            chances, regrets = list(self._solution.chances(now).values()), np.full(ACTIONS, np.inf)
            regrets[list(self._choices)] = max(chances) - np.array(chances)
            self.infos[self.agent_selection]["regret"] = regrets
