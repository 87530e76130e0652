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
from doorprize.games.greed.computer.opponents import OPPONENTS
from doorprize.games.greed.rules.house import KEYS
from scripts import strategy
from tests.support.process import DOORPRIZE

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def code_blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", text(name), re.DOTALL)


def anchors(page):
    """Return the anchor that GitHub makes of each heading."""
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]


def test_the_api_examples():
    session = "\n".join(code_blocks("api.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(session, {}, "api.md", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.failed == 0
    assert result.attempted > 5


def test_the_example_of_a_form_in_typed_lines():
    [example] = code_blocks("commands.md", "text")
    typed = re.findall(r"^\w+> (.*\n)", example, re.MULTILINE)
    answers = [line for line in example.splitlines() if ">" not in line]
    said = subprocess.check_output([*DOORPRIZE, "--plain"], input="".join(typed), text=True)
    assert answers
    for answer in answers:
        assert answer in said


@pytest.mark.parametrize("name", ["1.0.0/greed", "1.0.0/concentration", "1.2.0/sprint", "1.2.0/daily-greed"])
def test_the_dice_can_be_checked_without_our_code(name, tmp_path):
    [script] = code_blocks("fair-dice.md", "python")
    record = json.loads((ROOT / f"tests/releases/{name}.record.json").read_text())

    def exit_status():
        path = tmp_path / "record.json"
        path.write_text(json.dumps(record))
        return subprocess.run([sys.executable, "-Sc", script, path], capture_output=True).returncode

    assert exit_status() == 0
    record["moves"][0] += "1"
    assert exit_status() == 1


def test_the_strategy_page_is_what_the_solver_says():
    assert strategy.rewritten(text("strategy.md")) == text("strategy.md")


@pytest.mark.parametrize("name", doorprize.commands)
def test_a_commands_row_in_the_manual_has_its_options_and_no_others(name):
    [row] = re.findall(rf"^\| `doorprize {name}\b(.*?)` \|", text("commands.md"), re.MULTILINE)
    if name == "door":
        row += " ".join(re.findall(r"^\| (`--.*?) \|", text("door.md"), re.MULTILINE))
    listed = set(re.findall(r"--[a-z0-9-]+", row))
    options = [each for each in doorprize.commands[name].params if isinstance(each, click.Option)]
    spellings = [{*option.opts, *option.secondary_opts} for option in options]
    missing = [flags for flags in spellings if not flags & listed]
    assert missing == []
    assert listed.difference(*spellings) == set()


def test_every_house_rule_has_a_row():
    rows = " ".join(re.findall(r"^\| (`.*?) \|", text("house-rules.md"), re.MULTILINE))
    assert [key for key in KEYS if f"`{key}`" not in rows] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    for link in re.findall(r"\]\((?!https?:)([^)]+)", prose):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            assert anchor in anchors(target), link


def test_plain_doctest_takes_no_fence_for_output():
    examples = doctest.DocTestParser().get_examples(text("api.md"))
    assert [each.source for each in examples if "```" in each.want] == []


def test_the_whole_bot_in_the_manual_plays(cli, tmp_path):
    [source] = code_blocks("api.md", "python")
    (tmp_path / "mine.py").write_text(source)
    assert cli("duel", tmp_path / "mine.py", "classic", "--games", 1, "--no-adjust")[0] == 0
    assert [name for name in OPPONENTS if f"`{name}`" not in text("api.md")] == []
