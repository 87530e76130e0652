"""Noting who is at a score pad and how its game came out, so that History and the standings need not replay it."""

from collections.abc import Iterable
from typing import NamedTuple

from doorprize.games import names
from doorprize.games.game import AnyGame
from doorprize.store import Store
from doorprize.store.games import SeatRow
from doorprize.store.pads import FamilyRow, PadPlayer, PadRow

MOST_FAMILIES = 30  # for one player


class Notes(NamedTuple):
    target: int
    checks_totals: bool
    discarded: bool
    players: list[PadPlayer]


def notes_on(game: AnyGame, number: int) -> Notes:
    """Take the notes after that many moves. Until the game is over they have no scores, and so seldom change."""
    sheet = game.score_sheet(number)
    assert sheet
    figures = sheet.figures() if any(column.place for column in sheet.columns) else {}
    players = []
    for column in sheet.columns:
        first_key = names.key(column.original_name or column.name)
        player = PadPlayer(
            column.name, names.key(column.name), first_key, game.programs[column.seat], column.has_left
        )
        if figures:
            turns, _, best_turn = figures[column.seat]
            player = player._replace(place=column.place, score=column.score, turns=turns, best_turn=best_turn)
        players.append(player)
    return Notes(sheet.target, sheet.checks_totals, sheet.discarded, players)


def save(store: Store, game: int, family: int | None, notes: Notes, next_game: int | None = None) -> None:
    pad = PadRow(game, family, True, notes.target, notes.checks_totals, notes.discarded, next_game)
    store.pads.save(pad, notes.players)


def bring_up_to_date(store: Store, game_id: int, game: AnyGame, after: int) -> None:
    """Store whatever the moves that come `after` so many have changed."""
    pad = store.pads.get(game_id)
    if not pad:  # It is only just being started.
        return
    notes = notes_on(game, len(game.moves))
    if not pad.noted:
        save_an_old_pad(store, game_id, notes)
    elif notes != notes_on(game, after):
        save(store, game_id, pad.family, notes, pad.next_game)


def save_an_old_pad(store: Store, game: int, notes: Notes) -> None:
    """Note a pad from before there were families, and give it to the one that has its players."""
    keeper = next((seat.player for seat in store.games.seats(game) if seat.player), None)
    family = family_of(store, keeper, (player.name for player in notes.players)) if keeper else None
    save(store, game, family, notes)
    has_a_later_model = keeper and any(
        each.id == family and each.model > game for each in store.pads.families(keeper)
    )
    if family and not has_a_later_model:
        store.pads.take_as_model(family, game, notes.target)


def family_of(store: Store, keeper: int, players: Iterable[str]) -> int | None:
    """Return the family that has just these players, or else a new one with no name, if there is room for it."""
    families = store.pads.families(keeper)
    if same := with_the_same_players(store, families, players):
        return same[0].id
    return store.pads.add_family(keeper, "") if len(families) < MOST_FAMILIES else None


def with_the_same_players(store: Store, families: list[FamilyRow], players: Iterable[str]) -> list[FamilyRow]:
    """Pick the families that have just these players, or whose last game ended with just these."""
    wanted = set(map(names.key, players))
    at_the_end = store.pads.players_of_each([family.latest_game for family in families])
    same = []
    for family in families:
        usual = {names.key(seat.name) for seat in members(store, family)}
        last = {player.key for player in at_the_end[family.latest_game] if not player.has_left}
        if wanted in (usual, last):
            same.append(family)
    return same


def members(store: Store, family: FamilyRow) -> list[SeatRow]:
    """List the players that a family was set up with, under the names that they have now."""
    now_called = present_names(store, family.id)
    seats = store.games.seats(family.model)
    return [SeatRow(now_called.get(names.key(seat.name), seat.name), None, seat.program) for seat in seats]


def present_names(store: Store, family: int) -> dict[str, str]:
    """Return the name that each renamed player has now, by the key of any that they had before."""
    now_called: dict[str, str] = {}
    for old_key, new_name in store.pads.renamings(family):
        for key, name in now_called.items():
            if names.key(name) == old_key:
                now_called[key] = new_name
        now_called[old_key] = new_name
    return now_called
