from uuid import uuid4

import pytest
from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.http import urlencode

from parlour.members.models import Player
from parlour.members.player_fields import PlayerField, PlayersField

pytestmark = pytest.mark.django_db


class Form(forms.Form):
    one = PlayerField(required=False)
    many = PlayersField(max_players=3)


def add(name, **more):
    return Player.objects.create(name=name, **more)


def sent(**typed):
    form = Form(QueryDict(urlencode(typed)))
    form.is_valid()
    return form


def suggested(who, text):
    return who.browser.get(reverse("members:name-suggestions"), {"q": text}).json()["results"]


@pytest.mark.parametrize("typed", ["Émile Roy (tall)", " émile  ROY(tall) ", "Émile Roy"])
def test_a_name_is_found_whatever_its_case_and_spaces(typed):
    player = add("Émile Roy", nickname="tall")
    assert sent(one=typed).cleaned_data["one"] == player.pk


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Jun", "No player is called “Jun”. These names are close: Junho."),
        ("Max", "No player is called “Max”. Check the spelling"),
        (str(uuid4()), "No player is called"),
        ("Mina", "Type one of these: Mina (short), Mina (tall)."),
    ],
    ids=["part of a name", "unknown", "unknown id", "ambiguous"],
)
def test_a_name_is_never_guessed(typed, message):
    add("Junho"), add("Mina", nickname="tall"), add("Mina", nickname="short")
    assert message in sent(one=typed).errors["one"][0]


def test_namesakes_are_told_apart_by_what_is_suggested(owner):
    twins = {add("김민수").pk, add("김민수").pk}
    offers = suggested(owner, "ㄱㅁㅅ")
    assert {sent(one=offer["text"]).cleaned_data["one"] for offer in offers} == twins
    assert all(offer["note"].startswith("added ") for offer in offers)
    assert "More than one player" in sent(one="김민수").errors["one"][0]


def test_a_merged_player_is_shown_and_saved_as_the_one_who_was_kept():
    kept = add("Mina")
    duplicate = add("Minna", merged_into=kept)
    assert Form(initial={"one": duplicate.pk})["one"].value() == "Mina"
    assert sent(one=duplicate.pk).cleaned_data["one"] == kept.pk
    assert not PlayerField().has_changed(duplicate.pk, "mina")


def test_a_list_takes_a_name_on_each_line_and_names_each_mistake():
    ids = sorted([add("Mina").pk, add("Jun").pk])
    assert sent(many="Mina\r\n\r\n jun \r\nMina").cleaned_data["many"] == ids
    assert [error[:25] for error in sent(many="Max\nMina\nZoe").errors["many"]] == [
        "No player is called “Max”",
        "No player is called “Zoe”",
    ]
    assert sent(many="Mina\n" * 4).errors["many"] == ["List at most 3 players."]


def test_a_list_pasted_with_commas_is_split_unless_the_line_is_a_name():
    ids = sorted([add("Mina").pk, add("Jun").pk, add("Kim, Hana").pk])
    assert sent(many="Mina, Jun,\nKim, Hana").cleaned_data["many"] == ids
    assert sent(many="Mina, Max").errors["many"][0].startswith("No player is called “Max”")
    assert sent(many="Mina, " * 4).errors["many"] == ["List at most 3 players."]


def test_suggestions_put_the_whole_name_first_and_are_for_staff(owner, member):
    add("Azoe"), add("Zoey", is_listed=False), add("Zoe")
    assert suggested(owner, "zoe") == [
        {"text": "Zoe", "note": ""},
        {"text": "Zoey", "note": "off the list"},
        {"text": "Azoe", "note": ""},
    ]
    assert member.browser.get(reverse("members:name-suggestions")).status_code == 403
