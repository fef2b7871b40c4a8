from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.daily.views import page_data
from parlour.club.addresses import public_url
from parlour.members.access import anyone, page_for

from .models import PUZZLE, Room


@require_safe
@never_cache
@page_for(anyone)
def play(request: HttpRequest) -> HttpResponse:
    return render(request, "games/shisen/play.html", {"data": _data(request)})


@require_safe
@never_cache
@page_for(anyone)
def room(request: HttpRequest, pk: UUID) -> HttpResponse:
    if not Room.objects.filter(pk=pk).exists():
        return render(request, "games/shisen/room_gone.html", status=404)
    context = {"data": _data(request) | {"room": pk}, "link": public_url(request, request.path)}
    return render(request, "games/shisen/room.html", context)


def _data(request: HttpRequest) -> dict[str, object]:
    return page_data(request, PUZZLE) | {"menu_url": reverse("shisen:play")}
