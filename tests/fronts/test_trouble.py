"""A database that is locked, or cannot grow, costs nobody their place."""

import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from doorprize.config import folders
from tests.support import rigged
from tests.support.games import stored_moves
from tests.support.process import on_pty, until
from tests.support.server import Client, Server

# SQLite waits for a lock by a clock of its own, so that wait is shortened.
IMPATIENT = [
    sys.executable,
    "-c",
    "import runpy, doorprize.store.database as database; database.PATIENCE = 0.2; "
    f"runpy.run_path({rigged.__file__!r}, run_name='__main__')",
]


class ImpatientServer(Server):
    program = IMPATIENT


@contextmanager
def locked():
    with closing(sqlite3.connect(folders.database(), timeout=20)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def carry_on(far, enter=""):
    far.sees("Your turn")
    with locked():
        far.send(f"r{enter}").sees("Nothing is lost")
        said = far.pump()
        times_said = far.received.count(b"lost.")
        far.send(f"t{enter}")
        until(lambda: far.pump() and far.received.count(b"lost.") > times_said)
        far.sees("Try again")
    assert stored_moves() == []
    far.send(f"t{enter}").sees("Your turn(?!.*Try again)")
    far.send(f"r{enter}").sees("You throw|take everything")
    return said


@pytest.mark.parametrize(
    ("options", "enter"), [([], ""), (["--plain"], "\r")], ids=["full screen", "typed lines"]
)
def test_at_this_keyboard(options, enter):
    with on_pty([*IMPATIENT, "greed", "--seed", "1", *options]) as far:
        assert "is locked by another program" in carry_on(far, enter)


def test_in_the_door(tmp_path, home):
    (tmp_path / "door32.sys").write_text("0\n0\n0\nHost\n1\nAnn\nAnn\n1\n5\n1\n1\n")
    with on_pty([*IMPATIENT, "door", tmp_path, "--game", "greed"], "cp437") as far:
        assert "doorprize.db" not in carry_on(far)
    assert "is locked" in (home / "door.log").read_text()


def test_on_the_server_whose_health_says_so_too(home):
    with ImpatientServer(home) as server, server.ssh() as far:
        far.sees("Welcome")
        assert "doorprize.db" not in carry_on(far.send("g\r"))
        with closing(sqlite3.connect(folders.database())) as other:
            other.execute("BEGIN IMMEDIATE")  # as on a full disk, it can be read and not written
            assert Client(server).raw("/health")[0] == 503
        assert Client(server).raw("/health")[0] == 200
