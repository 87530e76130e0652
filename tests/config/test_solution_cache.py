import os

import pytest

from doorprize.config import folders, solution_cache
from doorprize.config.rulebook import solution
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.solver import library

SMALL = read_rules({"target": 600})


def cached():
    return folders.solved() / library.file_name(SMALL)


@pytest.fixture(autouse=True)
def solves(monkeypatch):
    """Asks for the table as a new process would, and says whether it had to be solved."""

    def ask(**options):
        monkeypatch.setattr(library, "_loaded", {})
        progress = []
        chance = solution(SMALL, progress.append, **options).start(0, 0, 0)
        assert not progress or progress[-1] == 1
        return bool(progress), chance

    return ask


def test_a_table_is_solved_once_unless_asked_afresh(solves):
    first, second, fresh = solves(), solves(), solves(fresh=True)
    assert (first[0], second[0], fresh[0]) == (True, False, True)
    assert first[1] == pytest.approx(second[1], abs=1e-15)
    assert list(cached().parent.iterdir()) == [cached()]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-8],
        lambda data: data[:-1] + b"\x01",
        lambda data: bytes(32) + data[32:],
    ],
    ids=["empty", "cut short", "one byte changed", "for other rules"],
)
def test_a_damaged_or_stale_cache_is_rebuilt(solves, spoil):
    solves()
    path = cached()
    path.write_bytes(spoil(path.read_bytes()))
    assert (solves()[0], solves()[0]) == (True, False)


def test_with_nowhere_to_cache_it_the_answer_still_comes(solves, home):
    (home / "solved").write_text("in the way")
    assert 0 < solves()[1] < 1


def test_the_cache_drops_what_was_read_longest_ago(monkeypatch):
    monkeypatch.setattr(solution_cache.DISK, "most_bytes", 25)
    for age, name in enumerate("ab"):
        solution_cache.DISK.write(f"{name}.table", bytes(10))
        os.utime(folders.solved() / f"{name}.table", (age, age))
    solution_cache.DISK.read("a.table", 10)
    solution_cache.DISK.write("c.table", bytes(10))
    assert sorted(path.stem for path in folders.solved().iterdir()) == ["a", "c"]
