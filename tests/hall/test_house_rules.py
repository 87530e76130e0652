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
from tests.support.dialogs import FullScreenDialogs
from tests.support.games import press, sit, stored
from tests.support.screen import ENTER, Desk


@pytest.fixture(autouse=True)
def nothing_is_solved(monkeypatch):
    monkeypatch.setattr(library, "_loaded", {})


@pytest.fixture
def later(hall):
    """Solves wait until they are worked."""
    hall.backlog.begin = lambda: None
    return hall.backlog


class Editor(FullScreenDialogs):
    """The editor of house rules on the full screen, for any visitor."""

    def __init__(self, visit):
        self.visit = visit
        self.desk = Desk(visit)
        self.session = self.desk.app
        self.open("/rules")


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


@pytest.mark.parametrize(
    ("allowed", "words"), [(0, "does not work out the odds"), (2, "only 2 sets of rules a day")]
)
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
    assert sitting.frame().view.chance is None
    assert str(sitting.presence).startswith("Working out the odds of these rules: 0%")
    later.work_now()
    assert (sitting.frame().view.chance > 0, str(sitting.presence)) == (True, "")


def test_a_terminal_waits_with_a_bar_that_can_be_stopped(visit, later, rig):
    rig("124445")
    desk = Desk(visit, sit(visit, rules="target=600")).press(" ", "h")
    assert "Working out the odds of these rules: 0%" in desk.text
    assert "Stopped" in desk.press("c").text
    later.work_now()
    assert "Working out the odds" in desk.press("h").text
    later.work_now()
    assert "Chance to win" in desk.wait(1).text


def test_the_terminal_editor_changes_keeps_writes_and_plays(visit, cli, tmp_path):
    editor = Editor(visit)
    editor.choose("Start from", "Tavern")
    editor.fill("Four alike", "+100")
    editor.fill("Try a throw", "444423")
    editor.desk.press(ENTER)
    assert "4 4 4 4 scores 500" in editor.text
    assert editor.labelled("Four alike").value == "+100"

    editor.fill("Keep these rules as", "Nan's way")
    editor.press("Keep")
    editor.press("Save a file")
    editor.fill("File", str(tmp_path / "ours.toml"))
    editor.press("Save")
    assert (tmp_path / "ours.toml").read_text() == 'base = "tavern"\nfour_alike = "+100"\n'
    assert cli("rules", "--rules", "NAN'S WAY") == cli("rules", "--rules", tmp_path / "ours.toml")

    editor.press("Play")
    assert "Nan's way" in editor.text
    assert "4,000 to go" not in editor.text
    editor.desk.press(ENTER)
    assert "4,000 to go" in editor.text
    assert "NAN'S WAY" in editor.text


def test_rules_that_were_not_kept_can_be_carried_on_with(visit):
    editor = Editor(visit)
    editor.choose("Start from", "Farkle")
    editor.choose("Dice", "five")
    editor.back()
    editor = Editor(visit)
    editor.choose("Start from", "Your last changes")
    assert "The rules of Farkle, with changes. Dice: five." in editor.text


def test_asking_again_for_the_same_rules_is_not_held_against_an_address(hall):
    for _ in range(100):
        house_rules.to_play(at(hall, "a"), USUAL, "target=600")
    with pytest.raises(Refusal, match="great many"):
        [house_rules.to_play(at(hall, "a"), USUAL, f"target={50 * n}") for n in range(1, 40)]


def test_a_remote_player_never_has_a_file_read(hall, tmp_path):
    (path := tmp_path / "ours.toml").write_text("target = 600")
    editor = Editor(Visit.caller(hall, "Ann"))
    editor.press("Open a link")
    editor.fill("A link", str(path))
    editor.press("Open")
    assert "That is not a link" in editor.text


def test_kept_rules_take_no_name_that_is_in_use(hall):
    guest = Accounts(hall).by_cookie("c")
    house_rules.keep(guest, USUAL, "Ours", USUAL.edit("target=600"))
    with pytest.raises(Refusal, match="already means"):
        house_rules.keep(guest, USUAL, "Zilch", USUAL.edit("greed"))
    with pytest.raises(Refusal, match="keep other rules"):
        house_rules.keep(guest, USUAL, "OURS", USUAL.edit("tavern"))
    assert house_rules.meant(guest, USUAL, "ours") == "base=greed&target=600"
