"""One caller, one node at a time."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from ..games.errors import Refusal
from ..store.lock import exclusive
from . import names, places


@contextmanager
def only_node(alias: str) -> Iterator[None]:
    path = places.folder("data") / "nodes" / hashlib.sha256(names.key(alias).encode()).hexdigest()[:16]
    with exclusive(path) as alone:
        if not alone:
            raise Refusal("You are already playing on another node. Leave that one first.")
        yield
