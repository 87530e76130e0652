import pickle

import pytest

from doorprize.config.parsing import parse_toml
from doorprize.games.errors import Refusal
from doorprize.games.greed.help import help_page
from doorprize.games.greed.rule_sheet import rule_sheet
from doorprize.games.greed.rules.house import CHOICES, KEYS, BadRule, as_link, read_rules, write_rules
from doorprize.games.greed.rules.ruleset import PRESETS, STANDARD
from doorprize.games.greed.rules.scoring import keeps


def test_a_base_and_what_differs():
    rules = read_rules({"Base": " Farkle_Minimal ", "TARGET": "4,000", "Three Pairs": 750, "straight": False})
    assert (rules.target, rules.three_pairs, rules.straight, rules.ending) == (4000, 750, 0, "at-once")


@pytest.mark.parametrize(
    "rules",
    [
        *PRESETS.values(),
        read_rules({"six_alike": "8X", "ending": "Last Chance"}),
        read_rules("piggyback=yes&full_house=+50&dice=five"),
    ],
)
def test_written_rules_read_back(rules):
    shown = rule_sheet(rules, {})
    ways = write_rules(rules), f"https://example.org/rules?{as_link(rules)}&fbclid=x", parse_toml(shown.toml)
    assert [read_rules(each) for each in ways] == [rules] * 3


@pytest.mark.parametrize("written", ['"+100"', "+100", "' + 100 '", "+100 # more"])
def test_more_than_the_triple_is_not_read_as_a_flat_score(written):
    assert keeps(read_rules(parse_toml(f"four_alike = {written}")), (6,) * 4)[(6,) * 4] == 700


def test_the_editor_has_every_rule_and_shows_what_a_change_does():
    assert sorted(rule.key for group in rule_sheet("greed", {}).groups.values() for rule in group) == sorted(
        KEYS
    )
    changed = rule_sheet("tavern", {"full_house": "+250", "dice": "5"}, "3 3 3 2 2")
    assert changed.summary == "The rules of Tavern, with changes. Dice: five. A full house: +250."
    assert changed.tried == "2 2 3 3 3 scores 550"
    with pytest.raises(Refusal, match="Points to win is 4,020"):
        rule_sheet("greed", {"target": "4020"})


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"traget": 4000}, "'traget'. Did you mean 'target'"),
        ({"ending": "atonce"}, "Did you mean 'at-once'"),
        ({"base": "farkel"}, "Did you mean 'farkle'"),
        ({"target": 20_050}, "20,000"),
        ({"target": 0}, "nearest is 50"),
        ({"opening": 340}, "nearest is 350"),
        ({"match": True}, "such as 50,"),
        ({"three_pairs": True}, "such as 500,"),
        ({"four_alike": "11x"}, "'10x'"),
        ({"straight": [1]}, "whole number"),
        ({"target": 500, "Target": 600}, "twice"),
        ({"two": 50, "three": 50, "four": 50, "six": 50}, "nothing can bust"),
        (dict.fromkeys(("ace", "five", "three_aces", "triple", "straight"), 0), "nothing scores"),
        ({"dice": 4}, "choices are 6, 5"),
        ({"piggyback": "maybe"}, "true or false"),
        ({"full_house": "+70"}, "nearest is 50"),
        ("base=greed&ace=50&ace=100", "twice"),
        (7, "preset's name"),
    ],
)
def test_a_wrong_key_or_value_is_named(given, cause):
    with pytest.raises(Refusal, match=cause):
        read_rules(given)


@pytest.mark.parametrize(
    ("key", "value", "trouble"),
    [
        ("target", "4020", "is 4,020, but points come in steps of 50."),
        ("full_house", "+lots", "is 'lots'. Give a whole number"),
        ("four_alike", "11x", "is '11x'. Give points"),
        ("match", True, "needs a number of points"),
        ("piggyback", "maybe", "is 'maybe'. Write true or false."),
        ("ending", "soon", "cannot be 'soon'. The choices are equal-turns, at-once, last-chance."),
        ("dice", 4, "cannot be 4. The choices are 6, 5."),
    ],
)
def test_a_wrong_value_gives_its_rule_and_the_rest_of_a_sentence(key, value, trouble):
    with pytest.raises(BadRule) as raised:
        read_rules({key.upper(): value})
    from_another_process = pickle.loads(pickle.dumps(raised.value))
    for refusal in (raised.value, from_another_process):
        assert refusal.key == key
        assert refusal.trouble.startswith(trouble)
        assert str(refusal) == str(raised.value)


@pytest.mark.parametrize("key", [key for key in KEYS if key not in (*CHOICES, "piggyback")])
def test_help_follows_every_rule(key):
    assert "1,950" in str(help_page(read_rules({key: 1950})))
    assert "1,950" not in str(help_page(STANDARD))


def test_help_is_silent_on_rules_that_are_off():
    words = str(help_page(PRESETS["farkle-minimal"])).lower()
    assert "at once" in words
    assert not any(word in words for word in ("match", "straight", "first bank", "last chance"))


@pytest.mark.parametrize(
    ("keys", "words"),
    [("dice=5", "five dice"), ("hot_dice=must", "must throw"), ("piggyback=on", "inherit")],
)
def test_help_follows_the_rules_of_play(keys, words):
    assert (words in str(help_page(read_rules(keys))), words in str(help_page(STANDARD))) == (True, False)


def test_a_rule_of_play_can_be_switched_off():
    assert read_rules({"piggyback": "off"}) == STANDARD
