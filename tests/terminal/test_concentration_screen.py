import pytest

from doorprize.games.concentration.race.listing import RACE
from doorprize.games.concentration.state import VALUES, deal_move
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people.visit import Visit
from doorprize.hall.play.sitting import Sitting
from doorprize.hall.table import chance
from tests.support import rigged
from tests.support.games import ORDERED, press, resign, sit, stored_moves
from tests.support.screen import BACKSPACE, DOWN, ENTER, ESCAPE, RIGHT, Desk

pytestmark = pytest.mark.usefixtures("ordered")


@pytest.fixture
def desk(visit):
    return Desk(visit, sit(visit, "concentration"))


def test_a_first_game_opens_on_the_chart_and_help_leads_back_to_it(visit):
    desk = Desk(visit).press("c")
    assert "THE DIGITS" in desk.text
    assert "Open two boxes" in desk.press(ENTER).text
    assert "Twenty-five boxes" in desk.press("?").text
    assert "THE DIGITS" in desk.press(ENTER).text


def test_a_letter_typed_at_the_first_chart_opens_its_box(visit):
    desk = Desk(visit).press("c")
    assert "Enter go on A-Y open" in desk.text
    assert "A is 50, K is 300" in desk.type("ak").text
    assert stored_moves()[1:] == ["open A", "open K"]


@pytest.mark.parametrize("key", [ENTER, " ", ESCAPE, ".", "z", "#"])
def test_a_key_that_is_no_move_only_closes_the_first_chart(visit, key):
    desk = Desk(visit).press("c", key)
    assert "Choose a box" in desk.text
    assert "Z digit chart" in desk.text
    assert len(stored_moves()) == 1


def test_the_first_moves_of_a_race_wait_until_the_chart_is_closed(hall):
    ann, bo = Visit.caller(hall, "Ann"), Visit.caller(hall, "Bo")
    lobby = Invitations(hall)
    invitation = lobby.invite(ann, None, kind=RACE.kind, others=[Wanted(public=True)], days=3)
    game = lobby.join(bo, invitation.code).game
    first, second = (ann, bo) if hall.table(game).seats[0].player == ann.player_id else (bo, ann)
    press(sit(first, game), "open A", "open K")
    desk = Desk(second, Sitting(second, game)).wait(30)
    assert "THE DIGITS" in desk.text
    assert "A is 50, K is 300" in desk.type(ENTER).wait(1.5).text


def test_both_are_a_key_away(desk):
    assert "THE DIGITS" in desk.press("z").text
    assert "Twenty-five boxes" in desk.press("x", "?").text
    assert len(stored_moves()) == 1


def test_letters_arrows_and_the_mouse(desk):
    desk.press("a", DOWN, RIGHT, ENTER).click(" Q ")
    assert stored_moves()[1:] == ["open A", "open N", "open Q"]


def test_a_box_does_not_match_itself(desk):
    assert "already open" in desk.press("a", "a").text
    assert "Bonus 1,000" in desk.text


def test_a_mismatch_stays_up_and_then_leaves_no_trace(desk):
    assert "A is 50, K is 300" in desk.type("ak").wait(2.4).text
    assert "300" not in desk.wait(0.2).text


def test_no_third_box_opens_during_a_mismatch_and_no_key_is_dropped(desk):
    desk.type("akcd").wait(0.9)
    assert stored_moves()[1:] == ["open A", "open K"]
    desk.wait(0.2)
    assert stored_moves()[3:] == ["open C", "open D"]


def test_the_end_shows_the_sum_line_by_line(desk):
    desk.press("kl", "ac", "ys", "11111" + ENTER, "4021" + ENTER)
    assert "five digits" in desk.text
    desk.press("3" + ENTER)
    for line in ("Points 800", "Non-matches 6 x 20 -120", "Bonus left +750", "Score 1,430"):
        assert line in desk.text


def test_the_hint_and_giving_up(desk):
    assert "14 0289 any any any" in desk.press("ab", "!", "y").text
    assert "The number was 40213" in desk.press(ESCAPE, "g", "y").text


def test_deals_that_differ_only_in_the_unseen_send_the_same_bytes(visit, monkeypatch):
    monkeypatch.setattr(chance, "new_secret", lambda seed: b"same")
    resign(sit(visit, "concentration"))  # so that neither is a first game
    sent = []
    for seed, deal in enumerate((ORDERED, deal_move("19876", [*VALUES[:6], *VALUES[:5:-1]]))):
        rigged.waiting("deal").write_text(deal)
        sent.append(
            Desk(visit, sit(visit, "concentration", seed=seed))
            .press("ab", "ce", "a", "55555\r", "!", "d")
            .sent
        )
        resign(sit(visit, seed + 2))
    assert sent[0] == sent[1]


def test_a_click_on_a_missed_box_only_closes_it(desk):
    x, y = desk.type("ak").glass.find(" K ")
    assert "300" not in desk.type(f"\x1b[<0;{x + 1};{y + 1}M").wait(1.1).text
    assert stored_moves()[1:] == ["open A", "open K"]


def test_a_miss_that_was_charged_as_the_line_dropped_is_shown_on_return(desk, visit):
    desk.type("ak")
    assert b"K is 300" in Desk(visit, sit(visit, 1)).sent


def test_a_second_enter_after_a_guess_opens_no_box(desk):
    desk.press(DOWN, "11111" + ENTER + ENTER)
    assert stored_moves()[1:] == ["guess 11111"]


def test_the_keypad_in_application_mode_types_digits(desk):
    assert "1 2 _ _ _" in desk.press("\x1bOq", "\x1bOr").text
    assert len(stored_moves()) == 1


@pytest.mark.parametrize("paste", ["see you at lunch", "\x1b[200~lunch\x1b[201~"], ids=["bare", "marked"])
def test_a_paste_opens_no_box(desk, paste):
    assert "pasted text" in desk.press(paste).text
    assert "is right" in desk.press("\x1b[200~40213\x1b[201~", ENTER).text
    assert stored_moves()[1:] == ["guess 40213"]


def test_a_second_enter_does_not_skip_a_drills_answer(visit):
    desk = Desk(visit).press("l", "6")
    assert "not 11111" in desk.type("11111\r").wait(0.45).type("\r").rest().text


@pytest.fixture
def racing(visit):
    """The player has just missed, so the computer's turn is about to be shown."""
    return Desk(visit, sit(visit, "concentration-race", "forgetful")).type("ak")


@pytest.mark.parametrize("gap", [0, 0.1, 0.5, 1, 2])
def test_a_guess_typed_during_the_computers_turn_is_kept(racing, gap):
    for key in f"3877{BACKSPACE}43":
        racing.now += gap  # so that a key can arrive just as one beat gives way to the next
        racing.type(key)
    assert "3 8 7 4 3" in racing.text
    assert "3 8 7 4 3" in racing.rest().text
    racing.press(ENTER)
    assert "guess 38743" in stored_moves()


def test_only_typing_is_offered_or_taken_during_the_computers_turn(racing):
    assert "0-9 type your next guess" in racing.text
    assert "A-Y" not in racing.text
    moves = stored_moves()
    assert "Enter guess" not in racing.type(f"b12345{ENTER}").text
    assert "Enter guess" in racing.rest().text
    assert stored_moves() == moves


def test_a_races_opponent_speaks_beside_the_board_until_the_talk_is_off(visit):
    desk = Desk(visit, sit(visit, "concentration-race", "forgetful"))
    talkative = desk.text
    visit.prefer("talk", "off")
    quiet = Desk(visit, sit(visit, 1)).text
    assert talkative.count('"') == 2
    assert '"' not in quiet


def test_the_keys_say_that_escape_opens_the_menu(desk):
    assert "Esc/. menu" in desk.text
