"""One caller, one node at a time. The newest call wins, since a host may never tell a door of a hang-up."""

import hashlib
import os
from contextlib import suppress

from doorprize.config import folders

from .visit import Visit


class Node:
    """A call writes a random mark in its caller's file. A different mark there means that they have called again."""

    def __init__(self, visit: Visit) -> None:
        file_name = hashlib.sha256(f"{visit.key}".encode()).hexdigest()[:16]
        self._path = folders.folder("data") / "nodes" / file_name
        self._mark = os.urandom(8)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.write_bytes(self._mark)

    @property
    def taken_over(self) -> bool:
        try:
            return self._path.read_bytes() != self._mark
        except FileNotFoundError:
            return True

    def close(self) -> None:
        with suppress(OSError):
            if not self.taken_over:
                self._path.unlink()
