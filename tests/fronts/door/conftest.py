import pytest

from tests.support import rigged


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    rigged.seed_every_game(monkeypatch.setattr)


@pytest.fixture
def drop(tmp_path):
    """Writes a DOOR32.SYS, each in a node folder of its own."""
    nodes = iter(range(1, 1000))

    def write(alias="Dice Queen", *, handle=0, minutes=42, emulation=1, host="Example 1.0"):
        (folder := tmp_path / f"node{(node := next(nodes))}").mkdir()
        lines = [
            2 if handle else 0,
            handle,
            38400,
            host,
            7,
            "Renee Example",
            alias,
            50,
            minutes,
            emulation,
            node,
        ]
        (folder / "door32.sys").write_bytes("".join(f"{line}\r\n" for line in lines).encode("cp437"))
        return folder

    return write
