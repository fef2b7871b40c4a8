"""The first page: a device's own screen, a member's choice of tables, or a stranger's way in."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from parlour.members.accounts import has_owner
from parlour.members.actors import actor_of
from parlour.members.models import Player
from scoring.ledger.state import Status
from scoring.matches.access import runs_matches
from scoring.matches.models import Match
from scoring.matches.selectors import open_matches, people_in, recent_matches, seat_labels
from scoring.tables.selectors import tables_in_use

RECENT_MATCHES = 6


@dataclass(frozen=True, slots=True)
class MatchCard:
    match: Match
    people: Mapping[str, Player]

    @property
    def names(self) -> list[str]:
        return seat_labels(self.match.players, self.match.credited, self.people)

    @property
    def ranking(self) -> list[tuple[str, int]]:
        return sorted(zip(self.names, self.match.totals, strict=True), key=lambda row: -row[1])


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    if actor.is_member:
        may_start = runs_matches(actor) or actor.player_id is not None
        return render(request, "scoring/tablet/home.html", _club_now() | {"may_start": may_start})
    if actor.table_id:
        return redirect("pages:table", actor.table_id)
    if actor.is_wall:
        return redirect("floor:wall")
    return render(request, "scoring/tablet/welcome.html", {"is_set_up": has_owner()})


def _club_now() -> dict[str, object]:
    playing = list(open_matches())
    finished = list(recent_matches().filter(status=Status.FINISHED)[:RECENT_MATCHES])
    people = people_in(playing + finished)
    at_table = {match.table_id: MatchCard(match, people) for match in playing}
    return {
        "tables": [(table, at_table.get(table.pk)) for table in tables_in_use()],
        "recent": [MatchCard(match, people) for match in finished],
    }
