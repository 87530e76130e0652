"""Every front plays the same game: the same presses bring the same moves, questions and ranking."""

import re

import pytest

from doorprize.games.greed.solver import library
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.people.visit import Visit
from doorprize.hall.practice import drills
from tests.support.fronts import FullScreen, TypedLines
from tests.support.games import press, resign, sit, stored, stored_moves
from tests.support.process import until
from tests.support.site import Alone

BUST = "223346"
LATER = "A win will then not be ranked, but a loss still will."
SIX_ACES = ["throw 111111", "keep 111111"]


@pytest.fixture(params=["full screen", "typed lines", "page", "site"])
def front(request):
    """Opens a game in a window of its own."""
    windows = []

    def open_one(sitting):
        if request.param == "page":
            return request.getfixturevalue("at")(sitting, reduced_motion="reduce")
        if request.param == "site":
            return Alone(sitting, request.getfixturevalue("alone"))
        windows.append((FullScreen if request.param == "full screen" else TypedLines)(sitting))
        return windows[-1]

    yield open_one
    for window in windows:
        window.visit.hall.store.close()


def ranking(game=1):
    return stored("SELECT ranked, won FROM results WHERE game = ?", game)


@pytest.mark.always_on_the_site
def test_a_sitting_at_greed(front, player, rig):
    rig("124445", "146", BUST, "123356")
    window, asked = front(sit(player)), []
    script = "throw throw up throw left bank no right bank throw hint no hint yes"
    for intent in script.split():
        asked.append(window.do(intent).question)
    assert list(filter(None, asked)) == [
        "There are still 50 points on the table. Bank 500 anyway?",
        *[f"Take a hint? {LATER}"] * 2,
    ]
    assert "Keep the 1 and throw." in window.text
    assert stored_moves() == [
        *("throw 124445", "keep 444", "throw 146", "keep 14", "bank"),
        *(f"throw {BUST}", "throw 123356"),
    ]
    assert stored("SELECT coached, unranked FROM games") == [(1, "")]


@pytest.mark.always_on_the_site
def test_a_sitting_at_concentration(front, player, ordered):
    window = front(sit(player, "concentration")).do("open A", "open B", "open C", "open Y")
    assert "does not start with 0" in window.do("guess 01234").text
    assert window.do("guess 11111", "hint").question == "Take a hint? Your score will then not be ranked."
    assert window.do("no", "resign").question == "Give up? You will get no score."
    assert "40213 is right!" in window.do("no", "guess 40213").text
    assert stored_moves()[1:] == ["open A", "open B", "open C", "open Y", "guess 11111", "guess 40213"]
    assert stored("SELECT ranked, score FROM results") == [(1, 850)]


def test_a_loss_after_a_hint_is_still_a_ranked_loss(front, player, ordered):
    window = front(sit(player, "concentration")).do("hint", "yes")
    assert "score not ranked" in window.text
    window.do("resign", "yes")
    assert ranking() == [(1, 0)]


def test_a_win_after_help_is_not_ranked(front, player, rig):
    rig("111111", BUST)
    (game := sit(player)).table.play(0, SIX_ACES * 4 + ["throw"])
    window = front(game)
    assert window.do("meter").question == f"Switch the meter on? {LATER}"
    window.do("yes", "meter", "all", "bank")
    assert ranking() == [(0, 1)]


def test_aids_left_on_in_another_game_do_not_touch_this_one(front, player, rig):
    rig("124445")
    game = press(sit(player), "throw")
    sit(player, opponent="cautious", aids=["meter", "tutor"])
    window = front(game)
    assert "chance of winning" not in window.text
    assert window.do("left", "right", "throw").question is None
    assert stored("SELECT coached, unranked FROM games WHERE id = 1") == [(0, "")]


def test_after_a_coached_game_the_next_shows_its_aids_and_can_be_ranked(front, player, rig):
    player.prefer("greed starter", "1")  # So the player starts the next game, and no dice have been seen.
    rig(BUST, "124445")
    window = front(resign(sit(player, aids=["tutor"])))
    assert "For a ranked game, turn the tutor off" in window.do("again").text
    assert window.do("tutor").question is None
    window.do("throw", "resign", "yes")
    assert (ranking(1), ranking(2)) == ([(0, 0)], [(1, 0)])


def test_the_gravest_warning_comes_first(front, player, rig):
    player.prefer("greed starter", "1")
    rig(BUST, "123356")
    game = sit(player, aids=["tutor"])
    nine_thousand = [*SIX_ACES * 4, "throw 111234", "keep 111", "bank"]
    game.table.play(1, [*nine_thousand, *SIX_ACES * 5, "bank", "throw"])
    question = front(game).do("left", "bank").question
    assert question.startswith("That leaves you 900 short, and loses the game. Tutor: that lowers")
    assert question.endswith("There are still 50 points on the table. Bank 100 anyway?")


@pytest.mark.parametrize("late", [["open B"], ["guess 40213"], ["resign", "yes"]], ids=" ".join)
@pytest.mark.thorough(except_for=["full screen", "typed lines", "page-open"])
def test_a_stale_move_from_a_second_window_is_answered(front, player, ordered, late):
    window = front(game := sit(player, "concentration")).do(*late[:-1])
    press(game, "open K")
    text = window.do(late[-1]).text
    assert "moved on in another window, so that was not played" in text
    assert "K is 300" in text
    assert stored_moves()[1:] == ["open K"]


def test_a_stale_keep_is_answered(front, player, rig):
    rig("124445", "156")
    window = front(game := press(sit(player), "throw")).do("left")
    press(game, "up", "throw")
    assert "so that was not played" in window.do("throw").text
    assert stored_moves() == ["throw 124445", "keep 444", "throw 156"]


def test_a_live_game_given_up_before_its_first_throw_counts_for_nobody(front, player):
    invitations = Invitations(player.hall)
    game = invitations.join(Visit(player.hall, "server", "Bo"), invitations.invite(player).code).game
    assert "counts for nobody" in front(sit(player, game)).do("resign", "yes").text
    assert (stored_moves(), ranking()) == (["resign 0"], [])


def test_the_dailys_limit_on_blind_guesses_is_told_before_and_after(front, player, ordered, hall):
    hall.store.players.save(player.stored()._replace(key="ann"))
    player.stored()
    window = front(sit(player, "daily"))
    assert "a lucky guess is not ranked" in window.text
    assert "not ranked: more than 1,000 numbers still fitted" in window.do("guess 40213").text
    assert ranking() == [(0, 1)]


@pytest.mark.always_on_the_site
def test_a_score_pad(front, player):
    window = front(sit(player, players=["Bo", "Cy"], real_dice=True))
    assert "at least 500. Write down 450 anyway?" in window.do("entry 450").question
    window.do("no", "entry 550", "bust", "undo", "entry 124445", "up", "throw")
    assert "the chances are an estimate" in window.do("entry 115", "hint").text
    assert stored_moves() == ["total 550", "bust", "undo", "throw 124445", "keep 444", "throw 115"]


def test_giving_up_at_a_table_of_three(front, player, rig):
    rig(BUST)
    window = front(sit(player, players=["classic", "Bo"]))
    assert (
        window.do("resign").question
        == "Give up? Guest leaves the table and is placed last. The others play on."
    )
    assert "Bo's turn" in window.do("yes").text
    assert re.search(r"(~|about )59%", window.do("meter").text)


@pytest.mark.always_on_the_site
def test_the_last_turn_of_a_sprint(front, player):
    sitting = sit(player, "greed-sprint", seed=3)
    while sitting.game.summary()["turns"] < 9:
        press(sitting, *(("all", "bank") if sitting.game.state.dice else ("throw",)))
    window = front(sitting)
    assert "the last turn" in window.text.lower()
    assert "3,650, which is 350 more than par" in " ".join(window.do("throw", "all", "bank").text.split())


def test_a_race(front, player, ordered):
    window = front(sit(player, "concentration-race", friend="Bo")).do("open W", "open X", "open A")
    assert "Bo's turn" in window.do("open C").text
    assert window.do("resign").question == "Give up? Bo loses."
    assert "Guest wins, with 600 points" in window.do("yes").text
    assert stored_moves()[1:] == ["open W", "open X", "open A", "open C", "resign 1"]


def test_a_lesson(front, player):
    job = drills.begin(player, "keep", int)
    lesson = sit(player, job.then(job.work()))
    best = next(iter(lesson.game.items[0]["costs"]))
    text = front(lesson).do("all", "throw").text
    assert ("RIGHT!" if stored_moves()[0] == f"answer {best}" else "NOT QUITE") in text
    assert "of the time" in text


def test_piggybacking_and_a_forced_throw(front, player, rig):
    rig("55")
    game = sit(player, friend="Bo", rules="piggyback=true&hot_dice=must")
    game.table.play(0, ["total 500", "throw 111523", "keep 1115", "bank"])
    assert "inherit 1,050 with 2 dice" in (window := front(game)).text.lower()
    assert "must throw them again" in window.do("inherit", "throw", "all", "bank").text
    assert "This is an estimate" in window.do("hint").text
    assert stored_moves()[4:] == ["inherit", "throw 55"]


def test_new_rules_start_at_once_and_are_solved_when_a_hint_needs_it(front, player, rig, home, monkeypatch):
    monkeypatch.setattr(library, "_loaded", {})
    rig("12346")
    window = front(sit(player, rules="dice=5&target=600")).do("throw")
    assert not (home / "solved").exists()
    window.do("hint")
    until(lambda: "Chance to win" in window.text, lambda: window.text)
