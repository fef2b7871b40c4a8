from io import StringIO

import pytest
from django.core.management import call_command

from scoring.leagues.seasons.services import add_league, add_season


@pytest.fixture
def season(db):
    return add_season(league=add_league(name="Fridays"), name="Spring")


@pytest.fixture
def run_import(tmp_path, season):
    """Run the command on some content, and return what it printed: the result, then its remarks."""

    def run(content, *flags, into=season):
        path = tmp_path / "results.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        out, remarks = StringIO(), StringIO()
        call_command(
            "import_results",
            path,
            *flags,
            *(["--season", str(into.pk)] if into else []),
            stdout=out,
            stderr=remarks,
        )
        return out.getvalue(), remarks.getvalue()

    return run
