"""One player's games, each named so that it can be told from the others."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from doorprize.games.catalogue import DAILIES, GAMES
from doorprize.games.game import FORFEITS
from doorprize.games.page import Grid, Page
from doorprize.games.score_sheet import result_in_words
from doorprize.games.words import listed
from doorprize.store.games import GameRow as GameRow
from doorprize.store.games import SeatRow
from doorprize.store.pads import PadPlayer
from doorprize.store.results import Result

from ..calendar import day_of
from ..hall import Hall
from ..people import house_rules
from ..people.visit import Visit
from ..table import ranking, seating
from ..table.loading import read_rules

MOST_NAMED = 3  # players, in a game's title


class Entry(NamedTuple):
    """One game in the history. Its fields are the keys of `history --json`."""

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


def history(
    visit: Visit, most: int = 100, before: int = 0, *, stored_names: bool = False
) -> tuple[list[Entry], int | None]:
    """List the player's latest games, and every unfinished one however old.

    Also returns what to give as `before` to get older games, or None if there are none.
    """
    latest = visit.hall.store.games.latest(visit.player.id, most + 1, before) if visit.player else []
    older = latest[most - 1].id if len(latest) > most else None
    unfinished = visit.unfinished()
    unfinished_ids = {row.id for row in unfinished}
    rows = [row for row in latest[:most] if row.id not in unfinished_ids]
    if not before:
        rows += unfinished
    return entries(visit, sorted(rows, key=lambda row: -row.id), stored_names=stored_names), older


def entry(visit: Visit, row: GameRow) -> Entry:
    return entries(visit, [row])[0]


def entries(visit: Visit, rows: Sequence[GameRow], *, stored_names: bool = False) -> list[Entry]:
    """Describe some of the player's games, without replaying any."""
    naming = Naming(visit, stored_names=stored_names)
    seats = visit.hall.store.games.seats_of_each(rows)
    pads = visit.hall.store.pads.players_of_each([row.id for row in rows if row.terms.real_dice])
    family_names = visit.hall.store.pads.family_names(list(pads))
    found = []
    for row in rows:
        players = pads.get(row.id)
        if players:  # They may have been renamed, or have come late.
            names = [family_names[row.id]] if row.id in family_names else [player.name for player in players]
            described = _entry(visit, row, list(map(SeatRow, names)), naming)
            found.append(described._replace(result=_result_of_a_pad(row, players)))
        else:
            found.append(_entry(visit, row, seats[row.id], naming))
    return found


def _result_of_a_pad(row: GameRow, players: Sequence[PadPlayer]) -> str:
    winners = [player for player in players if player.place == 1]
    if winners:
        return result_in_words([player.name for player in winners], winners[0].score or 0)
    return "discarded" if row.ended else _UNFINISHED.words


class Naming:
    """What one player's games are called, which depends on the names that they have given to rules."""

    def __init__(self, visit: Visit, *, stored_names: bool = False) -> None:
        """With `stored_names`, which are for programs to read, an opponent is "Steady" and not "Steady Eddie"."""
        self._stored_names = stored_names
        self.player = visit.player_id or 0
        self._kept = {kind: house_rules.names_of_kept(visit, game) for kind, game in GAMES.items()}

    def title(self, row: GameRow, seats: Sequence[SeatRow]) -> str:
        """Name a game in full, such as "Live Farkle v Bo"."""
        title, standard = _title_of_rules(row.kind, row.rules)
        if row.daily:
            title = DAILIES[row.kind].title
        elif row.contest:
            title = f"{title} challenge"
        elif not standard:
            title = self._kept[row.kind].get(row.rules, title)
        if row.terms.live:
            title = f"Live {title}"
        return title + _company(self.player, row, self._named(row, seats))

    def short_title(self, row: GameRow, seats: Sequence[SeatRow]) -> str:
        """Name a game without its rules or its clock, such as "Greed v Bo"."""
        title = DAILIES[row.kind].title if row.daily else GAMES[row.kind].title
        return title + _company(self.player, row, self._named(row, seats))

    def _named(self, row: GameRow, seats: Sequence[SeatRow]) -> Sequence[SeatRow]:
        if self._stored_names or row.terms.real_dice or not any(seat.program for seat in seats):
            return seats
        shown = seating.names_to_show(GAMES[row.kind], seats, in_full=True)
        return [seat._replace(name=name) for seat, name in zip(seats, shown, strict=True)]


def _entry(visit: Visit, row: GameRow, seats: Sequence[SeatRow], naming: Naming) -> Entry:
    return Entry(
        id=row.id,
        date=day_of(row.started),
        game=naming.short_title(row, seats),
        result=outcome(visit.hall, naming.player, row, seats).words,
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
    """Say what a game under these rules is called, and whether they are the standard ones."""
    like = GAMES[kind].unplayed(read_rules(rules))
    return like.title, like.standard


def _company(player: int, row: GameRow, seats: Sequence[SeatRow]) -> str:
    """Give what follows a game's name, such as " v Bo". A score pad names everyone."""
    names = [seat.name for seat in seats if row.terms.real_dice or seat.player != player]
    if not names:
        return ""
    if len(names) > MOST_NAMED:
        shown = names[: MOST_NAMED - 1]
        names = [*shown, f"{len(names) - len(shown)} more"]
    return f" for {listed(names)}" if row.terms.real_dice else f" v {listed(names)}"


class Outcome(NamedTuple):
    words: str  # such as "won with 10,250"
    called_off: bool = False


def outcome(hall: Hall, player: int, row: GameRow, seats: Sequence[SeatRow]) -> Outcome:
    """Say how a game has come out for one of its players, so far."""
    forfeit = next((seat.forfeit for seat in seats if seat.player == player), "")
    result = hall.store.results.get(player, row.id) if row.ended else None
    if forfeit and (result or not row.ended):
        return Outcome(f"forfeited: {FORFEITS[forfeit]}")
    if not row.ended:
        could_go_on_without_them = row.terms.shared and len(seats) > 2
        if could_go_on_without_them and not hall.store.games.is_playing(player, row.id):
            return Outcome("gave up")
        return _UNFINISHED
    if result:
        return Outcome(_result_in_words(result, alone=len(seats) == 1))
    if row.terms.real_dice:
        return Outcome("finished")
    return Outcome("called off", called_off=True)


_UNFINISHED = Outcome("unfinished")


def _result_in_words(result: Result, *, alone: bool) -> str:
    if alone:
        return f"scored {result.score:,}" if result.won else "gave up"
    word = {0: "lost", 0.5: "drew", 1: "won"}[result.won]
    return f"{word} with {result.score:,}" if result.score else word


def history_page(entries: list[Entry], *notes: str) -> Page:
    rows = [(str(each.id), each.date, each.title, each.result, each.ranking) for each in entries]
    grid = Grid(("ID", "Date", "Game", "Result", "Ranking"), "><<<<", rows)
    return Page("History", [grid if rows else "No games yet.", *notes])


def last_game_had_real_dice(visit: Visit) -> bool:
    latest = visit.hall.store.games.latest(visit.player.id, 1) if visit.player else []
    return any(row.terms.real_dice for row in latest)
