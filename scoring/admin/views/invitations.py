from collections.abc import Sequence
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from parlour.club.addresses import parlour_address
from parlour.core.db import write_transaction
from parlour.members import accounts
from parlour.members.access import page_for, signed_in_account
from parlour.members.api.players import keeps_the_roll
from parlour.members.models import Player

from ..forms.invitations import NameListForm, WhoIsWhoForm
from ..namesakes import roll
from ..posted import answers_a_form


@never_cache
@page_for(keeps_the_roll)
@answers_a_form(on="admin:players")
def invite(request: HttpRequest, pk: UUID) -> HttpResponse:
    return invitations_page(request, [get_object_or_404(roll(), pk=pk)])


@require_safe
@page_for(keeps_the_roll)
def paste(request: HttpRequest) -> HttpResponse:
    return render(request, "scoring/admin/name_list.html", {"form": NameListForm()})


@never_cache
@page_for(keeps_the_roll)
@answers_a_form(on="admin:players")
def sheet(request: HttpRequest) -> HttpResponse:
    """Shows how the list was read. Once that is confirmed, adds the new players and invites them all."""
    pasted = NameListForm(request.POST)
    if not pasted.is_valid():
        return render(request, "scoring/admin/name_list.html", {"form": pasted})
    form = WhoIsWhoForm(request.POST if "confirmed" in request.POST else None, **pasted.cleaned_data)
    if not form.is_valid():
        return render(request, "scoring/admin/who_is_who.html", {"form": form, "pasted": pasted})
    with write_transaction():
        players = form.add_players()
    return invitations_page(request, players)


def invitations_page(request: HttpRequest, players: list[Player], roles: Sequence[str] = ()) -> HttpResponse:
    """Codes are stored hashed, so this answer is the only place where they can be read."""
    by, address = signed_in_account(request), parlour_address(request)
    with write_transaction():
        issued = [accounts.invite(player=player, by=by, roles=roles) for player in players]
    invitations = [
        {"player": player, "url": address + reverse("members:join", args=[code]), "expires_at": expires_at}
        for player, (code, expires_at) in zip(players, issued, strict=True)
    ]
    return render(request, "scoring/admin/invitations.html", {"invitations": invitations})
