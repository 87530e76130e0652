"""A score pad's ledger, set out as a score sheet."""

from doorprize.games.score_sheet import ScoreSheet

from ..sheet import column_of
from .ledger import Ledger


def sheet_of(ledger: Ledger) -> ScoreSheet:
    state = ledger.state
    is_discarded = ledger.stopped == "discarded"
    by_the_rules = ledger.checks_totals
    columns = []
    for seat in ledger.order:
        if _never_played(ledger, seat):
            continue
        name = ledger.names[seat]
        column = column_of(
            state, seat, name, ledger.rounds_past(seat), ledger.last_turns, by_the_rules=by_the_rules
        )
        if name != ledger.original_names[seat]:
            column = column._replace(original_name=ledger.original_names[seat])
        columns.append(column._replace(place=None, leads=False) if is_discarded else column)
    return ScoreSheet(
        columns, ledger.entries, ledger.rounds, ledger.target, ledger.checks_totals, is_discarded
    )


def _never_played(ledger: Ledger, seat: int) -> bool:
    """Did this player leave with nothing written down? Then they were not there today, and get no column."""
    return seat in ledger.state.resigned and not ledger.state.sides[seat].turns
