"""A page's pauses run on Playwright's clock, which a test moves on when it has nothing else to wait for.

The clock also goes by itself, at the usual rate. It is never moved on while a request is out, or the page would
take the server to be slow.
"""

from contextlib import contextmanager

from tests.support.process import until

STEP = 450  # ms: more than the guard against a double tap lasts, and less than a slow answer takes

# It gives the page `answered()`, which resolves to true once no request is out, or to false after a second.
_WATCH_REQUESTS = """{
  const realTimeout = setTimeout.bind(window);
  const out = new Set();
  function watch(promise) {
    out.add(promise);
    promise.catch(() => {}).then(() => out.delete(promise));
    return promise;
  }
  for (const [owner, name] of [[window, "fetch"], [Response.prototype, "json"]]) {
    const call = owner[name];
    owner[name] = function (...given) { return watch(call.apply(this, given)); };
  }
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    watch(new Promise((answered) => this.addEventListener("message", function listen({ data }) {
      if (data.id !== request.id) return;
      this.removeEventListener("message", listen);
      answered();
    })));
    postMessage.call(this, request);
  };
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      watch(new Promise((ended) => ["open", "close"].forEach((event) => this.addEventListener(event, ended))));
    }
  };
  const after = (ms, value) => new Promise((resume) => realTimeout(resume, ms, value));
  async function noneOut() {
    do {
      await Promise.allSettled(out);
      await after(0);
    } while (out.size);
    return true;
  }
  window.answered = () => Promise.race([noneOut(), after(1000, false)]);
}"""
# Animations do not follow the clock, and a finger must find each control where it will stay.
_FINISH_ANIMATIONS = """for (const animation of document.getAnimations()) {
  if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
}"""


def hand_in_clock(context):
    """Put every page of a browser's context on the clock. Call it before any of them is opened."""
    context.add_init_script(_WATCH_REQUESTS)
    context.clock.install()


def wait_for_answers(page):
    until(lambda: page.evaluate("answered()"), lambda: "A request was never answered.")


def pass_time(page, ms=STEP):
    wait_for_answers(page)
    page.clock.run_for(ms)


def run_until(page, condition, explain=lambda: ""):
    """Move the clock on by at least one step, and until a JavaScript expression holds with no request out."""
    look = f"async () => {{ if (!await answered()) return false; {_FINISH_ANIMATIONS} return Boolean({condition}); }}"

    def step():
        pass_time(page)
        return page.evaluate(look)

    until(step, explain)


@contextmanager
def time_stopped(page):
    """Inside this, only `pass_time` moves the clock, however busy the machine is."""
    wait_for_answers(page)
    # The clock can be stopped only at a moment that is still to come when the browser hears of it.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 10)
    yield
    page.clock.resume()
