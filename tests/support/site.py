"""A site with no server: built once, served as plain files from a sub-folder, and worked as a front."""

import base64
import os
import sqlite3
import sys
import threading
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import patch

from doorprize.config import folders
from doorprize.fronts.site import build, runtime
from tests.support import rigged
from tests.support.fronts import COOKIE, Browser

# The engine's player becomes the tests' own, and its dice can be loaded.
RIGGED = f"""
import sys, types
from doorprize.fronts import browser
exec({Path(rigged.__file__).read_text()!r}, rigged := {{"__name__": "rigged"}})
rigged["dice"].throw, rigged["concentration"].deal = rigged["throw"], rigged["deal"]
browser.Alone.visit = lambda self, cookie: self.accounts.by_cookie({COOKIE!r})
"""
# As another tab would: it writes the bytes given, if any, and gives what is stored.
EXCHANGE = """async (given) => {
  const { Storage } = await import(`./${JSON.parse(document.getElementById("site").text).edition}/alone/storage.js`);
  const storage = (window.other ??= new Storage(new URL(".", location.href).href));
  await storage.catchUp();
  if (given) await storage.save(Uint8Array.fromBase64(given));
  return storage.bytes.toBase64();
}"""


def built(folder, secret="the tests' own"):
    """The runtime is cached in the environment that runs the tests."""
    with patch.dict(os.environ, DOORPRIZE_HOME=f"{sys.prefix}/site-runtime"):
        fetched = runtime.runtime(print)
    with patch.object(build, "runtime", lambda announce: fetched):
        build.build(folder, secret, print)
    return folder


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def hosted(folder):
    """Gives the address of that folder, as a sub-folder of the host."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()


class Alone(Browser):
    """The test's database and loaded dice are carried into the browser before each press, and back after it."""

    def __init__(self, sitting, page):
        self.page, self._carried = page, b""
        self._keys = Browser.keys_for(sitting)
        page.evaluate("location.hash = '/help'; sessionStorage.clear()")
        page.get_by_role("heading", name="How to play").wait_for()
        page.workers[0].evaluate("(code) => void python.runPython(code)", RIGGED)
        self.carry_in()
        page.evaluate(f"location.hash = '/game/{sitting.table.id}'")
        self.rest()

    def press(self, key):
        self.carry_in()
        return super().press(key)

    def rest(self):
        super().rest()
        return self.carry_out()

    def carry_out(self):
        (path := folders.folder("data") / "carried.db").write_bytes(
            base64.b64decode(self.page.evaluate(EXCHANGE))
        )
        with closing(sqlite3.connect(path)) as carried, closing(sqlite3.connect(folders.database())) as home:
            carried.backup(home)
        self._carried = folders.database().read_bytes()
        rigged.waiting("throws").write_text(
            self._in_the_worker("readFile(path, { encoding: 'utf8' })", "throws")
        )
        return self

    def carry_in(self):
        if (now := folders.database().read_bytes()) != self._carried:
            self.page.evaluate(EXCHANGE, base64.b64encode(now).decode())
        for name in ("throws", "deal"):
            self._in_the_worker("writeFile(path, text)", name, rigged.waiting(name).read_text())

    def _in_the_worker(self, call, name, text=""):
        return self.page.workers[0].evaluate(f"([path, text]) => python.FS.{call}", [f"/games/{name}", text])
