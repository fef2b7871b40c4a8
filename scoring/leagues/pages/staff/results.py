from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from parlour.members.access import page_for
from parlour.ui.form_views import attempt, form_page, posted
from parlour.ui.paging import page_of
from parlour.ui.shared_edit import SharedEditForm
from scoring.matches.models import Match
from scoring.matches.selectors import find_match, open_matches, people_in, seat_labels

from ...access import runs_leagues
from ...models import Season
from ...results import moving, paper
from ...results.selectors import find_result, latest_results
from .links import FORM_TEMPLATE, manage_url
from .paper_form import CorrectionForm, PaperForm


class MoveForm(SharedEditForm):
    def __init__(self, data: Any, *, season_id: UUID | None) -> None:
        super().__init__(data, initial={"season": season_id or ""})
        seasons = Season.objects.filter(Q(closed_at=None) | Q(pk=season_id)).select_related("league")
        self.fields["season"] = forms.TypedChoiceField(
            label=_("Season that it counts for"),
            choices=[
                *((str(season.pk), str(season)) for season in seasons),
                ("", _("No season: a friendly")),
            ],
            # Django coerces the initial id as well as the text that was sent.
            coerce=lambda value: UUID(str(value)),
            empty_value=None,
            required=False,
            help_text=_("It counts there even if the season's dates, roster or rules would not admit it."),
        )


def matches_in_play(season_id: UUID | None) -> list[tuple[Match, str]]:
    """Returns the season's unfinished matches, each with its players' names."""
    matches = list(open_matches().filter(season=season_id))
    people = people_in(matches)
    return [(match, ", ".join(seat_labels(match.players, match.credited, people))) for match in matches]


@require_safe
@page_for(runs_leagues)
def friendlies(request: HttpRequest) -> HttpResponse:
    context = {
        "in_play": matches_in_play(None),
        "page": page_of(request, latest_results().filter(season=None)),
    }
    return render(request, "scoring/leagues/staff/friendlies.html", context)


@page_for(runs_leagues)
def enter(request: HttpRequest, pk: UUID) -> HttpResponse:
    season = get_object_or_404(Season, pk=pk)

    def save(form: PaperForm) -> str:
        paper.enter_result(season_id=season.pk, nets=form.nets, day=form.cleaned_data["date"])
        messages.success(request, _("The match was saved."))
        if "another" not in request.POST:
            return manage_url(pk)
        return reverse("leagues:paper", args=[pk], query=_carried_over(request.POST))

    form, title = PaperForm(posted(request), last=_carried_over(request.GET)), _("Enter a match from paper")
    return form_page(
        request,
        form,
        save,
        template="scoring/leagues/staff/paper.html",
        title=title,
        back=manage_url(pk),
        season=season,
    )


@page_for(runs_leagues)
def correct(request: HttpRequest, pk: UUID) -> HttpResponse:
    result = find_result(pk)
    back = manage_url(result.season_id)

    def save(form: PaperForm) -> str:
        paper.correct_result(
            result_id=pk, nets=form.nets, day=form.cleaned_data["date"], version=result.version
        )
        messages.success(request, _("The match was saved."))
        return back

    form = CorrectionForm(posted(request), result=result)
    return form_page(
        request,
        form,
        save,
        template="scoring/leagues/staff/paper.html",
        title=_("Correct a result"),
        back=back,
        result=result,
    )


@require_POST
@page_for(runs_leagues)
def void(request: HttpRequest, pk: UUID) -> HttpResponse:
    attempt(
        request, partial(paper.void_result, result_id=pk), done=_("The result is void, and stays on record.")
    )
    return redirect(manage_url(find_result(pk).season_id))


@page_for(runs_leagues)
def move_result(request: HttpRequest, pk: UUID) -> HttpResponse:
    result = find_result(pk, among=latest_results())
    return _move_page(request, result.season_id, partial(moving.move_result, result_id=pk), result=result)


@page_for(runs_leagues)
def move_match(request: HttpRequest, pk: UUID) -> HttpResponse:
    return _move_page(request, find_match(pk).season_id, partial(moving.move_match, match_id=pk))


def _carried_over(typed: QueryDict) -> dict[str, str]:
    return {field: str(typed[field]) for field in ("date", "stack") if field in typed}


def _move_page(
    request: HttpRequest, source: UUID | None, move: Callable[..., object], **context: Any
) -> HttpResponse:
    def save(form: MoveForm) -> str:
        move(season_id=form.cleaned_data["season"])
        messages.success(request, _("The match was moved."))
        return manage_url(source)

    form = MoveForm(posted(request), season_id=source)
    return form_page(
        request,
        form,
        save,
        template=FORM_TEMPLATE,
        title=_("Move a match"),
        back=manage_url(source),
        **context,
    )
