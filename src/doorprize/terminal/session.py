"""What a driver needs of a session. It feeds in bytes and the time, and sends on the output."""

from abc import ABC, abstractmethod
from typing import Any

from doorprize.hall.jobs import Job


class Session(ABC):
    done = False
    job: Job | None = None  # slow work that the driver should start; it answers with `finish_job`
    status = ""  # the driver's own few words, such as the time left

    @abstractmethod
    def receive(self, data: bytes, now: float) -> None: ...

    @abstractmethod
    def output(self) -> bytes:
        """What has to be sent since it was last asked. Not asking skips frames."""

    @abstractmethod
    def warn(self, text: str) -> None:
        """Get the player's attention. The next key clears it."""

    @abstractmethod
    def close(self) -> bytes:
        """Let go of everything. Returns what puts the terminal back as it was."""

    @property
    def wake_at(self) -> float | None:
        """When it next needs a `tick`."""
        return None

    def tick(self, now: float) -> None:
        return

    def resize(self, columns: int, rows: int) -> None:
        return

    def finish_job(self, result: Any, now: float) -> None:
        return
