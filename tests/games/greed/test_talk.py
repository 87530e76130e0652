"""What the opponents say, and when."""

import re
from dataclasses import replace
from typing import get_args

import pytest

from doorprize.games.banter import line_id
from doorprize.games.game import Viewer
from doorprize.games.greed.computer.opponents import OPPONENTS, TEMPERS
from doorprize.games.greed.computer.voices import SCRIPTS, Cue
from doorprize.games.greed.flow import GreedFlow
from doorprize.games.greed.game import Greed
from tests.support.games import BUST, position, press, resign, sit, view
from tests.support.players import against, remarks

KEEP_1000 = ["throw 111234", "keep 111"]
KEEP_2000 = ["throw 111111", "keep 111111"]
BANK_2000 = [*KEEP_2000, "bank"]
BANK_3000 = [*KEEP_2000, *KEEP_1000, "bank"]
BANK_10000 = [*KEEP_2000 * 5, "bank"]
ROOM_BESIDE_A_PORTRAIT = 63


def occasions_after(moves):
    """Return the figure of each occasion that the last move gives, by its cue. Ann starts, against Classic."""
    game = Greed(("Ann", "Classic"), None, (None, "classic"))
    game.replay(moves)
    found = game.banter.occasions(game, len(moves), lambda seat, cue: True)
    return {each.cue: int(each.blanks["n"].replace(",", "")) for each in found}


@pytest.mark.parametrize(
    ("moves", "facts"),
    [
        ([*KEEP_1000, "throw 234"], {"pity": 1000}),
        ([BUST, *KEEP_1000, "throw 234"], {"ouch": 1000}),
        ([BUST] * 5, {"sympathy": 3}),
        ([BUST] * 6, {"cold": 3}),
        (["throw 123346", "keep 1", "throw 22346"], {}),
        (BANK_2000, {"admire": 2000}),
        ([*BANK_2000, *BANK_3000], {"comeback": 2000, "haul": 3000}),
        ([BUST, *BANK_2000, *BANK_3000], {"caught": 2000, "admire": 3000}),
        (BANK_10000, {"chase": 10_000, "admire": 10_000}),
        ([*BANK_10000, BUST], {"lost": 10_000}),
        (BANK_10000 * 2, {"drew": 0}),
        ([*BANK_2000, *BANK_10000], {"won": 8000}),
    ],
)
def test_what_is_remarked_on_is_true(moves, facts):
    assert occasions_after(moves) == facts


def test_every_voice_is_its_own_and_every_line_fits_beside_a_portrait():
    every = [line for name in OPPONENTS for ways in SCRIPTS[name].values() for line in ways]
    assert len(set(every)) == len(every)
    assert max(len(line.format(n="10,000", dice="3 dice")) for line in every) <= ROOM_BESIDE_A_PORTRAIT


@pytest.mark.parametrize("name", OPPONENTS)
def test_a_cue_with_no_figure_has_no_line_that_needs_one(name):
    for cue in ("hello", "beat you", "lost to you", "torn"):
        for line in SCRIPTS[name].get(cue, ()):
            assert "{" not in line


@pytest.mark.parametrize("name", OPPONENTS)
def test_no_line_names_an_opponent_and_no_two_have_one_id(name):
    every = [line for lines in SCRIPTS[name].values() for line in lines]
    assert not any(word in OPPONENTS for line in every for word in re.findall("[a-z]+", line.lower()))
    assert len(set(map(line_id, every))) == len(every)


@pytest.mark.parametrize("name", OPPONENTS)
def test_every_line_has_a_known_cue(name):
    assert set(SCRIPTS[name]) <= set(get_args(Cue))


@pytest.mark.parametrize("name", OPPONENTS)
def test_an_opponent_speaks_now_and_then_and_never_repeats_itself(name):
    for seed in range(3):
        without_figures = [re.sub(r"[\d,]+", "", said) for said in remarks(against(name, seed))]
        assert len(set(without_figures)) == len(without_figures)
        assert 3 <= len(without_figures) <= 25


def test_a_close_call_is_paused_over_even_with_the_talk_off():
    game = against("steady", 1)
    steps = [game.view(n, Viewer((0,), quiet=True)) for n in range(len(game.states))]
    flow = GreedFlow(game, Viewer((0,)))
    throws = [step for step in steps if step.event == "throw" and step.actor == 1]
    seconds_by_pause = {step.pause: list(flow.beats(step))[-1].seconds for step in throws}
    assert seconds_by_pause[True] > seconds_by_pause[False] + 1
    assert not any(step.remark for step in steps)


def test_a_run_of_busts_makes_only_some_opponents_more_daring():
    throws = [position("1236", turn=turn) for turn in range(0, 1500, 50)]
    more_daring = set()
    for name, bot in TEMPERS.items():
        if any(bot(replace(now, busts=2)) != bot(now) for now in throws):
            more_daring.add(name)
    assert more_daring == {"beginner", "casual", "steady"}


def test_the_last_result_is_remembered_and_talk_and_pace_can_be_turned_down(visit, rig):
    first = sit(visit, opponent="steady")
    assert view(first).remark in SCRIPTS["steady"]["hello"]
    resign(first)
    rig("223346")
    again = sit(visit, opponent="steady")
    assert again.game.view(0, again.viewer).remark in SCRIPTS["steady"]["beat you"]
    usual_viewer = sit(visit, again.table.id).flow.viewer
    press(again, "talk off", "pace brisk")
    assert again.game.view(0, again.viewer).remark == ""
    usual = GreedFlow(again.game, usual_viewer).frame().beats[-1]
    brisk = GreedFlow(again.game, again.viewer).frame().beats[-1]
    assert brisk.seconds == usual.seconds / 2
