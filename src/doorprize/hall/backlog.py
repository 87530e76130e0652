"""Rules that wait to be solved, one at a time. A front that can work in the background says how."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field

from doorprize.config import folders
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.store.lock import Lock

MOST_WAITING = 8
REMEMBERED, RETRY = 50, 600  # failures, and the seconds after which one is tried again

Steps = Callable[[AnyGame], Generator[float, None, None]]


@dataclass
class Order:
    game: AnyGame
    askers: set[str] = field(default_factory=set)  # with none left, it is dropped
    done: float = 0


class Backlog:
    """Only `work` may run on another thread."""

    def __init__(self) -> None:
        self.orders: dict[str, Order] = {}  # by their rules, the one in hand first
        self._failures: dict[str, tuple[str, float]] = {}
        self.listeners: set[Callable[[], object]] = set()  # told of each hundredth
        self.begin: Callable[[], object] = self.work_now

    def failure(self, rules: str) -> str:
        cause, when = self._failures.get(rules, ("", 0))
        return cause if time.monotonic() < when + RETRY else ""

    def work_now(self, steps: Steps = lambda game: game.solving()) -> None:
        for _ in self.work(steps):
            pass

    def work(self, steps: Steps = lambda game: game.solving()) -> Iterator[None]:
        """Until none is left. It yields often, for a caller that has other things to do."""
        for rules, order in iter(lambda: next(iter(self.orders.copy().items()), None), None):
            try:
                with closing(steps(order.game)) as shares:
                    for done in shares:
                        if not order.askers:
                            break
                        if int(100 * done) != int(100 * order.done):
                            self._tell()
                        order.done = done
                        yield
                if order.askers and not order.game.solved:
                    raise Refusal("These rules could not be solved and kept here. The disk may be full.")
            except Refusal as refusal:
                failure = str(refusal), time.monotonic()
                self._failures = dict([*self._failures.items(), (rules, failure)][-REMEMBERED:])
            finally:
                del self.orders[rules]
                self._tell()

    def _tell(self) -> None:
        for listener in self.listeners.copy():
            listener()


def in_turn(game: AnyGame) -> Iterator[float]:
    """Solve, once no other process of this installation is doing so."""
    while True:
        with closing(Lock(folders.database().with_name("solving.lock"), alone=True)) as lock:
            if not lock.refused:
                yield from () if game.solved else game.solving()
                return
        yield 0
