from functools import partial
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from parlour.members.access import page_for
from parlour.members.player_fields import PlayersField
from parlour.ui.form_views import attempt, form_page, posted
from parlour.ui.shared_edit import SharedEditForm

from ...access import runs_leagues
from ...models import Season, Team
from ...models.seasons import MAX_NAME_LENGTH
from ...seasons.teams import MAX_TEAM_SIZE, delete_team, save_team
from .links import FORM_TEMPLATE, manage_url


class TeamForm(SharedEditForm):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    members = PlayersField(
        label=_("Members"),
        max_players=MAX_TEAM_SIZE,
        help_text=_(
            "One name on each line. They leave any other team. What they earned for it stays with it."
        ),
    )
    claim_earlier = forms.BooleanField(
        label=_("Also count their earlier matches"),
        required=False,
        help_text=_("Only those of this season that were played for no team."),
    )

    def __init__(self, data: Any, *, team: Team) -> None:
        members = [player.pk for player in team.members]
        super().__init__(data, initial={"name": team.name, "members": members})


@page_for(runs_leagues)
def add(request: HttpRequest, pk: UUID) -> HttpResponse:
    return _team_page(request, Team(season=get_object_or_404(Season, pk=pk)), title=_("New team"))


@page_for(runs_leagues)
def edit(request: HttpRequest, pk: UUID) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    return _team_page(request, team, title=team.name, delete=reverse("leagues:delete-team", args=[pk]))


@require_POST
@page_for(runs_leagues)
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    attempt(request, partial(delete_team, team=team), done=_("The team was deleted."))
    return redirect(manage_url(team.season_id))


def _team_page(request: HttpRequest, team: Team, **context: Any) -> HttpResponse:
    def save(form: TeamForm) -> str:
        return manage_url(save_team(team=team, version=team.version, **form.cleaned_data).season_id)

    form = TeamForm(posted(request), team=team)
    return form_page(
        request,
        form,
        save,
        template=FORM_TEMPLATE,
        season=team.season,
        back=manage_url(team.season_id),
        **context,
    )
