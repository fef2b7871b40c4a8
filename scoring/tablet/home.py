"""The first page: a device's own screen, a member's home, or a stranger's way in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from parlour.members.access import signed_in_account
from parlour.members.accounts import has_owner
from parlour.members.actors import actor_of
from parlour.members.identity import Identities
from parlour.members.models import Player
from parlour.members.panels import HOME_PANELS
from scoring.leagues.ratings.selectors import rating_of
from scoring.leagues.statistics.history import history_of
from scoring.leagues.statistics.milestones import milestones_of
from scoring.leagues.statistics.ranks import ranks_of
from scoring.ledger.state import Status
from scoring.matches.access import runs_matches
from scoring.matches.cards import MatchCard, cards_of
from scoring.matches.selectors import open_matches, recent_matches
from scoring.nights.models import Night
from scoring.nights.upcoming import awaited_night, next_seat
from scoring.tables.selectors import tables_in_use

RECENT_MATCHES = 6
OWN_RESULTS = 5
MILESTONES = 4


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    if actor.is_member:
        player = signed_in_account(request).player
        playing = cards_of(open_matches())
        at_table = {card.match.table_id: card for card in playing}
        context = {
            "tables": [(table, at_table.get(table.pk)) for table in tables_in_use()],
            "may_start": runs_matches(actor) or player is not None,
            "recent": cards_of(recent_matches().filter(status=Status.FINISHED)[:RECENT_MATCHES]),
            **(_own_news(request, player, playing) if player else {}),
        }
        return render(request, "scoring/tablet/home.html", context)
    if actor.table_id:
        return redirect("pages:table", actor.table_id)
    if actor.is_wall:
        return redirect("floor:wall")
    return render(request, "scoring/tablet/welcome.html", {"is_set_up": has_owner()})


def _own_news(request: HttpRequest, player: Player, playing: list[MatchCard]) -> dict[str, object]:
    aliases = set(map(str, Identities.now().aliases(player.pk)))
    playing = [card for card in playing if aliases & set(card.match.players)]
    place = None if playing else next_seat(player.pk)
    return {
        "player": player,
        "stream": _stream(playing, place.round.night if place else awaited_night(actor_of(request))),
        "place": place,
        "playing": playing,
        "ranks": ranks_of(player.pk),
        "results": history_of(player.pk)[:OWN_RESULTS],
        "rating": rating_of(player.pk),
        "milestones": milestones_of(player.pk)[:MILESTONES],
        # Each panel is a template that its own app has rendered, and so escaped.
        "panels": [SafeString(panel(request, player)) for panel in HOME_PANELS],
    }


def _stream(playing: list[MatchCard], night: Night | None) -> str:
    """A screen holds one stream, so the page follows whatever it shows first."""
    if playing:
        return reverse("api:match-events", args=[playing[0].match.pk])
    if night:
        return reverse("api:night-events", args=[night.pk])
    return reverse("api:ratings-events")
