"""What release 1.1.0 stored must open, whole, for ever. The files here are never made again or edited."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from doorprize.cli.common import at_once
from doorprize.games.catalogue import GAMES
from doorprize.hall.hall import Hall
from doorprize.hall.lobby import links
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.pads import families
from doorprize.hall.people import house_rules, rule_files
from doorprize.hall.people.accounts import Accounts
from doorprize.hall.people.visit import Visit
from doorprize.hall.practice import drills, skill
from doorprize.hall.scores.history import history
from doorprize.hall.table import records
from tests.support.clock import Clock
from tests.support.games import press, seed_every_secret, sit, step, view

RELEASE = Path(__file__).with_name("1.1.0")
STORED = json.loads((RELEASE / "games.json").read_text(encoding="utf-8"))
PAD, DRILL, OVER_DAYS = 4, 7, 8


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seed_every_secret(monkeypatch)


@pytest.fixture
def old(home):
    for name in ("doorprize.db", "settings.toml"):
        shutil.copy(RELEASE / name, home)
    with Hall(clock=Clock("2026-12-27T12:00:00Z")) as hall:
        yield hall


def test_every_game_is_there(old):
    for number, expected in STORED.items():
        table = old.table(int(number))
        names = table.game.names if table.real_dice else [seat.name for seat in table.seats]
        found = {"players": list(names), "moves": table.number, **table.game.summary()}
        assert found.items() >= expected.items()


@pytest.mark.parametrize("name", ["greed", "group", "house-rules", "pad", "race", "daily", "forfeit"])
def test_records_replay_and_verify_and_no_key_has_gone(old, name):
    record = records.read_record(RELEASE / f"{name}.record.json")
    table = old.table(record["id"])
    assert records.replayed(record).summary() == table.game.summary()
    assert record["real_dice"] or records.verify(record).sound
    assert table.record().items() >= record.items()


def test_a_score_pad_and_a_drill_carry_on(old):
    visit = Visit.local(old)
    assert view(press(sit(visit, PAD), "entry 300")).sides[0].score == 850
    assert view(sit(visit, DRILL)).figures[0] == ("Number", "2 of 5")


def test_a_game_over_days_its_guest_and_its_link_and_an_invitation(old):
    Accounts(old).come_back(guest := Visit(old, "server"), "XSSWMLMG", "")
    assert step(sit(guest, links.shared_game(old, "ZVDQPNWBLTNDGJNN"))).table.id == OVER_DAYS
    assert history(guest)[0][0].result == "forfeited: away for too long"
    assert Invitations(old).join(guest, "ZKQXLF").days == 7


def test_settings_house_rules_skill_and_puzzles(old):
    visit, greed = Visit.local(old), GAMES["greed"]
    assert (old.settings.door.user_numbers, old.settings.server.solves_per_day) == (False, 0)
    written = greed.edit(rule_files.read(visit, str(RELEASE / "rules.toml")))
    assert house_rules.kept(visit, greed) == {"Aunt May": written.link}
    assert (skill.lately(visit, greed).habit, drills.exercises(visit)[0].note) == (
        "bank",
        "6 positions to try again",
    )


def test_skill_that_was_stored_in_the_ladders_order_is_read_by_the_opponents_names(old, tmp_path):
    with closing(sqlite3.connect(shutil.copy(RELEASE / "doorprize.db", tmp_path))) as as_released:
        rows = as_released.execute("SELECT skill FROM results WHERE skill LIKE '[%' ORDER BY game").fetchall()
    ladder_then = ("beginner", "cautious", "casual", "steady", "classic", "perfect")
    expected = []
    for (text,) in rows:
        _decisions, _given, costs, _habits = json.loads(text)
        expected.append(dict(zip(ladder_then, costs, strict=True)))
    assert expected

    greed, visit = GAMES["greed"], Visit.local(old)
    reordered = greed._replace(ladder=tuple(reversed(greed.ladder)))
    for listing in (greed, reordered):
        assert [each.opponents for each in skill.measured(visit, listing)] == expected
    assert skill.most_like(visit, reordered) == skill.most_like(visit, greed)


def test_an_old_score_pad_keeps_its_scores_and_gets_a_family(old):
    visit = Visit.local(old)
    [family] = at_once(families.caught_up(visit, lambda: families.of(visit)))
    assert (family.title, family.latest_game) == ("Bo, Cy and Gran", PAD)
    assert press(sit(visit, PAD), "fix 1 1 600").game.state.scores == (550, 600, 550)
