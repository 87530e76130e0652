"""How much typed lines say: brief and full, and what neither says twice."""

import re

import pytest

from benchmarks.listening import Listener, whole_game, words_in
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people.visit import Visit
from doorprize.hall.play.sitting import Sitting
from doorprize.terminal.targets import OpenGame
from tests.support.games import press, sit, stored_moves

OFFER = "To hear less, type brief"
MOST_WORDS = 0.55 * 2556  # A game once took 2,556 words, and a wordier full must not excuse a wordier brief.


def at(sitting, length="full"):
    listener = Listener(sitting.visit, OpenGame(sitting.table.id))
    listener.type(length)
    return listener


def lines(text):
    """Split an answer into its lines, without the prompt at the end."""
    return text.split("\r\n")[:-1]


def two_callers(hall):
    ann, bo = Visit.caller(hall, "Ann"), Visit.caller(hall, "Bo")
    bo.stored()
    return ann, bo


def invite(hall, host, guest):
    return Invitations(hall).invite(host, others=[Wanted(guest.name)], days=3).code


@pytest.mark.parametrize("players", [2, 4])
def test_brief_has_at_most_55_percent_of_the_words(visit, players):
    words = {}
    for length in ("brief", "full"):  # Brief is first, so it has all of a newcomer's tips.
        Listener(visit).type(length)
        words[length] = words_in(whole_game(visit, 0, ["casual"] * (players - 1)))
    assert words["brief"] <= min(0.55 * words["full"], MOST_WORDS)


def test_brief_is_remembered_and_a_computers_turn_is_one_line(hall, visit):
    Listener(visit).type("BRIEF")
    answers = whole_game(Visit.local(hall), 0, ["casual", "casual"])[1:-1]
    rounds = [answer for answer in answers if "Your turn." in answer]
    assert {len(re.findall(" (throws|keeps|banks) ", answer)) for answer in rounds} == {2}


def test_brief_keeps_what_a_move_needs_and_score_gives_the_rest(visit, rig):
    rig("244436", "455")
    listener = at(sit(visit, friend="Bo"), "brief")
    listener.type("")
    heard = listener.type("444 throw")
    for words in ("4 5 5", "You hold three 4s, and a 4 matches", "400 at stake", "needs 100 more"):
        assert words in heard
    assert "On the table" not in heard
    asked = listener.type("score")
    for words in ("Ann 0, Bo 0.", "Ann's turn", "4 5 5", "two fives for 50 each", "another 4 for 50"):
        assert words in asked

    assert "Bank 500 anyway?" in listener.type("55 bank")
    for aside in ("score", "settings", "full"):
        assert listener.type(aside).endswith("anyway?\r\nyes or no> ")
    assert "Bo's turn" in listener.type("yes")
    assert stored_moves()[-1] == "bank"


@pytest.mark.parametrize("length", ["brief", "full"])
def test_a_last_chance_is_told_once_for_each_throw(visit, rig, length):
    rig(*["111111"] * 5, "123446")
    sitting = sit(visit, friend="Bo")
    listener = at(sitting, length)
    for line in ("", *["all throw"] * 4, "all bank"):
        heard = listener.type(line)
    to_beat = f"{sitting.game.state.scores[0]:,} TO BEAT"
    assert (heard.count(to_beat), "Bo's last chance" in heard) == (1, True)
    assert listener.type("").count(to_beat) == 1


def test_another_persons_turn_is_one_line_and_their_message_is_not_lost(hall, rig):
    ann, bo = two_callers(hall)
    game = Invitations(hall).join(bo, invite(hall, ann, bo)).game
    rig("123446", "11123")
    listener, mover = at(Sitting(bo, game), "brief"), Sitting(ann, game)
    press(mover, "throw")
    assert listener.hear() == ""
    press(mover, "all", "throw").talking.say("Watch this")
    assert lines(listener.hear()) == ["", "Ann says: Watch this"]
    press(mover, "all", "bank")
    heard = listener.hear()
    assert [line for line in lines(heard) if "Ann" in line] == ["Ann banks 1,100, making 1,100."]
    assert "Your turn. A first bank must be 500 or more." in heard


def test_a_newcomer_is_told_of_brief_once_after_a_long_turn(visit):
    first, second = whole_game(visit, 0), whole_game(visit, 1)
    assert "".join(first + second).count(OFFER) == 1
    assert OFFER in "".join(first[1:-1])


def test_a_player_of_concentration_is_told_at_the_end(visit, ordered):
    listener = Listener(visit)
    assert OFFER not in listener.type("concentration") + listener.type("a b")
    assert OFFER in listener.type("40213")


def test_names_that_end_in_a_number_are_kept_apart_from_scores(visit):
    listener = at(sit(visit, players=["Bo", "Bo 2"]))
    assert "Ann on 0, Bo on 0, Bo 2 on 0." in listener.type("score")


@pytest.mark.parametrize("length", ["brief", "full"])
def test_concentration_says_each_thing_once(visit, ordered, length):
    listener = at(sit(visit, "concentration"), length)
    heard = listener.type("a c")
    assert (heard.count("A is 50"), "Bonus" in heard) == (1, False)
    assert "Points 0, Non-matches 1, Bonus 950, Tries 1." in listener.type("board")
    listener.type("hint")
    assert "any digit fits any column" in listener.type("yes")
    heard = listener.type("a b")
    assert re.findall(r"Column (\d):", heard) == ["1", "2"]
    assert "fits" not in heard
    assert "Column" not in listener.type("c e")
    assert "Column 1: 1 or 4." in listener.type("hint")
    assert lines(listener.type("c a")) == ["C is 100.", "A is already cleared."]


def test_a_rivals_turn_in_the_race_is_one_line_with_every_box(visit, ordered):
    sitting = sit(visit, "concentration-race", seed=1)
    heard = lines(at(sitting, "brief").type("a c"))
    opened = [move.split()[1] for move in sitting.game.moves[3:] if move.startswith("open")]
    assert heard[0].startswith("You: A is 50, C is 100. No match.")
    assert re.findall(r"\b([A-Y]) is (?:\d|wild)", heard[1], re.IGNORECASE) == opened != []


def test_the_menu_is_short_on_return_but_tells_what_is_newly_waiting(hall):
    ann, bo = two_callers(hall)
    listener = Listener(bo)
    listener.type("scores")
    assert lines(listener.type("back")) == ["", "Menu. Type help to hear the choices."]
    listener.type("scores")
    invite(hall, ann, bo)
    heard = listener.type("back")
    assert ("Type waiting to see" in heard, "history:" in heard) == (True, False)
    assert "history:" in listener.type("help")


def test_settings_are_told_and_changed_at_the_menu_and_in_a_game(visit):
    listener = Listener(visit)
    listener.type("talk off")
    assert "The talk is off. To change it, type talk on." in listener.type("settings")
    listener.type("practice")
    assert "Brief is on" in listener.type("brief")
    for line in ("back", "greed", "meter on", "yes"):
        listener.type(line)
    heard = listener.type("settings")
    for words in ("Brief is on", "The talk is off", "The tutor is off", "The meter is on"):
        assert words in heard
