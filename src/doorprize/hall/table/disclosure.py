"""What may be told of a game, and when: its secret, the hash of that, and its record."""

from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.games.page import Json
from doorprize.store.games import GameRow

from ..calendar import Calendar
from . import chance, ranking
from .records import FORMAT


def is_provable(row: GameRow) -> bool:
    """Do the game's dice, or its deal, follow from its secret?"""
    return not (row.terms.real_dice or row.terms.practice)


def is_withheld(row: GameRow, calendar: Calendar) -> bool:
    """Might others still be playing the same deal, so that only the game's own players may see it?"""
    if row.contest:
        return row.withheld_until > calendar.clock()
    if row.terms.watchers != "players" or not row.daily:
        return False
    return row.daily >= calendar.today()


def until_when(row: GameRow) -> str:
    """End a sentence about a game that is withheld, such as "It can be shared ..."."""
    return "once everyone has played the challenge" if row.contest else "once the day is over"


def revealed(row: GameRow, game: AnyGame, secret: bytes, calendar: Calendar) -> str | None:
    """Return the secret in hex, once showing it can do no harm."""
    if game.over and is_provable(row) and not is_withheld(row, calendar):
        return secret.hex()
    return None


def record(row: GameRow, game: AnyGame, secret: bytes, calendar: Calendar) -> Json:
    """Make the game's record, or refuse if that would give an answer away."""
    if is_withheld(row, calendar):
        raise Refusal(
            f"Others may still be playing that game, so its record is withheld. Ask again {until_when(row)}."
        )
    if game.hides and not game.over:
        raise Refusal("That game is not over, and its record holds the answer. Finish it or give up first.")
    return {
        "format": FORMAT,
        "game": game.kind,
        "players": list(game.names),
        **game.record_keys,
        "id": row.id,
        "started": row.started,
        "ended": row.ended,
        "daily": row.daily,
        "ranked": not ranking.why_not(row, calendar),
        "coached": bool(row.coached),
        "real_dice": row.terms.real_dice,
        "forfeits": {str(seat): cause for seat, cause in game.forfeits.items()},
        "commitment": None if row.terms.real_dice else chance.commitment(secret),
        "secret": revealed(row, game, secret, calendar),
        "moves": game.recorded_moves,
    }
