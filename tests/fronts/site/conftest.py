from contextlib import contextmanager

import pytest

from tests.fronts.conftest import SIZES
from tests.support.browser import LEAN, system_chromium
from tests.support.page_clock import hand_in_clock
from tests.support.process import PATIENCE


@pytest.fixture
def phone(browser, tmp_path):
    """Starts the same browser again each time, and fails on any error, or request to another site."""
    faults = []

    @contextmanager
    def start(url, script="", **options):
        with browser.browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=system_chromium(),
            args=LEAN,
            reduced_motion="reduce",
            **SIZES["phone"],
            **options,
        ) as context:
            context.set_default_timeout(3000 * PATIENCE)
            hand_in_clock(context)
            context.add_init_script(script)
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("request", lambda request: is_ours(request.url, url) or faults.append(request.url))
            context.pages[0].goto(url)
            yield context.pages[0]

    yield start
    assert faults == []


def is_ours(address, site):
    return address.startswith((site.partition("#")[0], "blob:", "data:"))
