import pytest


@pytest.fixture
def change_the_engine(monkeypatch):
    """Imitates a later release that rounds up: the worked deal's 42 points become 50, and not 40."""
    return lambda: monkeypatch.setattr("scoring.engine.score.nearest_ten", lambda n: -(-n // 10) * 10)
