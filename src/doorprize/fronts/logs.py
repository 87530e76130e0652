"""The log of the door and the server. It never holds a drop file, a password, a cookie or a secret."""

import logging
from contextlib import suppress
from pathlib import Path

MOST_BYTES = 5_000_000  # Beyond this the log starts anew, and one old log is kept.
_FORMAT = "%(asctime)s %(process)d %(levelname)s %(message)s"

log = logging.getLogger("doorprize")


def to_standard_error() -> None:
    _use(logging.StreamHandler())


def to_file(path: Path) -> None:
    """Log to a file, or nowhere if it cannot be written, since a door's standard error can reach the caller."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):
            if path.stat().st_size > MOST_BYTES:
                path.replace(path.with_suffix(".old.log"))
        _use(logging.FileHandler(path, encoding="utf-8", errors="replace"))
    except OSError:
        _use(logging.NullHandler())


def _use(handler: logging.Handler) -> None:
    logging.raiseExceptions = False
    # Libraries log what clients send at the lower levels, so only their errors are kept.
    logging.basicConfig(level=logging.ERROR, format=_FORMAT, handlers=[handler], force=True)
    log.setLevel(logging.INFO)
