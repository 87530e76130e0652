"""Which guests are deleted: by default, none who could miss anything."""

import pytest

from doorprize.games.catalogue import USUAL
from doorprize.hall import upkeep
from doorprize.hall.lobby import deadlines
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.people import house_rules
from doorprize.hall.people.accounts import Accounts
from doorprize.hall.people.visit import Visit
from doorprize.hall.scores.history import history
from tests.support.games import resign, sit, step, stored


@pytest.fixture
def later(hall, clock):
    """Let days pass with the server open, prune, and say how many guests are left."""
    pruner = upkeep.GuestPruner(hall)

    def prune_after(days):
        clock.pass_days(days)
        hall.store.realms.note_open("server", clock())
        pruner.prune_some()
        return stored("SELECT count(*) FROM players WHERE key IS NULL")[0][0]

    return prune_after


@pytest.fixture
def limited(hall):
    hall.settings = hall.settings._replace(server=hall.settings.server._replace(guest_days=30))


def browser(hall):
    return Accounts(hall).by_cookie("c" * 43)


def against_an_account(hall, guest):
    ann = Visit(hall, "server", "Ann", "ann")
    code = Invitations(hall).invite(ann, days=7).code
    game = Invitations(hall).join(guest, code, "Gus").game
    sit(guest, game)
    return step(sit(ann, game))


@pytest.mark.parametrize(
    "leave_something",
    [
        lambda guest: sit(guest, friend="Bo", real_dice=True),
        lambda guest: resign(sit(guest)),
        lambda guest: house_rules.keep(guest, USUAL, "Ours", USUAL.edit("target=600")),
    ],
)
def test_a_family_that_comes_back_after_years_finds_everything(hall, later, leave_something):
    leave_something(browser(hall))
    assert later(days=3000) == 1
    assert browser(hall).has_something_to_keep


def test_a_guest_with_nothing_to_lose_goes_after_a_week(hall, later):
    Invitations(hall).invite(browser(hall))
    assert [later(days=6), later(days=2)] == [1, 0]


def test_a_guest_with_no_way_back_goes_after_a_week_with_their_games(hall, later):
    sit(Visit(hall, "server"))
    assert [later(days=6), later(days=2)] == [1, 0]
    assert stored("SELECT * FROM games") == []


def test_nobody_goes_while_a_game_waits_on_them_and_their_name_outlasts_them(hall, later, limited):
    ann = against_an_account(hall, Visit(hall, "server"))
    assert later(days=181) == 1
    resign(ann)
    assert later(days=1) == 0
    [entry], _ = history(ann.visit)
    assert (entry.game, entry.result) == ("Greed v Gus", "lost")


def test_nobody_goes_while_their_invitation_is_open(hall, later):
    guest = Visit(hall, "server")
    guest.stored()
    later(days=6)
    Invitations(hall).invite(guest, days=3)
    assert [later(days=6), later(days=2)] == [1, 0]


def test_a_hosts_limit_counts_from_the_last_visit(hall, later, limited):
    sit(browser(hall), friend="Bo", real_dice=True)
    for _ in range(10):
        assert later(days=29) == 1
        browser(hall)
    assert later(days=31) == 0


def test_a_hosts_limit_leaves_out_the_time_that_the_server_was_stopped(hall, clock, later, limited):
    deadlines.note_open(hall, "server")
    sit(browser(hall))
    clock.pass_days(100)
    deadlines.note_open(hall, "server")
    assert [later(days=29), later(days=2)] == [1, 0]


def test_guests_who_stay_do_not_hide_those_behind_them(hall, later, monkeypatch):
    monkeypatch.setattr(upkeep, "GUESTS_AT_A_TIME", 2)
    for letter in "abc":
        sit(Accounts(hall).by_cookie(letter))
    Visit(hall, "server").stored()
    assert [later(days=8), later(days=0)] == [4, 3]
