import re
from dataclasses import replace

import pytest

from doorprize.games.game import Viewer
from doorprize.games.greed.computer.opponents import OPPONENTS, TEMPERS
from doorprize.games.greed.computer.talk import occasions
from doorprize.games.greed.computer.voices import lines
from doorprize.games.greed.flow import GreedFlow
from doorprize.games.greed.game import Greed
from tests.support.games import BUST, position, press, resign, sit, view
from tests.support.players import against, remarks

BIG = ["throw 111234", "keep 111"]
HUGE = ["throw 111111", "keep 111111", "bank"]


def names_of(*moves):
    """The occasions after the last of these moves, of which Ann has the first."""
    (game := Greed(("Ann", "Classic"), None, (None, "classic"))).replay(moves)
    return {each.name: each.points for each in occasions(len(moves), game.programs, game.moves, game.states)}


@pytest.mark.parametrize(
    ("moves", "facts"),
    [
        ([*BIG, "throw 234"], {"pity": 1000}),
        ([BUST, *BIG, "throw 234"], {"ouch": 1000}),
        ([BUST] * 5, {"sympathy": 3}),
        ([BUST] * 6, {"cold": 3}),
        (["throw 123346", "keep 1", "throw 22346"], {}),
        (HUGE, {"admire": 2000}),
        ([*HUGE, *HUGE[:2], *BIG, "bank"], {"comeback": 2000, "haul": 3000}),
        ([BUST, *HUGE, *HUGE[:2], *BIG, "bank"], {"caught": 2000, "admire": 3000}),
        ([*HUGE[:2] * 5, "bank"], {"chase": 10_000, "admire": 10_000}),
        ([*HUGE[:2] * 5, "bank", BUST], {"lost": 10_000}),
        ([*HUGE[:2] * 5, "bank"] * 2, {"drew": 0}),
        ([*HUGE, *HUGE[:2] * 5, "bank"], {"won": 8000}),
    ],
)
def test_what_is_remarked_on_is_true(moves, facts):
    assert names_of(*moves) == facts


def test_every_voice_is_its_own_and_every_line_fits_beside_a_portrait():
    every = [line for name in OPPONENTS for ways in lines(name).values() for line in ways]
    assert len(set(every)) == len(every)
    assert max(len(line.format(n="10,000", dice="3 dice")) for line in every) <= 63
    assert not [
        line
        for name in OPPONENTS
        for key in ("hello", "beat you", "lost to you", "torn")
        for line in lines(name).get(key, ())
        if "{" in line
    ]


@pytest.mark.parametrize("name", OPPONENTS)
def test_an_opponent_speaks_now_and_then_and_never_repeats_itself(name):
    for seed in range(3):
        shapes = [re.sub(r"[\d,]+", "", said) for said in remarks(name, seed)]
        assert 3 <= len(set(shapes)) == len(shapes) <= 25


def test_a_close_call_is_paused_over_even_with_the_talk_off():
    game = against("steady", 1)
    steps = [game.view(n, Viewer((0,), quiet=True)) for n in range(len(game.states))]
    flow = GreedFlow(game, Viewer((0,)))
    seconds = {s.pause: list(flow.beats(s))[-1].seconds for s in steps if s.event == "throw" and s.actor == 1}
    assert (seconds[True] > seconds[False] + 1, any(step.remark for step in steps)) == (True, False)


def test_a_run_of_busts_makes_only_the_newer_opponents_more_daring():
    throws = [position("1236", turn=turn) for turn in range(0, 1500, 50)]
    moved = {
        name for name, bot in TEMPERS.items() if any(bot(replace(now, busts=2)) != bot(now) for now in throws)
    }
    assert moved == {"beginner", "casual", "steady"}


def test_the_last_result_is_remembered_and_talk_and_pace_can_be_turned_down(visit, rig):
    first = sit(visit, opponent="steady")
    assert view(first).remark in lines("steady")["hello"]
    resign(first)
    rig("223346")
    again = sit(visit, opponent="steady")
    assert again.game.view(0, again.viewer).remark in lines("steady")["beat you"]
    usual = sit(visit, again.table.id).flow
    press(again, "talk off", "pace brisk")
    assert again.game.view(0, again.viewer).remark == ""
    paces = [
        type(usual)(again.game, viewer).frame().beats[-1].seconds for viewer in (usual.viewer, again.viewer)
    ]
    assert paces[1] == paces[0] / 2
