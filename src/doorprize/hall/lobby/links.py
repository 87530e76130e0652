"""Links to give to other people, and their QR codes."""

from doorprize.games.errors import Refusal

from .. import codes
from ..hall import Hall, NoSuchGame
from ..table.table import Table

WATCH_LENGTH = 16  # letters: 69 bits


def address(hall: Hall, path: str) -> str | None:
    """None where this installation does not know how others reach it."""
    return f"{hall.address}/{path}" if hall.address else None


def share(hall: Hall, table: Table) -> str:
    """The code with which anyone may watch this game, and see its review."""
    if table.withheld:
        raise Refusal("Today's board can be shared once the day is over.")
    with hall.store.transaction():
        table.refresh()
        if not (code := table.row.link):
            hall.store.games.share(table.id, code := codes.new(WATCH_LENGTH))
    return code


def shared_game(hall: Hall, code: str) -> int:
    if not (game := hall.store.games.shared_as(codes.read(code))):
        raise NoSuchGame("No game is shared by that link. Check that all of it was copied.")
    return game


def qr_code(text: str) -> list[str]:
    """Rows of "#" and ".", with a quiet edge."""
    import segno

    return [
        "".join("#" if dot else "." for dot in row)
        for row in segno.make_qr(text, error="l").matrix_iter(border=2)
    ]
