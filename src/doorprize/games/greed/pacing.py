"""How long each move of Greed stays on the screen, and which moves one key press skips."""

from collections.abc import Mapping

from ..flow import Beat
from .rules.state import State
from .view import Event, View

# All times are in seconds.
_USUAL_SECONDS: Mapping[Event, float] = {
    "start": 1.2,
    "throw": 0.9,
    "keep": 1.1,
    "bust": 1.6,
    "bank": 1.3,
    "inherit": 1.6,
}
_SUMMARY_SECONDS: Mapping[Event, float] = {"keep": 0.45, "bust": 0.9, "bank": 0.8, "resign": 2.0}
_ROLL_SECONDS = 0.35
_EXTRA_TO_READ = 1.5
_EXTRA_TO_HESITATE = 1.1
_EXTRA_TO_CHEER = 0.9
_LIVE_SHARE = 0.5  # Another person sets their own pace, so their moves get this share of the usual time.

# One press skips all neighbouring beats with the same mark. The usual mark is the number of the turn.
_WHOLE_ROUND = -1


def summary_beat(step: View) -> Beat[View] | None:
    """Pace a move at a table of three or more, where only the outcomes of the others' turns are shown."""
    if step.event not in _SUMMARY_SECONDS:
        return None
    seconds = _SUMMARY_SECONDS[step.event]
    if step.remark:
        seconds += _EXTRA_TO_READ
    return Beat(step, seconds, _WHOLE_ROUND)


def dice_in_the_air(step: View, before: State) -> View:
    """Return the view of a throw that has yet to land. It gives nothing of the outcome away."""
    return step._replace(
        number=step.number - 1,
        sides=before.sides,
        to_move=step.actor,
        left=len(step.dice),
        event="throw",
        cheer=False,
        position=None,
        portrait=None,
        winner=None,
        remark="",
        banner="",
        says="",
        prompt="",
    )


def rolling_beat(in_the_air: View, before: State, *, own: bool) -> Beat[View]:
    """Pace the roll of the dice. The player cannot skip their `own`."""
    skip = None if own else _turn_number(before)
    return Beat(in_the_air, _ROLL_SECONDS, skip, rolling=True)


def outcome_beat(step: View, before: State, *, own: bool, live: bool) -> Beat[View] | None:
    """Pace what a move did. Of the player's `own` moves, only one that ends the turn needs a pause."""
    turn = _turn_number(before)
    if step.event == "resign" and not step.over:
        return Beat(step, _SUMMARY_SECONDS["resign"], turn)
    if step.event not in _USUAL_SECONDS:
        return None
    if own and step.event not in ("bust", "bank"):
        return None

    if own and len(before.sides) > 2:
        skip = _WHOLE_ROUND
    elif own and step.event == "bank":
        skip = turn + 1  # One key skips both the player's own bank and the turn that answers it.
    else:
        skip = turn
    seconds = _USUAL_SECONDS[step.event]
    if live and step.event != "bust":
        seconds *= _LIVE_SHARE
    return Beat(step, seconds + _extra_seconds(step), skip)


def _extra_seconds(step: View) -> float:
    extra = 0.0
    if step.remark:
        extra += _EXTRA_TO_READ
    if step.pause:
        extra += _EXTRA_TO_HESITATE
    if step.cheer:
        extra += _EXTRA_TO_CHEER
    return extra


def _turn_number(state: State) -> int:
    return sum(side.turns for side in state.sides)
