import re
import runpy
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import doorprize

pytestmark = pytest.mark.filterwarnings("ignore:Observation")


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"rules": "tavern", "regret": True},
        {"rules": "dice=5&hot_dice=must&three_busts=500&piggyback=on&target=2000"},
    ],
)
def test_it_passes_pettingzoos_own_tests(options):
    env = doorprize.zoo.env(**options)
    for agent in env.possible_agents:
        env.action_space(agent).seed(1)
    api_test(env, num_cycles=400)
    seed_test(lambda: doorprize.zoo.env(**options), num_cycles=100)


def test_actions_observations_and_regret(rig):
    rig("124445")
    env = doorprize.zoo.env(regret=True)
    env.reset(seed=1)
    seen, _, _, _, info = env.last()
    assert seen["observation"].tolist() == [1, 1, 0, 3, 1, 0, 0, 0, 0, 0, 0, 0, 0]
    assert seen["action_mask"].nonzero()[0].tolist() == [1, 28, 29, 32, 33, 60, 61, 64 + 29, 64 + 61]
    assert (info["regret"].argmin(), info["regret"][2]) == (64 + 61, np.inf)
    assert info["regret"][1] == pytest.approx(0.487730168 - 0.459341169, abs=1e-6)
    with pytest.raises(doorprize.Refusal, match="1 2 4 4 4 5"):
        env.step(2)


def test_a_seed_gives_the_dice_of_a_game_and_the_winner_the_reward():
    env, game, bot = doorprize.zoo.env(), doorprize.Game(seed=3), doorprize.opponent("classic")
    env.reset(seed=3)
    while not game.over:
        env.step(doorprize.zoo.action(env.position, choice := bot(game.position)))
        game.play(choice)
    assert (env.game.record(), env.rewards[f"player_{game.winner}"], sum(env.rewards.values())) == (
        game.record(),
        1,
        0,
    )


@pytest.mark.slow
def test_the_manuals_example_learns(tmp_path, monkeypatch):
    page = (Path(__file__).parents[1] / "docs" / "learning.md").read_text()
    (tmp_path / "learn.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    curve = runpy.run_path("learn.py")["curve"]
    assert curve[-1] < curve[0] / 4
    assert (tmp_path / "regret.png").stat().st_size > 5000
