"""A copy of doorprize that is fit to be watched, and the two ways of putting its page before a browser."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import doorprize
from doorprize.hall.table import chance
from tests.support.process import DOORPRIZE
from tests.support.server import Server
from tests.support.site import hosted

SECRET = chance.new_secret(seed=29)  # Every game has it, so that each engine is shown the same dice.


def use_a_copy(folder):
    """Make the copy in this folder, and have every command that is started from now on run it."""
    package = folder / "doorprize"
    shutil.copytree(Path(doorprize.__file__).parent, package)
    shutil.copy(Path(__file__).with_name("watch.js"), package / "page/js")
    _replace(package / "page/js/main.js", "\nimport ", '\nimport "./watch.js";\nimport ')
    _replace(package / "hall/table/chance.py", "os.urandom(SECRET_BYTES)", repr(SECRET))
    # A phone has no mouse, and WebKit cannot be told that it has none.
    _replace(package / "page/css/base.css", "@media (hover: hover)", "@media not all")
    os.environ["PYTHONPATH"] = str(folder)


def _replace(path, old, new):
    text = path.read_text()
    assert old in text, f"{path.name} no longer has {old!r}."
    path.write_text(text.replace(old, new, 1))


@contextmanager
def served(folder):
    """Run `doorprize serve` with nothing stored, and give the address of its Home."""
    os.environ["DOORPRIZE_HOME"] = home = tempfile.mkdtemp(dir=folder)
    with Server(Path(home), terminals=False) as server:
        yield f"{server.url}/"


@contextmanager
def static(folder):
    """Host what `doorprize site` builds, and give the address of its Home."""
    site = folder / "host/games"
    if not site.exists():
        os.environ["DOORPRIZE_HOME"] = f"{sys.prefix}/site-runtime"  # Pyodide is cached there between runs.
        subprocess.run([*DOORPRIZE, "site", site, "--secret", "any"], check=True, stdout=subprocess.DEVNULL)
    with hosted(site) as url:
        yield f"{url}#/"
