"""House rules set out for changing: each in plain words, with a throw that shows what it does."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from ..errors import Refusal, unknown
from ..listing import Rule, RuleSheet
from .help import title
from .rules.endless import why_endless
from .rules.house import BUILT_ON_A_TRIPLE, KEYS, BadRule, as_link, in_brief, preset, read_rules
from .rules.ruleset import Rules
from .rules.scoring import Dice, check_number_of_dice, keeps, parse_dice, spaced

# Each rule's label, and a throw to show it by.
_GROUPS = {
    "The game": {
        "target": ("Points to win", ""),
        "opening": ("Needed for a first bank", ""),
        "minimum_bank": ("Needed for every bank", ""),
        "ending": ("At the winning score", ""),
        "dice": ("Dice", ""),
        "hot_dice": ("When all dice score", ""),
        "three_busts": ("Cost of 3 busts in a row", ""),
        "piggyback": ("Inherit a banked turn", ""),
    },
    "Singles": {
        key: (f"A single {face}", str(face))
        for face, key in enumerate(("ace", "two", "three", "four", "five", "six"), 1)
    },
    "Dice alike": {
        "three_aces": ("Three 1s", "111"),
        "triple": ("Other triples", "444"),
        "four_alike": ("Four alike", "4444"),
        "five_alike": ("Five alike", "44444"),
        "six_alike": ("Six alike", "444444"),
        "match": ("One more, after a triple", "3333"),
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
        "no_score": ("A full throw, no score", "223466"),
    },
}
_CHOICES = {
    "ending": {
        "equal-turns": "the round is finished",
        "at-once": "it is a win at once",
        "last-chance": "the others get one more turn",
    },
    "dice": {"6": "six", "5": "five"},
    "hot_dice": {"may": "you may throw again", "must": "you must throw again"},
    "piggyback": {"false": "no", "true": "the next player may"},
}
_ON_A_TRIPLE = (
    'Give points, or "2x" for twice the triple, or "+100" for the triple and 100. 0 switches a rule off.'
)
_EXPLAINED = {
    "minimum_bank": "You cannot bank less than this, in any turn.",
    "piggyback": "To inherit is to start with the points just banked, and the dice that were left.",
    "triple": "This is multiplied by the number thrown.",
    "match": "For each later die that matches a triple.",
    "short_straight": "For either of the next two, if that is 0.",
    "no_score": "For a throw of all the dice in which none scores.",
}
_OF_SIX = ("six_alike", "straight", "three_pairs", "four_with_pair", "two_triples")


def rule_sheet(given: object, changes: Mapping[str, str], throw: str = "") -> RuleSheet:
    """Set out these rules with the changes made, and say what a `throw` would score under them."""
    rules = _changed(read_rules(given), changes)
    groups = {
        name: [_rule(rules, key, *group[key]) for key in group if rules.dice == 6 or key not in _OF_SIX]
        for name, group in _GROUPS.items()
    }
    brief = in_brief(rules)
    return RuleSheet(
        link=as_link(rules),
        nearest_preset=str(brief["base"]),
        summary=_summary(brief, [rule for group in groups.values() for rule in group]),
        groups=groups,
        toml="".join(f"{key} = {json.dumps(value)}\n" for key, value in brief.items()),
        tried=_tried(rules, throw) if throw.strip() else "",
    )


def _changed(before: Rules, changes: Mapping[str, str]) -> Rules:
    if not changes:
        return before
    if wrong := changes.keys() - KEYS:
        raise unknown("house rule", min(wrong), KEYS)
    typed = {key: text.strip() or "0" for key, text in changes.items()}
    try:
        rules = read_rules(asdict(before) | typed)
    except BadRule as bad:
        label = next(group[bad.key][0] for group in _GROUPS.values() if bad.key in group)
        raise Refusal(f"{label} {bad.trouble}") from None
    # Rules that are endless already, from a link or kept long ago, may take several changes to mend.
    if why_endless(rules) and not why_endless(before):
        raise Refusal(why_endless(rules))
    return rules


def _summary(brief: Mapping[str, object], shown: Sequence[Rule]) -> str:
    base = title(preset(brief["base"]))
    changes = [f"{rule.label}: {rule.words}." for rule in shown if rule.key in brief]
    if not changes:
        return f"The usual rules of {base}."
    return f"The rules of {base}, with changes. {' '.join(changes)}"


def _rule(rules: Rules, key: str, label: str, dice: str) -> Rule:
    value = getattr(rules, key)
    typed = str(value).lower()
    choices = _CHOICES.get(key, {})
    if choices:
        words = choices[typed]
    elif isinstance(value, str):
        words = typed
    else:
        words = f"{value:,}" if value else "off"
    example = _scored(rules, parse_dice(dice[: rules.dice])) if len(dice) > 1 else ""
    if example and not value:
        example = f"Off, so {example}"
    if key in _EXPLAINED:
        example = f"{_EXPLAINED[key]} {example}".strip()
    is_numeric = key not in BUILT_ON_A_TRIPLE
    return Rule(key, label, typed, words, choices, "" if is_numeric else _ON_A_TRIPLE, is_numeric, example)


def _tried(rules: Rules, throw: str) -> str:
    dice = parse_dice(throw)
    check_number_of_dice(rules, dice)
    return _scored(rules, dice)


def _scored(rules: Rules, dice: Dice) -> str:
    most = max(keeps(rules, dice).values(), default=0)
    return f"{spaced(dice)} scores {most:,}" if most else f"{spaced(dice)} is a bust"
