"""A site with no server: built once, served as plain files from a sub-folder, and worked as a front."""

import base64
import os
import sqlite3
import sys
import threading
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import patch

from doorprize.config import folders
from doorprize.fronts.site import build, runtime
from tests.support import rigged
from tests.support.fronts import COOKIE, Browser
from tests.support.page_clock import run_until

# The engine's games are seeded, and its dice can be loaded.
_RIG = f"""
if "rigged" not in globals():
    exec({Path(rigged.__file__).read_text()!r}, rigged := {{"__name__": "rigged"}})
    rigged["dice"].throw, rigged["concentration"].deal = rigged["throw"], rigged["deal"]
    rigged["seed_every_game"]()
"""
_BE_THE_TESTS_PLAYER = f"""
from doorprize.fronts.site import browser
browser.Alone.visit = lambda self, cookie: self.accounts.by_cookie({COOKIE!r})
"""
_RIGGED_FILES = ("throws", "deal", "secrets")
_READ_FILES = """(names) => names.map((name) => python.FS.readFile(`/games/${name}`, { encoding: "utf8" }))"""
_WRITE_FILES = """(files) => {
  for (const [name, text] of Object.entries(files)) python.FS.writeFile(`/games/${name}`, text);
}"""
# As another tab would, it saves the bytes that it is given. Given none, it returns any that the engine has saved.
_EXCHANGE = """async (given) => {
  const { Storage } = await import(`./${JSON.parse(document.getElementById("site").text).edition}/alone/storage.js`);
  const storage = (window.other ??= new Storage(new URL(".", location.href).href));
  const hasChanged = await storage.catchUp();
  if (given) await storage.save(Uint8Array.fromBase64(given));
  else if (hasChanged) return storage.bytes.toBase64();
}"""


@cache
def _runtime():
    """Its packages are cached in the environment that runs the tests."""
    with patch.dict(os.environ, DOORPRIZE_HOME=f"{sys.prefix}/site-runtime"):
        return runtime.runtime(print)


def built(folder, secret="the tests' own"):
    with patch.object(build, "runtime", lambda announce: _runtime()):
        build.build(folder, secret, print)
    return folder


class Line:
    """The way from a host to its visitor, which may be slow, and may be cut. It counts what it has carried."""

    def __init__(self, bits_a_second=None):
        self.bits_a_second = bits_a_second
        self.most_bytes = None  # Once it has carried so many, every answer is cut short.
        self.carried = Counter()  # bytes, by the name of the file
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, name, size):
        """Wait until so many bytes have had their turn on the line. Say whether they got through."""
        with self._lock:
            if self.most_bytes is not None and self.carried.total() >= self.most_bytes:
                return False
            self.carried[name] += size
            if not self.bits_a_second:
                return True
            # A sleep that ran over by a moment is made up for, as a real line's buffer would.
            starts_at = max(self._free_at, time.monotonic() - 0.02)
            done_at = self._free_at = starts_at + 8 * size / self.bits_a_second
        time.sleep(max(done_at - time.monotonic(), 0))
        return True


class Files(SimpleHTTPRequestHandler):
    """The plainest of hosts: it compresses nothing, and knows no types but a page's, a script's and a picture's."""

    TYPES = {
        ".html": "text/html",
        ".css": "text/css",
        ".js": "application/javascript",
        ".svg": "image/svg+xml",
        ".png": "image/png",
    }

    def guess_type(self, path):
        return self.TYPES.get(Path(path).suffix, "application/octet-stream")

    def copyfile(self, source, connection):
        with suppress(ConnectionError):
            while piece := source.read(16384):
                if not self.server.line.carry(Path(source.name).name, len(piece)):
                    return
                connection.write(piece)

    def log_message(self, *arguments):
        pass


@contextmanager
def hosted(folder, line=None):
    """Gives the address of that folder, as a sub-folder of the host."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder.parent)) as server:
        server.line = line or Line()
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).or_(
            page.get_by_role("link", name=name, exact=True)
        ).tap()


def _run_in_the_engine(page, code):
    page.workers[0].evaluate("(code) => void python.runPython(code)", code)


def rig_engine(page, *throws):
    """Seed the games that a site's engine starts from now on, and fix its next throws. The engine must be up."""
    _run_in_the_engine(page, _RIG)
    page.workers[0].evaluate(_WRITE_FILES, {"throws": " ".join(throws)})


class Carrier:
    """Carries the test's database and loaded dice into a site's engine, and back out."""

    def __init__(self, page):
        self._page = page
        self._carried = b""
        _run_in_the_engine(page, _RIG + _BE_THE_TESTS_PLAYER)

    def carry_in(self):
        database = folders.database().read_bytes()
        if database != self._carried:
            self._page.evaluate(_EXCHANGE, base64.b64encode(database).decode())
            self._carried = database
        files = {name: rigged.waiting(name).read_text() for name in _RIGGED_FILES}
        self._page.workers[0].evaluate(_WRITE_FILES, files)

    def carry_out(self):
        if saved := self._page.evaluate(_EXCHANGE):
            path = folders.folder("data") / "carried.db"
            path.write_bytes(base64.b64decode(saved))
            with (
                closing(sqlite3.connect(path)) as theirs,
                closing(sqlite3.connect(folders.database())) as ours,
            ):
                theirs.backup(ours)
            self._carried = folders.database().read_bytes()
        texts = self._page.workers[0].evaluate(_READ_FILES, list(_RIGGED_FILES))
        for name, text in zip(_RIGGED_FILES, texts, strict=True):
            rigged.waiting(name).write_text(text)


class Alone(Browser):
    """A game on a site. The test's database is carried into the browser before each press, and back after it."""

    def __init__(self, sitting, page):
        self.page = page
        self._keys = Browser.keys_for(sitting)
        page.evaluate("location.hash = '/device'; sessionStorage.clear()")
        run_until(page, "document.title.startsWith('This device')")
        self._carrier = Carrier(page)
        self._carrier.carry_in()
        page.evaluate(f"location.hash = '/game/{sitting.table.id}'")
        self.rest()

    def press(self, key):
        self._carrier.carry_in()
        return super().press(key)

    def rest(self):
        super().rest()
        self._carrier.carry_out()
        return self
