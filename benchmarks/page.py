"""What a first visit to the page downloads, as Chromium counts it."""

from playwright.sync_api import sync_playwright

from benchmarks.measure import fresh_home, report
from tests.support.browser import system_chromium
from tests.support.server import Server


def main():
    with fresh_home() as home, Server(home, terminals=False) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=system_chromium()).new_page()
        page.goto(server.url)
        page.get_by_text("Play Greed").wait_for()
        page.wait_for_load_state("networkidle")
        sizes = page.evaluate("performance.getEntries().flatMap((entry) => entry.transferSize ?? [])")
        report("The first load, with headers", f"{sum(sizes) / 1000:.0f} KB in {len(sizes)} requests")
