"""Stand-ins for first-release helpers that Parlour no longer uses. Only `parlour.renamed` names them."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from parlour.jobs.wakeup import wake_worker
from parlour.members.models import Player
from parlour.ui import form_views

Choices = list[tuple[str, str]]


class Bell:
    ring = staticmethod(wake_worker)


bell = Bell()


def keep_state(match: object, state: object) -> None:
    """Match states are no longer cached."""


def answers_a_form(*, on: str) -> Callable[..., Any]:
    return lambda view: wraps(view)(
        lambda request, *args, **kwargs: view(request, *args, **kwargs) if request.POST else redirect(on)
    )


def form_page(request: HttpRequest, *args: Any, template: str = "form", **context: Any) -> HttpResponse:
    return form_views.form_page(request, *args, template=f"scoring/leagues/staff/{template}.html", **context)


def player_choices(also: Iterable[UUID] = ()) -> Choices:
    players = Player.objects.filter(Q(is_listed=True, merged_into=None) | Q(pk__in=also))
    return sorted(((str(player.pk), player.label) for player in players), key=lambda each: each[1].lower())


def one_of(choices: Choices, **options: Any) -> forms.Field:
    return forms.TypedChoiceField(choices=[("", "—"), *choices], coerce=UUID, empty_value=None, **options)


def any_of(choices: Choices, **options: Any) -> forms.Field:
    widget = forms.CheckboxSelectMultiple
    return forms.TypedMultipleChoiceField(
        choices=choices, coerce=UUID, required=False, widget=widget, **options
    )
