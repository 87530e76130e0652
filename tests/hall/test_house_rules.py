"""Rules kept under a name, and solves for remote players."""

import pytest

from doorprize.config.settings import ServerSettings
from doorprize.games.catalogue import USUAL
from doorprize.games.errors import Refusal
from doorprize.games.game import Unsolved
from doorprize.games.greed.solver import library
from doorprize.hall import backlog
from doorprize.hall.people import house_rules
from doorprize.hall.people.accounts import Accounts
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import solving
from tests.support.games import press, sit, stored
from tests.support.screen import ENTER, ESCAPE, Desk


@pytest.fixture(autouse=True)
def nothing_is_solved(monkeypatch):
    monkeypatch.setattr(library, "_loaded", {})


@pytest.fixture
def later(hall):
    """Solves wait until they are worked."""
    hall.backlog.begin = lambda: None
    return hall.backlog


def at(hall, address):
    (visit := Visit(hall, "server")).address = address
    return visit


def game(target):
    return USUAL.unplayed({"target": target}, None)


def test_one_solve_at_a_time_behind_a_bounded_queue(hall, later):
    waits = [solving.ask(at(hall, f"10.0.0.{n}"), game(50 * n)) for n in range(1, backlog.MOST_WAITING + 1)]
    assert [wait.ahead for wait in waits] == list(range(backlog.MOST_WAITING))
    assert solving.ask(at(hall, "another"), game(100)).ahead == 1
    with pytest.raises(Refusal, match="Too many"):
        solving.ask(at(hall, "another"), game(900))
    for address in ("10.0.0.2", "10.0.0.3"):
        solving.withdraw(at(hall, address))
    later.work_now()
    assert [game(target).solved for target in (50, 100, 150)] == [True, True, False]


@pytest.mark.parametrize(("allowed", "words"), [(0, "switched solving off"), (2, "today's 2 solves")])
def test_the_host_sets_a_limit_for_each_address(hall, clock, allowed, words):
    hall.settings = hall.settings._replace(server=ServerSettings(solves_per_day=allowed))
    assert [solving.ask(at(hall, "a"), game(50 + 50 * n)) for n in range(allowed)] == [None] * allowed
    with pytest.raises(Refusal, match=words):
        solving.ask(at(hall, "a"), game(300))
    if allowed:
        assert solving.ask(at(hall, "b"), game(300)) is None
        clock.pass_days(1)
        assert solving.ask(at(hall, "a"), game(350)) is None


def test_rules_that_cannot_be_solved_are_tried_once(hall):
    hall.settings = hall.settings._replace(server=ServerSettings(solves_per_day=1))
    for _ in range(2):
        with pytest.raises(Refusal, match="go on too long"):
            solving.ask(at(hall, "a"), USUAL.unplayed("two=2000&three=2000&four=2000"))


def test_nothing_is_solved_in_a_move_and_aids_begin_when_they_can(visit, later, rig):
    with pytest.raises(Unsolved):
        sit(visit, opponent="perfect", rules="target=600")
    assert stored("SELECT * FROM games") == []
    rig("124445")
    sitting = press(sit(visit, rules="target=600", aids=["meter", "tutor"]), "throw")
    assert (sitting.frame().view.chance, str(sitting.presence)[:23]) == (None, "Solving these rules: 0%")
    later.work_now()
    assert (sitting.frame().view.chance > 0, str(sitting.presence)) == (True, "")


def test_a_terminal_waits_with_a_bar_that_can_be_stopped(visit, later, rig):
    rig("124445")
    desk = Desk(visit, sit(visit, rules="target=600")).press(" ", "h")
    assert "Solving these rules: 0%" in desk.text
    assert "Stopped" in desk.press("s").text
    later.work_now()
    assert "Solving" in desk.press("h").text
    later.work_now()
    assert "Chance to win" in desk.wait(1).text


def test_the_terminal_editor_changes_keeps_writes_and_plays(visit, cli, tmp_path):
    desk = Desk(visit).press("o", "n", "6", "a", "3", *"+100", ENTER)
    assert "+100 (4 4 4 4 scores 500)" in desk.text
    desk.press(ESCAPE, "k", *"Nan's way", ENTER, "w").type(f"{tmp_path / 'ours.toml'}\r")
    assert (tmp_path / "ours.toml").read_text() == 'base = "tavern"\nfour_alike = "+100"\n'
    assert cli("rules", "--rules", "NAN'S WAY") == cli("rules", "--rules", tmp_path / "ours.toml")
    assert "Nan's way" in desk.wait(1).press("p").text
    assert "4,000 to go" not in desk.text
    assert "4,000 to go" in desk.press(ENTER).text
    assert "NAN'S WAY" in desk.text


def test_rules_that_were_not_kept_can_be_carried_on_with(visit):
    Desk(visit).press("o", "n", "3", "g", "5", ESCAPE, ESCAPE, ESCAPE)
    assert "Farkle, but dice: five." in Desk(visit).press("o", "c").text


def test_asking_again_for_the_same_rules_is_not_held_against_an_address(hall):
    for _ in range(100):
        house_rules.to_play(at(hall, "a"), USUAL, "target=600")
    with pytest.raises(Refusal, match="great many"):
        [house_rules.to_play(at(hall, "a"), USUAL, f"target={50 * n}") for n in range(1, 40)]


def test_a_remote_player_never_has_a_file_read(hall, tmp_path):
    (path := tmp_path / "ours.toml").write_text("target = 600")
    desk = Desk(Visit.caller(hall, "Ann")).press("o", "o").type(f"{path}\r")
    assert "That is no link" in desk.text


def test_kept_rules_take_no_name_that_is_in_use(hall):
    guest = Accounts(hall).by_cookie("c")
    house_rules.keep(guest, USUAL, "Ours", USUAL.edit("target=600"))
    with pytest.raises(Refusal, match="already means"):
        house_rules.keep(guest, USUAL, "Zilch", USUAL.edit("greed"))
    with pytest.raises(Refusal, match="keep other rules"):
        house_rules.keep(guest, USUAL, "OURS", USUAL.edit("tavern"))
    assert house_rules.meant(guest, USUAL, "ours") == "base=greed&target=600"
