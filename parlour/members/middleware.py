from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string

from parlour.api.problems import as_refusal
from parlour.core.errors import Refusal, Unauthenticated, Unavailable
from parlour.core.idempotency import submit_once

from . import devices
from .access import count_request


class PageGuard:
    """Does for pages what DRF does for routes: limits forms' rate, runs each once, explains refusals."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        token = request.COOKIES.get(devices.COOKIE)
        if token and _is_page(request) and devices.COOKIE not in response.cookies:
            devices.set_token_cookie(request, response, token)
        return response

    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponseBase], args: Any, kwargs: Any
    ) -> HttpResponseBase | None:
        try:
            if _is_page(request) and request.method == "POST":
                count_request(request)
                if not getattr(view, "is_repeatable", False):
                    return submit_once(request, partial(view, request, *args, **kwargs))
        except Exception as error:
            if response := self.process_exception(request, error):
                return response
            raise
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        refusal = None if isinstance(error, Http404) else as_refusal(error)
        return _explain(request, refusal) if refusal else None


def _is_page(request: HttpRequest) -> bool:
    return not request.path.startswith("/api/")


def _explain(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if isinstance(refusal, Unauthenticated) and "Authorization" not in request.headers:
        return redirect_to_login(request.get_full_path())
    # With a request the page's header would read the database, which may be just what has failed.
    drawn_for = None if isinstance(refusal, Unavailable) else request
    page = render_to_string("members/refusal.html", {"refusal": refusal}, drawn_for)
    return HttpResponse(page, status=refusal.status, headers=refusal.headers)
