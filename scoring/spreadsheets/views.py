from dataclasses import asdict
from typing import Any, cast
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from parlour.core.errors import Refusal
from parlour.members.access import anyone, page_for, signed_in_account
from parlour.members.actors import actor_of
from parlour.ui.form_views import form_page, posted
from parlour.ui.paging import page_of
from scoring.leagues.access import readable_season, runs_leagues

from . import services
from .exporting.chat import standings_for_chat
from .exporting.files import file_name
from .exporting.reports import REPORTS
from .forms import (
    AnswersForm,
    ColumnsForm,
    EncodingForm,
    OptionsForm,
    ParseAgainForm,
    UploadForm,
    VersionForm,
)
from .importing.preview import Outline
from .models import AWAITING_STAFF, Import

IMPORTS_A_PAGE = 20


@require_http_methods(["GET", "POST"])
@page_for(runs_leagues)
def imports(request: HttpRequest) -> HttpResponse:
    def save(form: UploadForm) -> str:
        season, file = form.cleaned_data["season"], form.cleaned_data["file"]
        record = services.upload(season_id=season.pk, file=file, by=signed_in_account(request))
        return reverse("sheets:import", args=[record.pk])

    form = UploadForm(posted(request), request.FILES or None, initial={"season": request.GET.get("season")})
    page = page_of(request, services.listed_imports(), IMPORTS_A_PAGE)
    return form_page(request, form, save, template="scoring/spreadsheets/imports.html", page=page)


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
    if not outline.get("is_workbook"):
        forms["encoding"] = EncodingForm(sent.get("encoding"), initial=record.options)
    if record.preview:
        forms["store"] = AnswersForm(sent.get("store"), preview=record.preview)
    return forms


def _take_step(request: HttpRequest, record: Import, step: str, form: Any) -> None:
    seen = VersionForm(request.POST)
    version = seen.cleaned_data["version"] if seen.is_valid() else None
    if isinstance(form, ParseAgainForm):
        services.read_again(import_id=record.pk, options=form.options(), version=version)
    elif isinstance(form, AnswersForm):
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
    chat = standings_for_chat(season)
    context = {
        "season": season,
        "reports": {name: kind.title for name, kind in REPORTS.items() if kind.is_open_to(actor)},
        "chat": chat,
        "picture": asdict(chat),
        "picture_name": file_name(season.name, "png"),
    }
    return render(request, "scoring/spreadsheets/export.html", context)
