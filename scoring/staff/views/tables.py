from itertools import count
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from parlour.members.access import page_for
from parlour.members.actors import actor_of
from scoring.matches.selectors import with_matches
from scoring.rulesets.selectors import current_versions
from scoring.rulesets.words import caps_line
from scoring.tables.access import runs_the_floor, sets_caps
from scoring.tables.models import Table
from scoring.tables.selectors import find_table, tables_in_use
from scoring.tables.services import add_table, update_table

from ..forms.refusals import refusals_within
from ..forms.settings import stacks
from ..forms.tables import TableForm


@require_safe
@page_for(sets_caps)
def index(request: HttpRequest) -> HttpResponse:
    versions = {version.ruleset_id: version for version in current_versions()}
    rows = []
    for table in sorted(with_matches(Table.objects.all()), key=lambda table: table.is_retired):
        version = versions[table.ruleset_id]
        caps = caps_line(version.rules.overridden(table.overrides).settings)
        rows.append({"table": table, "ruleset": version, "caps": caps})
    context = {"rows": rows, "may_add": runs_the_floor(actor_of(request))}
    return render(request, "scoring/staff/tables.html", context)


@page_for(runs_the_floor)
def add(request: HttpRequest) -> HttpResponse:
    form = TableForm(request.POST or None, table=_next_table())
    if form.is_valid():
        with refusals_within("rules", form):
            table = add_table(**form.changes())
            messages.success(request, _("“%(name)s” is added.") % {"name": table.name})
            return redirect("admin:tables")
    return render(request, "scoring/staff/table.html", {"form": form, "stacks": stacks()})


@page_for(sets_caps)
def edit(request: HttpRequest, pk: UUID) -> HttpResponse:
    table = find_table(pk)
    form = TableForm(request.POST or None, table=table, caps_only=not runs_the_floor(actor_of(request)))
    if form.is_valid():
        with refusals_within("rules", form):
            changes = form.changes() | {"is_retired": form.cleaned_data["is_retired"]}
            table = update_table(table=table, version=table.version, **changes)
            text = _("“%(name)s” is saved. A match already begun there keeps its rules.")
            messages.success(request, text % {"name": table.name})
            return redirect("admin:tables")
    return render(request, "scoring/staff/table.html", {"form": form, "table": table, "stacks": stacks()})


def _next_table() -> Table:
    """Proposes a table with the newest one's rules, named by the first free number."""
    tables = list(tables_in_use())
    taken = {table.name for table in tables}
    names = (_("Table %(number)d") % {"number": number} for number in count(len(tables) + 1))
    table = Table(name=next(name for name in names if name not in taken))
    if tables:
        newest = tables[-1]
        table.ruleset, table.overrides = newest.ruleset, newest.overrides
        table.players_set_caps = newest.players_set_caps
    return table
