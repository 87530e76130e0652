"""Links to give to other people, and their QR codes."""

from doorprize.games.errors import Refusal

from .. import codes
from ..hall import Hall, NoSuchGame
from ..table import disclosure
from ..table.table import Table

WATCH_LENGTH = 16  # letters: 69 bits


def address(hall: Hall, path: str) -> str | None:
    """Return the full address of a page, or None if this installation does not know how others reach it."""
    return f"{hall.address}/{path}" if hall.address else None


def share(hall: Hall, table: Table) -> str:
    """Return the code with which anyone may watch this game, and see its review."""
    if table.withheld:
        raise Refusal(f"This game can be shared {disclosure.until_when(table.row)}.")
    with hall.store.transaction():
        table.refresh()
        code = table.row.link
        if not code:
            code = codes.new(WATCH_LENGTH)
            hall.store.games.share(table.id, code)
    return code


def shared_game(hall: Hall, code: str) -> int:
    game = hall.store.games.shared_as(codes.read(code))
    if not game:
        raise NoSuchGame("No game is shared by that link. Check that all of it was copied.")
    return game


def qr_code(text: str) -> list[str]:
    """Draw a QR code as rows of "#" and ".", with a blank border."""
    import segno

    rows = segno.make_qr(text, error="l").matrix_iter(border=2)
    return ["".join("#" if dot else "." for dot in row) for row in rows]
