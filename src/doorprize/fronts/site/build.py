"""Writes a site. All that belongs to one edition is in a folder named for it, so two can never be mixed."""

import base64
import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypedDict

import msgspec

from doorprize.config.files import write_atomically
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.page import Json
from doorprize.hall.hall import Hall

from . import browser, engine
from .packing import Files, packed_archive
from .runtime import Runtime, runtime

PAGE = engine.PACKAGE / "page"
MARK = "doorprize.json"
AT_THE_TOP = ("manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png")
SERVICE_WORKER = "alone/service-worker.js"
POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"
_OUR_FOLDER = re.compile("(edition|runtime)-[0-9a-f]{12}")


class Mark(TypedDict, total=False):
    """What is in the file that shows a folder to be one of our sites."""

    secret: str
    folders: list[str]  # those of its edition and its runtime


class Site(NamedTuple):
    files: Files  # in the order in which to write them
    mark: Mark


def build(folder: Path, secret: str | None, announce: Callable[[str], None]) -> int:
    """Write the site, and return its size in bytes.

    With no `secret`, it keeps the one that it had, and a new site takes this installation's.
    """
    last_mark = _read_mark(folder)
    if not secret:
        secret = last_mark.get("secret") or _installations_secret()
    site = _lay_out(secret, runtime(announce))

    # The folder is marked first, so that a build which is cut short can be run again.
    write_atomically(folder / MARK, json.dumps(last_mark or site.mark).encode())
    for name, data in site.files.items():
        write_atomically(folder / name, data)
    # The last edition stays, for pages that are still loading it.
    _remove_folders(folder, keep=[*site.mark["folders"], *last_mark.get("folders", [])])
    return sum(len(data) for data in site.files.values())


def _read_mark(folder: Path) -> Mark:
    """Read what the last build left. The mark is empty if there was none."""
    try:
        return msgspec.convert(json.loads((folder / MARK).read_bytes()), Mark)
    except (ValueError, msgspec.ValidationError) as error:
        raise Refusal(
            f"{folder / MARK} is damaged: {error}. Mend it, or give a new folder and the same --secret."
        ) from None
    except OSError:
        if (folder / "index.html").exists():
            raise Refusal(
                f"{folder} holds another site's index.html. Give a new folder, or an empty one."
            ) from None
        return Mark()


def _installations_secret() -> str:
    with Hall() as hall:
        return hall.secret("site secret")


def _lay_out(secret: str, python: Runtime) -> Site:
    index = (PAGE / "index.html").read_bytes()
    service_worker = (PAGE / SERVICE_WORKER).read_bytes()
    top_files = {name: (PAGE / name).read_bytes() for name in AT_THE_TOP}
    tables = engine.tables()
    packed_engine = {
        "engine.bin": packed_archive(engine.modules()),
        "engine-libraries.bin": packed_archive(engine.libraries()),
        "tables.bin": packed_archive(tables),
    }
    edition_files = _scripts_and_styles() | packed_engine

    runtime_folder = f"runtime-{_digest(python.files)}"
    all_else_that_matters = {"index": index + service_worker, runtime_folder: secret.encode()}
    edition_folder = f"edition-{_digest(edition_files | top_files | all_else_that_matters)}"
    packed_files = _inside(runtime_folder, python.files) | _inside(edition_folder, packed_engine)
    facts = {
        "edition": edition_folder,
        "packed": {Path(path).stem: {"path": path, "size": len(data)} for path, data in packed_files.items()},
        "tables": sorted(Path(path).name for path in tables),
        "secret": secret,
        "home": _newcomers_home(secret),
        "guides": _guides(),
    }

    # What names other files comes after them, so a visitor during a build finds one whole edition or the other.
    kept_offline = {
        **_inside(runtime_folder, python.files),
        **_inside(edition_folder, edition_files),
        **top_files,
        "licences.txt": engine.licences(python.numpy_licence),
        "index.html": _index(index.decode(), facts),
    }
    mark = Mark(secret=secret, folders=[edition_folder, runtime_folder])
    files = {
        ".nojekyll": b"",  # It has GitHub Pages serve the files as they are.
        **kept_offline,
        "sw.js": _with_hashes(service_worker, kept_offline),
        MARK: json.dumps(mark).encode(),
    }
    return Site(files, mark)


def _scripts_and_styles() -> Files:
    """Gather those in the page's folders. The one script at its top is only for a server."""
    files = {}
    for path in sorted(PAGE.rglob("*.*")):
        name = path.relative_to(PAGE).as_posix()
        if path.suffix in (".js", ".css") and path.parent != PAGE and name != SERVICE_WORKER:
            files[name] = path.read_bytes()
    return files


def _inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _digest(files: Mapping[str, bytes]) -> str:
    """Make a short name that changes whenever any of the files does."""
    hashes = {name: hashlib.sha256(data).digest() for name, data in files.items()}
    return hashlib.sha256(repr(hashes).encode()).hexdigest()[:12]


def _with_hashes(service_worker: bytes, files: Files) -> bytes:
    """Tell the service worker which files to keep, and the hash that each must have."""
    hashes = {name: base64.b64encode(hashlib.sha256(data).digest()).decode() for name, data in files.items()}
    return service_worker.replace(b'"{files}"', json.dumps(hashes).encode())


def _newcomers_home(secret: str) -> Json:
    """Make the Home of someone with no games, so that the page can draw it before the engine has loaded."""
    with (
        tempfile.TemporaryDirectory() as folder,
        browser.open_hall(secret, database=Path(folder, "new.db")) as hall,
    ):
        home = browser.answer(browser.Alone(hall), "POST", "dialog", json.dumps({"address": "/"}))
    home["today"]["detail"] = ""  # It is the time left of today, which would soon be wrong.
    return home


def _guides() -> Json:
    """Say how each game is played, for a newcomer to read while the engine loads."""
    return {kind: game.unplayed().help().as_json() for kind, game in GAMES.items() if kind == game.looks}


def _index(html: str, facts: Json) -> bytes:
    """Point the page's addresses into its edition's folder, and add what a server would otherwise tell it."""

    def moved(address: re.Match[str]) -> str:
        name = address[1]
        if name in AT_THE_TOP:
            return f'="{name}"'
        return f'="{facts["edition"]}/{name}"'

    safe_facts = json.dumps(facts).replace("<", "\\u003c")  # Nothing in them can then end the script.
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    script = f'<script type="application/json" id="site">{safe_facts}</script>'
    html = html.replace("</head>", '  <link rel="stylesheet" href="/alone/waiting.css">\n  </head>')
    html = re.sub('="/([^"]+)"', moved, html)
    return html.replace("<title>", f"{policy}\n    {script}\n    <title>").encode()


def _remove_folders(site: Path, keep: Sequence[str]) -> None:
    """Remove the editions and runtimes of earlier builds."""
    for path in site.iterdir():
        if _OUR_FOLDER.fullmatch(path.name) and path.name not in keep:
            shutil.rmtree(path)
