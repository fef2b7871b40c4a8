"""Schemathesis against the demo club: no request gets a 5xx, or an answer that the schema does not describe.

`PARLOUR_FUZZ_EXAMPLES=200 pytest tests/test_schema.py` looks harder.
"""

import os
from uuid import uuid4

import pytest
import schemathesis
from django.core.management import call_command
from drf_spectacular.generators import SchemaGenerator
from hypothesis import HealthCheck, Phase, assume, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.conftest import WORKED_DEAL
from tests.support.servers import create_owner

EXAMPLES = int(os.environ.get("PARLOUR_FUZZ_EXAMPLES", 8))
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
PATHS = SchemaGenerator().get_schema(public=True)["paths"]
# A stream never ends, and signing out would end the run.
FUZZED = [path for path in PATHS if not path.endswith(("/events/", "/logout/"))]


def test_the_schema_is_valid_and_complete(db, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")

    assert "/api/v1/matches/{id}/deals/" in (tmp_path / "schema.yaml").read_text(encoding="utf-8")


def test_describing_the_api_reads_nothing_from_the_database(count_queries):
    assert count_queries(lambda: SchemaGenerator().get_schema(public=True)) == 0


@pytest.fixture(scope="module")
def club(start_module_server):
    server = start_module_server("--demo", owner=False)
    create_owner(server.env)
    yield server
    server.run("audit")


@pytest.fixture(scope="module")
def schema(club):
    return schemathesis.openapi.from_dict(club.api.read("schema/"))


def aim_at_something_real(case, api):
    """Random ids meet only 404s and random versions only 409s, so put the club's own in their place."""
    for name in case.path_parameters or {}:
        listing = case.path.partition(f"{{{name}}}")[0].format(**case.path_parameters)
        rows = api.get(listing.removeprefix("/api/v1/")).json().get("results")
        if rows:
            case.path_parameters[name] = rows[0].get(name, rows[0].get("id"))
    if isinstance(case.body, dict) and "version" in case.body and "/matches/" in case.path:
        match = api.read(f"matches/{case.path_parameters['id']}/")
        case.body |= {"id": str(uuid4()), "version": match["version"]}


@pytest.mark.parametrize("path", FUZZED)
def test_any_request_gets_an_answer_within_the_schema(club, schema, path):
    headers = {"Authorization": f"Token {club.api.token}"}
    if "/matches/" in path:
        club.api.write(club.api.start_match(minutes=60), "deals", **WORKED_DEAL)

    for operation in schema[path].values():
        cases = operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE)

        @settings(
            max_examples=EXAMPLES,
            derandomize=True,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(cases, st.sampled_from([True, True, True, False]))
        def check(case, is_aimed):
            # A header with a control character is not HTTP, and never gets past the web server.
            assume(all(str(value).isprintable() for value in (case.headers or {}).values()))
            if is_aimed:
                aim_at_something_real(case, club.api)
            case.validate_response(case.call(base_url=club.url, headers=headers), checks=CHECKS)

        check()
