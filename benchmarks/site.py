"""The page with no server: a first visit on a slow line, a later visit beside a bare Pyodide's start, and a move."""

import json
import os
import sys
import tarfile
import time
from statistics import median
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from benchmarks.measure import fresh_home, percentile, report
from doorprize.fronts.site import packages
from tests.support.browser import system_chromium
from tests.support.site import Files, Line, built, hosted

FIRST_VISITS = 5
LATER_VISITS = 7
SLOW_LINE = 5_000_000  # bits a second
BARE = """<script type="module">
const code = `const { loadPyodide } = await import("${new URL("package/pyodide.mjs", location.href)}");
(await loadPyodide()).runPython("1"); postMessage(1);`;
const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" });
worker.onmessage = () => (document.body.innerHTML = "<p class=play>Ready</p>");
</script><body>"""
# A bare Pyodide cannot start without these types.
BARE_TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm"}
READY = "() => document.querySelector('.play') && performance.now()"
MOVES = """async (edition) => {
  const { call } = await import(`./${edition}/alone/engine.js`), times = [];
  const post = (path, body) => call("POST", path, JSON.stringify(body));
  while (times.length < 200) {
    const { address } = await post("dialog", { address: "/", action: "greed" });
    let frame = await call("GET", `games/${address.split("/").at(-1)}/frame`);
    while (!frame.view.over) {
      const draft = frame.drafts?.[frame.drafts[""].keys.all.to], began = performance.now();
      const intents = draft ? ["all", draft.left < 4 && !draft.refusals.bank ? "bank" : "throw", "yes"] : ["throw"];
      frame = await post(`games/${frame.id}/press`, { seen: frame.view.number, intents });
      times.push(performance.now() - began);
    }
  }
  return times;
}"""


def main():
    with fresh_home() as home, sync_playwright() as playwright:
        folder = built(home / "games")
        first_visits(playwright, folder)
        with hosted(folder) as url, patch.dict(Files.TYPES, BARE_TYPES):
            profile = playwright.chromium.launch_persistent_context(
                home / "profile", executable_path=system_chromium()
            )
            later_visits(profile.pages[0], folder, url)
            moves(profile.pages[0], folder)
            profile.close()


def first_visits(playwright, folder):
    """The host compresses nothing, and each visit is made by a new browser."""
    visits = sorted(first_visit(playwright, folder) for _ in range(FIRST_VISITS))
    to_a_throw, carried, to_home = visits[FIRST_VISITS // 2]
    on_the_line = 8 * carried / SLOW_LINE
    report("First visit at 5 Mbit/s: until Home is drawn", f"{to_home:.1f} s")
    report("Fetched before the first throw", f"{carried / 1e6:.2f} MB, which takes {on_the_line:.1f} s")
    report("Ready to throw, median", f"{to_a_throw:.1f} s, {to_a_throw / on_the_line:.2f} times that")
    report("The quickest and the slowest", f"{visits[0][0]:.1f} s, {visits[-1][0]:.1f} s")


def first_visit(playwright, folder):
    """Return the seconds until a throw can be made, the bytes fetched by then, and the seconds until Home."""
    line = Line(SLOW_LINE)
    with (
        hosted(folder, line) as url,
        playwright.chromium.launch(executable_path=system_chromium()) as browser,
    ):
        page = browser.new_page()
        began = time.perf_counter()
        page.goto(url, wait_until="commit")
        page.get_by_text("Play Greed").wait_for()
        to_home = time.perf_counter() - began
        page.get_by_text("Play Greed").click()
        page.wait_for_function(READY, timeout=0)
        return time.perf_counter() - began, line.carried.total(), to_home


def later_visits(page, folder, url):
    with (
        patch.dict(os.environ, DOORPRIZE_HOME=f"{sys.prefix}/site-runtime"),
        tarfile.open(packages.fetched(packages.PYODIDE, print)) as pyodide,
    ):
        pyodide.extractall(folder, filter="data")
    (folder / "bare.html").write_text(BARE)

    page.goto(url)
    page.get_by_text("Play Greed").click()
    page.wait_for_function(READY, timeout=0)
    page.evaluate("navigator.serviceWorker.ready")
    game = page.url

    def ms_until_ready(address):
        page.goto("about:blank")
        page.goto(address)
        return page.wait_for_function(READY, timeout=0).json_value()

    bare_times, our_times = [], []
    for _ in range(LATER_VISITS):
        bare_times.append(ms_until_ready(f"{url}bare.html"))
        our_times.append(ms_until_ready(game))
    ours, bare = median(our_times), median(bare_times)
    report("A later visit, and a bare Pyodide", f"{ours:.0f} ms, {bare:.0f} ms: {ours / bare:.2f} times")


def moves(page, folder):
    edition, _runtime = json.loads((folder / "doorprize.json").read_text())["folders"]
    times = page.evaluate(MOVES, edition)
    report(
        "A move, with its save: median and 99%", f"{median(times):.0f} ms, {percentile(times, 0.99):.0f} ms"
    )
