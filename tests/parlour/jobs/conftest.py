import pytest

from parlour.jobs.kinds import KINDS, job


@pytest.fixture
def declare(monkeypatch):
    """Declares kinds of job in a registry that holds no others."""
    monkeypatch.setattr(KINDS, "_entries", {})
    return lambda run, **options: job(f"tests.{run.__name__}", label="Count the tiles", **options)(run)
