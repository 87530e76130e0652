"""What is asked for one player costs no more when many others play too."""

import sqlite3
from contextlib import closing
from itertools import count

import pytest

from doorprize.hall import codes
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import starting

QUESTIONS = {
    "invited": lambda store, ann, now: store.invitations.open_to(ann.player_id, now),
    "hosting": lambda store, ann, now: store.invitations.hosted_by(ann.player_id, now),
    "public": lambda store, ann, now: store.invitations.public("server", now),
    "guests": lambda store, ann, now: store.guests.after(0, 1, now),
    "daily": lambda store, ann, now: ann.daily_game("greed-sprint"),
    "contest": lambda store, ann, now: store.contests.release_if_all_have_played(1),
}


def steps_taken(hall, question, ann):
    """Count the steps of SQLite's own machine, which unlike a time are the same at every run."""
    statements = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hall.store, "run", lambda sql, *values: statements.append((sql, values)) or [])
        patch.setattr(hall.store, "write", hall.store.run)
        question(hall.store, ann, hall.clock())
    steps = []
    with closing(sqlite3.connect(hall.store.path)) as database:
        database.execute("SELECT count(*) FROM sqlite_master").fetchall()
        database.set_progress_handler(lambda: steps.append(1), 1)
        for sql, values in statements:
            database.execute(sql, values).fetchall()
    return len(steps)


def others_come(hall, numbers):
    with hall.store.transaction():
        for number in numbers:
            other = Visit(hall, "server", f"P{number}", f"p{number}")
            Invitations(hall).invite(other, days=1)
            starting.daily(other, "greed-sprint")


def test_other_peoples_invitations_and_daily_games_add_no_work(hall, monkeypatch):
    # A search takes a step less if its code comes last of all, so the codes must not be random.
    numbers = count(100_000)
    monkeypatch.setattr(codes, "new", lambda length: str(next(numbers)))
    ann = Visit(hall, "server", "Ann", "ann")
    lobby = Invitations(hall)
    challenge = lobby.invite(ann, kind="greed-sprint", others=[Wanted()])
    hall.table(challenge.contest).forfeit([0], "removed")
    lobby.withdraw(ann, challenge.code)
    Visit(hall, "server").stored()

    others_come(hall, range(2))
    among_few = {name: steps_taken(hall, question, ann) for name, question in QUESTIONS.items()}
    others_come(hall, range(2, 12))
    among_more = {name: steps_taken(hall, question, ann) for name, question in QUESTIONS.items()}
    assert all(among_few.values())
    assert among_more == among_few
