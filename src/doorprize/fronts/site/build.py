"""Laying a site out. All that belongs to one edition is in a folder named for it, so two can never be mixed."""

import base64
import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from doorprize.config.files import write_atomically
from doorprize.games.errors import Refusal
from doorprize.hall.hall import Hall

from .. import browser
from . import engine
from .runtime import runtime

PAGE = engine.PACKAGE / "page"
MARK = "doorprize.json"  # shows the folder to be ours, and keeps its secret
AT_THE_TOP = ("manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png")
POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"


def build(folder: Path, secret: str | None, announce: Callable[[str], None]) -> int:
    """Gives its size in bytes. With no `secret`, it keeps the one that it had, or else takes this installation's."""
    before = _last_build(folder)
    if not (secret := secret or before.get("secret")):
        with Hall() as hall:
            secret = hall.secret("site secret")
    fetched = runtime(announce)
    page = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in sorted(PAGE.rglob("*.*"))}
    index, keeper, top = (
        page.pop("index.html"),
        page.pop("alone/service-worker.js"),
        {n: page.pop(n) for n in AT_THE_TOP},
    )
    own = {name: data for name, data in page.items() if name.endswith((".js", ".css")) and "/" in name}
    own["engine.zip"], shared = engine.archive(), f"runtime-{_digest(fetched)}"
    edition = f"edition-{_digest({**own, **top, 'index': index + keeper, shared: secret.encode()})}"

    facts = {"edition": edition, "runtime": shared, "secret": secret, "home": _newcomer(secret)}
    files = {f"{shared}/{n}": data for n, data in fetched.items()} | {
        f"{edition}/{n}": d for n, d in own.items()
    }
    files |= top | {
        "licences.txt": engine.licences(fetched["numpy.whl"]),
        "index.html": _index(index.decode(), facts),
    }
    hashes = {name: base64.b64encode(hashlib.sha256(data).digest()).decode() for name, data in files.items()}
    mark = {"secret": secret, "folders": [edition, shared]}
    # What names the rest comes last, so that a visitor in the meantime finds one whole edition or the other.
    files = {".nojekyll": b""} | files
    files |= {
        "sw.js": keeper.replace(b'"{files}"', json.dumps(hashes).encode()),
        MARK: json.dumps(mark).encode(),
    }
    write_atomically(folder / MARK, json.dumps(before or mark).encode())
    for name, data in files.items():
        write_atomically(folder / name, data)
    for path in folder.iterdir():  # the last edition stays, for pages that are still loading it
        ours = re.fullmatch("(edition|runtime)-[0-9a-f]{12}", path.name)
        if ours and path.name not in (*mark["folders"], *before.get("folders", ())):
            shutil.rmtree(path)
    return sum(map(len, files.values()))


def _last_build(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / MARK).read_bytes()))
    except (OSError, ValueError, TypeError):
        if (folder / "index.html").exists():
            raise Refusal(
                f"{folder} holds another site's index.html. Give a new folder, or an empty one."
            ) from None
        return {}


def _digest(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(
        repr({n: hashlib.sha256(d).digest() for n, d in files.items()}).encode()
    ).hexdigest()[:12]


def _newcomer(secret: str) -> object:
    """What the engine will say of someone with no games, so that Home need not wait for it."""
    with (
        tempfile.TemporaryDirectory() as folder,
        browser.open_hall(secret, database=Path(folder, "new.db")) as hall,
    ):
        home = browser.answer(browser.Alone(hall), "POST", "dialog", json.dumps({"address": "/"}))
    return home | {"daily": home["daily"] | {"detail": ""}}  # That is the time left of the day.


def _index(html: str, facts: Mapping[str, object]) -> bytes:
    def placed(found: re.Match[str]) -> str:
        return f'="{found[1]}"' if found[1] in AT_THE_TOP else f'="{facts["edition"]}/{found[1]}"'

    said = json.dumps(facts).replace("<", "\\u003c")
    head = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n'
    head += f'    <script type="application/json" id="site">{said}</script>\n    <title>'
    return re.sub('="/([^"]+)"', placed, html).replace("<title>", head).encode()
