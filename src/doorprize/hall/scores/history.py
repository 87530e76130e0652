"""One player's games, each named so that it can be told from the others."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from doorprize.games.catalogue import GAMES
from doorprize.games.game import FORFEITS
from doorprize.games.page import Grid, Page
from doorprize.games.words import listed
from doorprize.store.games import GameRow as GameRow
from doorprize.store.games import SeatRow

from ..hall import Hall
from ..people import house_rules
from ..people.visit import Visit
from ..table import ranking

DAILY_TITLE = "Daily board"


class Entry(NamedTuple):
    """These are the keys of `history --json`."""

    id: int
    date: str
    game: str
    result: str
    note: str  # why it is not ranked
    over: bool
    kind: str
    title: str  # with its rules, its opponent, and whether it is live
    ranking: str
    clock: str
    real_dice: bool
    daily: str | None  # its date


def history(visit: Visit, most: int = 100, before: int = 0) -> tuple[list[Entry], int | None]:
    """The latest games, with every unfinished one however old; and what to ask `before` for older ones, if any."""
    latest = visit.hall.store.games.latest(visit.player.id, most + 1, before) if visit.player else []
    older = latest[most - 1].id if len(latest) > most else None
    unfinished = visit.unfinished()
    unfinished_ids = {row.id for row in unfinished}
    rows = [row for row in latest[:most] if row.id not in unfinished_ids]
    if not before:
        rows += unfinished
    return entries(visit, sorted(rows, key=lambda row: -row.id)), older


def entry(visit: Visit, row: GameRow) -> Entry:
    return entries(visit, [row])[0]


def entries(visit: Visit, rows: Sequence[GameRow]) -> list[Entry]:
    """Describe some of the player's games, without replaying any."""
    seats, naming = visit.hall.store.games.seats_of_each(rows), Naming(visit)
    return [_entry(visit, row, seats[row.id], naming) for row in rows]


class Naming:
    """What one player's games are called, which depends on the names that they have given to rules."""

    def __init__(self, visit: Visit) -> None:
        self._player = visit.player.id if visit.player else 0
        self._kept = {kind: house_rules.names_of_kept(visit, game) for kind, game in GAMES.items()}

    def title(self, row: GameRow, seats: Sequence[SeatRow]) -> str:
        """In full, such as "Live Farkle v Bo"."""
        title, standard = _title_of_rules(row.kind, row.rules)
        if row.daily:
            title = DAILY_TITLE
        elif not standard:
            title = self._kept[row.kind].get(row.rules, title)
        if row.terms.live:
            title = f"Live {title}"
        return title + _company(self._player, row, seats)

    def short_title(self, row: GameRow, seats: Sequence[SeatRow]) -> str:
        """Without its rules or its pace, such as "Greed v Bo"."""
        title = DAILY_TITLE if row.daily else GAMES[row.kind].title
        return title + _company(self._player, row, seats)


def _entry(visit: Visit, row: GameRow, seats: Sequence[SeatRow], naming: Naming) -> Entry:
    return Entry(
        id=row.id,
        date=row.started[:10],
        game=naming.short_title(row, seats),
        result=_outcome(visit.hall, visit.player.id if visit.player else 0, row, seats),
        note=ranking.why_not(row, visit.hall.calendar),
        over=bool(row.ended),
        kind=row.kind,
        title=naming.title(row, seats),
        ranking=ranking.in_words(row, visit.hall.calendar),
        clock=row.terms.clock,
        real_dice=row.terms.real_dice,
        daily=row.daily,
    )


@lru_cache(maxsize=2048)
def _title_of_rules(kind: str, rules: str) -> tuple[str, bool]:
    """What a game under these rules is called, and whether they are the standard ones."""
    like = GAMES[kind].unplayed(json.loads(rules or "null"))
    return like.title, like.standard


def _company(player: int, row: GameRow, seats: Sequence[SeatRow]) -> str:
    """What follows a game's name, such as " v Bo". A score pad names everyone."""
    names = [seat.name for seat in seats if row.terms.real_dice or seat.player != player]
    if not names:
        return ""
    if len(names) > 3:
        names = [*names[:2], f"{len(names) - 2} more"]
    return f" for {listed(names)}" if row.terms.real_dice else f" v {listed(names)}"


def _outcome(hall: Hall, player: int, row: GameRow, seats: Sequence[SeatRow]) -> str:
    cause = "".join(seat.forfeit for seat in seats if seat.player == player)
    result = hall.store.results.get(player, row.id) if row.ended else None
    if cause and (result or not row.ended):
        return f"forfeited: {FORFEITS[cause]}"
    if not row.ended:
        others_play_on = (
            row.terms.shared and len(seats) > 2 and not hall.store.games.is_playing(player, row.id)
        )
        return "gave up" if others_play_on else "unfinished"
    if not result:
        return "finished" if row.terms.real_dice else "called off"
    if len(seats) == 1:
        return f"scored {result.score:,}" if result.won else "gave up"
    word = {0: "lost", 0.5: "drew", 1: "won"}[result.won]
    return f"{word} with {result.score:,}" if result.score else word


def history_page(entries: list[Entry], *notes: str) -> Page:
    rows = [(str(each.id), each.date, each.title, each.result, each.ranking) for each in entries]
    grid = Grid(("ID", "Date", "Game", "Result", "Ranking"), "><<<<", rows)
    return Page("History", [grid if rows else "No games yet.", *notes])


class LastPad(NamedTuple):
    names: list[str]
    rules: str  # as a link


def last_pad(visit: Visit) -> LastPad | None:
    """The people at the player's latest score pad, and its rules. They are likely to play again."""
    games = visit.hall.store.games
    row = games.latest_with_real_dice(visit.player.id) if visit.player else None
    if not row:
        return None
    names = [seat.name for seat in games.seats(row.id) if not seat.program]
    return LastPad(names, GAMES[row.kind].edit(json.loads(row.rules)).link)
