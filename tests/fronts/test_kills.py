from benchmarks.kills import FAULTS, Kills, torture
from benchmarks.migration import migrate_and_kill


def test_all_that_was_shown_survives_kill_9_of_doors_a_server_and_a_restore(home):
    found = torture(home, Kills(migrations=3, doors=9, servers=2, restores=1), "1.1.0", old_games=200)
    assert found["of them at doors"] >= 60
    assert found["of them in groups, over days"] >= 20
    assert found["moves shown"] >= 100
    assert found["of them corrections to a score sheet"] >= 5
    assert found["messages shown at doors"] >= 3
    assert found["messages shown on the page"] >= 20
    assert dict.fromkeys(FAULTS, 0).items() <= found.items()


def test_a_migration_that_is_killed_leaves_the_old_database_and_is_done_next_time(home):
    left, _, whole = migrate_and_kill(home, 2000)
    assert ("CHANGED" in left.values(), whole) == (False, True)
