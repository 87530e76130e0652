import pytest

from tests.support.games import seed_every_secret


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seed_every_secret(monkeypatch)
