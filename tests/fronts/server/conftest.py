import asyncio
import time

import pytest

from tests.support import rigged
from tests.support.process import PATIENCE


class SkippingLoop(asyncio.SelectorEventLoop):
    """An event loop whose clock a test can put forward, in place of waiting."""

    _skipped = 0.0

    def time(self):
        return super().time() + self._skipped

    def skip(self, seconds):
        self._skipped += seconds


@pytest.fixture
def run_scene():
    """Run a coroutine function, which is given the `skip` of its loop's clock."""

    async def within_patience(scene):
        loop = asyncio.get_running_loop()
        playing = asyncio.create_task(scene(loop.skip))
        started = time.monotonic()
        while not playing.done():
            assert time.monotonic() < started + PATIENCE, "Gave up waiting."
            await asyncio.wait([playing], timeout=1)
        return playing.result()

    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        yield lambda scene: runner.run(within_patience(scene))


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    rigged.seed_every_game(monkeypatch.setattr)
