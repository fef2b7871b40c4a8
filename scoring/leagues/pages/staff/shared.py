from collections.abc import Callable, Iterable
from typing import Any, TypeVar
from uuid import UUID

from django import forms
from django.db.models import Q
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from parlour.members.models import Player
from parlour.ui import form_views

F = TypeVar("F", bound=forms.Form)
Choices = list[tuple[str, str]]

NO_CHOICE = ("", "—")


def form_page(
    request: HttpRequest, form: F, save: Callable[[F], str], *, template: str = "form", **context: Any
) -> HttpResponse:
    """Shows a form in one of the leagues' templates, which `template` names."""
    return form_views.form_page(
        request, form, save, template=f"scoring/leagues/staff/{template}.html", **context
    )


def manage_url(season_id: UUID | None) -> str:
    """Where staff see a season's matches, or the friendlies."""
    return reverse("leagues:desk", args=[season_id]) if season_id else reverse("leagues:friendlies")


def player_choices(also: Iterable[UUID] = ()) -> Choices:
    """Everyone on the list, and those already chosen even if they have left it."""
    players = Player.objects.filter(Q(is_listed=True, merged_into=None) | Q(pk__in=also))
    return [
        (str(player.pk), player.label) for player in players.order_by(Lower("name"), "nickname", "created_at")
    ]


def as_id(value: str | UUID) -> UUID:
    """Django coerces a field's initial value as well as the text that was sent."""
    return UUID(str(value))


def one_of(choices: Choices, **options: Any) -> forms.Field:
    return forms.TypedChoiceField(choices=[NO_CHOICE, *choices], coerce=as_id, empty_value=None, **options)


def any_of(choices: Choices, **options: Any) -> forms.Field:
    widget = forms.CheckboxSelectMultiple(attrs={"class": "ticks"})
    return forms.TypedMultipleChoiceField(
        choices=choices, coerce=as_id, required=False, widget=widget, **options
    )


def date_field(**options: Any) -> forms.DateField:
    return forms.DateField(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), required=False, **options)
