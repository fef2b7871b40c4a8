from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.daily.days import is_closed
from games.daily.views import page_data
from parlour.members.access import anyone, member, page_for, signed_in_account
from parlour.members.actors import actor_of

from . import selectors
from .api import game_document
from .models import PUZZLE

RECENT_GAMES = 8


@require_safe
@page_for(anyone)
def play(request: HttpRequest) -> HttpResponse:
    return redirect("twentyone:ranked" if actor_of(request).is_member else "twentyone:open")


@require_safe
@never_cache
@page_for(anyone)
def open_deck(request: HttpRequest) -> HttpResponse:
    data = page_data(request, PUZZLE) | {"deck": "open"}
    return render(request, "games/twentyone/play.html", {"data": data, "date": data["date"]})


@require_safe
@never_cache
@page_for(member)
def ranked_deck(request: HttpRequest) -> HttpResponse:
    account = signed_in_account(request)
    current = selectors.current_try(account)
    data = page_data(request, PUZZLE) | {"deck": "ranked", "game": current and game_document(current)}
    context = {
        "data": data,
        "date": current.deck_id if current else data["date"],
        "reviews": [each for each in selectors.tries_of(account)[:RECENT_GAMES] if is_closed(each.deck.day)],
    }
    return render(request, "games/twentyone/play.html", context)


@require_safe
@page_for(member)
def review(request: HttpRequest, pk: UUID) -> HttpResponse:
    attempt = get_object_or_404(selectors.tries_of(signed_in_account(request)), pk=pk)
    context = {"attempt": attempt, "review": selectors.review_of(attempt)}
    return render(request, "games/twentyone/review.html", context)
