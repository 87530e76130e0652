"""Turns a score pad's move into a `View`: what was just written, and what comes next."""

from typing import NamedTuple, assert_never

from doorprize.games.entries import in_words
from doorprize.games.game import Viewer
from doorprize.games.score_sheet import ScoreSheet
from doorprize.games.voice import Voice
from doorprize.games.words import count

from ..narration import view_after
from ..rules.ruleset import BUSTS
from ..rules.state import parse
from ..view import Event, PadView, Tone, View
from .ledger import Ledger
from .moves import Add, Checks, Fix, Order, PadMove, Rejoin, Rename, Target, Write, read_move
from .position import position_of


class Step(NamedTuple):
    before: Ledger
    move: str | None  # None at the start
    after: Ledger


class TakenBack(NamedTuple):
    step: Step


class PutBack(NamedTuple):
    step: Step


Change = Step | TakenBack | PutBack


def view_of(number: int, change: Change, ledger: Ledger, sheet: ScoreSheet, viewer: Viewer) -> View:
    state = ledger.state
    if isinstance(change, Step):
        view = _view_of_step(number, change, viewer)
    else:
        words = "Taken back" if isinstance(change, TakenBack) else "Put back"
        said = _view_of_step(number, change.step, viewer).says
        view = _at_rest(number, ledger, viewer)._replace(says=f"{words}: {said}")

    banner, tone = _banner(view, ledger)
    view = view._replace(
        banner=banner,
        tone=tone,
        prompt=_prompt(view, ledger, sheet),
        position=position_of(ledger) if state.dice else None,
        starter=ledger.order[0],
        pad=PadView(sheet),
    )
    if sheet.discarded:
        return view._replace(winner=None, places=None, cheer=False)
    return view


def _voice(ledger: Ledger, viewer: Viewer) -> Voice:
    """Use the names that the players had at this point in the game, since a pad's players can be renamed."""
    return Voice(ledger.names, viewer.seats, {}, False)


def _view_of_step(number: int, step: Step, viewer: Viewer) -> View:
    if step.move is None:
        return _at_rest(number, step.after, viewer)._replace(says=_about_the_target(step.after))
    own_move = read_move(step.move)
    if own_move is not None:
        view = _at_rest(number, step.after, viewer)._replace(says=_said(own_move, step))
        if isinstance(own_move, Write):
            return view._replace(event="bank", actor=step.before.state.seat)
        return view

    verb, numbers = parse(step.move)
    if verb == "resign":
        leaver = step.after.names[numbers[0]]
        return _at_rest(number, step.after, viewer)._replace(says=f"{leaver} leaves the game.")
    return view_after(number, step.before.state, step.move, step.after.state, _voice(step.after, viewer))


def _at_rest(number: int, ledger: Ledger, viewer: Viewer) -> View:
    """Show the turn in progress as it stands, after a move that was about something else."""
    state = ledger.state
    event: Event = "start"
    if state.dice:
        event = "throw"
    elif state.turn:
        event = "inherit" if state.inherited else "keep"
    view = view_after(number, state, None, state, _voice(ledger, viewer))
    return view._replace(event=event, dice=state.dice, is_an_edit=True)


def _said(move: PadMove, step: Step) -> str:
    before, after = step.before, step.after
    mover = before.state.seat
    match move:
        case Write():
            verb = "loses" if move.points < 0 else "banks"
            return f"{after.names[mover]} {verb} {abs(move.points):,}, making {after.state.scores[mover]:,}."
        case Fix():
            return _said_of_a_fix(move, step)
        case Add():
            return f"{move.name} joins the game."
        case Rename():
            return f"{before.names[move.seat]} is now called {move.name}."
        case Rejoin():
            return f"{after.names[move.seat]} is back."
        case Order():
            return "The order of play is changed."
        case Target():
            return _about_the_target(after)
        case Checks():
            if move.on:
                return "Totals are checked against the rules."
            return "Any total is taken without a question."
        case "skip":
            return f"{after.names[mover]} misses this turn."
        case "end":
            return "The game is ended where it stands."
        case "discard":
            return "The game is discarded."
        case "resume":
            return "The game goes on."
        case "undo" | "redo":
            raise AssertionError("These are told by the move that they take back.")
        case _:
            assert_never(move)


def _said_of_a_fix(fix: Fix, step: Step) -> str:
    old = step.before.entries.get(fix.round_number, fix.seat)
    was = in_words(old)
    now = in_words(fix.entry)
    score = step.after.state.scores[fix.seat]
    said = f"Round {fix.round_number}: {step.after.names[fix.seat]} has {now}, not {was}, making {score:,}."
    if old and old.bust and not (fix.entry and fix.entry.bust):
        for later in range(fix.round_number + 1, fix.round_number + BUSTS):
            entry = step.after.entries.get(later, fix.seat)
            if entry and entry.bust and entry.points:
                return f"{said} Round {later}'s penalty stands, unless you correct it."
    return said


def _about_the_target(ledger: Ledger) -> str:
    if ledger.target:
        return f"First to {ledger.target:,}."
    return "There is no target. End the game from the menu when you are done."


def _banner(view: View, ledger: Ledger) -> tuple[str, Tone]:
    """Choose the banner. The rules' own may be about an ending that the players have overruled."""
    if ledger.stopped == "discarded":
        return "NO WINNER", "final"
    if ledger.state.over:
        return view.banner, view.tone
    if view.event == "bust":
        return "BUST!", "alarm"
    if ledger.closer is not None:
        return "LAST ROUND", "alarm"
    return (view.banner, "good") if view.tone == "good" else ("", "good")


def _prompt(view: View, ledger: Ledger, sheet: ScoreSheet) -> str:
    state = ledger.state
    if sheet.discarded:
        return "This game counts for nobody."
    if state.over or state.dice:
        return view.prompt

    name = ledger.names[state.seat]
    side = state.sides[state.seat]
    column = sheet.column_of(state.seat)
    rules = state.rules
    if state.turn:
        return f"{name} has {state.turn:,} so far, with {count(state.hand.dice, 'die', 'dice')} to throw."
    if column and column.needs:
        goal = "win" if len(ledger.last_turns) == 1 else "take the lead"
        return f"{name}'s last turn: {column.needs:,} to {goal}."
    if ledger.closer is not None:
        return f"{name}'s last turn."
    if view.inheritance:
        return f"{name}'s turn. Start afresh, or inherit {view.inheritance}."
    if rules.three_busts and side.busts == BUSTS - 1:
        return f"{name}'s turn. A third bust in a row would cost {rules.three_busts:,}."
    if side.score <= 0 and rules.opening and ledger.checks_totals:
        return f"{name}'s turn. A first bank must be {rules.least_bank(0):,} or more."
    if ledger.playing_on:
        return f"{name}'s turn. End the game from the menu when you are done."
    return f"{name}'s turn."
