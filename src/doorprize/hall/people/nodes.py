"""One caller, one node at a time."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from doorprize.config import folders
from doorprize.games.errors import Refusal
from doorprize.store.lock import exclusive

from .. import names


@contextmanager
def only_node(alias: str) -> Iterator[None]:
    path = folders.folder("data") / "nodes" / hashlib.sha256(names.key(alias).encode()).hexdigest()[:16]
    with exclusive(path) as alone:
        if not alone:
            raise Refusal("You are already playing on another node. Leave that one first.")
        yield
