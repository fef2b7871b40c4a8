from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from parlour.members.access import page_for
from parlour.members.actors import actor_of
from scoring.matches.access import runs_matches

from .access import sees_the_floor


@require_safe
@page_for(sees_the_floor)
def floor(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    viewer = {"isStaff": actor.is_staff, "runsMatches": runs_matches(actor)}
    return render(request, "scoring/floor/floor.html", {"viewer": viewer})


@require_safe
@page_for(sees_the_floor)
def wall(request: HttpRequest) -> HttpResponse:
    return render(request, "scoring/floor/wall.html")
