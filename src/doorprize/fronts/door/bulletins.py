"""Score bulletins for the board to show: CP437, CR LF and 79 columns, with colour and without."""

from pathlib import Path

from doorprize.config import folders
from doorprize.config.files import write_atomically
from doorprize.games.page import Page
from doorprize.hall.hall import Hall
from doorprize.hall.scores import leaders
from doorprize.terminal.kit.canvas import BAR, FAINT, TEXT, WIDTH
from doorprize.terminal.kit.layout import lay_out
from doorprize.terminal.kit.painter import attributes
from doorprize.terminal.kit.text import clip, encode, pad

# Hosts expand |07 and @HANGUP@ in the files that they show, so a name may hold neither sign.
_DISARMED = bytes.maketrans(b"|@", b"!a")


def usual_folder(hall: Hall) -> Path:
    return folders.folder("data") / folders.expanded(hall.settings.door.bulletins or "bulletins")


def write_bulletins(hall: Hall, folder: Path | None = None) -> list[Path]:
    folder = folder or usual_folder(hall)
    pages = {"scores": leaders.this_month(hall, "door"), "halloffame": leaders.hall_of_fame(hall, "door")}
    files = {
        folder / f"{name}.{suffix}": _bulletin(hall, page, colour=suffix == "ans")
        for name, page in pages.items()
        for suffix in ("ans", "asc")
    }
    for path, data in files.items():
        write_atomically(path, data)
    return list(files)


def _bulletin(hall: Hall, page: Page, *, colour: bool) -> bytes:
    title = " - ".join(filter(None, (hall.settings.door.board, "DOORPRIZE", page.title)))
    lines = [
        (pad(f"  {clip(title, WIDTH - 4)}", WIDTH if colour else 0), BAR),
        ("", TEXT),
        *((line and f"  {line}", ink) for line, ink in lay_out(page, WIDTH - 4)),
        ("", TEXT),
        (f"  As of {hall.calendar.today()}", FAINT),
    ]
    encoded = [
        (encode(line, "cp437").translate(None if ink == BAR else _DISARMED), ink) for line, ink in lines
    ]
    return b"".join(
        (attributes(ink) + line + b"\x1b[0m" if colour and line else line) + b"\r\n" for line, ink in encoded
    )
