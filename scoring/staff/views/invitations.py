from collections.abc import Iterable, Sequence
from uuid import UUID, uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from parlour.club.addresses import parlour_address
from parlour.core.db import write_transaction
from parlour.core.idempotency import repeatable
from parlour.members import accounts
from parlour.members.access import manages_players, page_for, signed_in_account
from parlour.members.models import Player
from parlour.ui.paging import page_of

from ..forms.invitations import NameListForm, WhoIsWhoForm
from ..namesakes import unmerged_players

PASTED_NAMES = "pasted_names"


@require_POST
@page_for(manages_players)
def invite(request: HttpRequest, pk: UUID) -> HttpResponse:
    return invite_and_show(request, [get_object_or_404(unmerged_players(), pk=pk)])


@repeatable
@page_for(manages_players)
def paste(request: HttpRequest) -> HttpResponse:
    form = NameListForm(request.POST or None)
    if form.is_valid():
        request.session[PASTED_NAMES] = request.POST["names"]
        return redirect("admin:invitation-sheet")
    return render(request, "scoring/staff/name_list.html", {"form": form})


@page_for(manages_players)
def check_names(request: HttpRequest) -> HttpResponse:
    """Shows how the list was read. Once that is confirmed, adds the new players and invites them all."""
    pasted = NameListForm(request.POST or {"names": request.session.get(PASTED_NAMES)})
    if not pasted.is_valid():
        return redirect("admin:invitations")
    names = pasted.cleaned_data["names"]
    form = WhoIsWhoForm(request.POST or None, names=names, inviter=signed_in_account(request))
    if not form.is_valid():
        return render(request, "scoring/staff/who_is_who.html", {"form": form, "pasted": pasted})
    request.session.pop(PASTED_NAMES, None)
    with write_transaction():
        return invite_and_show(request, form.add_players())


@never_cache
@require_safe
@page_for(manages_players)
def show(request: HttpRequest, batch: UUID) -> HttpResponse:
    """The invitations that were made together and are still unused, to print or copy."""
    address = parlour_address(request)
    invitations = [
        (invitation, address + reverse("members:join", args=[invitation.code]))
        for invitation in accounts.pending_invitations(signed_in_account(request), batch=batch)
        if invitation.code
    ]
    return render(request, "scoring/staff/invitations.html", {"invitations": invitations})


@require_safe
@page_for(manages_players)
def pending(request: HttpRequest) -> HttpResponse:
    invitations = accounts.pending_invitations(signed_in_account(request))
    return render(request, "scoring/staff/pending_invitations.html", {"page": page_of(request, invitations)})


@require_POST
@page_for(manages_players)
def cancel(request: HttpRequest, pk: UUID) -> HttpResponse:
    player = get_object_or_404(Player, pk=pk)
    accounts.cancel_invitation(player=player, by=signed_in_account(request))
    messages.success(request, _("The invitation for “%(name)s” no longer works.") % {"name": player.label})
    return redirect("admin:pending-invitations")


def invite_and_show(
    request: HttpRequest, players: Iterable[Player], roles: Sequence[str] = ()
) -> HttpResponse:
    by, batch = signed_in_account(request), uuid4()
    with write_transaction():
        for player in players:
            accounts.invite(player=player, by=by, roles=roles, batch=batch)
    return redirect("admin:invitation-batch", batch)
