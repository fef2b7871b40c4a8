"""Lists, copies, imports, exports and deletes rulesets. The module `editing` changes one."""

from collections import defaultdict
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from parlour.core.db import write_transaction
from parlour.core.errors import refusals_on
from parlour.members.access import page_for, signed_in_account
from parlour.ui.form_views import attempt
from parlour.ui.paging import page_of
from scoring.engine.items import Name
from scoring.rulesets.access import sets_rules
from scoring.rulesets.differences import differences
from scoring.rulesets.downloads import ruleset_download
from scoring.rulesets.drafts import BLANK, Draft
from scoring.rulesets.history import with_differences
from scoring.rulesets.selectors import current_versions, find_version, unused_name, versions_of
from scoring.rulesets.services import add_ruleset, delete_ruleset
from scoring.rulesets.words import caps_line
from scoring.tables.models import Table
from scoring.tables.selectors import tables_in_use
from scoring.tables.services import use_ruleset

from ..forms.rulesets import CopyForm, ImportForm, TablesForm
from .editing import go_to_review

HOUSE_RULES = Name("House rules", "우리 마작장 규칙")


@require_safe
@page_for(sets_rules)
def index(request: HttpRequest) -> HttpResponse:
    tables: dict[UUID, list[Table]] = defaultdict(list)
    for table in tables_in_use():
        tables[table.ruleset_id].append(table)
    rows = [(v, caps_line(v.rules.settings), tables[v.ruleset_id]) for v in current_versions()]
    context = {
        "own": [row for row in rows if not row[0].ruleset.is_preset],
        "presets": [row for row in rows if row[0].ruleset.is_preset],
    }
    return render(request, "scoring/staff/rulesets.html", context)


@page_for(sets_rules)
def detail(request: HttpRequest, key: str) -> HttpResponse:
    version = find_version(key)
    others = tables_in_use().exclude(ruleset=version.ruleset)
    form = TablesForm(request.POST or None, tables=others)
    if form.is_valid():
        with refusals_on(form):
            use_ruleset(ruleset=version.ruleset, tables=form.cleaned_data["tables"])
            messages.success(request, _("The next match at each of those tables will use these rules."))
            return redirect("admin:ruleset", key)
    page = page_of(request, versions_of(version.ruleset))
    context = {
        "version": version,
        "caps": caps_line(version.rules.settings),
        "from_shanghai": differences(Draft(version.name, BLANK.rules), version.draft),
        "tables": tables_in_use().filter(ruleset=version.ruleset),
        "form": form if others.exists() else None,
        "page": page,
        "history": with_differences(list(page)),
    }
    return render(request, "scoring/staff/ruleset.html", context)


@page_for(sets_rules)
def copy(request: HttpRequest, key: str) -> HttpResponse:
    original = find_version(key)
    is_preset = original.ruleset.is_preset
    name = unused_name(HOUSE_RULES if is_preset else original.name)
    # A preset is copied because it cannot be changed, so its tables are likely to want the copy.
    tables = tables_in_use().filter(ruleset=original.ruleset) if is_preset else []
    form = CopyForm(request.POST or None, initial={"name_en": name.en, "name_ko": name.ko, "tables": tables})
    if form.is_valid():
        with refusals_on(form), write_transaction():
            draft = Draft(Name(**form.name()), original.rules)
            ruleset = add_ruleset(draft=draft, by=signed_in_account(request)).ruleset
            use_ruleset(ruleset=ruleset, tables=form.cleaned_data["tables"])
            return redirect("admin:ruleset-edit", ruleset.key)
    context = {"form": form, "original": original, "has_tables": tables_in_use().exists()}
    return render(request, "scoring/staff/ruleset_copy.html", context)


@page_for(sets_rules)
def import_file(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        draft: Draft = form.cleaned_data["file"]
        if key := form.cleaned_data["into"]:
            return go_to_review(request, find_version(key), draft)
        with refusals_on(form):
            version = add_ruleset(draft=draft, by=signed_in_account(request))
            messages.success(request, _("The file is imported. No table uses these rules until you say so."))
            return redirect("admin:ruleset", version.ruleset.key)
    return render(request, "scoring/staff/ruleset_import.html", {"form": form})


@require_safe
@page_for(sets_rules)
def export(request: HttpRequest, key: str) -> HttpResponse:
    return ruleset_download(find_version(key))


@require_POST
@page_for(sets_rules)
def delete(request: HttpRequest, key: str) -> HttpResponse:
    version = find_version(key)
    done = _("“%(name)s” is deleted.") % {"name": version}
    if attempt(request, lambda: delete_ruleset(ruleset=version.ruleset), done=done):
        return redirect("admin:rulesets")
    return redirect("admin:ruleset", key)
