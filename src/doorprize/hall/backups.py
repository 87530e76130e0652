"""Making a backup, and restoring one once its games are known to be sound."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from doorprize.config import folders
from doorprize.games.errors import Refusal
from doorprize.games.game import Progress
from doorprize.games.words import count, listed
from doorprize.store import copies, restore
from doorprize.store.games import GameRow

from .hall import Hall
from .table import records
from .table.loading import unplayed

REPLACED = "doorprize-replaced-"  # begins the name of a database that a restore has put aside
AT_A_TIME = 200  # games read from a backup
MOST_NAMED = 5  # damaged games, in a message


class DamagedGames(Refusal):
    """The backup is whole as a database, but some of its games could not have been played."""


def back_up(hall: Hall, given: str) -> Path:
    """Copy the database to the file given, or into the folder given. Returns the copy's path."""
    target = folders.expanded(given)
    names_a_folder = given.endswith(("/", "\\"))
    if target.is_dir() or names_a_folder:
        target /= f"doorprize-{hall.calendar.now():%Y-%m-%d-%H%M%S}.db"
    if target.exists():
        raise Refusal(f"{target} already exists. Give a new name, or a folder.")
    if names_a_folder:
        with suppress(OSError):
            target.parent.mkdir(exist_ok=True)
    if not target.parent.is_dir():
        raise Refusal(f"There is no folder {target.parent}.")
    copies.back_up(hall.store, target)
    return target


@dataclass
class Restoration:
    """A backup that has been checked, and can now take the database's place."""

    trial: restore.Trial
    games: int
    games_replaced: int | None  # None if the present database is too damaged to count them
    realms_lost: Sequence[str] = ()  # those that have games here, and none in the backup

    @property
    def games_in_words(self) -> str:
        return count(self.games, "game")

    @property
    def replaced_in_words(self) -> str:
        if self.games_replaced is None:
            return "the damaged database that is here"
        if self.games_replaced == 1:
            return "the 1 game that is here"
        return f"the {self.games_replaced:,} games that are here"

    def __str__(self) -> str:
        if self.games_replaced == 0:
            return f"The backup has {self.games_in_words}. There are none here to replace."
        said = f"The backup's {self.games_in_words} will replace {self.replaced_in_words}."
        if self.realms_lost:
            realms = listed(self.realms_lost, "or")
            said += f" The backup has no {realms} games, so you would lose those players too."
        return said

    def carry_out(self) -> Path | None:
        """Restore the backup. Returns where the database that it replaced is now kept, if there was one."""
        aside = folders.database().with_name(f"{REPLACED}{datetime.now():%Y-%m-%d-%H%M%S-%f}.db")
        restore.swap_in(self.trial, folders.database(), aside)
        return aside if aside.exists() else None


@contextmanager
def restoring(
    backup: Path, *, realm: str | None = None, replay: bool = True, progress: Progress = lambda done: None
) -> Iterator[Restoration]:
    """Check a backup, while nobody else can use the database. Nothing changes unless it is then carried out.

    It opens no hall, since the database may be damaged. Given a `realm`, it counts only that realm's games.
    """
    database = folders.database()
    if backup.is_dir():
        raise Refusal(f"{backup} is a folder. Name one of the backups in it.")
    if not backup.exists():
        raise Refusal(f"There is no file {backup}.")
    with restore.sole_use(database), restore.trial_copy(backup, database) as trial:
        in_all = restore.count_games(trial.store.path) or 0
        games = restore.count_games(trial.store.path, realm) or 0
        if in_all and not games:
            raise Refusal(
                f"{backup} is a backup of a server or a door, and has no games that can be played here. "
                f"{restore.UNCHANGED}"
            )
        # What a restore replaced must go back as it was, even if one of its games was already damaged.
        if replay and not backup.name.startswith(REPLACED):
            _check_games(trial, backup, lambda checked: progress(min(checked / max(in_all, 1), 1)))
        lost = [] if realm else _realms_lost(database, trial.store.path)
        yield Restoration(trial, games, restore.count_games(database, realm), lost)


def _realms_lost(database: Path, backup: Path) -> list[str]:
    return [
        realm
        for realm in ("server", "door")
        if restore.count_games(database, realm) and not restore.count_games(backup, realm)
    ]


def _check_games(trial: restore.Trial, backup: Path, report: Callable[[int], None]) -> None:
    damaged: list[int] = []
    checked = 0
    last_id = 0
    while rows := trial.store.games.after(last_id, AT_A_TIME):
        damaged += [row.id for row in rows if not _is_sound(trial, row)]
        checked += len(rows)
        last_id = rows[-1].id
        report(checked)
    if not damaged:
        return
    named = [str(game) for game in damaged[:MOST_NAMED]]
    if len(damaged) > MOST_NAMED:
        named.append(f"{len(damaged) - MOST_NAMED:,} more")
    games = "game" if len(damaged) == 1 else "games"
    raise DamagedGames(
        f"{backup} is damaged: the moves of {games} {listed(named)} could not have been played. {restore.UNCHANGED}"
    )


def _is_sound(trial: restore.Trial, row: GameRow) -> bool:
    """Does the game replay, on the dice that its secret gives, and is it over just if it is stored as over?"""
    games = trial.store.games
    try:
        game = unplayed(row, games.seats(row.id))
        moves = games.moves(row.id)
        # A checksum has already shown every move to be as it was saved, and working the dice out again is slow.
        if trial.sealed or row.terms.real_dice or row.terms.practice:
            game.replay(moves)
        elif not records.check_chance(game, moves, games.secret(row.id)).sound:
            return False
    except (ValueError, LookupError, TypeError, AttributeError):  # Damage can put anything in any column.
        return False
    return game.over == bool(row.ended)
