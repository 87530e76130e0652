"""Killing `doorprize restore`, which must leave the whole of one database, and must never lose the old one."""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from benchmarks.kills.files import contents, copy_files, kill_soon_after
from tests.support.process import DOORPRIZE

SET_ASIDE = "doorprize-replaced-*.db"
# These are written as the old database is set aside, just before the swap, and as the backup is checked.
SIGNS = (f"{SET_ASIDE}.part", SET_ASIDE, "restoring-*")
# With so small a cache, SQLite writes part of the change to the disk before the process dies.
DIE_WHILE_WRITING = """
import os, sqlite3, sys
sqlite3.connect(sys.argv[1]).executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM moves WHERE number < 9;")
os._exit(0)
"""


def kill_restores(database, backup, kills, luck):
    """Return the counts. Each restore is into a copy of the database's files, just as the other kills left them."""
    old = contents(database)
    with _copy_in_a_new_home(database) as copy:
        _restore_to_the_end(backup, copy.parent)
        new = contents(copy)
    assert new != old, "The backup must differ from the database, or a mixture of them could not be told."

    counts = Counter()
    for number in range(kills):
        with _copy_in_a_new_home(database) as copy:
            home = copy.parent
            if number % 2 == 0:
                subprocess.run([sys.executable, "-c", DIE_WHILE_WRITING, copy], check=True)
            sign = SIGNS[number % len(SIGNS)]
            counts["kills during a restore"] += kill_soon_after([_restore(backup, home)], home, sign, luck)
            left = contents(copy)
            counts["restores that left the old database"] += left == old
            counts["restores that left the new one"] += left == new
            counts["restores that left neither"] += left not in (old, new)

            # Whoever finds their restore cut short runs it again, which must not cost them the old database.
            _restore_to_the_end(backup, home)
            set_aside = [contents(path) for path in home.glob(SET_ASIDE)]
            is_safe = old in set_aside and all(each in (old, new) for each in set_aside)
            counts["restores that lost or spoilt what was set aside"] += not is_safe
            counts["restores that went wrong when run again"] += contents(copy) != new
    return counts


@contextmanager
def _copy_in_a_new_home(database):
    with tempfile.TemporaryDirectory() as home:
        yield copy_files(database, Path(home))


def _restore(backup, home):
    # Replaying the backup's games writes nothing, and would take most of the time.
    command = [*DOORPRIZE, "restore", backup, "--yes", "--with-damaged-games"]
    return subprocess.Popen(
        command, stdout=subprocess.DEVNULL, env={**os.environ, "DOORPRIZE_HOME": str(home)}
    )


def _restore_to_the_end(backup, home):
    assert _restore(backup, home).wait() == 0
