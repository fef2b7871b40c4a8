"""The pages of club nights that players open."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe

from parlour.club.addresses import public_url
from parlour.core.errors import Refusal
from parlour.core.idempotency import repeatable
from parlour.members.access import anyone, member, page_for, signed_in_account
from parlour.members.actors import actor_of
from parlour.members.players import player_of

from . import sign_ups
from .access import readable_night, runs_nights
from .boards import board_context
from .ics import calendar_response
from .models import Night
from .selectors import nights_in_full
from .upcoming import SignUp, coming_nights, current_place, earlier_nights, places_by_player


@require_safe
@page_for(anyone)
def coming(request: HttpRequest) -> HttpResponse:
    context = {"nights": coming_nights(actor_of(request)), "earlier": earlier_nights(actor_of(request))}
    return render(request, "scoring/nights/coming.html", context)


@require_safe
@page_for(anyone)
def board(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Shows a night on a wall screen, or on a player's phone with their own seat first."""
    actor = actor_of(request)
    night = readable_night(actor, pk, nights_in_full())
    context = board_context(request, night) | {
        "link": public_url(request, request.path),
        "sign_up": SignUp(night, actor.player_id),
        "place": current_place(night, actor.player_id),
        "places": places_by_player(night)[actor.player_id],
        "runs_nights": runs_nights(actor),
    }
    return render(request, "scoring/nights/board.html", context)


@repeatable
@require_POST
@page_for(member)
def sign_up(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Signs the member up or withdraws them, and returns to the page that had the button."""
    night = get_object_or_404(nights_in_full(), pk=pk)
    change = sign_ups.withdraw if "withdraw" in request.POST else sign_ups.sign_up
    try:
        change(night=night, player=player_of(signed_in_account(request)))
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back) if is_ours else redirect("seating:board", pk)


@require_safe
@page_for(anyone)
def calendar(request: HttpRequest, pk: UUID) -> HttpResponse:
    return calendar_response(request, readable_night(actor_of(request), pk, Night.objects.all()))
