"""Callers who play and talk at a door until it is killed."""

import itertools
import random
import re
import time

from benchmarks.kills.shown import Message, Move
from benchmarks.measure import drop_file
from doorprize.hall.hall import Hall
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people.visit import Visit
from tests.support.process import RIGGED, on_pipes, until

GUESSES_BEFORE_A_KILL = 20
# The game is over, or a turn that the last call began has been banked with no further throw.
NO_MORE_TO_SHOW = "next> |It is not your turn"


class Door:
    """One node, whose calls are by turns for Concentration, for Greed over days, and for talk."""

    def __init__(self, home, number, shown):
        self._name = f"Caller {number}"
        self._node = home / f"node{number}"
        self._shown = shown
        self._luck = random.Random(number)

    def kill(self, kills):
        calls = (self._guess, self._throw, self._talk)
        for number in range(kills):
            calls[number % len(calls)](number)

    def _guess(self, number):
        drop = drop_file(self._node, f"{self._name} {number // 9}", ansi=False)
        lines = iter(self._luck.sample(range(10_000, 100_000), 5000))
        seconds = self._luck.uniform(0, 0.3)
        game, guesses = call_and_kill(
            drop, "concentration", lines, r"(\d{5}) is wrong", GUESSES_BEFORE_A_KILL, seconds
        )
        self._shown.door_guesses.update(Move(game, None, f"guess {guess}") for guess in guesses)

    def _throw(self, number):
        game, alias = _whose_move(f"{self._name}A", f"{self._name}B")
        drop = drop_file(self._node, alias, ansi=False)
        lines = itertools.cycle(["", "all", "bank", "throw"])
        seconds = self._luck.uniform(0, 0.3)
        _, throws = call_and_kill(drop, f"history {game}", lines, r"You throw (?:a )?([1-6 ]+)\.", 1, seconds)
        self._shown.door_throws.update(Move(game, None, f"throw {dice.replace(' ', '')}") for dice in throws)

    def _talk(self, number):
        # A player may send only ten messages a minute in one game, so each call has a new game, and is short.
        game, alias = _whose_move(f"{self._name} {number}A", f"{self._name} {number}B")
        drop = drop_file(self._node, alias, ansi=False)
        lines = (f"say word{count}" for count in itertools.count())
        seconds = self._luck.uniform(0, 0.015)
        _, texts = call_and_kill(drop, f"history {game}", lines, r"say (word\d+)\s+Sent\.", 1, seconds)
        self._shown.door_messages.update(Message(game, text) for text in texts)


def call_and_kill(drop, first_line, lines, shown_as, at_least, seconds):
    """Type lines far ahead, so that the door is nearly always saving one, and kill it.

    The kill comes so many `seconds` after the door has shown `at_least` so many things.
    Returns the game's ID, and all that the pattern `shown_as` finds in what the door sent.
    """
    with on_pipes([*RIGGED, "door", drop], "cp437") as far:

        def find(pattern):
            far.pump()
            return re.findall(pattern, far.received.decode("cp437"))

        def type_a_line():
            far.send(f"{next(lines)}\r")
            return len(find(shown_as)) >= at_least or find(NO_MORE_TO_SHOW)

        far.send(f"{first_line}\r")
        game = int(until(lambda: find(r"game (\d+)\."))[0])
        until(type_a_line, lambda: far.glass.text)
        kill_at = time.monotonic() + seconds
        while time.monotonic() < kill_at:
            far.send(f"{next(lines)}\r")
            time.sleep(0.002)
        far.process.kill()
        far.ended()
        return game, find(shown_as)


def _whose_move(host_alias, other_alias):
    """Return the ID of these callers' game, which is begun if need be, and the alias of the one to move."""
    with Hall() as hall:
        host, other = Visit.caller(hall, host_alias), Visit.caller(hall, other_alias)
        if not host.unfinished():
            others = [Wanted(player=other.stored().name), Wanted(computer="casual")]
            invitation = Invitations(hall).invite(host, others=others, days=3)
            Invitations(hall).join(other, invitation.code)
        table = hall.table(host.unfinished()[0].id)
        return table.id, table.game.names[table.game.to_move]
