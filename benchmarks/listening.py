"""Whole games of Greed in typed lines, played to count the words that a screen reader would speak."""

from doorprize.games.greed.computer.opponents import CLASSIC
from doorprize.games.greed.rules.scoring import packed
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from doorprize.terminal.targets import OpenGame
from tests.support.games import sit


class Listener:
    """Someone at typed lines, who hears all that is said."""

    def __init__(self, visit, target=None):
        self._session = start.begin(visit, Front(Profile(999, 24), "plain"), 0, target)

    def hear(self):
        self._session.tick(0)
        while job := self._session.job:
            self._session.finish_job(job.work(), 0)
        return self._session.output().decode()

    def type(self, line):
        self._session.receive(f"{line}\r\n".encode(), 0)
        return self.hear()


def whole_game(visit, seed, opponents=("casual",)):
    """Play as the classic opponent would. Return all that is said, in pieces, from sitting down to the end."""
    table = sit(visit, players=opponents, seed=seed).table
    listener = Listener(visit, OpenGame(table.id))
    heard = [listener.hear()]
    while not table.game.over:
        if heard[-1].endswith("yes or no> "):
            line = "yes"
        elif table.game.state.dice:
            choice = CLASSIC(table.game.state.position)
            line = f"{packed(choice.keep)} {choice.then}"
        else:
            line = ""
        heard.append(listener.type(line))
    return heard


def words_in(heard):
    return sum(len(piece.split()) for piece in heard)
