"""What release 1.2.0 stored must open, whole, for ever. The files here are never made again or edited."""

import json
import shutil
from pathlib import Path

import pytest

from doorprize.games.catalogue import GAMES
from doorprize.hall.alerts import subscriptions
from doorprize.hall.hall import Hall
from doorprize.hall.lobby import carried, pauses
from doorprize.hall.pads import families, standings
from doorprize.hall.people import directory
from doorprize.hall.people.accounts import Accounts
from doorprize.hall.people.visit import Visit
from doorprize.hall.rivals import ladder
from doorprize.hall.scores import leaders, news
from doorprize.hall.table import records
from tests.support.clock import Clock
from tests.support.games import press, sit

RELEASE = Path(__file__).with_name("1.2.0")
STORED = json.loads((RELEASE / "games.json").read_text(encoding="utf-8"))
CHALLENGE, OVER_DAYS = 15, 18


@pytest.fixture
def old(home):
    for name in ("doorprize.db", "settings.toml"):
        shutil.copy(RELEASE / name, home)
    with Hall(clock=Clock("2026-12-29T12:00:00Z")) as hall:
        yield hall


def test_every_game_is_there(old):
    for number, expected in STORED.items():
        table = old.table(int(number))
        names = table.game.names if table.real_dice else [seat.name for seat in table.seats]
        found = {"players": list(names), "moves": table.number, **table.game.summary()}
        assert found.items() >= expected.items()


@pytest.mark.parametrize("name", ["greed", "sprint", "daily-greed", "pad"])
def test_records_replay_and_verify_and_no_key_has_gone(old, name):
    record = records.read_record(RELEASE / f"{name}.record.json")
    table = old.table(record["id"])
    assert records.replayed(record).summary() == table.game.summary()
    assert record["real_dice"] or records.verify(record).sound
    assert table.record().items() >= record.items()


def test_a_family_keeps_its_standings_and_its_sheet_can_be_corrected(old):
    visit = Visit.local(old)
    [smiths] = [family for family in families.of(visit) if family.title == "Smiths"]
    assert standings.wins_in_a_line(visit, smiths.id) == "Bo 1"
    assert press(sit(visit, smiths.latest_game), "fix 1 0 700").game.state.scores == (700, -100, 1275, 0)


def test_rivals_beaten_and_feats(old):
    visit = Visit.local(old)
    assert "beginner" in ladder.climb(visit, GAMES["greed"]).beaten
    assert old.store.feats.of(visit.player_id) >= {"big haul", "straight"}


def test_talk_a_pause_a_block_and_a_record_against_a_friend(old):
    dee, eve, fay = (Visit.caller(old, name) for name in ("Dee", "Eve", "Fay"))
    sitting = sit(eve, OVER_DAYS)
    assert [message.text for message in sitting.talking.read()] == ["Good luck! 🎲"]
    assert "paused" in pauses.paused_in_words(old, sitting.table.row)
    assert old.store.company.has_blocked(dee.player_id, fay.player_id)
    assert [rival.name for rival in directory.rivals(dee)] == ["Eve"]


def test_a_challenge_and_a_sites_link_to_one(old):
    assert "6,750" in str(sit(Visit.caller(old, "Dee"), CHALLENGE).presence)
    link = carried.unpack((RELEASE / "challenge-link.txt").read_text().strip())
    theirs = json.loads((RELEASE / "sprint.record.json").read_text(encoding="utf-8"))
    game = carried.take_up(Visit.caller(old, "Fay"), link, "Fay")
    assert press(sit(Visit.caller(old, "Fay"), game), "throw").game.moves[0] == theirs["moves"][0]


def test_the_news_and_a_past_season(old):
    assert "Eve beat Dee" in str(news.edition(old, "door"))
    assert "Season 1" in str(leaders.hall_of_fame(old, "door"))


def test_an_account_that_is_hidden_and_has_alerts_and_the_new_settings(old):
    gus = Accounts(old).by_cookie("g" * 43)
    assert (gus.name, directory.is_listed(gus.player), subscriptions.is_subscribed(gus)) == (
        "Gus",
        False,
        True,
    )
    server = old.settings.server
    assert (server.direct_visits, server.guest_days, server.push_services) == (
        True,
        180,
        ("push.example.org",),
    )
