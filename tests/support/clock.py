from datetime import datetime


class Clock:
    def __init__(self, moment="2026-03-10T12:00:00Z"):
        self.now = datetime.fromisoformat(moment).timestamp()

    def __call__(self):
        return self.now

    def pass_days(self, days):
        self.now += days * 86400
