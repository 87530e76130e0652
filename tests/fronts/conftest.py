import pytest
from playwright.sync_api import Error, expect, sync_playwright

from doorprize.hall.people.accounts import Accounts
from tests.support.browser import system_chromium
from tests.support.fronts import COOKIE
from tests.support.process import PATIENCE
from tests.support.server import Server

SIZES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}

expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=system_chromium())
        except Error:
            pytest.skip("the page was not tested: no Chromium could be started. Install one, or set CHROMIUM")
        yield chromium
        chromium.close()


@pytest.fixture
def player(hall):
    """A browser's guest."""
    return Accounts(hall).by_cookie(COOKIE)


@pytest.fixture
def site(home):
    with Server(home, rigged=True) as server:
        yield server


@pytest.fixture
def open_page(browser, site):
    """Any console error, or request to another site, fails the test unless it clears `page.faults`."""
    contexts, faults = [], []

    def open_one(size="phone", **options):
        contexts.append(context := browser.new_context(base_url=site.url, **SIZES[size], **options))
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "request",
            lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url),
        )
        page = context.new_page()
        page.faults = faults
        page.set_default_timeout(1000 * PATIENCE)
        page.goto("/")
        page.locator(".home").wait_for()  # and so the cookie has been set
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert faults == []
