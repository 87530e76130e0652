"""Putting a backup in the database's place."""

import shutil
from contextlib import closing
from pathlib import Path

from .database import Database, StoreError, in_use
from .lock import Lock


def restore(backup: Path, path: Path, aside: Path) -> None:
    """What was there is moved `aside`. Nothing changes unless the backup is sound and nobody is playing."""
    trial = path.with_name("restoring") / path.name
    with closing(Lock(in_use(path), alone=True)) as lock:
        if lock.refused:
            raise StoreError(
                f"The database {path} is in use. Stop every game, door and server, and try again."
            )
        try:
            shutil.rmtree(trial.parent, ignore_errors=True)
            trial.parent.mkdir()
            _copy(backup, trial)
            try:
                with closing(Database(trial)) as copy:
                    copy.check()
            except StoreError as error:
                cause = str(error).replace(str(trial), str(backup)).partition(". ")[0]
                raise StoreError(f"{cause}. Nothing was restored.") from None
            # A journal left by a crash belongs to the old file, and would be played back into the new one.
            for ending in ("", "-journal"):
                if (old := Path(f"{path}{ending}")).exists():
                    old.rename(f"{aside}{ending}")
            trial.rename(path)
        finally:
            shutil.rmtree(trial.parent, ignore_errors=True)


def _copy(backup: Path, trial: Path) -> None:
    if not backup.stat().st_size:
        raise StoreError(f"{backup} is empty. Nothing was restored.")
    trial.touch(0o660)
    for ending in ("", "-journal"):
        if (source := Path(f"{backup}{ending}")).exists():
            shutil.copyfile(source, f"{trial}{ending}")
