"""The queue of rules whose odds are waiting to be worked out. They are solved one at a time."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from time import monotonic

from doorprize.config import folders
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.store.lock import Lock

MOST_WAITING = 8
MOST_FAILURES_KEPT = 50
RETRY = 600  # seconds after which rules that failed may be tried again
# Seconds to wait after the first interruption in a row, the second, and so on. A game with aids asks at
# every frame, so without these a solver that is always killed would be started over and over.
PAUSES = (0, 15, 60, 300, RETRY)

OUT_OF_MEMORY = "There was not enough free memory to work out the odds."
NOT_SAVED = "The odds were worked out, but they could not be saved here."
CRASHED = "Something went wrong while working out the odds."

# A way to solve a game's rules, which yields the share that is done, from 0 to 1.
Steps = Callable[[AnyGame], Generator[float, None, None]]


def _in_this_process(game: AnyGame) -> Generator[float, None, None]:
    return game.solving()


class Interrupted(Refusal):
    """A solve was cut short by something outside it, so another try may well succeed."""


@dataclass
class Order:
    """One set of rules in the queue."""

    game: AnyGame
    askers: set[str] = field(default_factory=set)  # If none is left, the order is dropped.
    done: float = 0  # from 0 to 1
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
    """The queue, and how the latest failures ended. Only `work` and `work_now` may run on another thread.

    A front that can work in the background replaces `begin` with its own way of starting the work.
    """

    def __init__(self) -> None:
        self.orders: dict[str, Order] = {}  # by their rules, with the one being solved first
        self._failures: dict[str, Failure] = {}
        self.listeners: set[Callable[[], object]] = set()  # called at each 1% of progress
        self.begin: Callable[[], object] = self.work_now

    def failure(self, rules: str) -> Failure | None:
        """Say how the last try at these rules failed, if it did."""
        return self._failures.get(rules)

    def add(self, rules: str, order: Order) -> None:
        """Put rules at the end of the queue, and see that the work begins."""
        if failure := self._failures.pop(rules, None):
            order.interruptions = failure.interruptions
        self.orders[rules] = order
        self.begin()

    def work_now(self, steps: Steps = _in_this_process) -> None:
        """Solve everything in the queue before returning."""
        for _ in self.work(steps):
            pass

    def work(self, steps: Steps = _in_this_process) -> Iterator[None]:
        """Solve everything in the queue, yielding often for a caller that has other things to do."""
        while self.orders:
            # Another thread may add an order at any moment, so the first is taken from a copy.
            rules, order = next(iter(self.orders.copy().items()))
            try:
                yield from self._solve(order, steps)
            except Refusal as refusal:
                self._note_failure(rules, order, refusal)
            except MemoryError:
                self._note_failure(rules, order, Interrupted(OUT_OF_MEMORY))
            except Exception:
                self._note_failure(rules, order, Refusal(CRASHED))
                raise
            finally:
                del self.orders[rules]
                self._tell_listeners()

    def _solve(self, order: Order, steps: Steps) -> Iterator[None]:
        with closing(steps(order.game)) as shares:
            for done in shares:
                if not order.askers:
                    return
                if int(100 * done) != int(100 * order.done):
                    self._tell_listeners()
                order.done = done
                yield
        if not order.game.solved:
            raise Refusal(NOT_SAVED)

    def _note_failure(self, rules: str, order: Order, refusal: Refusal) -> None:
        interruptions = 0
        if isinstance(refusal, Interrupted):
            interruptions = order.interruptions + 1
        self._failures[rules] = Failure(str(refusal), order.askers.copy(), interruptions, monotonic())
        for oldest in list(self._failures)[:-MOST_FAILURES_KEPT]:
            self._failures.pop(oldest, None)

    def _tell_listeners(self) -> None:
        for listener in self.listeners.copy():
            listener()


def in_turn(game: AnyGame) -> Iterator[float]:
    """Solve a game's rules once no other process of this installation is solving, and yield 0 until then."""
    while True:
        with closing(Lock(folders.database().with_name("solving.lock"), alone=True)) as lock:
            if not lock.refused:
                if not game.solved:
                    yield from game.solving()
                return
        yield 0
