"""Slow work, handed to whoever is driving so that it can run where it holds nobody up."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple


class Job(NamedTuple):
    work: Callable[[], Any]  # touches neither database nor screen, so any thread may run it
    then: Callable[[Any], Any]  # takes the result, back where the hall is
    # A server gives passwords a thread of their own, and reviews a process, so their `work` must pickle.
    kind: Literal["other", "password", "review"] = "other"
