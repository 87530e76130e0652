"""House rules and settings as people really type them."""

import tracemalloc

import pytest

from doorprize.config.parsing import parse_toml
from doorprize.config.rulebook import load_rules
from doorprize.config.settings import load_settings
from doorprize.games.errors import Refusal


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("target = 10,000", "target", 10_000),
        ("target: 5000", "target", 5000),
        ("target = 5.000", "target", 5000),
        ("target = 5000.0", "target", 5000),
        ("Target = 5 000  # a short game", "target", 5000),
        ("ending = last-chance", "ending", "last-chance"),
        ("ending: 'at once'", "ending", "at-once"),
        ("four_alike = 2x", "four_alike", "2x"),
        ("four_alike = ×2", "four_alike", "2x"),
        ("straight = off", "straight", 0),
        ("three pairs = 750", "three_pairs", 750),
        ("straight: False", "straight", 0),
    ],
)
def test_a_house_rule(tmp_path, line, key, value):
    path = tmp_path / "ours.toml"
    path.write_text(f"# Ours: with a colon\nopening = 350\n{line}\n")
    rules = load_rules(path)
    assert getattr(rules, key) == value
    assert rules.opening == 350


def test_settings(home):
    lines = [
        "name = Ann",
        "[door]",
        r"bulletins: C:\bbs\text",
        "[server]",
        "connections = 2,500",
        "proxies = [",
        "'::1',",
        "]",
    ]
    (home / "settings.toml").write_text("\n".join(lines))
    settings = load_settings()
    assert (settings.name, settings.door.bulletins, settings.server.connections) == (
        "Ann",
        r"C:\bbs\text",
        2500,
    )
    assert settings.server.proxies == ("::1/128",)


def test_a_file_is_found_without_its_ending_or_under_a_tilde(tmp_path, monkeypatch):
    (tmp_path / "ours.toml").write_text("target = 4000")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    assert load_rules("ours").target == load_rules("~/ours.toml").target == 4000


@pytest.mark.parametrize("word", ["players", "jokers", "zen"])
def test_a_word_like_no_rule_gets_the_list_and_no_guess(word):
    with pytest.raises(Refusal, match=f"'{word}'. The choices are base, target,"):
        load_rules({word: 5})


@pytest.mark.parametrize(
    "text", ["a." * 30_000 + "a = 1", "x = {" + "a." * 30_000 + "a = 1}"], ids=["key", "inline"]
)
def test_an_endless_dotted_key_is_refused_in_little_memory(tmp_path, text):
    path = tmp_path / "ours.toml"
    path.write_text(text)
    tracemalloc.start()
    with pytest.raises(Refusal, match="nested"):
        load_rules(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000_000


def test_a_windows_path_in_double_quotes_is_told_of_its_backslashes():
    with pytest.raises(Refusal, match="backslash in 'single quotes'"):
        parse_toml(r'welcome = "C:\sbbs\w.ans"')
