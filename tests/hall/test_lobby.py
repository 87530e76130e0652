import pytest

from doorprize.games.errors import Refusal
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.lobby.presence import tick
from doorprize.hall.people.visit import Visit
from doorprize.hall.table.table import Stale
from tests.support.games import press, resign, sit, step, view
from tests.support.screen import Desk

WATCHERS = [lambda: None, lambda: None]


@pytest.fixture
def lobby(hall):
    return Invitations(hall)


@pytest.fixture
def pair(hall, lobby):
    """Ann, who starts, and Bo, both present."""
    ann, bo = Visit(hall, "server", "Ann"), Visit(hall, "server", "Bo")
    game = lobby.join(bo, f" https://example.org/join/{lobby.invite(ann).code.lower()} ")
    seats = sit(ann, game), sit(bo, game)
    for seat in seats:
        seat.arrive(WATCHERS[seat.own])
    return seats


def test_an_invitation_is_for_one_other_person_for_an_hour(hall, lobby, clock):
    code = lobby.invite(host := Visit(hall, "server")).code
    with pytest.raises(Refusal, match="your own"):
        lobby.join(host, code)
    assert lobby.join(guest := Visit(hall, "server"), code) == lobby.join(guest, code)
    with pytest.raises(Refusal, match="already taken"):
        lobby.join(Visit(hall, "server"), code)
    clock.now += 3601
    with pytest.raises(Refusal, match="No open invitation"):
        lobby.find(code)


def test_no_moving_out_of_turn_and_no_hints(pair, rig):
    ann, bo = pair
    with pytest.raises(Refusal, match="not your turn"):
        step(bo)
    rig("124445")
    step(ann)
    for aid in ("hint", "meter", "tutor"):
        with pytest.raises(Refusal, match="no hints"):
            ann.press(aid)
    assert view(bo).says == "Ann throws 1 2 4 4 4 5."


def test_a_dropped_line_has_its_grace_and_then_forfeits(pair, clock):
    ann, bo = pair
    for away in (119, 119, 121):
        assert not view(ann).over
        bo.arrive(WATCHERS[bo.own])
        bo.leave(WATCHERS[bo.own])
        assert str(ann.presence) == ""  # a reload is no news
        clock.now += 3
        assert str(ann.presence) == "Bo is away, and forfeits in 117 s."
        clock.now += away - 3
        tick(pair[0].visit.hall)
    assert (view(ann).banner, ann.table.game.moves) == ("CALLED OFF", ["resign 1"])
    assert (view(bo).says, bo.table.row.unranked) == ("You leave before the first throw.", "never begun")


def test_nobody_forfeits_to_an_empty_chair(pair, clock):
    for seat in pair:
        seat.leave(WATCHERS[seat.own])
    clock.pass_days(1)
    tick(pair[0].visit.hall)
    assert not view(pair[0]).over


def test_sitting_on_a_move_forfeits_too(pair, clock):
    for seconds in (15 * 60 + 1, 121):
        assert not view(pair[0]).over
        clock.now += seconds - 1
        pair[0].leave(WATCHERS[pair[0].own])  # a reload buys no time
        pair[0].arrive(WATCHERS[pair[0].own])
        clock.now += 1
        tick(pair[0].visit.hall)
    assert pair[0].game.moves == ["resign 0"]


def test_a_rematch_needs_both_and_swaps_the_starter(hall, pair):
    ann, bo = pair
    press(resign(ann), "again")
    assert (str(bo.presence), ann.next_game) == ("Ann would like a rematch.", None)
    press(bo, "again")
    assert hall.table(ann.next_game).game.names == ("Bo", "Ann")


def test_no_rematch_starts_for_someone_who_has_gone_to_the_review(pair):
    ann, bo = pair
    press(resign(ann), "again", "review")
    assert press(bo, "again").next_game is None


def test_giving_up_stays_asked_while_the_opponent_moves(pair, rig):
    ann, bo = pair
    rig("124445")
    assert "Give up? Play has not begun" in (desk := Desk(bo.visit, bo).press("g")).text
    step(ann)
    assert "Give up? It counts as a loss." in desk.wait(0).rest().text
    assert "Ann wins, by forfeit" in desk.press("y").text


def test_a_yes_to_calling_a_game_off_is_no_yes_to_losing_it(pair):
    ann, bo = pair
    press(bo, "resign")
    step(ann)
    with pytest.raises(Stale):
        bo.press("yes")
