import copy
import pickle
import re
import runpy
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import doorprize
from doorprize.zoo import encoding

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


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_with_regret_plays_on_as_the_original_does(clone):
    env = clone(doorprize.zoo.env(regret=True))
    env.reset(seed=1)
    twin = clone(env)
    for _ in range(20):
        regret = env.last()[4]["regret"]
        assert twin.last()[4]["regret"].tolist() == regret.tolist()
        env.step(regret.argmin())
        twin.step(regret.argmin())


def test_the_bounds_come_from_the_rules():
    def bounds(rules):
        box = doorprize.zoo.env(rules=rules).observation_space("player_0")["observation"]
        return box.low.tolist(), box.high.tolist()

    assert bounds("greed") == ([0] * 13, [6] * 7 + [10_000, 20_000, 20_000, 1, 20, 20])
    lows, highs = bounds({"dice": 5, "three_busts": 500, "target": 4000})
    assert (lows[8], highs[0], highs[8], highs[12]) == (-2500, 5, 8000, 2)


def test_a_freak_position_is_observed_at_the_bounds():
    now = doorprize.position("15", you=9000, them=50_000, seat=1, turn=30_000)
    assert encoding.observation(now, now.scores, 1).tolist()[7:10] == [10_000, 9000, 20_000]


@pytest.mark.slow
@pytest.mark.thorough
def test_the_manuals_example_learns(tmp_path, monkeypatch):
    page = (Path(__file__).parents[1] / "docs" / "learning.md").read_text()
    (tmp_path / "learn.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    curve = runpy.run_path("learn.py")["curve"]
    assert curve[-1] < curve[0] / 4
    assert (tmp_path / "regret.png").stat().st_size > 5000


def test_only_a_legal_choice_has_a_number():
    now = doorprize.position("122345")
    assert encoding.action(now, doorprize.Choice([5, 1], 150, "throw")) == 0b100001
    for wrong in (doorprize.Choice((2,), 0, "throw"), doorprize.Choice((1,), 100, "bank"), "bank"):
        with pytest.raises(doorprize.Refusal, match=r"one of position\.choices"):
            encoding.action(now, wrong)
