"""A family is the people who keep score together. It keeps the players and rules that it was set up with."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from doorprize.games import names
from doorprize.games.errors import Refusal, quoted, unknown
from doorprize.games.words import listed
from doorprize.store.games import SeatRow
from doorprize.store.pads import FamilyRow

from ..jobs import Job
from ..people.visit import Visit
from ..table import pad_notes
from ..table.loading import StoredGame, stored_games
from ..table.pad_notes import MOST_FAMILIES, Notes

LONGEST_NAME = 24
MOST_NAMED = 3  # players, in the title of a family that has no name
NOTED_AT_ONCE = 20

T = TypeVar("T")


class Family(NamedTuple):
    id: int
    name: str  # empty if it has none
    model: int  # the game whose first players and rules are the family's
    target: int
    latest_game: int
    seats: list[SeatRow]

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def title(self) -> str:
        if self.name:
            return self.name
        players = sorted(self.players, key=names.key)
        if len(players) > MOST_NAMED + 1:
            players[MOST_NAMED:] = [f"{len(players) - MOST_NAMED} more"]
        return listed(players)


def of(visit: Visit) -> list[Family]:
    """List the player's families, with the one that played last first."""
    return [Family(*row, pad_notes.members(visit.hall.store, row)) for row in _rows(visit)]


def find(visit: Visit, family: int) -> Family:
    for each in of(visit):
        if each.id == family:
            return each
    raise Refusal("That family is not remembered here.")


def called(visit: Visit, name: str) -> Family:
    families = of(visit)
    for family in families:
        if names.key(family.title) == names.key(name):
            return family
    raise unknown("family called", name, [family.title for family in families])


def for_a_new_game(visit: Visit, typed_name: str, players: Sequence[str]) -> int | None:
    """Find or make the family that a game belongs to: by its name, or if none is given, by its players."""
    store = visit.hall.store
    name = _checked(typed_name)
    keeper = visit.stored().id
    if not name:
        return pad_notes.family_of(store, keeper, players)

    rows = _rows(visit)
    for row in rows:
        if names.key(row.name) == names.key(name):
            return row.id
    for row in pad_notes.with_the_same_players(store, rows, players):
        if not row.name:  # They have played before, and now have a name for it.
            store.pads.rename_family(row.id, name)
            return row.id
    if len(rows) >= MOST_FAMILIES:
        raise Refusal(f"You can keep {MOST_FAMILIES} families. Forget one first, or leave the name empty.")
    return store.pads.add_family(keeper, name)


def rename(visit: Visit, family: int, typed_name: str) -> None:
    name = _checked(typed_name)
    if name and any(names.key(row.name) == names.key(name) and row.id != family for row in _rows(visit)):
        raise Refusal(f"You have another family called {quoted(name)}. Choose another name.")
    visit.hall.store.pads.rename_family(find(visit, family).id, name)


def forget(visit: Visit, family: int) -> None:
    visit.hall.store.pads.remove_family(find(visit, family).id)


def _rows(visit: Visit) -> list[FamilyRow]:
    return visit.hall.store.pads.families(visit.player.id) if visit.player else []


def _checked(typed_name: str) -> str:
    name = names.clean(typed_name)
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A family's name can have {LONGEST_NAME} characters at most.")
    return name


def caught_up(visit: Visit, then: Callable[[], T]) -> Job | T:
    """Do something that needs the player's pads, after noting any that are from before there were families."""
    store = visit.hall.store
    waiting = store.pads.to_note(visit.player.id, NOTED_AT_ONCE) if visit.player else []
    if not waiting:
        return then()

    def finish(notes: Sequence[Notes]) -> Job | T:
        with store.transaction():
            for game, taken in zip(waiting, notes, strict=True):
                pad = store.pads.get(game)
                if pad and not pad.noted:  # It may have been played on meanwhile.
                    pad_notes.save_an_old_pad(store, game, taken)
        return caught_up(visit, then)

    return Job(partial(_notes_on_each, stored_games(store, waiting)), finish, "review")


def _notes_on_each(games: Sequence[StoredGame]) -> list[Notes]:
    return [pad_notes.notes_on(game.replayed(), len(game.moves)) for game in games]
