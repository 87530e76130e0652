"""Who is at a table, and how long they have been kept waiting."""

from collections.abc import Callable
from dataclasses import dataclass, field

Listener = Callable[[], None]


@dataclass
class Room:
    """Who is at one table. It is only in memory, so after a restart a game waits until its players are back."""

    listeners: dict[Listener, int | None] = field(default_factory=dict)  # each with their seat, if any
    last_heard: dict[int, float] = field(default_factory=dict)  # when each seat last looked or pressed
    expected: set[int] = field(default_factory=set)  # the seats that have been here since it last stood empty
    # In seconds, for each seat that is being waited for.
    grace_used: dict[int, float] = field(default_factory=dict)
    idle_seconds: float = 0  # for which the mover has kept others waiting
    idle_since_move: int = 0
    empty_seconds: float = 0
    last_tick: float | None = None

    @property
    def in_use(self) -> bool:
        return bool(self.listeners or self.expected or self.last_heard)

    def restart_the_waits(self) -> None:
        self.grace_used = {}
        self.idle_seconds = 0

    def clear(self) -> None:
        """Expect nobody, as if all had agreed to leave."""
        self.restart_the_waits()
        self.last_heard = {}
        self.expected = set()
        self.empty_seconds = 0
        self.last_tick = None
