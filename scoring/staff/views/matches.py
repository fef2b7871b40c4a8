"""Staff find matches and close them. Like any tablet, they can only add to the ledger."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from parlour.core.errors import Conflict, refusals_on
from parlour.members.access import page_for
from parlour.members.actors import actor_of
from parlour.ui.paging import page_of
from scoring.ledger.entry import Kind
from scoring.matches.access import runs_matches
from scoring.matches.models import Match
from scoring.matches.selectors import find_match, people_in, recent_matches, seat_labels
from scoring.matches.writing import write_to_match

from ..forms.matches import STATUSES, CloseMatchForm, MatchFilterForm


@require_safe
@page_for(runs_matches)
def index(request: HttpRequest) -> HttpResponse:
    form = MatchFilterForm(request.GET)
    page = page_of(request, form.narrow(recent_matches()))
    context = {"form": form, "page": page, "rows": _rows(list(page))}
    return render(request, "scoring/staff/matches.html", context)


@page_for(runs_matches)
def close(request: HttpRequest, pk: UUID) -> HttpResponse:
    match = find_match(pk)
    form = CloseMatchForm(request.POST or None, initial={"version": match.version})
    if form.is_valid():
        with refusals_on(form):
            write = form.write()
            try:
                write_to_match(match_id=pk, write=write, by=actor_of(request))
            except Conflict as refusal:
                messages.error(request, refusal.detail)
                return redirect("admin:match", pk)
            is_void = write.kind is Kind.VOID
            messages.success(request, _("The match is voided.") if is_void else _("The match is finished."))
            return redirect("admin:matches")
    return render(request, "scoring/staff/match.html", {"form": form, "row": _rows([match])[0]})


def _rows(matches: Sequence[Match]) -> list[dict[str, Any]]:
    people = people_in(matches)
    return [
        {
            "match": match,
            "status": STATUSES[match.status],
            "totals": list(
                zip(seat_labels(match.players, match.credited, people), match.totals, strict=True)
            ),
        }
        for match in matches
    ]
