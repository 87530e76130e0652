import pytest

from doorprize.games.errors import Refusal
from doorprize.hall.lobby.invitations import Lobby
from doorprize.hall.people.visit import Visit
from tests.support.games import step


@pytest.fixture
def lobby(hall):
    return Lobby(hall)


@pytest.fixture
def pair(hall, lobby):
    """Ann, who starts, and Bo, both present."""
    ann, bo = Visit(hall, "server", "Ann"), Visit(hall, "server", "Bo")
    game = lobby.join(bo, f" https://example.org/join/{lobby.invite(ann).code.lower()} ")
    seats = ann.seat(game), bo.seat(game)
    for seat in seats:
        lobby.arrive(seat, print)
    return seats


def test_an_invitation_is_for_one_other_person_for_an_hour(hall, lobby, clock):
    code = lobby.invite(host := Visit(hall, "server")).code
    with pytest.raises(Refusal, match="your own"):
        lobby.join(host, code)
    assert lobby.join(guest := Visit(hall, "server"), code) == lobby.join(guest, code)
    with pytest.raises(Refusal, match="already taken"):
        lobby.join(Visit(hall, "server"), code)
    clock.now += 3601
    lobby.tick()
    with pytest.raises(Refusal, match="No open invitation"):
        lobby.invitation(code)


def test_no_moving_out_of_turn_and_no_hints(pair, rig):
    ann, bo = pair
    with pytest.raises(Refusal, match="not your turn"):
        step(bo)
    rig("124445")
    step(ann)
    for aid in (ann.hint, lambda: ann.meter(1)):
        with pytest.raises(Refusal, match="no hints"):
            aid()
    assert bo.view().says == "Ann throws 1 2 4 4 4 5."


def test_a_dropped_line_has_its_grace_and_then_forfeits(pair, lobby, clock):
    ann, bo = pair
    for away in (119, 119, 121):
        assert not ann.view().over
        lobby.arrive(bo, print)
        lobby.leave(bo, print)
        assert lobby.company(ann).says == "Bo is away, and forfeits in 120 s."
        clock.now += away
        lobby.tick()
    assert (ann.view().winner, ann.table.game.moves) == (0, ["resign 1"])
    assert (bo.view().says, bo.table.row.unranked) == ("You forfeit.", "never begun")


def test_nobody_forfeits_to_an_empty_chair(pair, lobby, clock):
    for seat in pair:
        lobby.leave(seat, print)
    clock.pass_days(1)
    lobby.tick()
    assert not pair[0].view().over


def test_sitting_on_a_move_forfeits_too(pair, lobby, clock):
    for seconds in (15 * 60 + 1, 121):
        assert not pair[0].view().over
        clock.now += seconds - 1
        lobby.leave(pair[0], print)  # a reload buys no time
        lobby.arrive(pair[0], print)
        clock.now += 1
        lobby.tick()
    assert pair[0].view().winner == 1


def test_a_rematch_needs_both_and_swaps_the_starter(hall, pair, lobby):
    ann, bo = pair
    ann.resign(0)
    lobby.ask_rematch(ann)
    assert lobby.company(bo) == ("Ann would like a rematch.", None)
    lobby.ask_rematch(bo)
    assert hall.table(lobby.company(ann).rematch).game.names == ("Bo", "Ann")
