"""A new form or route fails here until it has a case, or an exemption that says why it needs none."""

import re
from uuid import uuid4

import pytest
from django import forms
from django.db import transaction
from django.urls import get_resolver

from tests.resending.cases import EDIT_FORMS, EDITS, FORMS, POSTS, Club
from tests.resending.test_repeats import schema, takes_an_id
from tests.support.pages import open_page

pytestmark = pytest.mark.django_db


def pages(patterns, prefix="/", namespace=""):
    """The URL name of every page, with a path to it."""
    for each in patterns:
        route = prefix + str(each.pattern)
        if not hasattr(each, "url_patterns"):
            path = re.sub("<[^>]*>", "1", re.sub("<uuid:[^>]*>", str(uuid4()), route))
            yield f"{namespace}:{each.name}", path
        elif each.namespace != "api":
            yield from pages(each.url_patterns, route, each.namespace or namespace)


def routes(method):
    paths = schema()["paths"]
    return {path.removeprefix("/api/v1/"): paths[path][method] for path in paths if method in paths[path]}


def test_every_page_that_takes_a_post_has_a_case(owner):
    """A page with no form says so with `require_safe`."""
    found = pages(get_resolver().url_patterns)
    posted_to = {name for name, path in found if owner.browser.post(path).status_code != 405}
    assert sorted(posted_to ^ FORMS.covered) == []


def test_every_post_route_has_a_case():
    assert sorted(routes("post").keys() ^ POSTS.covered) == []


def test_every_post_that_stores_something_new_takes_an_id():
    creating = [route for route, operation in routes("post").items() if "201" in operation["responses"]]
    assert [route for route in creating if route in POSTS and not takes_an_id(route)] == []


def test_every_route_that_edits_has_a_case():
    edits = {f"PATCH {route}" for route in routes("patch")}
    edits |= {f"POST {route}" for route in routes("post") if route.endswith("/correct/")}
    assert sorted(edits - EDITS.covered) == []


def test_every_form_that_opens_with_stored_values_has_a_case():
    prefilled = set()
    for case in FORMS.values():
        with transaction.atomic():
            club = Club()
            path, _typed = case(club)
            page = open_page(club.owner, path)
            form = page.response.context.get("form")
            if isinstance(form, forms.BaseForm) and form.initial:
                prefilled.add(page.response.resolver_match.view_name)
            transaction.set_rollback(True)
    assert sorted(prefilled - EDIT_FORMS.covered) == []
