import pytest

from tests.support import rigged


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    rigged.seed_every_game(monkeypatch.setattr)
