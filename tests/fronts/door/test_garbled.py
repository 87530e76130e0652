"""Callers whom release 1.1.0 stored under a garbled alias find what is theirs."""

import pytest

from doorprize.config.settings import DoorSettings, Settings
from doorprize.fronts.door import dropfile
from doorprize.games.errors import Refusal
from doorprize.hall import admin
from doorprize.hall.hall import Hall
from doorprize.hall.people import garbled
from doorprize.hall.people.visit import Visit
from doorprize.hall.scores.history import history
from tests.support.games import sit, solve_boxes
from tests.support.names import CODER, FAMILY
from tests.support.process import DOORPRIZE, on_pipes

RIGHT, GARBLED = "Bo ★", "Bo Γÿà"


def play(hall, alias, number):
    """Store one finished game under exactly this spelling."""
    visit = Visit.caller(hall, alias, number)
    solve_boxes(sit(visit, "concentration"))
    return visit


def call(hall, number):
    garbled.reclaim(hall, RIGHT, GARBLED, number)
    return Visit.caller(hall, RIGHT, number)


def games(visit):
    return sorted(each.id for each in history(visit)[0])


def door32(folder, alias):
    lines = ["0", "0", "38400", "Example 1.0", "7", "Real Name", alias, "50", "42", "1", "1"]
    path = folder / "DOOR32.SYS"
    path.write_bytes("\r\n".join(lines).encode())
    return path


@pytest.mark.parametrize("then", [7, None])
@pytest.mark.parametrize("now", [7, None])
def test_games_scores_and_preferences_follow(hall, cli, then, now):
    play(hall, GARBLED, then).prefer("screen", "plain")
    for number in (now, now, 7, None):
        visit = call(hall, number)
        assert (visit.player.name, games(visit), visit.preferences["screen"]) == (RIGHT, [1], "plain")
    scores = cli("scores", "--realm", "door")[1]
    assert RIGHT in scores
    assert GARBLED not in scores


@pytest.mark.parametrize("numbers", [(7, 7, 7), (None, 7, 7), (7, None, 7), (7, 7, None), (None, None, None)])
def test_both_spellings_become_one_player(hall, numbers):
    old, new = play(hall, GARBLED, numbers[0]), play(hall, RIGHT, numbers[1])
    old.prefer("screen", "plain")
    old.prefer("charset", "cp437")
    new.prefer("charset", "utf-8")
    visit = call(hall, numbers[2])
    assert games(visit) == [1, 2]
    assert visit.preferences.items() >= {"screen": "plain", "charset": "utf-8"}.items()
    assert hall.store.players.get(old.player.id) is None


@pytest.mark.parametrize("order", [(7, 12), (12, 7)])
def test_namesakes_each_keep_their_own(hall, order):
    play(hall, GARBLED, 7)
    assert play(hall, GARBLED, 12).name == f"{GARBLED} #12"
    expected = {7: (RIGHT, [1]), 12: (f"{RIGHT} #12", [2])}
    for number in order * 2:
        visit = call(hall, number)
        assert (visit.name, games(visit)) == expected[number]


def test_another_number_takes_nothing(hall):
    play(hall, GARBLED, 7)
    assert games(call(hall, 12)) == []
    play(hall, RIGHT, 12)
    assert games(call(hall, None)) == games(call(hall, 12)) == [2]
    visit = call(hall, 7)
    assert (visit.name, games(visit)) == (f"{RIGHT} #7", [1])


def test_games_with_no_number_go_to_the_owner_of_the_alias(hall):
    play(hall, GARBLED, None)
    play(hall, RIGHT, 7)
    play(hall, RIGHT, 12)
    assert games(call(hall, 12)) == [3]
    assert games(call(hall, 7)) == [1, 2]


def test_numbers_count_for_nothing_where_the_sysop_distrusts_them(hall, clock):
    play(hall, GARBLED, 7)
    play(hall, RIGHT, 12)
    with Hall(Settings(door=DoorSettings(user_numbers=False)), clock) as trusting_aliases:
        assert games(call(trusting_aliases, 30)) == [1, 2]


def test_a_name_that_the_sysop_chose_is_kept(hall):
    admin.rename_player(hall, play(hall, GARBLED, 7).player, "Bo Star")
    visit = call(hall, 7)
    assert (visit.name, games(visit)) == ("Bo Star", [1])


@pytest.mark.parametrize("spellings", [[GARBLED], [GARBLED, RIGHT], [RIGHT, GARBLED]])
def test_a_ban_on_either_spelling_holds(hall, spellings):
    visits = [play(hall, alias, 7) for alias in spellings]
    admin.set_banned(hall, visits[0].player, True)
    with pytest.raises(Refusal, match="banned"):
        call(hall, 7)


@pytest.mark.parametrize(
    "alias", [f"Bo {CODER}", FAMILY * 2, "Rene\u0301e", "Bo\u00a0Jo", "Voilà", "\u200eBo"]
)
def test_the_garbling_is_of_the_line_as_the_host_wrote_it(hall, tmp_path, alias):
    play(hall, alias.encode().decode("cp437"), 7)
    caller = dropfile.read(door32(tmp_path, alias), 0)
    garbled.reclaim(hall, caller.alias, caller.garbled_alias, 7)
    assert games(Visit.caller(hall, caller.alias, 7)) == [1]


def test_the_door_does_it_at_the_next_call(hall, tmp_path):
    play(hall, GARBLED, 7)
    with on_pipes([*DOORPRIZE, "door", door32(tmp_path, RIGHT), "--utf8"], "utf-8") as far:
        far.sees(f"Welcome.* {RIGHT}")
    assert games(Visit.caller(hall, RIGHT, 7)) == [1]
