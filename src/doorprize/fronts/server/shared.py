"""What the three ways in share. The hall and the service may be touched only through the clerk."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from doorprize.hall.hall import Hall
from doorprize.service.request import Service

from .clerk import Clerk
from .gate import Gate


class Shared:
    def __init__(self, hall: Hall) -> None:
        self.hall, self.settings = hall, hall.settings.server
        self.service = Service(hall)
        self.clerk, self.gate = Clerk(hall), Gate(self.settings)
        self.tasks: set[asyncio.Task[None]] = set()  # cancelled when the server stops

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self.tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self.tasks.discard)
        return task
