"""Contests on a site with no server, where a link carries the secret and everyone's moves. It is all on trust."""

import base64
import json
import zlib
from typing import NamedTuple

from doorprize.games import names
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.games.listing import MOST_IN_A_CONTEST
from doorprize.store.games import SeatRow

from ..hall import Hall
from ..people.visit import Visit
from ..table.chance import SECRET_BYTES
from ..table.table import Table
from . import contests

LARGEST = 40_000  # bytes, once a link is unpacked
BROKEN = "That link is not a whole challenge. Check that all of it was copied."


class Run(NamedTuple):
    """One player's finished game. Its moves leave out the dice, which follow from the secret."""

    name: str
    moves: list[str]


class Carried(NamedTuple):
    kind: str
    secret: bytes
    runs: list[Run]


def may_be_sent(hall: Hall, table: Table) -> bool:
    return bool(hall.public_secret and table.listing.side_by_side and not table.row.daily)


def pack(hall: Hall, table: Table, own_name: str) -> str:
    """Write a finished game, and those that it has been compared with, as text that can go in a link."""
    runs = [_run_of(own_name, table.game), *_rivals_runs(hall, table)]
    packed = zlib.compress(json.dumps([table.row.kind, runs], separators=(",", ":")).encode(), 9)
    return base64.urlsafe_b64encode(hall.store.games.secret(table.id) + packed).decode().rstrip("=")


def unpack(text: str) -> Carried:
    """Read a link's text, and check that each game in it can be played to its end."""
    try:
        data = base64.urlsafe_b64decode(text + "==")
        kind, given = json.loads(zlib.decompressobj().decompress(data[SECRET_BYTES:], LARGEST))
        runs = [Run(names.clean(name) or "A friend", list(moves)) for name, moves in given]
        carried = Carried(kind, data[:SECRET_BYTES], runs)
        is_sound = GAMES[kind].side_by_side and 0 < len(runs) <= MOST_IN_A_CONTEST
        if is_sound and all(_is_a_whole_game(carried, run) for run in runs):
            return carried
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, zlib.error, Refusal):
        pass
    raise Refusal(BROKEN)


def own_game(visit: Visit, carried: Carried) -> int | None:
    """Find the game that the player has already begun on these dice."""
    row = visit.hall.store.games.with_secret(visit.player_id or 0, carried.secret)
    return row.id if row and row.kind == carried.kind else None


def take_up(visit: Visit, carried: Carried, own_name: str) -> int:
    """Store the games in a link beside the player's own, which is begun if need be. Returns its ID."""
    hall = visit.hall
    with hall.store.transaction():
        player = visit.stored()
        if game := own_game(visit, carried):
            own = hall.table(game)
            hall.store.contests.enter(own.id, own.row.contest or own.id, withheld_until=0)
            own.refresh()
        else:
            visit.check_room_for_a_game()
            seat = SeatRow(own_name or visit.name, player.id)
            own = contests.begin_game(hall, carried.kind, seat, carried.secret, None, until=0)

        rivals = _rivals_runs(hall, own)
        known = [_run_of(own_name, own.game), _run_of(own.game.names[0], own.game), *rivals]
        new = [run for run in carried.runs if run not in known]
        for run in new[: MOST_IN_A_CONTEST - 1 - len(rivals)]:
            table = contests.begin_game(
                hall, carried.kind, SeatRow(run.name), carried.secret, own.row.contest, until=0
            )
            table.play(0, run.moves)
    return own.id


def _rivals_runs(hall: Hall, table: Table) -> list[Run]:
    games = [hall.table(entry.game.id).game for entry in contests.rivals_of(hall, table.row)]
    return [_run_of(game.names[0], game) for game in games]


def _run_of(name: str, game: AnyGame) -> Run:
    return Run(name, [game.chance if move.split()[0] == game.chance else move for move in game.moves])


def _is_a_whole_game(carried: Carried, run: Run) -> bool:
    game = GAMES[carried.kind].unplayed()
    game.submit(run.moves, carried.secret)
    return game.over and _run_of(run.name, game) == run
