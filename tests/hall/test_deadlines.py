"""A player's days run only while the hall is open to their own realm."""

import pytest

from doorprize.games.errors import Refusal
from doorprize.hall import admin
from doorprize.hall.lobby import deadlines
from doorprize.hall.lobby.agenda import agenda
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people.visit import Visit
from tests.support.clock import stay_open
from tests.support.games import press, resign, sit, step, stored, view

HOUR = 1 / 24


def players(hall, realm, *names):
    visits = [Visit(hall, realm, name, name.lower()) for name in names]
    for visit in visits:
        visit.stored()
    return visits


def over_days(hall, realm="server", days=1):
    """Ann and Bo have both sat down, and it is Ann's move."""
    deadlines.note_open(hall, realm)
    ann, bo = players(hall, realm, "Ann", "Bo")
    code = Invitations(hall).invite(ann, others=[Wanted("Bo")], days=days).code
    game = Invitations(hall).join(bo, code).game
    sit(bo, game)
    return sit(ann, game)


def stay_closed(hall, days, realm="server"):
    hall.clock.pass_days(days)
    deadlines.end_overdue(hall, realm)


def test_a_turn_runs_out_while_the_server_is_open(hall, rig):
    rig("124445")
    ann = step(over_days(hall, days=3))
    stay_open(hall, days=2.99)
    assert not ann.game.over
    stay_open(hall, days=0.02)
    assert view(ann).says == "You forfeit: no move in the days allowed."
    assert stored("SELECT won FROM results WHERE ranked ORDER BY player") == [(0,), (1,)]


def test_a_laptop_shut_over_a_deadline_gives_a_whole_day(hall):
    ann = over_days(hall)
    stay_open(hall, days=23 * HOUR)
    stay_closed(hall, days=10 * HOUR)
    assert agenda(ann.visit)[0].note == "Your move, 24 hours left"
    stay_open(hall, days=1.001)
    assert ann.game.over


def test_time_closed_is_given_back_though_no_deadline_fell_in_it(hall):
    ann = over_days(hall, days=7)
    stay_open(hall, days=1)
    stay_closed(hall, days=4)
    assert agenda(ann.visit)[0].note == "Your move, 6 days left"


def test_on_a_host_that_is_open_six_hours_a_day_a_turn_still_ends(hall):
    ann = over_days(hall)
    for _ in range(5):
        assert not ann.game.over
        stay_open(hall, days=6 * HOUR)
        stay_closed(hall, days=18 * HOUR)
    assert ann.game.over


def test_each_turn_has_its_own_reprieve(hall, rig):
    rig("124445")
    ann = over_days(hall)
    for _ in range(2):
        stay_open(hall, days=23 * HOUR)
        stay_closed(hall, days=2)
        assert agenda(ann.visit)[0].note == "Your move, 24 hours left"
        step(ann) if not ann.game.moves else None


@pytest.mark.parametrize(("closed", "still_open"), [("server", "door"), ("door", "server")])
def test_one_realm_does_not_forfeit_the_players_of_another(hall, closed, still_open):
    waiting, late = over_days(hall, closed), over_days(hall, still_open)
    stay_open(hall, days=3, realm=still_open)
    deadlines.end_overdue(hall, closed)
    assert (waiting.game.over, late.game.over) == (False, True)


def test_a_board_with_a_call_each_day_is_open_throughout(hall):
    ann = over_days(hall, "door", days=3)
    for _ in range(4):
        assert not ann.game.over
        stay_closed(hall, days=0.9, realm="door")
    assert ann.game.over


def test_after_an_upgrade_nothing_says_how_long_the_hall_was_closed(hall):
    ann = over_days(hall)
    hall.store.write("DELETE FROM realms")
    stay_closed(hall, days=5)
    assert agenda(ann.visit)[0].note == "Your move, 24 hours left"


def test_an_invitation_does_not_expire_while_the_hall_is_closed(hall):
    deadlines.note_open(hall, "server")
    ann, bo = players(hall, "server", "Ann", "Bo")
    code = Invitations(hall).invite(ann, days=3).code
    stay_closed(hall, days=10)
    assert Invitations(hall).join(bo, code).game


def ban(hall, visit):
    admin.set_banned(hall, visit.player, True)


def remove(hall, visit):
    admin.remove_player(hall, visit.player)


@pytest.mark.parametrize("put_out", [ban, remove])
class TestAPlayerWhoIsPutOut:
    def test_is_not_seated_and_their_seat_is_open_again(self, hall, put_out):
        ann, bo, cy, di = players(hall, "server", "Ann", "Bo", "Cy", "Di")
        lobby = Invitations(hall)
        code = lobby.invite(ann, others=[Wanted()] * 2, days=14).code
        lobby.join(bo, code)
        put_out(hall, bo)
        assert lobby.join(cy, code).game is None
        assert hall.table(lobby.join(di, code).game).game.names == ("Ann", "Cy", "Di")

    def test_is_not_waited_for_in_a_challenge(self, hall, put_out):
        ann, bo = players(hall, "server", "Ann", "Bo")
        code = Invitations(hall).invite(ann, others=[Wanted("Bo")], days=3).code
        put_out(hall, bo)
        assert agenda(ann) == []
        with pytest.raises(Refusal, match="is off, because Bo does not play here any more"):
            Invitations(hall).find(ann, code)

    def test_is_not_waited_for_in_a_rematch(self, hall, put_out):
        ann = press(resign(step(over_days(hall))), "again")
        assert str(ann.presence) == "Waiting for Bo to accept the rematch."
        put_out(hall, Visit(hall, "server", "Bo", "bo"))
        hall.table(ann.table.id)
        assert str(ann.presence) == "The rematch is off, because Bo does not play here any more."
        with pytest.raises(Refusal, match="there can be no rematch"):
            ann.press("again")
