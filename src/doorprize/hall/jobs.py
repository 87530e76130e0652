"""Slow work, handed to whoever is driving so that it can run where it holds nobody up."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from doorprize.games.errors import Refusal


class Job(NamedTuple):
    work: Callable[[], Any]  # It touches neither database nor screen, so any thread may run it.
    then: Callable[[Any], Any]  # It is given the result, back on the hall's own thread.
    # A server gives passwords a thread of their own, and reviews a process, so their `work` must pickle.
    kind: Literal["other", "password", "review"] = "other"

    def followed_by(self, sequel: Callable[[], Any]) -> "Job":
        """Return the same job, but with `sequel` called after it. Its result is then the sequel's."""

        def then(result: Any) -> Any:
            self.then(result)
            return sequel()

        return self._replace(then=then)


class NotReady(Refusal):
    """What was asked for needs slow work first. Nothing has changed, so do the job, and then ask again."""

    def __init__(self, job: Job) -> None:
        super().__init__("That is not ready yet. Try again in a moment.")
        self.job = job
