"""Which rules the solver can model. They are listed here, so that a new rule is left out until it is added."""

from dataclasses import fields
from functools import lru_cache

from ..rules.endless import why_endless
from ..rules.ruleset import STANDARD, Rules

# These reach the solver only through the odds, which are counted from the scoring function.
_SCORING_RULES = (
    "ace", "two", "three", "four", "five", "six",
    "three_aces", "triple", "four_alike", "five_alike", "six_alike", "match",
    "straight", "short_straight", "low_straight", "high_straight",
    "three_pairs", "four_with_pair", "two_triples", "full_house", "no_score", "dice",
)  # fmt: skip
# The solver has code of its own for each of these.
_RULES_OF_PLAY = ("target", "opening", "minimum_bank", "ending", "hot_dice", "three_busts")
_NOT_MODELLED = [each.name for each in fields(Rules) if each.name not in _SCORING_RULES + _RULES_OF_PLAY]


@lru_cache(maxsize=256)
def modelled(rules: Rules) -> bool:
    """Can the solver work out the odds of a game for two under these rules?"""
    # The solver takes it that whoever catches the leader in a last turn has also made the opening.
    # A penalty with an opening above the target allows a leading score that is lower than the opening.
    if rules.three_busts and rules.opening > rules.target:
        return False
    if any(getattr(rules, key) != getattr(STANDARD, key) for key in _NOT_MODELLED):
        return False
    return not why_endless(rules)


def why_no_odds(rules: Rules) -> str:
    """Return "" if the odds can be worked out, or else the end of the sentence "Exact chances are ...".

    Whatever shows a chance must ask here first.
    """
    if modelled(rules):
        return ""
    if rules.piggyback:
        return "not known with piggybacking"
    return "not known under these rules"
