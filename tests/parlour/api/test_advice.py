"""No input gets one of DRF's or Django's own messages."""

import gettext
import re
from functools import cache
from pathlib import Path

import django
import pytest
import rest_framework
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import get_resolver
from django.utils import translation
from rest_framework import serializers
from rest_framework.fields import empty

from parlour.api.serializers import StrictSerializer, validated_by
from parlour.core.errors import Refusal
from tests.conftest import WORKED_DEAL

NOBODY = "00000000-0000-4000-8000-000000000000"
BAD_VALUES = [
    *(empty, None, True, "", " ", "a b", "\0", "\ud800", "x" * 5000, "0001-01-01T00:00:00+23:00", NOBODY),
    *(-(10**12), 10**12, 10**400, 0.123456789, [], [None], [NOBODY], ["a b"] * 600, {}, {"key": None}),
    SimpleUploadedFile("empty.csv", b""),
]


@cache
def stock_pattern():
    """Matches every English message in the two frameworks' catalogs and in DRF's fields."""
    templates = {
        str(template)
        for kind in descendants(serializers.Field) | {serializers.Field}
        if kind.__module__.startswith("rest_framework")
        for template in kind.default_error_messages.values()
    }
    for folder in (Path(rest_framework.__file__).parent, Path(django.__file__).parent / "conf"):
        catalog = gettext.translation("django", folder / "locale", ["ko"])._catalog
        templates |= {key if isinstance(key, str) else key[0] for key in catalog}
    sentences = [re.split(r"\{\w+\}|%\(\w+\)\w|%s", each) for each in templates if each.endswith(".")]
    return re.compile("|".join(".*".join(map(re.escape, parts)) for parts in sentences), re.DOTALL)


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def fields_within(field):
    yield field
    parts = field.fields.values() if hasattr(field, "fields") else [getattr(field, "child", None)]
    for part in parts:
        if part is not None and not part.read_only:
            yield from fields_within(part)


def input_fields():
    """One of each differently declared field, at any depth of any body or query."""
    get_resolver().check()
    shapes = [
        shape
        for shape in descendants(serializers.Serializer)
        if issubclass(shape, StrictSerializer) or shape.__name__.endswith("Query")
    ]
    return {
        (type(field), repr(field._kwargs)): field for shape in shapes for field in fields_within(shape())
    }.values()


def messages_in(faults):
    if isinstance(faults, str):
        return {str(faults)}
    return set().union(*map(messages_in, faults.values() if isinstance(faults, dict) else faults))


def messages_of(field):
    found = set()
    for value in BAD_VALUES:
        try:
            validated_by(field, value)
        except serializers.ValidationError as error:
            found |= messages_in(error.detail)
        except (serializers.SkipField, Refusal):
            pass
    return found


@pytest.mark.django_db
def test_every_field_of_every_request_words_its_own_faults():
    english = set().union(*map(messages_of, input_fields()))
    with translation.override("ko"):
        korean = set().union(*map(messages_of, input_fields()))

    assert len(english) > 50
    assert stock_pattern().fullmatch("Ensure this field has at least 4 elements.")
    assert [message for message in english if stock_pattern().fullmatch(message)] == []
    assert [message for message in korean if not re.search("[가-힣]", message)] == []
    assert len(korean) == len(english)


@pytest.mark.parametrize(
    ("route", "body", "english", "korean"),
    [
        ("matches/", {"table": NOBODY, "players": [NOBODY]}, "players: Send a list of 2 to 6.", "2~6개"),
        ("matches/", {"players": [NOBODY] * 4}, "table: This is missing. Send a UUID, such as", "빠졌습니다"),
        ("score/", {"outcome": "win"}, "outcome: Send one of: tsumo, ron, draw,", "하나를 보내세요: tsumo"),
        ("score/", WORKED_DEAL | {"hands": 7}, "hands: Send a JSON object.", "JSON 객체"),
        (
            "score/",
            WORKED_DEAL | {"hands": {"S": {"fan": -1}}},
            "hands.S.fan: Send a whole number from 0 to",
            "정수(0~",
        ),
        ("nights/", {"name": "Friday", "season": NOBODY}, "Nothing has this id.", "이 id"),
        ("seasons/", {"name": "Spring", "league": NOBODY}, "league: There is no such league.", "리그"),
        ("players/?search=%00", None, "search: Take out the character", "빼세요"),
        ("seasons/admitting/?players=7", None, "players.0: Send a UUID", "UUID를"),
        ("records/?season=7", None, "There is no such season.", "시즌"),
        ("records/?season=%00", None, "There is no such season.", "시즌"),
        ("score/", None, "Use a method that this route takes: POST.", "메서드"),
        ("schema/", {}, "Use a method that this route takes: GET, HEAD.", "메서드"),
    ],
)
def test_a_fault_says_what_to_send(owner, route, body, english, korean):
    def told(language):
        headers = {"Accept-Language": language}
        answer = (
            owner.get(route, headers=headers) if body is None else owner.post(route, body, headers=headers)
        )
        return f"{answer.json()['detail']} {answer.json()['errors']}"

    assert english in told("en")
    assert korean in told("ko")


@pytest.mark.parametrize("password", ["x7#q", "password123"])
def test_a_weak_password_is_told_what_would_do(owner, stranger, players, password):
    code = owner.create(f"players/{players[0].pk}/invite/")["code"]

    problem = stranger.post("auth/join/", {"code": code, "username": "mina", "password": password}).json()

    assert problem["code"] == "weak_password"
    assert "at least 8 characters" in problem["detail"]


@pytest.mark.parametrize(
    ("content_type", "status", "code", "advice"),
    [
        ("text/csv", 415, "unsupported_media_type", "takes: application/json, multipart/form-data."),
        ("multipart/form-data", 400, "parse_error", "Let your HTTP library write it"),
    ],
)
def test_a_body_of_the_wrong_kind_is_told_the_right_one(owner, content_type, status, code, advice):
    problem = owner.client.generic("POST", "/api/v1/imports/", "a,b", content_type).json()

    assert (problem["status"], problem["code"]) == (status, code)
    assert advice in problem["detail"]
