"""One player's own story: their games, and their statistics."""

from typing import NamedTuple

from doorprize.games.greed.coach.review import grade, points
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.ruleset import FACES
from doorprize.games.page import Block, Grid, Heading, Page
from doorprize.games.words import count
from doorprize.store.games import GameRow

from ..people.visit import Visit
from ..table.outcome import DAILY
from .leaders import BOX_BOARDS, GREED_BOARDS, rate, wins

RECENT = 10  # games that count as "lately"


class Entry(NamedTuple):
    id: int
    date: str
    game: str
    result: str
    note: str
    over: bool


def history(visit: Visit, most: int = 100) -> list[Entry]:
    """The latest games, and every unfinished one however old."""
    if not visit.player:
        return []
    rows = {*visit.hall.store.games.latest(visit.player.id, most), *visit.unfinished()}
    return [entry(visit, row) for row in sorted(rows, key=lambda row: -row.id)]


def entry(visit: Visit, row: GameRow) -> Entry:
    store, player = visit.hall.store, visit.player.id if visit.player else 0
    result = store.results.get(player, row.id)
    if row.kind == Greed.kind:
        game = "Greed v " + next(seat.name for seat in store.games.seats(row.id) if seat.player != player)
        outcome = result and f"{('lost', 'drew', 'won')[int(result.won * 2)]} with {result.score:,}"
    else:
        game = "Daily board" if row.daily else "Concentration"
        outcome = result and (f"scored {result.score:,}" if result.won else "gave up")
    return Entry(row.id, row.started[:10], game, outcome or "unfinished", row.unranked, bool(row.ended))


def history_page(entries: list[Entry]) -> Page:
    rows = [(str(each.id), each.date, each.game, each.result, each.note) for each in entries]
    grid = Grid(("ID", "Date", "Game", "Result", "Unranked"), "><<<<", rows)
    return Page("History", [grid if rows else "No games yet."])


def statistics(visit: Visit) -> Page:
    blocks = (
        [*_greed(visit, visit.player.id), *_concentration(visit, visit.player.id)] if visit.player else []
    )
    return Page("Your statistics", blocks or ["Finish a game, and your statistics will be here."])


def _greed(visit: Visit, player: int) -> list[Block]:
    results = visit.hall.store.results
    totals = [tally for tally in results.totals(player) if tally.board in GREED_BOARDS]
    if not totals:
        return []
    rows = [(t.board, f"{t.played:,}", wins(t), rate(t), f"{t.best_turn or 0:,}") for t in totals]
    blocks: list[Block] = [
        Heading("Greed"),
        Grid(("Against", "Played", "Won", "Rate", "Best turn"), "<>>>>", rows),
    ]
    if errors := results.recent(player, GREED_BOARDS, "error", 2 * RECENT):
        before, now, games = _trend(errors)
        lately = (
            f"Over your last {games} you gave away {points(now)} points of chance a game: grade {grade(now)}."
        )
        blocks.append(
            lately
            + (f" Before that it was {points(before)}: {_verdict(before, now)}" if before is not None else "")
        )
    mine, theirs = results.faces(player, False), results.faces(player, True)
    if mine or theirs:
        falls = [(str(face), _share(mine, face), _share(theirs, face)) for face in FACES]
        blocks += [
            Heading("How the dice fell (fair is 16.7%)"),
            Grid(("Face", "Yours", "The computer's"), ">>>", falls),
        ]
    return blocks


def _concentration(visit: Visit, player: int) -> list[Block]:
    results, boards = visit.hall.store.results, (*BOX_BOARDS, DAILY)
    rows = [
        (
            "daily" if t.board == DAILY else "usual",
            f"{t.played:,}",
            wins(t),
            f"{t.score:,}" if t.won else "-",
            str(t.length) if t.won else "-",
        )
        for t in results.totals(player)
        if t.board in boards
    ]
    if not rows:
        return []
    columns = ("Board", "Played", "Solved", "Best", "Tries")
    blocks: list[Block] = [Heading("Concentration"), Grid(columns, "<>>>>", rows)]
    if tries := results.recent(player, boards, "length", 2 * RECENT):
        before, now, games = _trend(tries)
        lately = f"Over your last {games} you needed {now:.1f} tries a game."
        blocks.append(
            lately
            + (f" Before that it was {before:.1f}: {_verdict(before, now)}" if before is not None else "")
        )
    return blocks


def _trend(values: list[float]) -> tuple[float | None, float, str]:
    """The mean of the earlier half, if there are enough games to have one, and of the later."""
    earlier = values[: len(values) // 2] if len(values) >= 4 else []
    later = values[len(earlier) :]
    games = count(len(later), "game").removeprefix("1 ")
    return sum(earlier) / len(earlier) if earlier else None, sum(later) / len(later), games


def _verdict(before: float, now: float) -> str:
    if abs(now - before) <= max(0.1 * before, 0.001):
        return "you are holding steady."
    return "you are improving." if now < before else "you have slipped."


def _share(faces: dict[int, int], face: int) -> str:
    return f"{faces.get(face, 0):,} ({faces.get(face, 0) / sum(faces.values()):.1%})" if faces else "-"
