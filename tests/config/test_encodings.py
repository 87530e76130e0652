"""Names come out of settings, house rules and records as they were typed, however the file was saved."""

import json

import pytest

from doorprize.config.parsing import read_toml
from doorprize.config.rulebook import load_rules
from doorprize.config.settings import load_settings
from doorprize.games.errors import Refusal
from doorprize.hall.table import records
from tests.support.names import LATIN, NAMES, fitting

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
each_encoding = pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
each_ending = pytest.mark.parametrize("ending", ["", "\r\n"], ids=repr)


@each_encoding
@each_ending
@pytest.mark.parametrize("rest", ["", '\r\n[door]\r\nboard = "The Example Board"'], ids=["short", "longer"])
def test_settings(home, encoding, ending, rest):
    # With no mark, a single line that is mostly symbols is too little for the library to tell the byte order.
    is_doubtful = encoding.endswith(("-le", "-be")) and not rest
    for name in fitting(LATIN if is_doubtful else NAMES, encoding):
        (home / "settings.toml").write_bytes(f'name = "{name}"{rest}{ending}'.encode(encoding))
        assert load_settings().name == name


@each_encoding
@each_ending
def test_house_rules(tmp_path, encoding, ending):
    path = tmp_path / "ours.toml"
    for name in fitting(NAMES, encoding):
        path.write_bytes(f"# {name}\r\ntarget = 5\u00a0000\r\nfour_alike = “×2”{ending}".encode(encoding))
        rules = load_rules(path)
        assert (rules.target, rules.four_alike) == (5000, "2x"), name


@each_encoding
@pytest.mark.parametrize("indent", [None, 1])
def test_records(tmp_path, encoding, indent):
    path = tmp_path / "game.json"
    for name in fitting(NAMES, encoding):
        record = {"format": 1, "game": "greed", "players": [name, "Cy"], "moves": []}
        path.write_bytes(json.dumps(record, ensure_ascii=False, indent=indent).encode(encoding))
        assert records.replayed(records.read_record(path)).names == (name, "Cy")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "text", ['# coding: cp1252\nname = "Åke"', '# charset = utf-8\nname = "Åke"', 'name = "Åke"\n\x1a\0\0\0']
)
def test_neither_a_remark_nor_padding_chooses_the_encoding(tmp_path, encoding, text):
    path = tmp_path / "settings.toml"
    path.write_bytes(text.encode(encoding))
    assert read_toml(path) == {"name": "Åke"}


@pytest.mark.parametrize("name", ["Jürgen", "Rüdiger"])
def test_a_file_in_no_known_encoding_is_refused_with_the_remedy(tmp_path, name):
    path = tmp_path / "settings.toml"
    path.write_bytes(f'name = "{name}"'.encode("cp437"))
    with pytest.raises(Refusal, match="Save it as UTF-8"):
        read_toml(path)
