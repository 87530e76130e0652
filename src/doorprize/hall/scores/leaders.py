"""The tables: this month's, all time's, and past winners. Each realm has its own."""

from collections.abc import Sequence
from datetime import date

from doorprize.games.concentration.game import Concentration
from doorprize.games.greed.computer.opponents import OPPONENTS
from doorprize.games.page import Block, Grid, Heading, Page
from doorprize.games.words import count
from doorprize.store.results import ALL_TIME, Order, Tally

from ..hall import Hall
from ..table.outcome import PEOPLE

GREED_BOARDS = (*OPPONENTS, PEOPLE)
BOX_BOARDS = (Concentration.kind,)
PAST_MONTHS = 12
NOTHING_YET = (
    "No ranked games yet. Seeded, coached, house-rule and two-at-one-keyboard games are not ranked, "
    "and the daily board has a table of its own."
)


def this_month(hall: Hall, realm: str) -> Page:
    month = hall.today()[:7]
    return Page(month_name(month), _tables(hall, realm, month) or [NOTHING_YET])


def hall_of_fame(hall: Hall, realm: str) -> Page:
    return Page(
        "Hall of fame", [*_tables(hall, realm, ALL_TIME), *_past_winners(hall, realm)] or [NOTHING_YET]
    )


def month_name(month: str) -> str:
    return date.fromisoformat(f"{month}-01").strftime("%B %Y")


def wins(tally: Tally) -> str:
    return f"{tally.won:,.1f}".removesuffix(".0")


def rate(tally: Tally) -> str:
    return f"{tally.won / tally.played:.0%}"


def _tables(hall: Hall, realm: str, period: str) -> list[Block]:
    def top(boards: Sequence[str], by: Order, most: int) -> list[Tally]:
        return hall.store.results.leaders(realm, period, boards, by, most)

    by_opponent = [tally for board in GREED_BOARDS for tally in top([board], "won", 5)]
    grids = {
        "Greed: against each opponent": Grid(
            ("Against", "Player", "Won", "Played", "Rate"),
            "<<>>>",
            [(t.board, t.name, wins(t), f"{t.played:,}", rate(t)) for t in by_opponent],
        ),
        "Greed: the biggest turn": Grid(
            ("Player", "Points", "Against"),
            "<><",
            [(t.name, f"{t.best_turn:,}", t.board) for t in top(GREED_BOARDS, "best_turn", 5)],
        ),
        "Greed: the quickest win": Grid(
            ("Player", "Turns", "Against"),
            "<><",
            [(t.name, str(t.length), t.board) for t in top(GREED_BOARDS, "length", 5)],
        ),
        "Concentration: the best scores": Grid(
            ("Player", "Score", "Played"),
            "<>>",
            [(t.name, f"{t.score:,}", f"{t.played:,}") for t in top(BOX_BOARDS, "score", 10)],
        ),
        "Concentration: the fewest tries": Grid(
            ("Player", "Tries"), "<>", [(t.name, str(t.length)) for t in top(BOX_BOARDS, "length", 10)]
        ),
    }
    return [block for title, grid in grids.items() if grid.rows for block in (Heading(title), grid)]


def _past_winners(hall: Hall, realm: str) -> list[Block]:
    results, rows, month = hall.store.results, [], hall.today()[:7]
    for _ in range(PAST_MONTHS):
        if not (month := results.month_before(month) or ""):
            break
        for t in results.leaders(realm, month, GREED_BOARDS, "won", 1):
            if t.won:
                feat = f"{count(int(t.won), 'win')} against {t.board}"
                rows.append((month_name(month), "Greed", t.name, feat))
        for t in results.leaders(realm, month, BOX_BOARDS, "score", 1):
            rows.append((month_name(month), "Concentration", t.name, f"{t.score:,} points"))
    return [Heading("Past winners"), Grid(("Month", "Game", "Player", "With"), "<<<<", rows)] if rows else []
