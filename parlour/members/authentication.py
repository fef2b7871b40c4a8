from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from parlour.core.errors import Forbidden

from .actors import Actor, actor_of


class ActorAuthentication(SessionAuthentication):
    """Apps send a token header. Browsers send cookies, so their writes must pass the CSRF check."""

    def authenticate(self, request: Request) -> tuple[Any, Actor] | None:
        actor = actor_of(request)
        if not (actor.is_known or actor.pass_for or actor.phone):
            return None
        if "Authorization" not in request.headers:
            try:
                self.enforce_csrf(request)
            except PermissionDenied as error:
                detail = _("This page is out of date. Reload it and try again.")
                raise Forbidden(detail, code="csrf_failed") from error
        return actor.account or AnonymousUser(), actor


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = ActorAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        description = "`Token …`, from `auth/login/`, `auth/join/`, `auth/pair/` or a match's `phones/`."
        return {"type": "apiKey", "in": "header", "name": "Authorization", "description": description}
