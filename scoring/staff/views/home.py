from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from parlour.club.addresses import parlour_address
from parlour.club.selectors import current_club
from parlour.members.access import page_for, staff
from parlour.members.players import listed_players
from scoring.ledger.state import Status
from scoring.matches.selectors import open_matches, recent_matches
from scoring.tables.selectors import tables_in_use

from ..notices import notices_for


@require_safe
@page_for(staff)
def home(request: HttpRequest) -> HttpResponse:
    club = current_club()
    today_began, _ends = club.span_of(club.day_of())
    context = {
        "notices": notices_for(request),
        "playing": open_matches().count(),
        "tables": tables_in_use().count(),
        "today": recent_matches().filter(started_at__gte=today_began).exclude(status=Status.VOID).count(),
        "players": listed_players().count(),
        "address": parlour_address(request),
    }
    return render(request, "scoring/staff/home.html", context)
