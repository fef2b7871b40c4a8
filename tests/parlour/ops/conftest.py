import pytest

pytest.register_assert_rewrite("tests.parlour.ops.play")


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request):
    """For `start_server(postgresql_url=...)`."""
    return request.getfixturevalue("postgresql_url") if request.param == "postgresql" else None
