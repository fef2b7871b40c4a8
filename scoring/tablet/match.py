"""A match's score sheet, and the link that lets a phone follow it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from rest_framework.request import Request

from parlour.core.errors import NotFound
from parlour.members.actors import actor_of
from parlour.members.passes import make_pass, set_pass_cookie, subject_of
from scoring.api.matches import readable_match
from scoring.matches.selectors import rematch_after

from .viewer import describe_viewer


@require_safe
def score_sheet(request: HttpRequest, pk: UUID) -> HttpResponse:
    context = {"match": readable_match(Request(request), pk), "viewer": describe_viewer(actor_of(request))}
    return render(request, "scoring/tablet/match.html", context)


@require_safe
def follow(request: HttpRequest, key: str) -> HttpResponse:
    match_id = subject_of(key)
    if match_id is None:
        raise NotFound(_("This link has expired. Scan the code on the table's tablet again."))
    response = redirect("pages:match", match_id)
    set_pass_cookie(request, response, key)
    return response


@require_safe
def rematch(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Leads on to the same players' next match. A phone that followed the one may follow the other."""
    rematch_id = rematch_after(readable_match(Request(request), pk))
    response = redirect("pages:match", rematch_id or pk)
    if rematch_id and actor_of(request).pass_for == pk:
        set_pass_cookie(request, response, make_pass(rematch_id))
    return response
