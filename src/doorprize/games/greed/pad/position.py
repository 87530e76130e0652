"""A score pad's game as the rules of Greed would see it, for advice and for the computer's turns."""

from dataclasses import replace

from ..rules.position import Position, Rest
from ..rules.ruleset import STEP
from ..rules.state import State
from .ledger import Ledger


def why_it_strays(ledger: Ledger) -> str:
    """Say why the rules' chances do not apply, as the end of "Exact chances are ...". It is empty if they do."""
    state = ledger.state
    rules = state.rules
    if ledger.playing_on:
        return "not known once you play on past the end"
    if ledger.target != rules.target:
        return f"known only for these rules' own target, of {rules.target:,}"
    for score in state.scores:
        is_short_of_the_opening = 0 < score < rules.least_bank(0) and not rules.three_busts
        if score % STEP or score < rules.lowest or is_short_of_the_opening:
            return f"not known for a score of {score:,}, which these rules cannot make"
    if not state.over and any(state.sides[seat].score >= ledger.target for seat in ledger.last_turns):
        return "not known for a player who has a turn after reaching the target"
    return ""


def order_of_turns(ledger: Ledger) -> list[int]:
    """List every seat in the order in which this round has gone and will go."""
    to_come = ledger.to_come
    if ledger.closer is not None and not ledger.state.over:  # The ending may have passed over some.
        to_come = to_come[to_come.index(ledger.state.seat) :]
    return [seat for seat in ledger.order if seat not in to_come] + to_come


def by_the_rules(ledger: Ledger) -> State:
    """Return the state with its seats numbered in the order of turns, as they are in any other game."""
    state = ledger.state
    order = order_of_turns(ledger)
    return state._replace(
        sides=tuple(state.sides[seat] for seat in order),
        seat=order.index(state.seat),
        resigned=tuple(map(order.index, state.resigned)),
        first_to_target=None if ledger.closer is None else order.index(ledger.closer),
    )


def position_of(ledger: Ledger) -> Position:
    """Return the mover's position. If the rules could not have led to it, return the nearest that they could."""
    state = by_the_rules(ledger)
    if not why_it_strays(ledger):
        return state.position

    busts = tuple(side.busts for side in state.sides)
    if ledger.closer is not None:
        order = order_of_turns(ledger)
        to_come = [order.index(seat) for seat in ledger.last_turns - {ledger.state.seat}]
        return replace(state.position, _rest=Rest(True, tuple(sorted(to_come)), tuple(state.playing), busts))

    sides = [side._replace(score=_as_far_from_the_end(ledger, side.score)) for side in state.sides]
    position = state._replace(sides=tuple(sides)).position
    if ledger.target and not ledger.playing_on:
        return position
    # With no end, no bank is a sure win.
    rivals = tuple(seat for seat in state.playing if seat != state.seat)
    return replace(position, _rest=Rest(False, rivals, tuple(state.playing), busts))


def _as_far_from_the_end(ledger: Ledger, score: int) -> int:
    """Return the score that is as far from the rules' target as this one is from the players' own."""
    if score <= 0:
        return 0
    rules_target = ledger.state.rules.target
    if ledger.target and not ledger.playing_on:
        to_go = ledger.target - score
    else:  # With no end in sight, the leader is taken to be halfway there.
        to_go = rules_target // 2 + max(ledger.state.scores) - score
    return max(min(rules_target - to_go, rules_target - STEP), 1)
