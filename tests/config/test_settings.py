import re

import pytest

from doorprize.config.rulebook import load_rules
from doorprize.config.settings import TEMPLATE, DoorSettings, ServerSettings, Settings, load_settings
from doorprize.games import names
from doorprize.games.errors import Refusal


def test_the_template_names_every_setting_with_its_default(home):
    uncommented, found = re.subn(r"(?m)^# (\w+ = )", r"\1", TEMPLATE.read_text())
    (home / "settings.toml").write_text(uncommented)
    assert load_settings() == Settings()
    assert found == len(Settings._fields) - 2 + len(DoorSettings._fields) + len(ServerSettings._fields)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_however_they_were_saved(home, encoding):
    text = ' Name = “Renée” \r\ntime-zone = "europe/dublin"\r\n[Door]\r\nCharset = "UTF8"\r\nplays_per_day = "3"\r\n'
    (home / "settings.toml").write_bytes(text.encode(encoding))
    assert load_settings() == Settings(
        "Renée", "Europe/Dublin", DoorSettings(plays_per_day=3, charset="utf-8")
    )
    (home / "rules.toml").write_bytes("# Renée's\r\nBASE = 'Farkle'\r\n Target = 4_000 \r\n".encode(encoding))
    assert load_rules(home / "rules.toml") == load_rules({"base": "farkle", "target": 4000})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[door]\nplays_a_day = 3", "Did you mean 'plays_per_day'"),
        ("plays_per_day = 3", r"belongs in \[door\]"),
        ("[server]\nweb = 70000", "0 to 65,535"),
        ("[server]\nidle_minutes = nan", "above 0"),
        ("[server]\nproxies = ['nginx']", "not an address"),
        ("[server]\npush_services = ['http://push.example.org']", "not a name like"),
        ("[server]\npublic_url = 'games.example.org'", "https://"),
        ("time_zone = 'Europe/Dubln'", "Europe/Dublin"),
        ("\n\nname Ann", "line 3"),
        ("name = 'A'\nname = 'B'", "already set"),
        ('[door]\nbulletins = "C:\\bbs\\text"', "single quotes"),
        ("name = 0x" + "f" * 5000, "too long"),
        ("door = 3", "is a section"),
        ("name = " + "[" * 5000, "nested"),
        ("#" * 70_000, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_setting_is_named(home, text, cause):
    (home / "settings.toml").write_text(text)
    with pytest.raises(Refusal, match=f"settings.toml.*{cause}"):
        load_settings()


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("\x1b[2J\x1b[31mAnn\x07", "Ann"),
        ("|04A@X0Fn\x01rn", "Ann"),
        ("\u202eAnn\u200b", "Ann"),
        ("  Dice\t Queen\r\n", "Dice Queen"),
        ("Rene\u0301e", "Renée"),
        ("[TAG]骰子", "[TAG]骰子"),
        ("x" * 500, "x" * 40),
    ],
    ids=repr,
)
def test_names_are_only_text(given, name):
    assert names.clean(given) == name


def test_names_are_the_same_in_any_case():
    assert names.key("RENÉE  STRASSE") == names.key("rene\u0301e straße")
