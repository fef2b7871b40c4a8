from functools import partial
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from parlour.members.access import page_for
from parlour.ui.form_views import attempt, form_page, posted
from parlour.ui.paging import page_of
from parlour.ui.shared_edit import SharedEditForm

from ...access import runs_leagues
from ...models import League, Season
from ...models.seasons import MAX_NAME_LENGTH
from ...results.selectors import latest_results
from ...seasons import services
from ..season_summary import describe_season
from .links import FORM_TEMPLATE, manage_url
from .results import matches_in_play
from .season_form import SeasonEditForm, SeasonForm


class LeagueForm(SharedEditForm):
    name = forms.CharField(
        label=_("Name"), max_length=MAX_NAME_LENGTH, help_text=_("Such as “Friday League”.")
    )
    is_public = forms.BooleanField(
        label=_("Anyone may see its standings"),
        required=False,
        help_text=_("With the players' names, results and penalties. Otherwise only members can."),
    )


@require_safe
@page_for(runs_leagues)
def index(request: HttpRequest) -> HttpResponse:
    leagues = League.objects.prefetch_related("seasons")
    return render(request, "scoring/leagues/staff/index.html", {"leagues": leagues})


@page_for(runs_leagues)
def add_league(request: HttpRequest) -> HttpResponse:
    def save(form: LeagueForm) -> str:
        return reverse("leagues:add-season", args=[services.add_league(**form.cleaned_data).pk])

    form = LeagueForm(posted(request))
    return form_page(
        request, form, save, template=FORM_TEMPLATE, title=_("New league"), back=reverse("leagues:staff")
    )


@page_for(runs_leagues)
def edit_league(request: HttpRequest, pk: UUID) -> HttpResponse:
    league, back = get_object_or_404(League, pk=pk), reverse("leagues:staff")

    def save(form: LeagueForm) -> str:
        services.update_league(league=league, version=league.version, **form.cleaned_data)
        return back

    form = LeagueForm(posted(request), initial=forms.model_to_dict(league))
    delete = None if league.seasons.exists() else reverse("leagues:delete-league", args=[pk])
    return form_page(request, form, save, template=FORM_TEMPLATE, title=league.name, back=back, delete=delete)


@require_POST
@page_for(runs_leagues)
def delete_league(request: HttpRequest, pk: UUID) -> HttpResponse:
    action = partial(services.delete_league, league=get_object_or_404(League, pk=pk))
    attempt(request, action, done=_("The league was deleted."))
    return redirect("leagues:staff")


@page_for(runs_leagues)
def add_season(request: HttpRequest, pk: UUID) -> HttpResponse:
    """The form opens with the settings of the league's last season, which clubs seldom change."""
    league = get_object_or_404(League, pk=pk)
    model = league.seasons.order_by("-created_at").first() or Season(league=league)
    model.name, model.starts, model.ends = "", None, None

    def save(form: SeasonForm) -> str:
        return manage_url(services.add_season(league=league, **form.settings()).pk)

    title = _("New season of %(league)s") % {"league": league.name}
    form = SeasonForm(posted(request), season=model)
    return form_page(
        request,
        form,
        save,
        template="scoring/leagues/staff/season_form.html",
        title=title,
        back=reverse("leagues:staff"),
    )


@page_for(runs_leagues)
def edit_season(request: HttpRequest, pk: UUID) -> HttpResponse:
    season = get_object_or_404(Season, pk=pk)

    def save(form: SeasonForm) -> str:
        return manage_url(services.update_season(season_id=pk, version=season.version, **form.settings()).pk)

    form = SeasonEditForm(posted(request), season=season)
    delete = None if season.results.exists() else reverse("leagues:delete-season", args=[pk])
    return form_page(
        request,
        form,
        save,
        template="scoring/leagues/staff/season_form.html",
        title=season,
        back=manage_url(pk),
        delete=delete,
    )


@require_safe
@page_for(runs_leagues)
def manage_season(request: HttpRequest, pk: UUID) -> HttpResponse:
    season = get_object_or_404(Season, pk=pk)
    context = {
        "season": season,
        "summary": describe_season(season),
        "teams": season.teams.all(),
        "adjustments": season.adjustments.select_related("player__merged_into"),
        "in_play": matches_in_play(pk),
        "awaiting": season.results.standing().filter(awaits_reopening=True).count(),
        "page": page_of(request, latest_results().filter(season=season)),
    }
    return render(request, "scoring/leagues/staff/season.html", context)


@require_POST
@page_for(runs_leagues)
def close_season(request: HttpRequest, pk: UUID) -> HttpResponse:
    attempt(request, partial(services.close_season, season_id=pk), done=_("The season is closed."))
    return redirect(manage_url(pk))


@require_POST
@page_for(runs_leagues)
def reopen_season(request: HttpRequest, pk: UUID) -> HttpResponse:
    attempt(request, partial(services.reopen_season, season_id=pk), done=_("The season is open again."))
    return redirect(manage_url(pk))


@require_POST
@page_for(runs_leagues)
def delete_season(request: HttpRequest, pk: UUID) -> HttpResponse:
    is_gone = attempt(
        request, partial(services.delete_season, season_id=pk), done=_("The season was deleted.")
    )
    return redirect("leagues:staff" if is_gone else manage_url(pk))
