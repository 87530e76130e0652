from contextlib import closing
from datetime import UTC, datetime

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from doorprize.hall.people.accounts import Accounts
from tests.support import rigged
from tests.support.browser import LEAN, system_chromium
from tests.support.clock import Clock
from tests.support.fronts import COOKIE, Browser
from tests.support.page_clock import hand_in_clock, wait_for_answers
from tests.support.process import PATIENCE, installed
from tests.support.push import PushService
from tests.support.server import RiggedServer
from tests.support.site import built, hosted

SIZES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}

expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=system_chromium(), args=LEAN)
        except Error:
            pytest.skip("the page was not tested: no Chromium could be started. Install one, or set CHROMIUM")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def static_site(tmp_path_factory):
    installed("npm")
    return built(tmp_path_factory.mktemp("host") / "games")


@pytest.fixture(scope="module")
def alone(browser, static_site):
    """One page with no server, for all of a module's tests, since its engine takes seconds to start."""
    with (
        hosted(static_site) as url,
        browser.new_context(**SIZES["phone"], reduced_motion="reduce") as context,
    ):
        hand_in_clock(context)
        page = context.new_page()
        page.goto(f"{url}#/history")
        page.get_by_text("No games yet").wait_for(timeout=3000 * PATIENCE)
        yield page


@pytest.fixture
def clock():
    """A real server shares these tests' database, and would find a game of another day overdue."""
    return Clock(datetime.now(UTC).isoformat())


@pytest.fixture
def player(hall, monkeypatch):
    """A browser's guest, whose games are seeded."""
    rigged.seed_every_game(monkeypatch.setattr)
    return Accounts(hall).by_cookie(COOKIE)


@pytest.fixture
def push_service(tmp_path, monkeypatch):
    """A server that is started after this trusts the stand-in's certificate."""
    with closing(PushService(tmp_path)) as service:
        monkeypatch.setenv("SSL_CERT_FILE", str(service.certificate))
        monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
        yield service


@pytest.fixture
def site(home, request):
    settings = getattr(request, "param", {})
    with RiggedServer(home, terminals="terminals" in request.keywords, **settings) as server:
        yield server


@pytest.fixture
def open_page(browser, site):
    """Any console error, or request to another site, fails the test unless it clears `page.faults`."""
    contexts, faults = [], []

    def open_one(size="phone", at_home=True, **options):
        context = browser.new_context(base_url=site.url, **SIZES[size], **options)
        contexts.append(context)
        hand_in_clock(context)
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "request",
            lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url),
        )
        page = context.new_page()
        page.faults = faults
        page.set_default_timeout(1000 * PATIENCE)
        if at_home:
            page.goto("/")
            page.locator(".home").wait_for()
            wait_for_answers(page)  # Each of the first requests may set a cookie.
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def at(open_page):
    """Opens a game of the `player` in a new browser."""
    return lambda sitting, size="phone", **options: Browser(
        sitting, open_page(size, at_home=False, **options)
    )
