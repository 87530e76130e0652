"""Where things are kept: the platform's usual folders, or all under DOORPRIZE_HOME."""

import os
from pathlib import Path
from typing import Literal


def folder(kind: Literal["data", "config", "cache"]) -> Path:
    """Return the folder for one kind of file. It may not exist yet."""
    if home := os.environ.get("DOORPRIZE_HOME"):
        return expanded(home).absolute()
    import platformdirs

    return Path(getattr(platformdirs, f"user_{kind}_dir")("doorprize", appauthor=False))


def expanded(path: str) -> Path:
    """Turn a path that someone typed into a `Path`, with their home folder in place of a leading ~."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - pathlib's raises for an unknown user


def database() -> Path:
    return folder("data") / "doorprize.db"


def solved() -> Path:
    """Return the folder that caches the odds worked out for house rules."""
    return folder("cache") / "solved"


def door_log() -> Path:
    return folder("data") / "door.log"


def settings() -> Path:
    return folder("config") / "settings.toml"
