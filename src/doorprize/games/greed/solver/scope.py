"""Which rules the solver models. It lists those that it does, so a new one is left out until it is taught."""

from dataclasses import fields

from ..rules.endless import why_endless
from ..rules.ruleset import STANDARD, Rules

# These reach the solver only through the odds, which are counted from the scoring function.
SCORING = """ace two three four five six three_aces triple four_alike five_alike six_alike straight short_straight
three_pairs four_with_pair two_triples match dice low_straight high_straight full_house no_score"""
TAUGHT = "target opening minimum_bank ending hot_dice three_busts"
_UNKNOWN = [each.name for each in fields(Rules) if each.name not in f"{SCORING} {TAUGHT}".split()]


def modelled(rules: Rules) -> bool:
    if rules.three_busts and rules.opening > rules.target:  # a mark could be lower than the opening
        return False
    if any(getattr(rules, key) != getattr(STANDARD, key) for key in _UNKNOWN):
        return False
    return not why_endless(rules)


def inexact(rules: Rules, players: int) -> str:
    """What to say of exact chances where there are none. Whatever shows a chance must ask here first."""
    if players > 2:
        return "known only for two players"
    return (
        ""
        if modelled(rules)
        else f"not known {'with piggybacking' if rules.piggyback else 'under these rules'}"
    )
