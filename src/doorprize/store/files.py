"""Making the database's files, so that those who share it can use them and nobody else can."""

import os
import stat
from contextlib import suppress
from pathlib import Path

_UNCHANGED = -1  # as an owner or a group


def create_private(path: Path) -> None:
    """Make an empty file that only its owner can read, and its group if the umask allows."""
    # Closing any handle on an open database drops this process's locks, so never touch an old file.
    if not path.exists():
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o660))


def share_like(model: Path, path: Path) -> None:
    """Give a file the owner, group and permissions of another, as far as this user is allowed to."""
    try:
        wanted = model.stat()
        found = path.stat()
    except OSError:
        return
    if hasattr(os, "chown") and (wanted.st_uid, wanted.st_gid) != (found.st_uid, found.st_gid):
        # A user who may not change the owner may still change the group.
        with suppress(OSError):
            os.chown(path, _UNCHANGED, wanted.st_gid)
        with suppress(OSError):
            os.chown(path, wanted.st_uid, _UNCHANGED)
    if wanted.st_mode != found.st_mode:
        with suppress(OSError):
            path.chmod(stat.S_IMODE(wanted.st_mode) | stat.S_IWUSR)


def flush(path: Path) -> None:
    """Wait until a file that nobody has open is on the disk."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())
