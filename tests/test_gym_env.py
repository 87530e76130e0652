"""The environment for one learner."""

import copy
import pickle

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import doorprize
from doorprize.zoo import action, episode, gym_env, one_learner

CLASSIC = doorprize.opponent("classic")
ONE_BANK_WINS = {"base": "farkle-minimal", "target": 50}


def never_banks(position):
    return position.choices[0]


def play_out(env, bot=CLASSIC):
    """Play to the end of the game, and return the last step."""
    while True:
        step = env.step(action(env.position, bot(env.position)))
        seen, reward, terminated, truncated, _ = step
        assert seen in env.observation_space
        if terminated or truncated:
            return step
        assert reward == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"opponent": "perfect", "regret": True, "render_mode": "ansi"},
        {"opponent": never_banks, "seat": 1, "rules": "dice=5&three_busts=500&piggyback=on&target=2000"},
        {"rules": ONE_BANK_WINS},
    ],
)
def test_it_passes_gymnasiums_own_check_without_a_warning(options):
    check_env(gym_env(**options))


@pytest.mark.parametrize("seat", [0, 1])
def test_a_seed_gives_the_dice_of_a_game_and_the_winner_the_reward(seat):
    game = doorprize.Game(seed=3)
    while not game.over:
        game.play(CLASSIC(game.position))
    env = gym_env(seat=seat)
    seen, _ = env.reset(seed=3)
    _, reward, terminated, truncated, _ = play_out(env)
    assert (seen[10], terminated, truncated) == (seat, True, False)
    assert env.game.record() == game.record()
    assert reward == (1 if game.winner == seat else -1)


def test_the_learner_has_either_seat_and_a_seed_fixes_later_resets():
    def first_observations():
        env = gym_env()
        env.reset(seed=1)
        return [env.reset()[0].tolist() for _ in range(12)]

    assert first_observations() == first_observations()
    assert {seen[10] for seen in first_observations()} == {0, 1}


def test_the_mask_and_the_regret(rig):
    rig("124445")
    env = gym_env(seat=0, regret=True)
    _, info = env.reset(seed=1)
    assert np.flatnonzero(env.action_masks()).tolist() == [1, 28, 29, 32, 33, 60, 61, 64 + 29, 64 + 61]
    assert env.action_masks()[env.action_space.sample(info["action_mask"])]
    assert (info["regret"].argmin(), info["regret"][2]) == (64 + 61, np.inf)


def test_an_illegal_action_loses_and_what_is_no_action_is_refused():
    env = gym_env()
    with pytest.raises(ResetNeeded):
        env.step(1)
    env.reset(seed=1)
    for wrong in (128, -1, 1.5, None):
        with pytest.raises(doorprize.Refusal, match="from 0 to 127"):
            env.step(wrong)
    _, reward, terminated, truncated, info = env.step(np.array([0]))
    assert (reward, terminated, truncated, info["illegal"]) == (-1, True, False, True)
    with pytest.raises(ResetNeeded):
        env.step(1)


def test_a_game_that_ends_before_the_learners_first_decision_is_skipped(monkeypatch):
    env = gym_env(rules=ONE_BANK_WINS, seat=1)
    _, info = env.reset(seed=1)
    assert info["skipped"] > 0
    assert env.action_masks().any()
    monkeypatch.setattr(one_learner, "MOST_DEALS", 1)
    with pytest.raises(doorprize.Refusal, match="Raise the target"):
        env.reset(seed=1)


def test_a_game_that_nobody_ends_is_truncated(monkeypatch):
    monkeypatch.setattr(episode, "LONGEST", 200)
    env = gym_env(never_banks)
    env.reset(seed=1)
    assert play_out(env, never_banks)[1:4] == (0, False, True)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_as_the_original_does(clone):
    env = clone(gym_env("perfect", regret=True))
    env.reset(seed=1)
    twin = clone(env)
    play_out(env)
    play_out(twin)
    assert twin.game.record() == env.game.record()
    assert twin.reset()[0].tolist() == env.reset()[0].tolist()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"opponent": "clasic"}, "Did you mean 'classic'"),
        ({"opponent": "mine.py:play"}, "Import your bot"),
        ({"opponent": lambda position: "bank", "seat": 1}, "The opponent must return one of"),
        ({"seat": 2}, "Give 0 to start"),
        ({"render_mode": "rgb_array"}, "ansi, human"),
        ({"rules": {"piggyback": True}, "regret": True}, "piggybacking"),
    ],
)
def test_bad_input_is_refused(options, words):
    with pytest.raises(doorprize.Refusal, match=words):
        gym_env(**options).reset(seed=1)


def test_a_seat_may_be_a_word():
    assert [gym_env(seat=word).reset(seed=1)[0][10] for word in ("first", "Second")] == [0, 1]
