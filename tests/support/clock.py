"""A clock that moves only when a test moves it."""

from datetime import datetime

from doorprize.hall.calendar import DAY
from doorprize.hall.lobby import deadlines


class Clock:
    def __init__(self, moment="2026-03-10T12:00:00Z"):
        self.now = datetime.fromisoformat(moment).timestamp()

    def __call__(self):
        return self.now

    def pass_days(self, days):
        self.now += days * DAY


def stay_open(hall, days, realm="server"):
    """Let days pass with the hall open all the while, and then end what is overdue."""
    hall.clock.pass_days(days)
    hall.store.realms.note_open(realm, hall.clock())
    deadlines.end_overdue(hall, realm)
