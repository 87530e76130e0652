"""Turns a move into a `View`: what lies on the table, what just happened, and what comes next."""

from typing import NamedTuple

from ..voice import Voice
from ..words import count, listed
from .rules.draft import places_of
from .rules.ruleset import BUSTS, Rules
from .rules.scoring import Dice, named, spaced
from .rules.state import Side, State, parse
from .view import BIG_TURN, Event, Tone, View, all_scored_banner

_BUST_BANNER = "BUST!"


class _Report(NamedTuple):
    """The parts of a view that depend on the kind of move. `View` explains each field."""

    event: Event
    actor: int
    says: str
    turn: int
    kept: Dice = ()
    dice: Dice = ()
    taken: frozenset[int] = frozenset()
    banner: str = ""


def view_after(number: int, before: State, move: str | None, state: State, voice: Voice) -> View:
    """Return the view of the move that led from `before` to `state`. With no move, the game is starting."""
    report = _report(before, move, state, voice)
    banner, tone = _banner(report, state, voice)
    winner = None if voice.void else state.winner
    if state.over:
        cheer = winner in voice.seats and len(state.playing) > 1
    else:
        cheer = report.event == "bank" and report.turn >= BIG_TURN and report.actor in voice.seats
    viewers_turn = state.seat in voice.seats
    return View(
        number=number,
        rules=state.rules,
        names=voice.names,
        sides=state.sides,
        out=state.resigned,
        places=state.places if state.over and not voice.void else None,
        you=voice.seats[0] if len(voice.seats) == 1 else None,
        event=report.event,
        actor=report.actor,
        dice=report.dice,
        taken=report.taken,
        kept=report.kept,
        turn=report.turn,
        left=state.hand.dice,
        banner=banner,
        tone=tone,
        says=report.says,
        to_move=None if state.over else state.seat,
        winner=winner,
        mine=viewers_turn and not state.over,
        prompt=_prompt(state, voice),
        position=state.position if state.dice else None,
        inheritance=_inheritance(state) if viewers_turn else "",
        inheritance_points=state.inheritance.points if state.inheritance else 0,
        cheer=cheer,
    )


def _report(before: State, move: str | None, state: State, voice: Voice) -> _Report:
    actor = before.seat
    if not move:
        says = f"{voice.does(0, 'start')}. First to {state.rules.target:,}."
        return _Report("start", actor, says, state.turn, kept=before.kept)
    verb, numbers = parse(move)
    if verb == "throw":
        return _report_throw(before, numbers, state, voice)
    if verb == "keep":
        return _report_keep(before, numbers, state, voice)
    if verb == "bank":
        return _report_bank(actor, before.kept, state, voice)
    if verb == "total":  # A score pad was told the turn's total, so its dice are not known.
        return _report_bank(actor, (), state, voice)
    if verb == "bust":
        penalty = _penalty_note(before.sides[actor], state.sides[actor], state.rules)
        says = f"{voice.does(actor, 'bust')}.{penalty}"
        return _Report("bust", actor, says, before.turn, banner=_BUST_BANNER)
    if verb == "inherit":
        dice_left = count(state.hand.dice, "die", "dice")
        says = f"{voice.does(actor, 'inherit')} {state.turn:,}, with {dice_left} to throw."
        return _Report("inherit", actor, says, state.turn, kept=state.kept)
    leaver = numbers[0]
    return _Report("resign", leaver, voice.leaving(leaver), state.turn, kept=state.kept, dice=state.dice)


def _report_throw(before: State, dice: Dice, state: State, voice: Voice) -> _Report:
    actor = before.seat
    kept = () if len(dice) == state.rules.dice else before.kept
    faces = f"a {dice[0]}" if len(dice) == 1 else spaced(dice)
    says = f"{voice.does(actor, 'throw')} {faces}."
    if state.dice:
        return _Report("throw", actor, says, state.turn, kept=kept, dice=dice)
    says += f" Nothing scores: {before.turn:,} lost." if before.turn else " Nothing scores."
    says += _penalty_note(before.sides[actor], state.sides[actor], state.rules)
    return _Report("bust", actor, says, before.turn, kept=kept, dice=dice, banner=_BUST_BANNER)


def _report_keep(before: State, keep: Dice, state: State, voice: Voice) -> _Report:
    all_scored = len(state.kept) == state.rules.dice
    return _Report(
        "keep",
        before.seat,
        f"{voice.does(before.seat, 'keep')} {named(keep)} for {state.turn - before.turn:,}.",
        state.turn,
        kept=before.kept,
        dice=before.dice,
        taken=places_of(keep, before.dice),
        banner=all_scored_banner(state.rules) if all_scored else "",
    )


def _report_bank(actor: int, kept: Dice, state: State, voice: Voice) -> _Report:
    banked = state.sides[actor].last_turn
    says = f"{voice.does(actor, 'bank')} {banked:,}, making {state.scores[actor]:,}."
    banner = f"BANKED {banked:,}"
    if banked >= BIG_TURN:
        banner += "!"
    return _Report("bank", actor, says, banked, kept=kept, banner=banner)


def _penalty_note(before: Side, after: Side, rules: Rules) -> str:
    """Return what to add after a bust, under rules that punish three in a row. It begins with a space."""
    if not rules.three_busts:
        return ""
    if after.busts == BUSTS - 1:
        return " Two busts in a row."
    if after.score < before.score:
        return f" A third bust: {before.score - after.score:,} off."
    return ""


def _banner(report: _Report, state: State, voice: Voice) -> tuple[str, Tone]:
    """Choose the banner. News of the game's end takes the place of the move's own banner."""
    if voice.void:
        return "CALLED OFF", "final"
    if state.over:
        if state.winner is None:
            return "A DRAW", "final"
        return f"{voice.does(state.winner, 'win')}!".upper(), "final"
    if state.last_chance and report.event in ("throw", "bank"):
        if state.scores[state.seat] > state.them:
            return "LAST TURN", "alarm"
        return f"LAST CHANCE: {state.them:,} TO BEAT", "alarm"
    return report.banner, "alarm" if report.event == "bust" else "good"


def _inheritance(state: State) -> str:
    if not state.inheritance:
        return ""
    hand = state.inheritance.hand
    offer = f"{state.inheritance.points:,} with {count(hand.dice, 'die', 'dice')}"
    if hand.held:
        offer += f" and {hand.held}s to match"
    return offer


def _prompt(state: State, voice: Voice) -> str:
    if voice.void:
        return "The game counts for nobody."
    if state.over:
        return _result(state, voice)
    if state.dice:
        return ""
    rules = state.rules
    whose = voice.whose(state.seat)
    side = state.sides[state.seat]
    if state.turn:
        return f"{whose} turn, with {count(state.hand.dice, 'die', 'dice')} to throw."
    if state.last_chance and state.them >= side.score:
        return f"{whose} last chance: {state.them - side.score:,} to draw, more to win."
    if state.inheritance and state.seat in voice.seats:
        return f"{whose} turn. Start afresh, or inherit {_inheritance(state)}."
    if rules.three_busts and side.busts == BUSTS - 1:
        return f"{whose} turn. A third bust in a row would cost {rules.three_busts:,}."
    if side.score <= 0 and rules.opening:
        return f"{whose} turn. A first bank must be {rules.least_bank(0):,} or more."
    return f"{whose} turn."


def _result(state: State, voice: Voice) -> str:
    scores = sorted((state.scores[seat] for seat in state.playing), reverse=True)
    if state.winner is None:
        if len(state.sides) == 2:
            return f"A draw, at {scores[0]:,} each."
        leaders = [name for name, place in zip(voice.names, state.places, strict=True) if place == 1]
        return f"{listed(leaders)} share first place, at {scores[0]:,}."
    wins = voice.does(state.winner, "win")
    if len(scores) > 1 and len(state.sides) > 2:
        return f"{wins} with {scores[0]:,}, by {scores[0] - scores[1]:,} points."
    if len(scores) > 1:
        return f"{wins}, {scores[0]:,} to {scores[1]:,}."
    if state.resigned[-1] in voice.forfeits:
        return f"{wins}, by forfeit."
    return f"{wins} the game."
