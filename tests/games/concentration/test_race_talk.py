"""What the race's opponents say, and when."""

import re
from typing import get_args

import pytest

from doorprize.games.concentration.race.computer import MINDS
from doorprize.games.concentration.race.flow import RaceFlow
from doorprize.games.concentration.race.game import Race
from doorprize.games.concentration.race.voices import SCRIPTS, Cue
from doorprize.games.concentration.state import VALUES, deal_move
from doorprize.games.game import Viewer
from doorprize.terminal.games.concentration.drawing import REMARK_WIDTH
from doorprize.terminal.games.concentration.lines import told
from doorprize.terminal.kit.text import wrap
from tests.support.games import ORDERED
from tests.support.players import remarks

ANN = Viewer((0,))
ROWS_OF_A_PORTRAIT = 4
ONE_ROW_ON_A_PHONE = 44


def race(moves, deal=ORDERED):
    """Ann starts. A pair of letters opens those boxes, and a number is a guess."""
    game = Race(("Ann", "Fox"), None, (None, "sharp"))
    game.play(deal)
    for move in moves.split():
        game.replay([f"guess {move}"] if move.isdigit() else [f"open {letter}" for letter in move])
    return game


@pytest.mark.parametrize(
    ("moves", "cues"),
    [
        ("AB", ["your match"]),
        ("AC AB", ["match"]),
        ("AB CD EF", ["your run", "your match"]),
        ("AB CE CD EF GH", ["run", "match"]),
        ("AY", ["your wild", "your match"]),
        ("AC YA", ["wild", "match"]),
        ("AC AC AC AC", []),
        ("AC AC AC AC AC", ["your dry"]),
        ("AC AC AC AC EF AC AC", ["dry"]),
        ("AC AC AC AC EF AC", []),
        ("AB CD EF GH IJ KL MN", ["half", "half", "your match"]),
        ("11111", ["your wrong"]),
        ("AC 11111", ["wrong"]),
    ],
)
def test_what_is_remarked_on_is_true(moves, cues):
    game = race(moves)
    found = game.banter.occasions(game, len(game.moves), lambda seat, cue: True)
    assert [occasion.cue for occasion in found] == cues


def test_the_last_word_suits_the_result():
    assert remarks(race("40213"))[-1] in SCRIPTS["sharp"]["lost"]
    assert remarks(race("AC 40213"))[-1] in SCRIPTS["sharp"]["won"]


def test_the_talk_does_not_depend_on_what_is_hidden():
    moves = "AC AC AC AC AC AC AB CD EF 11111"
    other_deal = deal_move("98765", [*VALUES[:6], *reversed(VALUES[6:])])
    assert len(remarks(race(moves))) >= 4
    assert remarks(race(moves, other_deal)) == remarks(race(moves))


def test_every_line_fits_and_names_no_figure_box_or_opponent():
    assert set(SCRIPTS) == set(MINDS)
    every = [line for script in SCRIPTS.values() for lines in script.values() for line in lines]
    assert len(set(every)) == len(every)
    for line in every:
        assert not re.search(r"[\d{]|\b[B-HJ-Y]\b|(?i:forgetful|attentive|sharp)", line)
        assert len(line) <= ONE_ROW_ON_A_PHONE
        assert len(wrap(f'"{line}"', REMARK_WIDTH)) <= ROWS_OF_A_PORTRAIT
    for script in SCRIPTS.values():
        assert set(script) <= set(get_args(Cue))


def test_typed_lines_tell_a_remark_unless_the_talk_is_off():
    game = race("11111")
    step = game.view(2, ANN)
    assert told([step]) == [f'You say 11111. Wrong! Fox: "{step.remark}"']
    assert told([game.view(2, ANN._replace(quiet=True))]) == ["You say 11111. Wrong!"]
    assert "talk off" in [action.intent for action in RaceFlow(game, ANN).settings()]


def test_a_remark_gets_time_to_be_read_but_never_keeps_a_miss_open():
    def seconds(moves, event, viewer):
        beats = RaceFlow(race(moves), viewer, seen=1).frame().beats
        return sum(beat.seconds for beat in beats if beat.view.event == event)

    quiet = ANN._replace(quiet=True)
    assert seconds("11111 AC", "wrong", ANN) > seconds("11111 AC", "wrong", quiet)
    assert seconds("AC " * 6, "miss", ANN) == seconds("AC " * 6, "miss", quiet)
