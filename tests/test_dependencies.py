"""The versions that pyproject.toml asks for can be installed."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())["project"]


def wanted(lines, **environment):
    """The requirements that apply on this machine, or on the one described."""
    requirements = [Requirement(line) for line in lines]
    return [each for each in requirements if not each.marker or each.marker.evaluate(environment)]


@pytest.mark.parametrize(
    ("system", "machine", "python", "allowed"),
    [
        ("darwin", "x86_64", "3.13", ["0.45.1"]),
        ("darwin", "x86_64", "3.14", []),
        ("darwin", "arm64", "3.14", ["0.45.1", "0.46.0"]),
        ("linux", "x86_64", "3.11", ["0.45.1", "0.46.0"]),
        ("win32", "AMD64", "3.13", ["0.45.1", "0.46.0"]),
    ],
)
def test_the_fast_extra_asks_an_intel_mac_only_for_what_has_a_wheel(system, machine, python, allowed):
    fast = PROJECT["optional-dependencies"]["fast"]
    found = []
    for each in wanted(fast, sys_platform=system, platform_machine=machine, python_version=python):
        found += each.specifier.filter(["0.44.0", "0.45.1", "0.46.0"])
    assert found == allowed


@pytest.mark.parametrize(
    ("library", "floor", "needs", "their_floor"),
    [("asyncssh", "2.25", "cryptography", "48.0.1"), ("telnetlib3", "5.0", "wcwidth", "0.6")],
)
def test_no_floor_is_below_what_the_oldest_of_another_library_needs(library, floor, needs, their_floor):
    assert f"{library}>={floor}" in PROJECT["dependencies"], "Look up what the new floor needs."
    assert f"{needs}>={their_floor}" in PROJECT["dependencies"]
