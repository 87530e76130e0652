"""Slow work, handed to whoever is driving so that it can run where it holds nobody up."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Job(NamedTuple):
    work: Callable[[], Any]  # touches neither database nor screen, so any thread may run it
    then: Callable[[Any], Any]  # takes the result, back where the hall is
    heavy: bool = False  # a password hash, which must not keep lighter jobs waiting
