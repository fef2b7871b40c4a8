import os
from collections import Counter

import pytest

from tools.programs import MissingProgramError
from tools.services import PostgreSQL


def pytest_configure(config):
    # Only now: of two fixtures with one name the later wins, and ours must follow pytest-django's.
    for name in ("databases", "servers", "browsers"):
        config.pluginmanager.import_plugin(f"tests.support.{name}")


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="use a throwaway PostgreSQL, not SQLite")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    """Start PostgreSQL before Django reads its settings. Parallel workers inherit its address."""
    if not early_config.known_args_namespace.postgresql or "PARLOUR_TEST_DATABASE_URL" in os.environ:
        return
    try:
        postgresql = PostgreSQL().start()
    except MissingProgramError as error:
        if os.environ.get("CI"):
            raise pytest.UsageError(error) from None
        print(f"Left out: the run on PostgreSQL. {error}")
        raise SystemExit(0) from None
    early_config.add_cleanup(postgresql.__exit__)
    os.environ["PARLOUR_TEST_DATABASE_URL"] = postgresql.url()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark tests by what they use, so that `-m` can choose among them."""
    for item in items:
        uses = set(item.fixturenames)
        if "chromium" in uses:
            item.add_marker("browser")
        if uses & {"server_templates", "postgresql_url", "postgresql", "redis"}:
            item.add_marker("process")
        if uses & {"db", "transactional_db", "server"} or item.get_closest_marker("django_db"):
            item.add_marker("database")


def pytest_terminal_summary(terminalreporter):
    """Name what was left out for want of a program, and how to get it."""
    skipped = terminalreporter.stats.get("skipped", [])
    for reason, count in Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped).items():
        terminalreporter.write_line(f"Left out: {count} of the tests. {reason}", yellow=True)
