import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent


def test_the_wheel_has_the_page_and_the_tables_and_plays_outside_the_checkout(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    assert Path(wheel).stat().st_size < 5_000_000
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    sources = [
        path for path in (ROOT / "src").rglob("*.*") if path.is_file() and path.parent.name != "__pycache__"
    ]
    assert [
        path for path in sources if not (tmp_path / "site" / path.relative_to(ROOT / "src")).exists()
    ] == []

    script = "import doorprize.cli as cli; print(cli.__file__); cli.main()"
    done = subprocess.run(
        [sys.executable, "-c", script, "greed", "--opponent", "perfect", "--seed", "1"],
        input="\nhint\n",
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
    )
    assert done.stdout.startswith(str(tmp_path / "site"))
    assert "Chance to win" in done.stdout


def test_a_door_starts_without_the_heavy_libraries(tmp_path):
    (tmp_path / "door32.sys").write_text("0\n0\n0\nHost\n1\nAnn\nAnn\n1\n5\n1\n1\n")
    done = subprocess.run(
        [sys.executable, "-Ximporttime", "-m", "doorprize", "door", tmp_path], input=b"q", capture_output=True
    )
    assert done.returncode == 0
    assert [name for name in (b"numpy", b"aiohttp", b"asyncio", b"argon2") if name in done.stderr] == []
    not_for_a_menu = (
        b"cli.bots",
        b"greed.pad",
        b"coach.review",
        b"greed.duel",
    )
    assert [name for name in not_for_a_menu if name in done.stderr] == []
