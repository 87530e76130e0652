"""What a player or a watcher is told, and what they may do, in Concentration and the race."""

import re

import pytest

from doorprize.games.catalogue import GAMES
from doorprize.games.concentration.drill import DigitDrill, DigitDrillFlow, compose
from doorprize.games.concentration.flow import ConcentrationFlow
from doorprize.games.concentration.race.flow import RaceFlow
from doorprize.games.concentration.race.game import Race
from doorprize.games.concentration.review import review
from doorprize.games.game import SolutionCache, Viewer
from tests.support.games import ORDERED, boxes

PLAYER, WATCHER = Viewer((0,)), Viewer()
NOVICE = Viewer((0,), novice=True)
EVERY_PAIR = "ABCDEFGHIJKLMNOPQRSTUVWX"


def race(*moves):
    game = Race(("Ann", "Bo"))
    game.replay([ORDERED, *moves])
    return game


@pytest.mark.parametrize(
    "moves", [("AB", "guess 40213"), (EVERY_PAIR, "guess 40213"), ("AC", "guess 11111", "resign")]
)
def test_a_watcher_is_not_spoken_to_as_the_player(moves):
    game = boxes(*moves)
    views = [game.view(number, WATCHER) for number in range(len(game.states))]
    said = [review(game).verdict(0), *(f"{view.says} {view.prompt}" for view in views)]
    assert not re.search(r"\b(You|Your|Choose)\b", " ".join(said))


def test_the_score_is_the_players_own():
    game = boxes("guess 40213")
    assert [game.view(2, viewer).prompt for viewer in (PLAYER, WATCHER)] == [
        "You score 950.",
        "Ann scores 950.",
    ]


@pytest.mark.parametrize("kind", ["concentration", "concentration-race"])
def test_a_first_game_shows_the_chart_until_the_first_move(kind):
    game = GAMES[kind].unplayed()
    game.play(ORDERED)

    def study_first(viewer):
        return GAMES[kind].flow(game, viewer).frame().study_first

    assert study_first(NOVICE)
    assert not study_first(PLAYER)
    assert not study_first(Viewer(novice=True))
    game.play("open A")
    assert not study_first(NOVICE)


def test_the_second_player_of_a_race_is_shown_the_chart_too():
    assert RaceFlow(race("open A", "open C"), Viewer((1,), 1, novice=True)).frame().study_first


def test_a_drill_and_a_game_with_no_chart_show_none():
    script = {"title": "", "lead": "", "items": compose("digits", b"", SolutionCache())}
    assert not DigitDrillFlow(DigitDrill(["Ann"], script), NOVICE).frame().study_first
    assert not GAMES["greed"].flow(GAMES["greed"].unplayed(), NOVICE).frame().study_first


def test_a_guess_may_be_typed_out_of_turn_but_only_what_works_is_offered():
    flow = RaceFlow(race("open A", "open C"), Viewer((0,), shared=True))
    for intent in ("digit 3", "digit 9", "undo", "digit 8"):
        flow.press(intent)
    frame = flow.frame()
    assert frame.view.typed == "38"
    assert (frame.view.can_type, frame.view.can_open, frame.view.can_guess) == (True, False, False)
    assert frame.offers("undo")
    assert not frame.offers("enter")


def test_a_watcher_has_no_controls():
    for flow in (ConcentrationFlow(boxes(), WATCHER), RaceFlow(race(), WATCHER)):
        view = flow.frame().view
        assert not (view.can_type or view.can_open or view.can_guess)
