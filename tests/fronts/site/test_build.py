"""Writing a site."""

import gzip
import json
import re

import pytest

from doorprize.config.settings import Settings
from doorprize.fronts.site import browser, packages
from doorprize.games.errors import Refusal
from doorprize.hall.hall import Hall
from tests.support.site import built


def test_a_rebuild_keeps_its_edition_and_its_secret(tmp_path, static_site):
    folder = built(tmp_path / "site", None)
    first = (folder / "sw.js").read_bytes(), json.loads((folder / "doorprize.json").read_text())
    assert (built(folder, None) / "sw.js").read_bytes() == first[0]
    assert json.loads((built(tmp_path / "another", None) / "doorprize.json").read_text()) == first[1]
    for secret in ("one", "two"):
        built(folder, secret)
    assert len(list(folder.glob("edition-*"))) == 2
    assert json.loads((built(folder, None) / "doorprize.json").read_text())["secret"] == "two"


def test_the_daily_board_follows_from_the_sites_secret_alone(tmp_path):
    def board(secret, name):
        with browser.open_hall(secret, database=tmp_path / name) as hall:
            return hall.daily_secret("2026-03-10")

    assert board("ours", "one.db") == board("ours", "two.db") != board("theirs", "one.db")


def test_it_names_no_root_and_has_its_licences_but_no_server(static_site):
    assert not re.search('="/', (static_site / "index.html").read_text())
    assert all(
        name in (static_site / "licences.txt").read_text()
        for name in ("Pyodide", "NumPy", "Jason Miller", "Heuer")
    )
    with gzip.open(next(static_site.glob("*/engine.bin"))) as archive:
        modules = dict(json.loads(archive.readline()))
    assert "doorprize/fronts/site/browser.py" in modules
    assert [name for name in modules if re.search("doorprize/(terminal|fronts/server|cli)", name)] == []


def test_a_first_throw_needs_at_most_five_and_a_half_megabytes(static_site):
    script = next(static_site.glob("*/alone/python.js")).read_text()
    to_play = json.loads(re.search(r"const TO_PLAY = (\[.*\]);", script)[1])
    packed = [next(static_site.glob(f"*/{name}.bin")) for name in to_play]
    page = [static_site / "index.html", *static_site.glob("*/**/*.js"), *static_site.glob("*/**/*.css")]
    assert 4_000_000 < sum(path.stat().st_size for path in packed + page) <= 5_500_000


def test_another_sites_folder_is_left_alone(tmp_path, cli):
    (tmp_path / "index.html").write_text("mine")
    status, _, error = cli("site", tmp_path)
    assert (status, "another site" in error, (tmp_path / "index.html").read_text()) == (2, True, "mine")


@pytest.mark.parametrize("mark", ['{"secret": "a",}', '{"secret": 1234}', '{"folders": null}', ""])
def test_a_damaged_mark_is_named_and_its_secret_is_not_replaced(tmp_path, cli, mark):
    (tmp_path / "doorprize.json").write_text(mark)
    status, _, error = cli("site", tmp_path)
    assert (status, "doorprize.json is damaged" in error) == (2, True)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "which npm fetches"),
        ("exit 1", "could not fetch"),
        (f"echo x > {packages.PYODIDE.file}", "pinned"),
    ],
)
def test_what_cannot_be_fetched_or_is_not_what_was_pinned_is_explained(
    tmp_path, monkeypatch, cli, script, cause
):
    monkeypatch.setenv("PATH", str(tmp_path))
    if script:
        (npm := tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        npm.chmod(0o755)
    status, _, error = cli("site", tmp_path / "site")
    assert (status, cause in error, (tmp_path / "site").exists()) == (2, True, False)


def test_what_needs_a_server_is_refused():
    with Hall(Settings()) as hall, pytest.raises(Refusal, match="needs a server"):
        browser.answer(browser.Alone(hall), "POST", "dialog", json.dumps({"address": "/join"}))
