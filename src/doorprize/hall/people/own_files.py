"""Saving a file, which only the player whose machine this is may do."""

from pathlib import Path

from doorprize.config import files, folders
from doorprize.games.errors import Refusal

from .visit import Visit


def write(visit: Visit, text: str, given: str) -> Path:
    """Write a new file of the name that was `given`, and return where it is."""
    assert visit.realm == "local"
    path = folders.expanded(given.strip()).absolute()
    if path.exists():
        raise Refusal(f"{path} already exists. Give a new name.")
    files.write_atomically(path, text.encode())
    return path
