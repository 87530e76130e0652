"""The solver works whatever state llvmlite is in, and uses it when it is sound."""

import json
import os
import subprocess

import pytest

from doorprize.games.greed.rules.ruleset import STANDARD
from doorprize.games.greed.solver import sweep
from doorprize.games.greed.solver.solution import Solution
from doorprize.games.greed.solver.turns import Turns
from tests.support.process import DOORPRIZE

# LLVM can end the process when it is asked for too much, so these stand-ins do that at their first use.
ENDS_IF_USED = """
import os
def initialize_native_target():
    os._exit(70)
"""
BINDINGS = {
    "missing": "raise ModuleNotFoundError('llvmlite')",
    "without its library": "raise OSError('Could not find/load shared object file')",
    "too old": ENDS_IF_USED + "llvm_version_info = (15, 0, 7)\ndef check_jit_execution(): pass",
    "forbidden": ENDS_IF_USED + "llvm_version_info = (20, 1, 8)\ndef check_jit_execution(): raise OSError",
    "changed beyond recognition": "llvm_version_info = (99, 0, 0)",
}


@pytest.mark.slow
@pytest.mark.parametrize("state", BINDINGS)
@pytest.mark.thorough(except_for=["too old"])
def test_an_llvmlite_that_cannot_be_used_means_the_plain_solver(state, tmp_path, cli):
    package = tmp_path / "site" / "llvmlite"
    package.mkdir(parents=True)
    (package / "__init__.py").touch()
    tried = tmp_path / "tried"
    (package / "binding.py").write_text(f"open({str(tried)!r}, 'w').close()\n{BINDINGS[state]}")
    search_path = [str(package.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
    arguments = ["solve", "--fresh", "--json", "--rules", "target=3000"]

    done = subprocess.run(
        [*DOORPRIZE, *arguments],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(search_path)},
        capture_output=True,
        text=True,
    )

    assert done.returncode == 0, done.stderr
    assert tried.exists()
    expected = json.loads(cli(*arguments)[1])["starter_wins"]
    assert json.loads(done.stdout)["starter_wins"] == pytest.approx(expected, abs=1e-6)


def test_a_sound_llvmlite_is_used_without_being_asked_for():
    pytest.importorskip("llvmlite", minversion="0.45")
    assert Turns(Solution(STANDARD))._descent is not sweep.descend
