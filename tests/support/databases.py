"""The ledger refuses DELETE, so a test that commits is followed by a fresh copy, not by a flush."""

import os
import sqlite3
from contextlib import closing

import psycopg
import pytest
from django.db import connection
from django.test import TransactionTestCase

from tests.support.programs import installed
from tools.services import PostgreSQL, Redis


def sibling_url(url, database):
    return f"{url.rpartition('/')[0]}/{database}"


def create_database(url, name, *, template="template1"):
    """Make or remake a database on the PostgreSQL server at `url`, and return its address."""
    with psycopg.connect(sibling_url(url, "postgres"), autocommit=True) as admin:
        admin.execute(f'DROP DATABASE IF EXISTS "{name}" WITH (FORCE)')
        admin.execute(f'CREATE DATABASE "{name}" TEMPLATE "{template}"')
    return sibling_url(url, name)


def _copy_database(source, target):
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()
        create_database(os.environ["PARLOUR_TEST_DATABASE_URL"], target, template=source)
    else:
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix, tmp_path_factory):
    """Keep SQLite in a file: in memory it has no WAL, and threads lock each other out."""
    if connection.vendor == "sqlite":
        connection.settings_dict["TEST"]["NAME"] = str(tmp_path_factory.mktemp("database") / "test.sqlite3")
    else:
        connection.close_pool()  # One made while the tests were collected would lead to another database.


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    name = connection.settings_dict["NAME"]
    with django_db_blocker.unblock():
        _copy_database(name, f"{name}_fresh")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            TransactionTestCase, "_fixture_teardown", lambda _: _copy_database(f"{name}_fresh", name)
        )
        yield


@pytest.fixture(scope="session")
def postgresql_url():
    """A PostgreSQL server that many tests share, whichever database the run is on."""
    if url := os.environ.get("PARLOUR_TEST_DATABASE_URL"):
        yield url
        return
    with installed(), PostgreSQL() as service:
        yield service.url()


@pytest.fixture
def postgresql():
    """A PostgreSQL server of this test's own, to `.stop()`, `.kill()` and `.start()`; see `.url()`."""
    with installed(), PostgreSQL() as service:
        yield service


@pytest.fixture
def redis():
    """A Redis server of this test's own, to `.stop()`, `.kill()` and `.start()`; see `.url`."""
    with installed(), Redis() as service:
        yield service
