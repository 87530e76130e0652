"""Greed as environments for reinforcement learning. They need the extra `zoo`. docs/learning.md describes them."""

try:
    from .encoding import action
    from .one_learner import gym_env
    from .two_agents import env
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        'doorprize.zoo needs its extra. In the clone: pip install ".[zoo]"'
    ) from missing

__all__ = ["action", "env", "gym_env"]
