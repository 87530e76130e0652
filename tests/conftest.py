import os
import signal

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import settings

from doorprize.config.settings import Settings
from doorprize.games.concentration import game as concentration
from doorprize.games.greed.rules import dice
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from tests.support import rigged
from tests.support.clock import Clock
from tests.support.games import ORDERED

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

# A shell script starts its background jobs with Ctrl-C ignored, and the programs that we test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch a real player's folders."""
    monkeypatch.setenv("DOORPRIZE_HOME", str(tmp_path / "home"))
    for name in ("NO_COLOR", "SBBSNODE", "BBSDEV_DRP"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def hall(clock):
    with Hall(Settings(name="Ann", time_zone="UTC"), clock) as opened:
        yield opened


@pytest.fixture
def visit(hall):
    return Visit.local(hall)


@pytest.fixture
def rig(monkeypatch):
    """Load the dice: `rig("124445", "15")` fixes the next throws, after which they are fair again."""
    monkeypatch.setattr(dice, "throw", rigged.throw)
    path = rigged.waiting("throws")
    return lambda *throws: path.write_text(" ".join([path.read_text(), *throws]))


@pytest.fixture
def ordered(monkeypatch):
    """Stack the boxes."""
    monkeypatch.setattr(concentration, "deal", rigged.deal)
    rigged.waiting("deal").write_text(ORDERED)


@pytest.fixture
def cli(capsys):
    """Run a command in this process: its status, standard output and standard error."""
    from doorprize.cli import run

    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return call


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure: {report.longrepr[2]}"
    return report


def pytest_addoption(parser):
    parser.addoption("--rest", action="store_true", help="Leave out what the coverage run has done.")
    parser.addoption("--thorough", action="store_true", help="Also run the tests that are marked thorough.")


def _is_only_for_a_thorough_run(item):
    """A test may name the cases that are always run, by part of their IDs."""
    marker = item.get_closest_marker("thorough")
    case = item.callspec.id if hasattr(item, "callspec") else ""
    if marker:
        return not any(part in case for part in marker.kwargs.get("except_for", ()))
    # The site runs the same page and the same service as a server does, and each of its tests is slow.
    is_on_the_site = case == "site" or case.startswith("site-")
    return is_on_the_site and not item.get_closest_marker("always_on_the_site")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        items[:] = [each for each in items if not _is_only_for_a_thorough_run(each)]
    if config.getoption("--rest"):
        items[:] = [
            each for each in items if "slow" in each.keywords or not each.nodeid.startswith("tests/games/")
        ]
