"""Solved games on disk: those that are shipped, and the cache."""

import os
from contextlib import suppress
from pathlib import Path

from doorprize.games.errors import Refusal
from doorprize.games.game import SolutionCache

from . import folders
from .files import write_atomically

SHIPPED = Path(__file__).with_name("solved")
MOST_FILES, MOST_BYTES = 200, 200 * 2**20  # in the cache; those that were read longest ago go first


class Disk(SolutionCache):
    def read(self, name: str, most: int) -> bytes:
        for folder in (SHIPPED, folders.solved()):
            with suppress(OSError), (folder / name).open("rb") as file:
                with suppress(OSError):
                    os.utime(folder / name) if folder != SHIPPED else None
                return file.read(most)
        return b""

    def write(self, name: str, data: bytes) -> None:
        with suppress(Refusal, OSError):  # with nowhere to keep it, an answer is still good
            write_atomically(folders.solved() / name, data)
            size, tables = 0, [(path.stat(), path) for path in folders.solved().glob("*.table")]
            for number, (facts, path) in enumerate(sorted(tables, key=lambda each: -each[0].st_mtime_ns)):
                if (size := size + facts.st_size) > MOST_BYTES or number >= MOST_FILES:
                    path.unlink()


DISK = Disk()
