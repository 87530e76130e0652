"""Screens for a board to show: the score bulletins, and the sysop's welcome. CP437, CR LF and 79 columns."""

from pathlib import Path

from doorprize.config import files, folders
from doorprize.hall.hall import Hall
from doorprize.hall.lobby.news import greeting
from doorprize.hall.people.visit import Visit
from doorprize.hall.scores import summary
from doorprize.terminal.kit.bulletin import Row, bulletin
from doorprize.terminal.kit.canvas import BAR
from doorprize.terminal.kit.painter import attributes
from doorprize.terminal.kit.text import encode

# Hosts expand |07 and @HANGUP@ in the files that they show, so a name may hold neither sign.
_DISARMED = bytes.maketrans(b"|@", b"!a")


def usual_folder(hall: Hall) -> Path:
    return folders.folder("data") / folders.expanded(hall.settings.door.bulletins or "bulletins")


def write_bulletins(hall: Hall, folder: Path | None = None) -> list[Path]:
    folder, written = folder or usual_folder(hall), []
    for name, scores in (("scores", summary.this_month), ("halloffame", summary.hall_of_fame)):
        rows = bulletin(scores(hall, "door"), hall.settings.door.board, [f"As of {hall.calendar.today()}"])
        for suffix in ("ans", "asc"):
            written.append(folder / f"{name}.{suffix}")
            files.write_atomically(written[-1], printed(rows, "cp437", colour=suffix == "ans"))
    return written


def for_a_caller(visit: Visit, charset: str, *, colour: bool) -> bytes:
    scores, board = summary.this_month(visit.hall, "door"), visit.hall.settings.door.board
    return printed(bulletin(scores, board, greeting(visit)), charset, colour=colour)


def printed(rows: list[Row], charset: str, *, colour: bool) -> bytes:
    def run(text: str, ink: int) -> bytes:
        return (attributes(ink) if colour else b"") + encode(text, charset).translate(
            None if ink == BAR else _DISARMED
        )

    lines = [b"".join(run(*each) for each in row) for row in rows]
    return b"".join((line + b"\x1b[0m" if colour else line.rstrip()) + b"\r\n" for line in lines)


def welcome(hall: Hall, charset: str, *, colour: bool) -> bytes:
    """Raises a `Refusal` if the sysop's file cannot be read."""
    if not (given := hall.settings.door.welcome):
        return b""
    path = folders.folder("data") / folders.expanded(given)
    if not colour and not (path := path.with_suffix(".asc")).exists():
        return b""
    text = files.read_text(path, files.SMALL_FILE, files.DROPPED)
    text = text.removesuffix("\n") + "\n" if text else ""  # the prompt has a line of its own
    return text.replace("\u00a0", " ").replace("\n", "\r\n").encode(charset, "replace")
