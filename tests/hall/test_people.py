import pytest

from doorprize.games.errors import Refusal
from doorprize.hall.people.accounts import Accounts, TooMany
from doorprize.hall.people.keys import public_key
from doorprize.hall.people.visit import Visit
from doorprize.hall.scores.history import history
from doorprize.hall.scores.pages import PAGES
from tests.support.games import sit, solve_boxes, stored

KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI" + "A" * 43


def done(job):
    return job.then(job.work())


@pytest.fixture
def accounts(hall):
    return Accounts(hall)


@pytest.fixture
def ann(hall, accounts):
    done(accounts.register(visit := Visit(hall, "server"), "Ann", "a long secret", ""))
    return visit


def test_signing_in_brings_a_guests_games_along_unranked(accounts, ann):
    solve_boxes(sit(ann, "concentration"), 1)
    guest = accounts.by_cookie("c" * 43)
    solve_boxes(sit(guest, "concentration"), 12)
    sit(guest)
    assert "You have 1 ranked game, but guests are not listed" in str(PAGES["Hall of fame"](guest))
    done(accounts.sign_in(guest, "ann", "a long secret", ""))
    assert [(each.result, each.ranking) for each in history(guest)[0]] == [
        ("unfinished", "unranked: played as a guest"),
        ("scored 4,250", "unranked: played as a guest"),
        ("scored 950", "ranked"),
    ]
    assert stored("SELECT name, played FROM players, tallies WHERE period = 'all'") == [("Ann", 1)]


def test_changing_a_password_needs_the_old_one_and_signs_other_browsers_out(hall, accounts, ann):
    accounts.change_cookie(ann, "c" * 43)
    with pytest.raises(Refusal, match="not your present password"):
        done(accounts.change_password(ann, "a wrong guess", "a new secret"))
    done(accounts.change_password(ann, "a long secret", "a new secret"))
    ann.confirm()
    assert accounts.by_cookie("c" * 43).guest
    with pytest.raises(Refusal, match="do not match"):
        done(accounts.sign_in(Visit(hall, "server"), "Ann", "a long secret", ""))
    done(accounts.sign_in(Visit(hall, "server"), "Ann", "a new secret", ""))


def test_a_party_of_thirty_can_take_names_and_sign_in_from_one_address(hall, accounts, ann):
    for number in range(30):
        accounts.register(Visit(hall, "server"), f"Friend {number}", "a long secret", "router")
        accounts.sign_in(Visit(hall, "server"), "Ann", "a long secret", "router").then(True)
    with pytest.raises(TooMany):
        for number in range(21):
            accounts.sign_in(Visit(hall, "server"), f"Nobody {number}", "a guess", "router")


def test_only_a_whole_key_is_taken():
    assert public_key(f"  {KEY}  ann@home\r\n") == KEY
    for cut in (1, 4, 8, 60):
        with pytest.raises(Refusal, match="not a whole SSH public key"):
            public_key(KEY[:-cut])


def test_a_preference_goes_with_its_transaction(visit):
    visit.prefer("meter", "on")
    with pytest.raises(OSError, match="disk"), visit.hall.batch():
        visit.prefer("tutor", "on")
        raise OSError("disk")
    assert visit.preferences == {"meter": "on"}


def test_callers_with_one_alias_are_told_apart_by_number(hall, cli):
    def games(alias, number=None):
        return [each.id for each in history(Visit.caller(hall, alias, number))[0]]

    sit(Visit.caller(hall, "Lucky7"))  # from before numbers were noted
    assert games("Lucky7", 7) == games("LUCKY7") == [1]
    solve_boxes(sit(starred := Visit.caller(hall, "Lucky7", 12), "concentration"))
    assert (starred.name, games("Lucky7", 12), games("Lucky7", 7)) == ("Lucky7 #12", [2], [1])

    assert "merge-players" in cli("rename-player", "Lucky7 #12", "lucky7")[2]
    assert cli("rename-player", "Lucky7 #12", "Lucky*7")[0] == cli("rename-player", "Lucky7", "Seven")[0] == 0
    assert (Visit.caller(hall, "Lucky7", 12).name, games("Seven", 7)) == ("Lucky*7", [1])

    assert cli("merge-players", "Lucky*7", "Seven", "--yes")[0] == 0
    assert games("Lucky7", 12) == games("Seven", 7) == [2, 1]
    assert "Seven     950" in cli("scores", "--realm", "door")[1]
