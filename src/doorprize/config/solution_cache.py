"""Keeps the odds of each set of rules on disk: the tables that are shipped, and a cache of the others."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from doorprize.games.errors import Refusal
from doorprize.games.game import SolutionCache

from . import folders
from .files import write_atomically

SHIPPED = Path(__file__).with_name("solved")
# Beyond either limit, the cache drops the tables that were read longest ago.
MOST_FILES = 200
MOST_BYTES = 200 * 2**20


class NotFetched(Exception):
    """A shipped table has yet to arrive. That happens only on a static site, which fetches them late."""


class Disk(SolutionCache):
    def __init__(self) -> None:
        self.on_their_way: Collection[str] = ()  # the names of shipped tables that may not be there yet
        self.most_bytes = MOST_BYTES

    def read(self, name: str, most: int) -> bytes:
        """Return up to `most` bytes of a table, or none if it is neither shipped nor cached."""
        if name in self.on_their_way and not (SHIPPED / name).exists():
            raise NotFetched(name)
        for folder in (SHIPPED, folders.solved()):
            with suppress(OSError), (folder / name).open("rb") as file:
                if folder != SHIPPED:
                    _mark_as_read(folder / name)
                return file.read(most)
        return b""

    def write(self, name: str, data: bytes) -> None:
        """Cache a table if that can be done. A failure is ignored, since the table in memory is still good."""
        with suppress(Refusal, OSError):
            write_atomically(folders.solved() / name, data)
            _drop_oldest_tables(self.most_bytes)


def _mark_as_read(path: Path) -> None:
    with suppress(OSError):
        os.utime(path)


def _drop_oldest_tables(most_bytes: int) -> None:
    stats = {path: path.stat() for path in folders.solved().glob("*.table")}
    newest_first = sorted(stats, key=lambda path: stats[path].st_mtime_ns, reverse=True)
    total_bytes = 0
    for number, path in enumerate(newest_first, 1):
        total_bytes += stats[path].st_size
        if total_bytes > most_bytes or number > MOST_FILES:
            path.unlink()


DISK = Disk()
