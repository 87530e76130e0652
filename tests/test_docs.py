"""The manual's examples run, and its links lead somewhere."""

import doctest
import json
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest

from doorprize.cli import doorprize
from doorprize.games.greed.rules.house import KEYS
from scripts import strategy

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_api_examples():
    session = "\n".join(re.findall(r"```pycon\n(.*?)```", text("api.md"), re.DOTALL))
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(session, {}, "api.md", None, 0))
    assert (result.failed, result.attempted > 5) == (0, True)


@pytest.mark.parametrize("name", ["greed", "concentration"])
def test_the_dice_can_be_checked_without_our_code(name, tmp_path):
    script = re.search(r"```python\n(.*?)```", text("fair-dice.md"), re.DOTALL)[1]
    record = json.loads((ROOT / f"tests/releases/1.0.0/{name}.record.json").read_text())
    statuses = []
    for _ in range(2):
        (path := tmp_path / "record.json").write_text(json.dumps(record))
        statuses.append(subprocess.run([sys.executable, "-Sc", script, path], capture_output=True).returncode)
        record["moves"][0] += "1"
    assert statuses == [0, 1]


def test_the_strategy_page_is_what_the_solver_says():
    assert strategy.rewritten(text("strategy.md")) == text("strategy.md")


@pytest.mark.parametrize("name", doorprize.commands)
def test_a_commands_row_in_the_manual_has_its_options_and_no_others(name):
    [row] = re.findall(rf"^\| `doorprize {name}\b(.*?)` \|", text("commands.md"), re.MULTILINE)
    if name == "door":
        row += " ".join(re.findall(r"^\| (`--.*?) \|", text("door.md"), re.MULTILINE))
    options = [each for each in doorprize.commands[name].params if isinstance(each, click.Option)]
    listed, flags = (
        set(re.findall(r"--[a-z0-9-]+", row)),
        [{*each.opts, *each.secondary_opts} for each in options],
    )
    assert ([each for each in flags if not each & listed], listed.difference(*flags)) == ([], set())


def test_every_house_rule_has_a_row():
    rows = " ".join(re.findall(r"^\| (`.*?) \|", text("house-rules.md"), re.MULTILINE))
    assert [key for key in KEYS if f"`{key}`" not in rows] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    for path, _, anchor in (link.partition("#") for link in re.findall(r"\]\((?!https?:)([^)]+)", prose)):
        target = page.parent / path if path else page
        assert target.exists()
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [
            re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings
        ]
