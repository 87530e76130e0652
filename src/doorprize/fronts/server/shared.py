"""What the page, SSH and telnet share. The hall and the service may be touched only through the clerk."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from doorprize.hall.hall import Hall
from doorprize.service.request import Service

from .clerk import Clerk
from .gate import Gate
from .onlookers import Onlookers

T = TypeVar("T")


class Shared:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self.settings = hall.settings.server
        self.service = Service(hall)
        self.clerk = Clerk(hall)
        self.gate = Gate(self.settings)
        self.onlookers = Onlookers()
        self.tasks: set[asyncio.Task[None]] = set()

    async def run_for(self, client: str, work: Callable[[], T]) -> T:
        """Have the clerk do some work, and count its time against the address that asked for it."""

        def timed() -> T:
            with self.gate.charging(client):
                return work()

        return await self.clerk.run(timed)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Start a task that is cancelled when the server stops."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task
