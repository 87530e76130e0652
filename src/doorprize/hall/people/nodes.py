"""One caller, one node at a time. The newest call wins, since a host may never tell a door of a hang-up."""

import hashlib
import os
from contextlib import suppress

from doorprize.config import folders

from .visit import Visit


class Node:
    def __init__(self, visit: Visit) -> None:
        self._path = (
            folders.folder("data") / "nodes" / hashlib.sha256(f"{visit.key}".encode()).hexdigest()[:16]
        )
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
