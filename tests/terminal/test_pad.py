"""The score pad on the full screen and in typed lines."""

import pytest

from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from doorprize.terminal.targets import OpenGame
from tests.support.games import finish, press, sit, stored_moves
from tests.support.screen import ENTER, ESCAPE, LEFT, UP, Desk

EIGHT = ["Uncle Bob", "Uncle Bill", "Grandmother", "Grandfather", "語" * 20, "Di", "Christopher"]


@pytest.fixture
def pad(visit):
    return sit(visit, players=["Uncle Bob", "Uncle Bill"], real_dice=True, name="Player 2")


def typing_at(sitting):
    """Return a function that types lines, and returns all that is said in answer."""
    session = start.begin(sitting.visit, Front(Profile(columns=999), "plain"), 0, OpenGame(sitting.table.id))

    def say(*lines):
        session.receive("".join(f"{line}\n" for line in lines).encode(), 0)
        while session.job:
            session.finish_job(session.job.work(), 0)
        return session.output().decode()

    say()
    return say


def test_eight_fit_the_screen_with_their_totals_and_what_they_need(visit):
    pad = press(sit(visit, players=EIGHT, real_dice=True, name="Dad"), *["entry 1250"] * 56, "entry 2000")
    desk = Desk(visit, pad)
    assert "Dad »Unc.Bob Un.Bill Grandm. Grandf." in desk.text
    assert "Total 10,750" + " 8,750" * 7 + " leads" + " needs" * 7 + " 2,050" * 7 in desk.text
    assert desk.glass.rightmost <= 79


def test_an_entry_is_chosen_with_the_arrows_or_a_click_and_retyped(visit, pad):
    desk = Desk(visit, press(pad, "entry 550", "entry 600", "entry 700", "bust", "bust"))
    assert "In round 1, Player 2 has 550." in desk.press("c", LEFT, UP).text
    desk.press(*"500+150", ENTER).click("700").press("x").press(UP, "9", ESCAPE, *"50", ENTER, "y")
    assert stored_moves()[5:] == ["fix 1 0 650", "fix 1 2 bust", "write 50"]


def test_each_quick_undo_and_redo_counts_but_a_doubled_bust_does_not(visit, pad):
    desk = Desk(visit, press(pad, *["entry 500"] * 7))
    for key in "uuuuuurrxx":
        desk.type(key).wait(0.3)
    assert stored_moves()[7:] == [*["undo"] * 6, "redo", "redo", "bust"]


def test_totals_typed_in_one_breath_are_all_written(visit, pad):
    Desk(visit, pad).type("550\r600\r")
    assert stored_moves() == ["total 550", "total 600"]


def test_a_finished_sheet_is_corrected_from_its_results(visit, pad):
    desk = Desk(visit, press(pad, "entry 10000", "entry 600", "entry 700"))
    assert "1. Player 2 10,000 2. Uncle Bill 700 3. Uncle Bob 600" in desk.text
    assert "Uncle Bill wins with 10,500, by 500 points" in desk.press("c", *"10500", ENTER, "y").text


def test_any_game_of_greed_shows_its_sheet(visit):
    game = finish(sit(visit, players=["casual", "steady"], seed=1))
    scores = " ".join(f"{score:,}" for score in game.game.state.scores)
    assert f"Total {scores}" in Desk(visit, game).press("k", "\x1b[F").text
    assert "Round 1: " in typing_at(game)("sheet")


def test_the_words_of_typed_lines(pad):
    say = typing_at(pad)
    say("500+100+50", "500 100 150", "FARKLE", "add Nana Jo", "skip", "zilch", "fix 1 player 2 50 500")
    say("fix 1 bill 600", "rename Uncle Bob to Robert", "order Nana, bill", "remove Robert", "undo", "redo")
    assert stored_moves() == [
        *("total 650", "total 750", "bust", "add Nana Jo", "skip", "bust", "fix 1 0 550", "fix 1 2 600"),
        *("rename 1 Robert", "order 3 2 0 1", "resign 1", "undo", "redo"),
    ]
    assert "Round 1: Nana Jo no turn; Uncle Bill 600; Player 2 550; Robert 750." in say("sheet")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("fix", "as in: fix 3 Bo 550"),
        ("fix 1 550", "as in: fix 3 Bo 550"),
        ("fix one Bob 550", "Say which round"),
        ("fix 1 Uncle 550", "could be Uncle Bob or Uncle Bill"),
        ("fix 1 Zed 550", "There is no player called 'Zed'"),
        ("fix 1 Bob lots", "'lots' is not a total"),
    ],
)
def test_a_line_that_cannot_be_used_says_why(pad, line, answer):
    assert answer in typing_at(press(pad, "bust", "bust"))(line)
    assert len(stored_moves()) == 2


def test_nothing_is_said_twice(visit):
    say = typing_at(sit(visit, friend="Bo", real_dice=True, rules="piggyback=true", name="Ann"))
    assert say("bust").lower().count("bust") == 1
    say("500")
    assert say("111234", "111 bank").count("inherit") == 1


@pytest.mark.parametrize(
    ("kind", "begins"), [("spreadsheet", "Round,"), ("picture", "<svg"), ("page", "<!doctype")]
)
def test_the_sheet_is_saved_as_a_file(pad, tmp_path, kind, begins):
    folder = tmp_path / "saved"
    folder.mkdir()
    assert "Saved as" in typing_at(pad)("550", "save", f"as a {kind}", f"file {folder}/sheet", "")
    [saved] = folder.iterdir()
    assert saved.read_text().startswith(begins)


def test_a_word_for_a_bust_is_typed_as_a_word_and_none_of_its_letters_is_a_command(visit, pad):
    Desk(visit, press(pad, "entry 550")).press(*"bust\rfarkle\rZilch\r")
    assert stored_moves() == ["total 550", "bust", "bust", "bust"]


def test_a_total_that_another_window_overtakes_is_asked_about(visit, pad):
    desk = Desk(visit, pad).press(*"80")
    press(pad, "entry 900")
    assert "Enter 800 for Uncle Bob?" in desk.wait(1).press("0", ENTER).text
    assert stored_moves() == ["total 900"]


def test_a_total_typed_after_the_end_starts_no_other_game(visit, pad):
    desk = Desk(visit, press(pad, "entry 550", "end", "yes")).press(*"3300", ENTER)
    assert "For more turns, choose to play on" in desk.text
    assert visit.unfinished() == []


def test_at_a_question_the_right_total_can_be_typed_at_once(pad):
    typing_at(pad)("55", "550")
    assert stored_moves() == ["total 550"]
