from benchmarks.kills import torture


def test_every_move_shown_survives_kill_9_of_doors_and_a_server(home):
    shown, missing, verdict = torture(home, door_kills=9, server_kills=3)
    assert (shown > 0, missing, verdict) == (True, 0, "ok")
