"""Each way in which a solve can fail is named truly, and one that was only cut short can be tried again."""

import sys

import pytest

from doorprize.config.settings import ServerSettings
from doorprize.config.solution_cache import DISK
from doorprize.fronts import solver
from doorprize.games.catalogue import USUAL
from doorprize.games.errors import Refusal
from doorprize.games.greed.solver import library
from doorprize.hall import backlog
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import solving
from tests.support.games import sit

# The real solver's program, in which the work itself is replaced by one statement.
PROGRAM = """
import os, resource, signal, sys
from doorprize.fronts import solver
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
def in_turn(game):
    yield 0
    {statement}
solver.in_turn = in_turn
solver._solve(*sys.argv[1:])
"""
KILL = "os.kill(os.getpid(), signal.SIGKILL)"
SOLVE = "yield from game.solving()"


@pytest.fixture(autouse=True)
def one_solve_a_day(hall, clock, monkeypatch):
    monkeypatch.setattr(library, "_loaded", {})
    monkeypatch.setattr(backlog, "monotonic", clock)
    hall.settings = hall.settings._replace(server=ServerSettings(solves_per_day=1))
    hall.backlog.begin = lambda: None


@pytest.fixture
def run_solver(hall, monkeypatch):
    def run(statement):
        def command(game):
            return [sys.executable, "-c", PROGRAM.format(statement=statement), game.kind, game.stored_rules]

        monkeypatch.setattr(solver, "_command", command)
        hall.backlog.work_now(solver._in_a_process)

    return run


def ask(hall, address="ann", target=300):
    visit = Visit(hall, "server")
    visit.address = address
    return solving.ask(visit, USUAL.unplayed({"target": target}, DISK))


def refusal(hall, address="ann", target=300):
    with pytest.raises(Refusal) as caught:
        ask(hall, address, target)
    return str(caught.value)


def fail_with(hall, error):
    def steps(game):
        yield 0
        raise error

    hall.backlog.work_now(steps)


def interrupt(hall):
    fail_with(hall, backlog.Interrupted(solver.KILLED))


@pytest.mark.parametrize(
    ("statement", "cause", "logged"),
    [
        (KILL, solver.KILLED, "signal 9"),
        ("os.kill(os.getpid(), signal.SIGTERM)", solver.KILLED, "signal 15"),
        ("raise MemoryError", backlog.OUT_OF_MEMORY, "memory"),
    ],
)
def test_a_solve_that_was_cut_short_is_tried_again_at_no_cost(
    hall, run_solver, caplog, statement, cause, logged
):
    ask(hall)
    run_solver(statement)
    assert refusal(hall).startswith(f"{cause} Ask again to have another try.")
    assert logged in caplog.text
    assert ask(hall) == solving.Wait(0, 0)
    run_solver(SOLVE)
    assert ask(hall) is None
    assert "only 1 set of rules a day" in refusal(hall, target=350)


@pytest.mark.parametrize(
    ("statement", "cause", "logged"),
    [
        ("1 / 0", backlog.CRASHED, "ZeroDivisionError"),
        ("os.abort()", backlog.CRASHED, "signal 6"),
        ("os._exit(3)", backlog.CRASHED, "status 3"),
        ("os.kill(os.getpid(), signal.SIGXCPU)", solver.TOO_LONG, "signal"),
        ("solver.FORESEEN = solver.LONGEST = 0; yield 0.5", solver.TOO_LONG, "too long"),
    ],
)
def test_other_failures_are_named_and_not_soon_tried_again(
    hall, clock, run_solver, caplog, statement, cause, logged
):
    ask(hall)
    run_solver(statement)
    assert refusal(hall).startswith(cause)
    assert logged in caplog.text
    clock.now += backlog.RETRY - 1
    assert refusal(hall, "bo").startswith(cause)
    clock.now += 1
    assert ask(hall, "bo")


def test_the_host_learns_why_a_table_was_not_saved_and_the_player_sees_no_path(
    hall, home, run_solver, caplog
):
    (home / "solved").write_text("A file is where the folder should be.")
    ask(hall)
    run_solver(SOLVE)
    assert refusal(hall).startswith(backlog.NOT_SAVED)
    assert str(home) not in refusal(hall)
    assert f"Cannot write {home / 'solved'}" in caplog.text


def test_a_solver_that_cannot_be_started_can_be_asked_for_again(hall, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    ask(hall)
    hall.backlog.work_now(solver._in_a_process)
    assert refusal(hall).startswith(solver.NOT_STARTED)
    assert ask(hall)


def test_what_a_library_prints_does_not_spoil_a_solve(hall, run_solver):
    ask(hall)
    run_solver(f"print('A notice'); print(7); {SOLVE}")
    assert ask(hall) is None


def test_everyone_who_was_waiting_is_told_before_they_start_another_try(hall):
    ask(hall, "ann")
    ask(hall, "bo")
    interrupt(hall)
    assert refusal(hall, "ann").startswith(solver.KILLED)
    assert refusal(hall, "bo").startswith(solver.KILLED)
    assert not hall.backlog.orders


def test_a_player_who_comes_back_much_later_is_not_told_old_news(hall, clock):
    ask(hall)
    interrupt(hall)
    clock.now += backlog.RETRY
    assert ask(hall)


def test_the_pause_grows_while_the_solver_is_killed_every_time(hall, clock):
    ask(hall)
    interrupt(hall)
    refusal(hall)
    for seconds, words in [
        (15, "15 seconds"),
        (60, "1 minute"),
        (300, "5 minutes"),
        *[(600, "10 minutes")] * 2,
    ]:
        assert ask(hall)
        interrupt(hall)
        assert f"Ask again in {words}." in refusal(hall)
        clock.now += seconds - 1
        assert "Ask again in 1 second." in refusal(hall, "bo")
        clock.now += 1


def test_aids_that_ask_at_every_frame_do_not_restart_the_solver_over_and_over(hall, visit):
    sitting = sit(visit, rules="target=600", seed=1, aids=["meter"])
    tries = 0
    for _ in range(20):
        sitting.frame()
        tries += len(hall.backlog.orders)
        interrupt(hall)
    assert tries == 2
    assert str(sitting.presence) == "The work on the odds was cut short, so there is no advice."


def test_the_free_try_lasts_until_the_next_call_and_is_good_once_for_those_rules(hall):
    ask(hall)
    interrupt(hall)
    refusal(hall)
    hall.backlog = backlog.Backlog()
    hall.backlog.begin = lambda: None
    assert "only 1 set of rules a day" in refusal(hall, target=350)
    assert ask(hall)
    hall.backlog.orders.clear()
    assert "only 1 set of rules a day" in refusal(hall)


def test_a_solve_in_this_process_that_runs_out_of_memory_says_so(hall):
    ask(hall)
    fail_with(hall, MemoryError())
    assert refusal(hall).startswith(backlog.OUT_OF_MEMORY)


def test_a_solve_in_this_process_that_crashes_is_not_restarted(hall):
    ask(hall)
    with pytest.raises(ZeroDivisionError):
        fail_with(hall, ZeroDivisionError())
    assert refusal(hall).startswith(backlog.CRASHED)
    assert not hall.backlog.orders


def test_asking_just_as_a_solve_is_being_stopped_is_no_failure(hall):
    def steps(game):
        try:
            yield 0
        finally:
            ask(hall, "bo")

    ask(hall)
    [order] = hall.backlog.orders.values()
    order.askers.clear()
    hall.backlog.work_now(steps)
    assert ask(hall, "bo")
