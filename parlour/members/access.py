"""Guards for routes and pages. Nothing is open unless it says so."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from parlour.core.errors import Forbidden, Refusal, Unauthenticated
from parlour.core.rates import Rate, address_of

from .actors import Actor, actor_of
from .models import Account, Role

P = ParamSpec("P")
Test = Callable[[Actor], bool]
View = Callable[Concatenate[HttpRequest, P], HttpResponseBase]

REQUESTS = Rate("requests", per_minute=600)
SIGN_INS = Rate("sign-ins", per_minute=60)


def anyone(actor: Actor) -> bool:
    return True


def known(actor: Actor) -> bool:
    """Admits members, staff, tablets and wall displays."""
    return actor.is_known


def member(actor: Actor) -> bool:
    return actor.is_member


def member_or_tablet(actor: Actor) -> bool:
    return actor.is_member or actor.table_id is not None


def staff(actor: Actor) -> bool:
    return actor.is_staff


def owner(actor: Actor) -> bool:
    return actor.is_owner


def role(*roles: Role) -> Test:
    """Admits staff who are in any of these groups."""
    return lambda actor: actor.has_role(*roles)


manages_players = role(Role.FLOOR, Role.LEAGUES)


def require(actor: Actor, allowed: bool) -> None:
    if not allowed:
        raise _denial(actor)


def _denial(actor: Actor) -> Refusal:
    """A stranger is asked to sign in. Anyone else is forbidden."""
    if not actor.is_known:
        return Unauthenticated()
    return Forbidden(_("You are not allowed to do this. Ask the staff, or sign in as someone who is."))


def signed_in_account(request: HttpRequest) -> Account:
    actor = actor_of(request)
    if actor.account is None:
        raise _denial(actor)
    return actor.account


def page_for(test: Test) -> Callable[[View[P]], View[P]]:
    """Guards a page: `@page_for(role(Role.FLOOR))`."""

    def decorate(view: View[P]) -> View[P]:
        @wraps(view)
        def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
            actor = actor_of(request)
            require(actor, test(actor))
            return view(request, *args, **kwargs)

        return guarded

    return decorate


def allow(test: Test, *, write: Test | None = None) -> type[BasePermission]:
    """Guards a route: `permission_classes = [allow(member, write=role(Role.RULES))]`."""

    class Allowed(BasePermission):
        def has_permission(self, request: Request, view: Any) -> bool:
            actor = actor_of(request)
            require(actor, write(actor) if write and request.method not in SAFE_METHODS else test(actor))
            return True

    return Allowed


Nobody = allow(lambda actor: False)


def count_request(request: HttpRequest) -> None:
    """Each account, device and seated phone has its own allowance. Strangers share their address's."""
    actor = actor_of(request)
    holder = actor.account or actor.device
    REQUESTS.count(str(holder.pk if holder else actor.phone or address_of(request)))


class ActorThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        count_request(request)
        return True
