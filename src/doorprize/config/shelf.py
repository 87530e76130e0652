"""Solved games on disk: those that are shipped, and the cache."""

from contextlib import suppress
from pathlib import Path

from doorprize.games.errors import Refusal
from doorprize.games.game import Shelf

from . import folders
from .files import write_atomically

SHIPPED = Path(__file__).with_name("solved")


class Disk(Shelf):
    def read(self, name: str, most: int) -> bytes:
        for folder in (SHIPPED, folders.solved()):
            with suppress(OSError), (folder / name).open("rb") as file:
                return file.read(most)
        return b""

    def write(self, name: str, data: bytes) -> None:
        with suppress(Refusal):  # with nowhere to keep it, an answer is still good
            write_atomically(folders.solved() / name, data)


DISK = Disk()
