import os
import subprocess

import pytest

from doorprize.fronts.local.typed_input import typed_lines
from doorprize.games.errors import Refusal
from tests.support.games import stored_moves
from tests.support.process import DOORPRIZE

SCRIPT = "550\r\n\r\nadd Renée\r\n"
LINES = ["550", "", "add Renée"]


def lines_from(source, monkeypatch, charset="utf-8"):
    with open(source) as stdin:  # noqa: PTH123
        monkeypatch.setattr("sys.stdin", stdin)
        return list(typed_lines(charset))


def pipe_holding(data):
    reading, writing = os.pipe()
    os.write(writing, data)
    os.close(writing)
    return reading


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_reads_the_same_however_it_was_saved(tmp_path, monkeypatch, encoding):
    (tmp_path / "script").write_bytes(SCRIPT.encode(encoding))
    assert lines_from(tmp_path / "script", monkeypatch) == LINES


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_pipe_in_another_encoding_is_refused_and_not_misread(monkeypatch, encoding):
    with pytest.raises(Refusal, match="not UTF-8"):
        lines_from(pipe_holding(SCRIPT.encode(encoding)), monkeypatch)


def test_a_script_keeps_its_accents_in_an_ascii_locale():
    command = [*DOORPRIZE, "greed", "--real-dice", "--friend", "Bo"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    subprocess.run(command, input=SCRIPT.encode(), env=environment, capture_output=True, check=True)
    assert stored_moves() == ["total 550", "add Renée"]
