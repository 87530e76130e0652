"""Turning a total into a move. One that the rules would not allow is questioned, and stands if the players say so."""

from doorprize.games.effects import Action, Play, Question
from doorprize.games.entries import Entry, same_points
from doorprize.games.errors import Refusal
from doorprize.games.score_sheet import ScoreSheet

from ..rules.ruleset import STEP, Rules
from ..view import Cursor
from .changes import check_it_can_be_fixed
from .ledger import Ledger
from .moves import Fix

LARGEST_TOTAL_MOVE = 999_999  # The move "total" takes no more.
_NO = Action("no", "N", "no")
_YES = Action("yes", "Y", "yes")


def enter(ledger: Ledger, points: int, kept: int, doubt: str = "") -> Play | Question:
    """Write down the mover's turn. They have `kept` so many points of dice that were entered."""
    if not points:
        return Play(["bust"])
    state = ledger.state
    objection = _objection(state.rules, state.sides[state.seat].score, points)
    too_little = 0 < points < kept or (state.inherited and points == kept)
    is_by_the_rules = not objection and not too_little and points <= LARGEST_TOTAL_MOVE
    play = Play([f"total {points}" if is_by_the_rules else f"write {points}"])

    if too_little:
        both = Action(f"total {kept + points}", "A", f"add it, making {kept + points:,}")
        question = f"This turn already has {kept:,}. Bank only {points:,}?"
        return Question(question, play, choices=(_NO, _YES, both))
    if objection and ledger.checks_totals:
        always = Action(f"always {points}", "A", "yes, and stop asking")
        question = f"{doubt} {objection} Write down {points:,} anyway?".lstrip()
        return Question(question, play, choices=(_NO, _YES, always))
    if doubt or _is_huge(ledger, points):
        return Question(f"{doubt} Bank {points:,}, from one turn?".lstrip(), play)
    return play


def correct(ledger: Ledger, sheet: ScoreSheet, at: Cursor, points: int | None) -> Play | Question:
    """Change an entry to so many points. With 0 it becomes a bust, and with None it is rubbed out."""
    round_number, seat = at
    check_it_can_be_fixed(ledger, round_number, seat)
    entry = None if points is None else Entry(points, bust=not points)
    if same_points(entry, ledger.entries.get(round_number, seat)):
        raise Refusal("That is what it says already.")
    play = Play([str(Fix(round_number, seat, entry))])
    if not points:
        return play
    objection = _objection(ledger.state.rules, _score_before(sheet, round_number, seat), points)
    if objection and ledger.checks_totals:
        return Question(f"{objection} Write down {points:,} anyway?", play)
    if _is_huge(ledger, points):
        return Question(f"Write down {points:,}, from one turn?", play)
    return play


def _is_huge(ledger: Ledger, points: int) -> bool:
    """A turn that is worth more than a whole game is nearly always a slip."""
    return points > max(ledger.target, ledger.state.rules.target)


def _objection(rules: Rules, score: int, points: int) -> str:
    """Say why the rules would not let a player with this score write down these points."""
    if points < 0 and rules.three_busts:
        return "The pad takes off the points for a third bust by itself."
    if points < 0:
        return "Under these rules, no turn loses points."
    if points % STEP:
        return f"Under these rules, points come in steps of {STEP}."
    least = rules.least_bank(score)
    if points >= least:
        return ""
    which = "every" if least == rules.minimum_bank else "a first"
    return f"Under these rules, {which} bank must be at least {least:,}."


def _score_before(sheet: ScoreSheet, round_number: int, seat: int) -> int:
    seats = [column.seat for column in sheet.columns]
    if round_number == 1 or seat not in seats:
        return 0
    [row] = sheet.part(round_number - 1, round_number - 1).rows
    cell = row.cells[seats.index(seat)]
    return cell.total if cell else 0
