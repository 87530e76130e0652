"""Talk and the bell, on the full screen and in typed lines."""

import pytest

from doorprize.hall.hall import Hall
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people.visit import Visit
from doorprize.hall.play.sitting import Sitting
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from doorprize.terminal.targets import OpenGame
from tests.support.games import press, stored_moves
from tests.support.screen import DOWN, ENTER, ESCAPE, LEFT, Desk

BUST = "223346"


@pytest.fixture
def other_node(hall):
    with Hall(hall.settings, hall.clock) as node:
        yield node


@pytest.fixture
def pair(hall, other_node):
    """Two callers at one game, on different nodes. It is Ann's move."""
    ann, bo = Visit.caller(hall, "Ann"), Visit.caller(other_node, "Bo")
    bo.stored()
    code = Invitations(hall).invite(ann, others=[Wanted("Bo")], days=3).code
    game = Invitations(other_node).join(bo, code).game
    return Sitting(ann, game), Sitting(bo, game)


def said(sitting):
    sitting.table.refresh()
    return [str(message) for message in sitting.talking.read()]


class Typed:
    def __init__(self, sitting):
        self.session = start.begin(sitting.visit, Front(Profile(columns=999), "plain"), 0, OpenGame(1))

    def send(self, text=""):
        self.session.receive(text.encode(), 0)
        return self.session.output().decode()


def test_a_message_that_arrives_takes_no_key_and_one_that_is_typed_plays_none(pair, rig):
    ann, bo = pair
    rig("111234")
    desk = Desk(ann.visit, ann).press(DOWN)
    bo.talking.say("Bank it")
    assert "Bo: Bank it" in desk.wait(0.2).text
    desk.press("\x1b[A", "/", *"r 1 q", LEFT)
    desk.press(ENTER, *"b", ENTER)  # A second message needs no key to begin it.
    desk.type(ENTER).wait(0.1).type(ENTER)  # The first of these closes the line, and the other was not meant.
    assert (said(bo)[-2:], stored_moves()) == (["Ann: r 1 q", "Ann: b"], ["throw 111234"])
    desk.wait(1).press(ENTER)
    assert stored_moves()[-1] == "bank"


def test_the_arrows_offer_remarks_and_escape_sends_nothing(pair):
    ann, bo = pair
    desk = Desk(ann.visit, ann).press("/", DOWN, DOWN, ENTER, "/", *"Oops", ESCAPE)
    assert said(bo) == ["Ann: Nice one!"]
    assert ("Say:" in desk.text, stored_moves()) == (False, [])


def test_a_long_message_is_shown_a_line_at_a_time(pair):
    ann, bo = pair
    desk = Desk(ann.visit, ann)
    bo.talking.say(f"First {'and then ' * 13}last")
    shown = desk.wait(0.2).frames()
    assert "Bo: First" in shown[0]
    assert "last" in shown[-1]
    assert desk.glass.rightmost <= 79


def test_the_menu_leads_to_muting_and_to_a_pause(pair):
    ann, bo = pair
    bo.talking.say("Hello")
    desk = Desk(ann.visit, ann).press(ESCAPE, "m")
    assert "Bo: Hello" in desk.text
    assert "Messages are muted." in desk.press("m").text
    assert "Waiting for Bo to agree to a pause of 2 weeks" in desk.press(ESCAPE, "p", "2").text
    typed = Typed(bo)
    assert "Ann asks for a pause" in typed.send()
    assert "The clock is paused until" in typed.send("pause\nagree\n")


def test_typed_lines_keep_the_capitals_and_tell_each_message_once(pair):
    ann, bo = pair
    bo.talking.say("Left for you")
    typed = Typed(ann)
    assert "Bo said: Left for you" in typed.send()
    assert "Put your message after the word" in typed.send("say\n")
    typed.send("SAY Bank, or Throw?\n")
    assert said(bo)[-1] == "Ann: Bank, or Throw?"
    bo.talking.say("Throw")
    assert (typed.send().count("Bo says: Throw"), typed.send()) == (1, "")
    assert stored_moves() == []


def test_the_bell_rings_once_for_a_turn_and_once_for_an_invitation(pair, rig, hall):
    ann, bo = pair
    at_home, typed = Desk(bo.visit), Typed(bo)
    assert b"\a" not in at_home.sent
    typed.send()
    rig(BUST, "112346")
    press(ann, "throw")
    assert at_home.wait(1).wait(1).sent.count(b"\a") == 1
    assert typed.send().count("\a") == 1
    assert "\a" not in typed.send("\n")
    Invitations(hall).invite(ann.visit, others=[Wanted("Bo")], days=1)
    assert at_home.wait(1).wait(1).sent.count(b"\a") == 2


def test_talk_off_mutes_the_people_at_the_table(pair):
    ann, bo = pair
    typed = Typed(ann)
    typed.send("talk off\n")
    bo.talking.say("Hello?")
    assert "Hello?" not in typed.send()


def test_an_offer_of_a_rematch_and_an_invitation_are_told_where_the_player_is(pair, other_node, rig):
    ann, bo = pair
    rig(BUST)
    press(ann, "throw")
    desk = Desk(ann.visit, ann)
    bo.table.refresh()
    bo.frame()
    press(bo, "resign", "yes", "again")
    assert "Bo would like a rematch" in desk.wait(1).rest().text
    Invitations(other_node).invite(bo.visit, others=[Wanted("Ann")], days=1)
    assert "Bo invites you to a game" in desk.wait(1).text
