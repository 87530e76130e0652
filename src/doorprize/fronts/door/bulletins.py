"""Screens for a board to show: the score bulletins, and the sysop's welcome.

They have CR LF line ends, and a bulletin is in CP437 and no wider than 79 columns.
"""

from pathlib import Path

from doorprize.config import files, folders
from doorprize.hall.hall import Hall
from doorprize.hall.lobby.greeting import greeting
from doorprize.hall.people.visit import Visit
from doorprize.hall.scores import news, summary
from doorprize.terminal.kit.bulletin import Row, bulletin, news_bulletin
from doorprize.terminal.kit.canvas import BAR
from doorprize.terminal.kit.painter import RESET, attributes
from doorprize.terminal.kit.text import encode

# Hosts obey codes such as |07 and @HANGUP@ in the files that they show, so a name may hold neither sign.
_WITHOUT_HOST_CODES = bytes.maketrans(b"|@", b"!a")
_BULLETINS = {"scores": summary.this_month, "halloffame": summary.hall_of_fame}


def usual_folder(hall: Hall) -> Path:
    """Return the folder for bulletins. A relative path in the settings starts from the data folder."""
    return folders.folder("data") / folders.expanded(hall.settings.door.bulletins or "bulletins")


def write_bulletins(hall: Hall, folder: Path | None = None) -> list[Path]:
    """Write each bulletin with colour and without, and return the files' paths."""
    if folder is None:
        folder = usual_folder(hall)
    foot = [f"Updated {hall.calendar.today()}"]
    board = hall.settings.door.board
    screens = {name: bulletin(summarise(hall, "door"), board, foot) for name, summarise in _BULLETINS.items()}
    screens["news"] = news_bulletin(news.edition(hall, "door", dated=True), board)
    written = []
    for name, rows in screens.items():
        for suffix, colour in (("ans", True), ("asc", False)):
            path = folder / f"{name}.{suffix}"
            files.write_atomically(path, printed(rows, "cp437", colour=colour))
            written.append(path)
    return written


def for_a_caller(visit: Visit, charset: str, *, colour: bool) -> bytes:
    """Return this month's bulletin, with the caller's own news at its foot."""
    scores = summary.this_month(visit.hall, "door")
    rows = bulletin(scores, visit.hall.settings.door.board, greeting(visit))
    return printed(rows, charset, colour=colour)


def printed(rows: list[Row], charset: str, *, colour: bool) -> bytes:
    """Turn a bulletin's rows into the bytes to send or save."""
    return b"".join(_printed_row(row, charset, colour) + b"\r\n" for row in rows)


def _printed_row(row: Row, charset: str, colour: bool) -> bytes:
    line = b""
    for text, ink in row:
        data = encode(text, charset)
        if ink != BAR:  # The title bar holds only the sysop's own words.
            data = data.translate(_WITHOUT_HOST_CODES)
        if colour:
            line += attributes(ink)
        line += data
    if colour:
        return line + RESET
    return line.rstrip()


def welcome(hall: Hall, charset: str, *, colour: bool) -> bytes:
    """Return the sysop's welcome screen, if there is one. Raises a `Refusal` if its file cannot be read."""
    given = hall.settings.door.welcome
    if not given:
        return b""
    path = folders.folder("data") / folders.expanded(given)
    if not colour:
        path = path.with_suffix(".asc")
        if not path.exists():
            return b""
    text = files.read_text(path, files.SMALL_FILE, files.DROPPED)
    if text and not text.endswith("\n"):
        text += "\n"  # The prompt that follows needs a line of its own.
    text = text.replace("\u00a0", " ")  # In CP437 a no-break space is 0xFF, which telnet would swallow.
    return text.replace("\n", "\r\n").encode(charset, "replace")
