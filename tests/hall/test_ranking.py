"""Once dice have been seen, nothing takes a loss off the tables, and no result passes for better than it was."""

import pytest

from doorprize.games.flow import Question
from doorprize.hall import admin
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people.visit import Visit
from doorprize.hall.scores import daily
from doorprize.hall.scores.history import history
from tests.support.games import press, resign, sit, solve_boxes, stored


@pytest.fixture
def computer_starts(visit, rig):
    visit.prefer("greed starter", "1")
    rig("666234")


def ranked_losses():
    return stored("SELECT count(*) FROM results WHERE ranked AND NOT won")[0][0]


def test_the_meter_does_not_wipe_out_a_loss_to_a_computer_that_has_thrown(visit, computer_starts):
    game = sit(visit)
    assert isinstance(game.press("meter on"), Question)
    resign(press(game, "yes"))
    assert ranked_losses() == 1


def test_nor_does_asking_for_the_same_game_again_with_the_meter(visit, computer_starts):
    first = sit(visit)
    with_the_meter = sit(visit, aids=["meter"])
    assert with_the_meter.table.id != first.table.id
    assert (first.terms_in_words, with_the_meter.terms_in_words) == ("ranked", "unranked: coached, meter on")
    resign(with_the_meter)
    again = sit(visit, aids=[])
    assert again.table.id == first.table.id
    resign(again)
    assert ranked_losses() == 1


def test_a_second_game_begun_with_the_meter_cannot_be_ranked_in_place_of_the_first(visit, computer_starts):
    first = sit(visit)
    second = sit(visit, aids=["meter"])
    assert not second.game.begun()
    assert sit(visit, aids=[]).table.id == first.table.id
    assert press(second, "meter off").terms_in_words == "unranked: coached"
    assert sit(visit).table.id == first.table.id


def test_the_meter_turned_on_after_the_computer_has_thrown_is_for_that_game_alone(visit, computer_starts):
    game = press(sit(visit), "meter on", "yes")
    assert game.terms_in_words == "coached: a win is not ranked, meter on"
    resign(game)
    assert sit(Visit.local(visit.hall)).terms_in_words == "ranked"


def test_a_game_for_one_says_nothing_of_a_win_after_a_hint(visit):
    boxes = press(sit(visit, "concentration"), "open A", "open B", "hint on", "yes")
    assert boxes.terms_in_words == "score not ranked, hint on"
    sprint = press(sit(visit, "greed-sprint"), "throw", "hint", "yes")
    assert sprint.terms_in_words == "score not ranked"


def test_the_meter_turned_on_before_any_throw_is_on_in_the_next_game_too(visit):
    resign(press(sit(visit), "meter on"))
    assert sit(Visit.local(visit.hall)).terms_in_words == "unranked: coached, meter on"


def test_a_game_begun_with_help_cannot_be_made_ranked_after_the_computers_throw(visit, computer_starts):
    game = sit(visit, aids=["meter"])
    assert game.frame().notice == "This game began with the meter on, so it is not ranked."
    assert press(game, "meter off").terms_in_words == "unranked: coached"


def test_before_any_throw_the_choice_is_still_free(visit):
    game = press(sit(visit), "meter on")
    assert game.terms_in_words == "unranked: coached, meter on"
    assert press(game, "meter off").terms_in_words == "ranked"


def test_a_live_game_that_the_computer_has_opened_counts(hall):
    ann, bo = (Visit(hall, "server", name, name.lower()) for name in ("Ann", "Bo"))
    code = Invitations(hall).invite(ann, others=[Wanted(), Wanted(computer="casual")]).code
    game = Invitations(hall).join(bo, code).game
    for _ in range(3):  # Each rematch is started by the next seat, and the third game by the computer.
        assert ranked_losses() == 0
        sittings = [sit(ann, game), sit(bo, game)]
        for sitting in sittings:
            resign(sitting)
        game = [press(sitting, "again").next_game for sitting in sittings][-1]
    assert ranked_losses() == 2


def test_after_midnight_an_unfinished_daily_board_says_that_it_is_not_ranked(visit, clock):
    board = sit(visit, "daily")
    assert board.terms_in_words == "ranked"
    clock.pass_days(1)
    assert board.terms_in_words == history(visit)[0][0].ranking == "unranked: its day is over"


def test_a_late_solve_is_shared_as_one(visit, clock):
    board = sit(visit, "daily")
    clock.pass_days(1)
    assert solve_boxes(board, pairs=12).daily_lines[1] == "Solved in 12 tries, after its day"


def test_a_blind_solve_is_shared_as_one_and_makes_no_streak(visit, clock, hall):
    solve_boxes(sit(visit, "daily"), pairs=12)
    clock.pass_days(1)
    board = solve_boxes(sit(visit, "daily"))
    assert (board.daily_lines[1], daily.streaks(visit, "concentration")) == (
        "Solved in 0 tries, by a blind guess",
        (0, 1),
    )
    admin.remove_score(hall, board.table.id)
    assert daily.streaks(visit, "concentration") == (0, 1)
