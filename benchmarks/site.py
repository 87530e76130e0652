"""The page with no server: its first screen, its start beside a bare Pyodide's, and a move."""

import gzip
import json
import time
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.measure import fresh_home, percentile, report
from tests.support.browser import system_chromium
from tests.support.site import built, hosted

VISITS = 7
BARE = """<script type="module">
const code = `const { loadPyodide } = await import("${new URL("%s/pyodide.mjs", location.href)}");
(await loadPyodide()).runPython("1"); postMessage(1);`;
const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" });
worker.onmessage = () => (document.body.innerHTML = "<p class=play>Ready</p>");
</script><body>"""
READY = "() => document.querySelector('.play') && performance.now()"
BEFORE_HOME = """new MutationObserver(() => document.querySelector(".home") && (window.drawn ??= performance.now()))
  .observe(document, { childList: true, subtree: true })"""
FETCHED = "performance.getEntriesByType('resource').filter((each) => each.startTime < drawn).map((each) => each.name)"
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
    with (
        fresh_home() as home,
        hosted(folder := built(home / "games")) as url,
        sync_playwright() as playwright,
    ):
        edition, runtime = json.loads((folder / "doorprize.json").read_text())["folders"]
        (folder / "bare.html").write_text(BARE % runtime)
        context = playwright.chromium.launch_persistent_context(
            home / "profile", executable_path=system_chromium()
        )
        (page := context.pages[0]).add_init_script(BEFORE_HOME)
        began = time.perf_counter()
        page.goto(url)
        page.get_by_text("Play Greed").wait_for()
        files = [
            (folder / name.removeprefix(url)).read_bytes() for name in ["index.html", *page.evaluate(FETCHED)]
        ]
        sizes = (sum(len(squeeze(each)) for each in files) / 1000 for squeeze in (bytes, gzip.compress))
        report("Fetched before Home is drawn: as it is, and gzipped", "{:.0f} KB, {:.0f} KB".format(*sizes))
        page.get_by_text("Play Greed").click()
        page.wait_for_function(READY, timeout=0)
        report("Ready to throw on a first visit", f"{time.perf_counter() - began:.1f} s")
        page.evaluate("navigator.serviceWorker.ready")

        def visit(address):
            page.goto("about:blank")
            page.goto(address)
            return page.wait_for_function(READY, timeout=0).json_value()

        game = page.url
        ours, bare = map(
            median, zip(*((visit(game), visit(f"{url}bare.html")) for _ in range(VISITS)), strict=True)
        )
        report(
            "On a later visit, and a bare Pyodide", f"{ours:.0f} ms, {bare:.0f} ms: {ours / bare:.2f} times"
        )
        visit(game)
        times = page.evaluate(MOVES, edition)
        report(
            "A move, with its save: median and 99%",
            f"{median(times):.0f} ms, {percentile(times, 0.99):.0f} ms",
        )
        context.close()
