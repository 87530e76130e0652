from benchmarks.kills import torture
from benchmarks.migration import migrate_and_kill


def test_every_move_shown_survives_kill_9_of_doors_and_a_server(home):
    found = torture(home, migration_kills=3, door_kills=6, server_kills=2, old_games=200)
    assert found["of them at doors"] >= 60
    assert found["of them in groups, over days"] >= 20
    assert found["moves shown"] >= 100
    assert (found["moves missing"], found["databases damaged"]) == (0, 0)


def test_a_migration_that_is_killed_leaves_the_old_database_and_is_done_next_time(home):
    left, _, whole = migrate_and_kill(home, 2000)
    assert ("CHANGED" in left.values(), whole) == (False, True)
