"""What a duel with the luck taken out is worth, and the environment's steps a second."""

import time
import warnings

import numpy as np

import doorprize
from benchmarks.measure import report
from doorprize.games.greed.computer.opponents import TEMPERS

GAMES, STEPS = 1000, 30_000


def steps_a_second(env):
    """With random legal actions."""
    luck, steps, began = np.random.default_rng(1), 0, time.process_time()
    env.reset(seed=1)
    while steps < STEPS:
        for _ in env.agent_iter():
            seen, _, ended, cut, _ = env.last()
            legal = seen["action_mask"].nonzero()[0]
            env.step(None if ended or cut else int(legal[luck.integers(len(legal))]))
            steps += not (ended or cut)
        env.reset()
    return f"{steps / (time.process_time() - began):,.0f}"


def without_luck(result):
    low, high = result.adjusted_interval
    return f"{result.adjusted_rate:.1%} ± {50 * (high - low):.1f}"


def main():
    for name in TEMPERS:
        result = doorprize.duel(name, "perfect", games=GAMES, seed=1)
        figures = f"{result.rate:.1%}; {without_luck(result)}; {result.games_worth:,.0f}"
        report(f"{name} against perfect: plain; adjusted; one is worth", figures)
    report("Steps a second: doorprize.zoo", steps_a_second(doorprize.zoo.env()))
    report("The same with regret", steps_a_second(doorprize.zoo.env(regret=True)))
    with warnings.catch_warnings(action="ignore"):
        from pettingzoo.classic import connect_four_v3

        report("PettingZoo's connect_four_v3", steps_a_second(connect_four_v3.env()))
