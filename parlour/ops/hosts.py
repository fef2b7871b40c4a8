"""Which Host a request may name."""

from ipaddress import ip_address

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils import translation
from django.utils.translation import gettext as _

from parlour.api.problems import problem_response
from parlour.core.errors import Refusal
from parlour.core.http import View


def check_host(get_response: View) -> View:
    """Accept ALLOWED_HOSTS and any IP literal, which that setting could only say with `*`.

    The router may change this computer's address at any time, and DNS rebinding needs a name.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        host = request.META.get("HTTP_HOST", "")
        if _is_ip_literal(host):
            vars(request)["get_host"] = lambda: host
        try:
            request.get_host()
        except DisallowedHost:
            return _refuse(request)
        return get_response(request)

    return middleware


def _is_ip_literal(host: str) -> bool:
    try:
        ip_address(split_domain_port(host)[0].strip("[]"))
    except ValueError:
        return False
    return True


def _refuse(request: HttpRequest) -> HttpResponse:
    with translation.override(translation.get_language_from_request(request)):
        detail = _(
            "Parlour does not answer to this name. Use its IP address, or add the name to PARLOUR_HOSTS."
        )
    if request.path.startswith("/api/"):
        return problem_response(Refusal(detail, code="unknown_host"))
    return HttpResponse(detail, content_type="text/plain; charset=utf-8", status=400)
