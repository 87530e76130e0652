"""House rules set out for changing: each in plain words, with a throw that shows what it does."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from ..errors import Refusal, unknown
from ..listing import Rule, Sheet
from .help import title
from .rules.endless import why_endless
from .rules.house import BUILT_ON_A_TRIPLE, KEYS, as_link, in_brief, preset, read_rules
from .rules.ruleset import Rules
from .rules.scoring import Dice, keeps, parse_dice, spaced

# Each rule's label, and a throw to show it by.
_GROUPS = {
    "The game": {
        "target": ("Points to win", ""),
        "opening": ("Least first bank", ""),
        "minimum_bank": ("Least for every bank", ""),
        "ending": ("At the target", ""),
        "dice": ("Dice", ""),
        "hot_dice": ("When all have scored", ""),
        "three_busts": ("Cost of a third bust", ""),
        "piggyback": ("Piggybacking", ""),
    },
    "Singles": {
        key: (f"{'An' if key == 'ace' else 'A'} {key}", str(face))
        for face, key in enumerate(("ace", "two", "three", "four", "five", "six"), 1)
    },
    "Dice alike": {
        "three_aces": ("Three aces", "111"),
        "triple": ("Other triples (per pip)", "444"),
        "four_alike": ("Four alike", "4444"),
        "five_alike": ("Five alike", "44444"),
        "six_alike": ("Six alike", "444444"),
        "match": ("A match for a triple", "3333"),
    },
    "Combinations": {
        "straight": ("A straight of six", "123456"),
        "short_straight": ("Five in a row", "23456"),
        "low_straight": ("1 to 5", "12345"),
        "high_straight": ("2 to 6", "23456"),
        "full_house": ("A full house", "33444"),
        "three_pairs": ("Three pairs", "223344"),
        "four_with_pair": ("Four with a pair", "224444"),
        "two_triples": ("Two triples", "222444"),
        "no_score": ("Nothing at all", "223466"),
    },
}
_CHOICES = {
    "ending": {
        "equal-turns": "the round is finished",
        "at-once": "it is a win at once",
        "last-chance": "the others have one more turn",
    },
    "dice": {"6": "six", "5": "five"},
    "hot_dice": {"may": "you may throw again", "must": "you must throw again"},
    "piggyback": {"false": "no", "true": "the next may inherit a turn"},
}
_POINTS = "Points, in steps of 50. 0 switches it off."
_ON_A_TRIPLE = 'Points; or "2x" for twice the triple; or "+100" for the triple and 100. 0 switches it off.'
_OF_SIX = ("six_alike", "straight", "three_pairs", "four_with_pair", "two_triples")


def sheet(given: object, changes: Mapping[str, str], throw: str = "") -> Sheet:
    rules = before = read_rules(given)
    if wrong := changes.keys() - KEYS:
        raise unknown("house rule", min(wrong), KEYS)
    try:
        rules = read_rules({**asdict(rules), **{key: text.strip() or "0" for key, text in changes.items()}})
    except Refusal as refusal:
        key = str(refusal).split()[0]
        label = next((group[key][0] for group in _GROUPS.values() if key in group), key)
        raise Refusal(str(refusal).replace(key, label, 1)) from None
    # Rules that are endless already, from a link or kept long ago, may take several changes to mend.
    if changes and why_endless(rules) and not why_endless(before):
        raise Refusal(why_endless(rules))
    groups = {
        name: [_rule(rules, key, *group[key]) for key in group if rules.dice == 6 or key not in _OF_SIX]
        for name, group in _GROUPS.items()
    }
    brief, shown = in_brief(rules), {rule.key: rule for group in groups.values() for rule in group}
    differences = ", ".join(
        f"{shown[key].label.lower()} ({shown[key].words})" for key in brief if key in shown
    )
    base = title(preset(brief["base"]))
    summary = f"Like {base}, except for {differences}." if differences else f"The usual rules of {base}."
    toml = "".join(f"{key} = {json.dumps(value)}\n" for key, value in brief.items())
    return Sheet(
        as_link(rules), brief["base"], summary, groups, toml, _tried(rules, throw) if throw.strip() else ""
    )


def _rule(rules: Rules, key: str, label: str, dice: str) -> Rule:
    value, choices = getattr(rules, key), _CHOICES.get(key, {})
    text, how = str(value).lower(), _ON_A_TRIPLE if key in BUILT_ON_A_TRIPLE else _POINTS
    words = choices.get(text) or (text if isinstance(value, str) else f"{value:,}" if value else "off")
    example = _scored(rules, parse_dice(dice[: rules.dice])) if len(dice) > 1 else ""
    example = example if value or not example else f"without it, {example}"
    how = "Points, in steps of 50." if key == "target" else how
    return Rule(key, label, text, words, choices, how, key not in BUILT_ON_A_TRIPLE, example)


def _tried(rules: Rules, throw: str) -> str:
    if len(dice := parse_dice(throw)) > rules.dice:
        raise Refusal(f"That is {len(dice)} dice, but these rules have {rules.dice}.")
    return _scored(rules, dice)


def _scored(rules: Rules, dice: Dice) -> str:
    most = max(keeps(rules, dice).values(), default=0)
    return f"{spaced(dice)} {f'scores {most:,}' if most else 'is a bust'}"
