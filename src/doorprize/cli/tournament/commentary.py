"""Says on standard error how a tournament is getting on."""

import sys
import time

import click

from doorprize.games.greed.computer.opponents import Bot
from doorprize.games.greed.rules.position import Choice, Position
from doorprize.games.greed.tournament.round_robin import BotFailed
from doorprize.games.words import count

from ..common import is_plain

_SECONDS_BETWEEN_LINES = 10
_SECONDS_BETWEEN_REDRAWS = 0.25
_SECONDS_BEFORE_A_FORECAST = 3
_MINUTE = 60
_SLOW_DECISION = 0.01  # seconds. A usual bot takes a small part of this.
_SECONDS_BEFORE_A_COMPLAINT = 10


class Commentary:
    """On a terminal it keeps one line of progress up to date. Elsewhere it prints a new line now and then."""

    def __init__(self) -> None:
        self._redraws = sys.stderr.isatty() and not is_plain(False)
        self._width_drawn = 0
        self._began = time.monotonic()
        self._last_shown = self._began

    def say(self, line: str) -> None:
        """Print a line that stays."""
        self.clear()
        click.echo(line, err=True)

    def clear(self) -> None:
        """Rub out the line of progress, if there is one."""
        if self._width_drawn:
            click.echo(f"\r{' ' * self._width_drawn}\r", err=True, nl=False)
            self._width_drawn = 0

    def begin(self, games: int) -> None:
        self.say(f"Playing {count(games, 'game')}. Ctrl-C stops.")
        self._began = time.monotonic()

    def timed(self, name: str, bot: Bot) -> Bot:
        """Wrap a bot so that it is named, once, if it is slow enough to hold the tournament up."""
        seconds = 0.0
        decisions = 0
        named = False

        def choose(position: Position) -> Choice:
            nonlocal seconds, decisions, named
            asked = time.monotonic()
            choice = bot(position)
            seconds += time.monotonic() - asked
            decisions += 1
            average = seconds / decisions
            if seconds > _SECONDS_BEFORE_A_COMPLAINT and average > _SLOW_DECISION and not named:
                named = True
                self.say(
                    f"{name} takes {average:.2f} s a decision. The tournament would be quicker without it."
                )
            return choice

        return choose

    def failed(self, failure: BotFailed) -> None:
        self.say(f"{failure.name} is out. {failure.cause}")

    def played(self, games: int, games_to_come: int) -> None:
        now = time.monotonic()
        pause = _SECONDS_BETWEEN_REDRAWS if self._redraws else _SECONDS_BETWEEN_LINES
        if games_to_come and now - self._last_shown < pause:
            return
        self._last_shown = now
        line = f"Played {games:,} of {count(games + games_to_come, 'game')}."
        seconds = now - self._began
        if games_to_come and seconds >= _SECONDS_BEFORE_A_FORECAST:
            line += f" About {_duration(seconds / games * games_to_come)} to go."
        if self._redraws:
            click.echo(f"\r{line:<{self._width_drawn}}", err=True, nl=False)
            self._width_drawn = len(line)
        else:
            self.say(line)


def _duration(seconds: float) -> str:
    if seconds < 2 * _MINUTE:
        return count(round(seconds), "second")
    return count(round(seconds / _MINUTE), "minute")
