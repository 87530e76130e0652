import pytest

from doorprize.games.errors import Refusal
from doorprize.hall import admin
from doorprize.hall.hall import Hall, NoSuchGame
from doorprize.hall.lobby.agenda import agenda
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people.accounts import Accounts
from doorprize.hall.people.visit import SignedOut, Visit
from doorprize.hall.play.sitting import Sitting
from tests.support.games import press, resign, sit, step, stored, view

ANYONE = Wanted()
CLASSIC = Wanted(computer="classic")


@pytest.fixture
def lobby(hall):
    return Invitations(hall)


@pytest.fixture
def people(hall):
    return [Visit(hall, "server", name, name.lower()) for name in ("Ann", "Bo", "Cy")]


def notes(visit):
    return [matter.note for matter in agenda(visit)]


def test_a_table_fills_across_a_restart_and_guests_are_told_apart(hall, lobby, people):
    people[0].stored()
    code = lobby.invite(Visit(hall, "server"), others=[ANYONE] * 3 + [CLASSIC] * 2).code
    with Hall(hall.settings, hall.clock) as restarted:
        lobby = Invitations(restarted)
        games = [
            lobby.join(Visit(restarted, "server"), f" https://example.org/join/{code.lower()}/ ", name).game
            for name in ("", "ann", "Di")
        ]
    assert games == [None, None, 1]
    assert hall.table(1).game.names == ("Guest 1", "Guest 2", "ann 2", "Di", "Clive", "Clive 2")


def test_one_that_is_of_no_use_says_why(hall, lobby, people, clock):
    ann, bo, cy = people

    def refusal(visit, code):
        with pytest.raises(Refusal) as refused:
            lobby.join(visit, code)
        return str(refused.value)

    assert "your own" in refusal(ann, code := lobby.invite(ann).code)
    assert lobby.join(bo, code).game == lobby.join(bo, code).game
    assert "already taken" in refusal(cy, code)
    lobby.withdraw(ann, code := lobby.invite(ann).code)
    assert "was cancelled" in refusal(cy, code)
    code, slow = lobby.invite(ann).code, lobby.invite(ann, days=3).code
    clock.now += 3601
    assert "has expired" in refusal(cy, code)
    assert "No open invitation" in refusal(Visit.caller(hall, "Cy"), slow)
    admin.set_banned(hall, ann.stored(), True)
    assert "does not play here any more" in refusal(cy, slow)


def test_one_may_withdraw_and_the_maker_may_start_with_those_here(lobby, people):
    ann, bo, cy = people
    code = lobby.invite(ann, others=[ANYONE] * 7).code
    with pytest.raises(Refusal, match="once another person has joined"):
        lobby.start_now(ann, code)
    for visit in (bo, cy):
        lobby.join(visit, code)
    lobby.withdraw(bo, code)
    assert (notes(ann), notes(bo)) == (["Waiting for 6 more players"], [])
    assert sit(ann, lobby.start_now(ann, code).game).game.names == ("Ann", "Cy")
    with pytest.raises(Refusal, match="2 to 8 players, not 9"):
        lobby.invite(ann, others=[ANYONE] * 7 + [CLASSIC])


def test_a_challenge_over_days_and_whose_move_it_is(lobby, people, rig, clock):
    ann, bo, _ = people
    bo.stored()
    code = lobby.invite(ann, others=[Wanted("BO")], days=3).code
    assert (notes(ann), notes(bo)) == (["Waiting for Bo"], ["Ann challenges you"])
    rig("223346")
    step(sit(ann, game := lobby.join(bo, code).game))
    clock.now += 30 * 3600
    assert (notes(ann), notes(bo)) == (["Bo's move, 42 hours left"], ["Your move, 42 hours left"])
    assert Sitting(bo, game).frame().steps[-1].says == "Ann throws 2 2 3 3 4 6. Nothing scores."
    resign(sit(bo, game))
    assert (notes(ann), notes(bo)) == (["You won"], [])
    sit(ann, game)
    assert notes(ann) == []


def test_a_rematch_is_stored_can_be_cancelled_and_the_next_seat_starts(hall, lobby, people):
    code = lobby.invite(people[0], others=[ANYONE] * 2).code
    game = [lobby.join(visit, code).game for visit in people[1:]][-1]
    ann, bo, cy = (sit(visit, game) for visit in people)
    for sitting in (ann, bo):
        resign(sitting)
    assert press(ann, "again").frame().actions[0].label == "cancel rematch"
    assert str(bo.presence) == "Ann would like a rematch."
    assert str(press(ann, "cancel") and bo.presence) == "The rematch was cancelled."
    for sitting in (ann, bo, cy):
        assert ann.next_game is None
        press(sitting, "again")
    assert hall.table(ann.next_game).game.names == ("Bo", "Cy", "Ann")
    sit(people[0], ann.next_game)
    assert sit(people[0], game).next_game is None


def test_a_game_is_private_until_a_player_shares_its_link(hall, people, rig):
    rig("124445")
    ann, bo, _ = people
    (game, other), stranger = (sit(ann), sit(ann, "concentration")), Visit(hall, "server")
    with pytest.raises(NoSuchGame, match="ask them to share"):
        Sitting(stranger, 1)
    code, _ = game.link()
    for number, tried in ((1, code[:-1]), (other.table.id, code)):
        with pytest.raises(NoSuchGame):
            Sitting(stranger, number, link=tried)
    watcher = Sitting(stranger, 1, link=code)
    step(game)
    assert (view(watcher).says, watcher.terms_in_words, len(code)) == (
        "Ann throws 1 2 4 4 4 5.",
        "watching",
        16,
    )
    for intent in ("throw", "all", "resign", "hint", "meter", "share"):
        with pytest.raises(Refusal, match="only watching"):
            watcher.press(intent)
    resign(game)
    with pytest.raises(Refusal, match="over"):
        press(watcher, "again")
    with pytest.raises(Refusal, match="once the day is over"):
        sit(bo, "daily").link()
    assert stored("SELECT count(*) FROM players") == [(2,)]


def test_a_terminals_guest_comes_back_by_a_code_until_they_take_a_name(hall):
    accounts, guest, again = Accounts(hall), Visit(hall, "server"), Visit(hall, "server")
    accounts.give_way_back(guest)
    accounts.come_back(again, guest.way_back.lower(), "")
    assert again.player == guest.player
    accounts.register(guest, "Ann", "a long secret", "").then("a hash")
    with pytest.raises(Refusal, match="No guest has that code"):
        accounts.come_back(Visit(hall, "server"), guest.way_back, "")


def test_a_host_who_is_signed_out_at_their_own_invitation_is_told_so_and_cannot_join_it(hall, lobby, people):
    accounts = Accounts(hall)
    ann, bo, _ = people
    ann.stored()
    accounts.change_cookie(ann, "c" * 43)
    code = lobby.invite(ann).code
    admin.reset_password(hall, ann.player)

    same_browser = accounts.by_cookie("c" * 43)
    for attempt in (lobby.find, lobby.join):
        with pytest.raises(SignedOut, match="You have been signed out"):
            attempt(same_browser, code)
    assert hall.table(lobby.join(bo, code).game).game.names == ("Ann", "Bo")
