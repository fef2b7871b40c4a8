from dataclasses import asdict
from typing import Any, cast
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from parlour.core.errors import Refusal, refusals_on
from parlour.members.access import anyone, page_for, signed_in_account
from parlour.members.actors import actor_of
from scoring.leagues.access import readable_season, runs_leagues

from . import services
from .exporting.chat import standings_for_chat
from .exporting.files import file_name
from .forms import AnswersForm, ColumnsForm, OptionsForm, UploadForm, VersionForm
from .importing.preview import Outline
from .models import AWAITING_STAFF, Import

IMPORTS_A_PAGE = 20


@require_http_methods(["GET", "POST"])
@page_for(runs_leagues)
def imports(request: HttpRequest) -> HttpResponse:
    form = UploadForm(
        request.POST or None, request.FILES or None, initial={"season": request.GET.get("season")}
    )
    if form.is_valid():
        with refusals_on(form):
            season, file = form.cleaned_data["season"], form.cleaned_data["file"]
            record = services.upload(season_id=season.pk, file=file, by=signed_in_account(request))
            return redirect("sheets:import", record.pk)
    page = Paginator(services.listed_imports(), IMPORTS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "scoring/spreadsheets/imports.html", {"form": form, "page": page})


@require_http_methods(["GET", "POST"])
@page_for(runs_leagues)
def import_(request: HttpRequest, pk: UUID) -> HttpResponse:
    record = get_object_or_404(services.listed_imports(), pk=pk)
    step = request.POST.get("step", "")
    forms = _forms(request, record, step) if record.status in AWAITING_STAFF else {}
    if step and (step not in forms or forms[step].is_valid()):
        try:
            _take_step(request, record, step, forms.get(step))
        except Refusal as refusal:
            messages.error(request, refusal.detail)
        return redirect("sheets:imports") if step == "discard" else redirect("sheets:import", pk)
    return render(request, "scoring/spreadsheets/import.html", {"record": record, "forms": forms})


def _forms(request: HttpRequest, record: Import, step: str) -> dict[str, Any]:
    """Only the form that was sent is bound."""
    sent = {step: request.POST}
    outline = cast(Outline, record.outline)
    roles = record.options.get("columns") or (record.preview["roles"] if record.preview else [])
    forms: dict[str, Any] = {
        "options": OptionsForm(sent.get("options"), outline=outline, initial=record.options),
        "columns": ColumnsForm(sent.get("columns"), outline=outline, roles=roles),
    }
    if record.preview:
        forms["store"] = AnswersForm(sent.get("store"), preview=record.preview)
    return forms


def _take_step(request: HttpRequest, record: Import, step: str, form: Any) -> None:
    seen = VersionForm(request.POST)
    version = seen.cleaned_data["version"] if seen.is_valid() else None
    if step in {"options", "columns"} and form is not None:
        services.read_again(import_id=record.pk, options=form.options(), version=version)
    elif step == "store" and form is not None:
        services.confirm(import_id=record.pk, answers=form.answers(), version=version)
    elif step == "take-back":
        services.take_back(import_id=record.pk)
    elif step == "discard":
        services.discard(import_id=record.pk)
        messages.info(request, _("The file was discarded. Nothing was stored."))


@require_safe
@page_for(anyone)
def export(request: HttpRequest, pk: UUID) -> HttpResponse:
    actor = actor_of(request)
    season = readable_season(actor, pk)
    reports = {"standings": _("Standings")}
    if actor.is_member:
        reports |= {"matches": _("Matches"), "deals": _("Deal by deal")}
    chat = standings_for_chat(season)
    context = {
        "season": season,
        "reports": reports,
        "chat": chat,
        "picture": asdict(chat),
        "picture_name": file_name(season.name, "png"),
    }
    return render(request, "scoring/spreadsheets/export.html", context)
