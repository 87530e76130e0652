"""The score pad, as the rest of the product knows it."""

from doorprize.games.errors import Refusal
from doorprize.games.listing import ScorePad

from ..rule_sheet import rule_sheet
from .flow import PadFlow
from .game import Pad
from .moves import needs_a_pad
from .typed import read_target


def _with_target(rules: object, typed: str) -> tuple[object, int]:
    """Put a target into the rules if they can hold it, since advice can then be exact."""
    target = read_target(typed)
    try:
        return rule_sheet(rules, {"target": str(target)}).link, target
    except Refusal:
        return rules, target


def _opening_moves(game: Pad, target: int, checks_totals: bool) -> list[str]:
    moves = []
    if target != game.ledger.target:
        moves.append(f"target {target}")
    if not checks_totals:
        moves.append("checks off")
    return moves


PAD = ScorePad(Pad, PadFlow, _with_target, _opening_moves, needs_a_pad)
