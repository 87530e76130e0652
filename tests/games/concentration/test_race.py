import json
from dataclasses import astuple

import pytest

from doorprize.games.concentration.race.computer import MINDS, Sight
from doorprize.games.concentration.race.flow import RaceFlow
from doorprize.games.concentration.race.game import Race
from doorprize.games.concentration.race.review import review
from doorprize.games.concentration.state import VALUES, deal_move
from doorprize.games.errors import IllegalMove
from doorprize.games.game import Viewer
from doorprize.hall.table.chance import new_secret
from tests.support.games import ORDERED


def race(*moves, programs=(), deal=ORDERED):
    (game := Race(("Ann", "Bo"), None, programs)).play(deal)
    for move in moves:
        game.replay([f"open {letter}" for letter in move] if move.isupper() else [move])
    return game


def test_a_match_goes_again_a_miss_or_wrong_guess_passes_and_the_right_guess_wins():
    game = race("WX", "AC", "AB", "guess 11111", "YK")
    assert game.summary() == {
        "over": False,
        "to_move": 0,
        "winner": None,
        "cleared": "ABKWXY",
        "scores": [900, 50],
    }
    game.replay(["guess 22222", "guess 40213"])
    assert game.summary() | {"cleared": ""} == {
        "over": True,
        "to_move": None,
        "winner": 1,
        "cleared": "",
        "scores": [0, 50],
    }
    assert [astuple(each)[1:] for each in review(game).players] == [(2, 1, 0, 1, 0), (1, 0, 0, 1, 0)]


def test_there_is_no_guessing_with_a_box_open():
    with pytest.raises(IllegalMove, match="box open"):
        race("A", "guess 40213")


@pytest.mark.parametrize(("move", "winner"), [("resign", 0), ("resign 0", 1), ("Resign 1", 0)])
def test_resigning(move, winner):
    assert race("AC", move).state.winner == winner


def test_its_record_replays_from_the_command_line(cli, tmp_path):
    record = {
        "format": 1,
        "game": "concentration-race",
        "players": ["Ann", "Bo"],
        "moves": race("WX", "guess 40213").moves,
    }
    (path := tmp_path / "race.json").write_text(json.dumps(record))
    assert json.loads(cli("replay", path, "--json")[1])["scores"] == [600, 0]
    assert "Ann says 40213. Right!" in cli("replay", path)[1]


@pytest.mark.parametrize("name", MINDS)
def test_the_computer_has_only_what_was_shown(name):
    other = deal_move("98765", [*VALUES[:4], *VALUES[:3:-1]])
    games = [race("AC", programs=(None, name), deal=deal) for deal in (ORDERED, other)]
    assert games[0].unprompted() == games[1].unprompted()


def test_a_box_just_seen_is_remembered_and_an_old_one_less_often():
    def recalls(name, between):
        others = [(box, 1000 + box) for box in range(5, 25)]
        sights = [[(1, value), *others[:between], (0, value)] for value in range(50, 601, 10)]
        return sum(MINDS[name](Sight(shown, [None] * 25, 0, [])) == "open B" for shown in sights) / len(
            sights
        )

    assert [recalls(name, 0) for name in MINDS] == [1] * 3
    assert recalls("forgetful", 10) < recalls("attentive", 10) < recalls("sharp", 10) < 1


@pytest.mark.slow
@pytest.mark.parametrize("pair", [("attentive", "forgetful"), ("sharp", "attentive")])
def test_each_strength_beats_the_one_below(pair):
    wins = 0
    for seed in range(60):
        (game := Race(("", ""), None, pair[:: -1 if seed % 2 else 1])).submit([], new_secret(seed))
        wins += game.state.winner == seed % 2
    assert wins >= 38


def test_asking_for_old_frames_shows_no_old_pairs():
    game = race("AC", "EG", "IK", "MO")
    shown = [step.pair for step in RaceFlow(game, Viewer((0,)), seen=0).frame().steps if step.pair]
    assert [list(pair) for pair in shown] == [[8, 10], [12, 14]]


def test_the_marker_is_on_whoever_is_to_move_once_a_miss_has_been_shown():
    frame = RaceFlow(race("AC"), Viewer((0, 1)), seen=2).frame()
    assert [(beat.view.active, beat.view.prompt) for beat in frame.beats] == [(0, "")]
    assert (frame.view.active, frame.view.prompt[:9]) == (1, "Bo's turn")
