import pytest

from doorprize.games.errors import Refusal
from doorprize.games.greed.help import help_page
from doorprize.games.greed.rules.house import KEYS, read_rules, write_rules
from doorprize.games.greed.rules.ruleset import PRESETS, STANDARD


def test_a_base_and_what_differs():
    rules = read_rules({"Base": " Farkle_Minimal ", "TARGET": "4,000", "Three Pairs": 750, "straight": False})
    assert (rules.target, rules.three_pairs, rules.straight, rules.ending) == (4000, 750, 0, "at-once")


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), read_rules({"six_alike": "8X", "ending": "Last Chance"})]
)
def test_written_rules_read_back(rules):
    assert read_rules(write_rules(rules)) == rules


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"traget": 4000}, "'traget'. Did you mean 'target'"),
        ({"ending": "atonce"}, "Did you mean 'at-once'"),
        ({"base": "farkel"}, "Did you mean 'farkle'"),
        ({"target": 20_050}, "20,000"),
        ({"target": 0}, "nearest is 50"),
        ({"opening": 340}, "nearest is 350"),
        ({"match": True}, "such as 50"),
        ({"four_alike": "11x"}, "'10x'"),
        ({"straight": [1]}, "whole number"),
        ({"target": 500, "Target": 600}, "twice"),
        ({"two": 50, "three": 50, "four": 50, "six": 50}, "nothing can bust"),
        (dict.fromkeys(("ace", "five", "three_aces", "triple", "straight"), 0), "nothing scores"),
        (7, "preset's name"),
    ],
)
def test_a_wrong_key_or_value_is_named(given, cause):
    with pytest.raises(Refusal, match=cause):
        read_rules(given)


@pytest.mark.parametrize("key", [key for key in KEYS if key != "ending"])
def test_help_follows_every_rule(key):
    assert "1,950" in str(help_page(read_rules({key: 1950})))
    assert "1,950" not in str(help_page(STANDARD))


def test_help_is_silent_on_rules_that_are_off():
    words = str(help_page(PRESETS["farkle-minimal"])).lower()
    assert "at once" in words
    assert not any(word in words for word in ("match", "straight", "first bank", "last chance"))
