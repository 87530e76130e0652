"""Rules that wait to be solved, one at a time. A front that can work in the background says how."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from time import monotonic

from doorprize.config import folders
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.store.lock import Lock

MOST_WAITING = 8
REMEMBERED = 50  # failures
RETRY = 600  # seconds after which rules that failed may be tried again
# Seconds to wait after the first interruption in a row, the second, and so on. A game with aids asks at
# every frame, so without these a solver that is always killed would be started over and over.
PAUSES = (0, 15, 60, 300, RETRY)

OUT_OF_MEMORY = "There was not enough free memory to solve these rules."
NOT_SAVED = "These rules were solved, but the answer could not be saved here."
CRASHED = "Something went wrong in the solver."

Steps = Callable[[AnyGame], Generator[float, None, None]]


class Interrupted(Refusal):
    """A solve was cut short by something outside it, so another try may well succeed."""


@dataclass
class Order:
    game: AnyGame
    askers: set[str] = field(default_factory=set)  # with none left, it is dropped
    done: float = 0
    interruptions: int = 0  # of the tries that came just before this one


@dataclass
class Failure:
    """How the last try at some rules ended."""

    cause: str
    untold: set[str]  # those who were waiting for it, and have not asked since
    interruptions: int  # in a row; 0 if this failure is of another kind
    when: float

    @property
    def recent(self) -> bool:
        return monotonic() < self.when + RETRY

    @property
    def seconds_until_retry(self) -> float:
        pause = RETRY
        if self.interruptions:
            pause = PAUSES[min(self.interruptions, len(PAUSES)) - 1]
        return max(0, self.when + pause - monotonic())


class Backlog:
    """Only `work` may run on another thread."""

    def __init__(self) -> None:
        self.orders: dict[str, Order] = {}  # by their rules, the one in hand first
        self._failures: dict[str, Failure] = {}
        self.listeners: set[Callable[[], object]] = set()  # told of each hundredth
        self.begin: Callable[[], object] = self.work_now

    def failure(self, rules: str) -> Failure | None:
        return self._failures.get(rules)

    def add(self, rules: str, order: Order) -> None:
        """Put rules at the end of the queue, and see that the work begins."""
        if failure := self._failures.pop(rules, None):
            order.interruptions = failure.interruptions
        self.orders[rules] = order
        self.begin()

    def work_now(self, steps: Steps = lambda game: game.solving()) -> None:
        for _ in self.work(steps):
            pass

    def work(self, steps: Steps = lambda game: game.solving()) -> Iterator[None]:
        """Until none is left. It yields often, for a caller that has other things to do."""
        while orders := self.orders.copy():
            rules, order = next(iter(orders.items()))
            try:
                yield from self._solve(order, steps)
            except Refusal as refusal:
                self._remember(rules, order, refusal)
            except MemoryError:
                self._remember(rules, order, Interrupted(OUT_OF_MEMORY))
            except Exception:
                self._remember(rules, order, Refusal(CRASHED))
                raise
            finally:
                del self.orders[rules]
                self._tell()

    def _solve(self, order: Order, steps: Steps) -> Iterator[None]:
        with closing(steps(order.game)) as shares:
            for done in shares:
                if not order.askers:
                    return
                if int(100 * done) != int(100 * order.done):
                    self._tell()
                order.done = done
                yield
        if not order.game.solved:
            raise Refusal(NOT_SAVED)

    def _remember(self, rules: str, order: Order, refusal: Refusal) -> None:
        interruptions = 0
        if isinstance(refusal, Interrupted):
            interruptions = order.interruptions + 1
        self._failures[rules] = Failure(str(refusal), order.askers.copy(), interruptions, monotonic())
        for oldest in list(self._failures)[:-REMEMBERED]:
            self._failures.pop(oldest, None)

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
