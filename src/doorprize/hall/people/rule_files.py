"""House rules in files, which only the player whose machine this is may read or write."""

from pathlib import Path

from doorprize.config import files, folders
from doorprize.config.parsing import read_toml
from doorprize.games.errors import Refusal
from doorprize.games.listing import Sheet

from .visit import Visit


def read(visit: Visit, text: str) -> object:
    """A link will do too, from anyone."""
    if "=" in text:
        return text
    if visit.realm != "local":
        raise Refusal("That is no link to rules. One looks like base=greed&target=4000")
    return read_toml(folders.expanded(text.strip().strip("'\"")))


def write(visit: Visit, sheet: Sheet, given: str) -> Path:
    assert visit.realm == "local"
    if (path := folders.expanded(given.strip()).absolute()).exists():
        raise Refusal(f"{path} already exists. Give a new name.")
    files.write_atomically(path, sheet.toml.encode())
    return path
