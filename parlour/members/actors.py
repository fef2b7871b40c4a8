"""Identifies who is making a request. Pages, the API and event streams all find out through `actor_of`."""

from dataclasses import dataclass
from uuid import UUID

from django.contrib.auth import get_user
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from knox.models import AuthToken
from rest_framework.request import Request

from parlour.core.errors import Unauthenticated

from . import devices, passes
from .models import Account, Device, Role


@dataclass(frozen=True, slots=True)
class Actor:
    """An account, a paired device, both (staff signed in on a tablet), or neither: a stranger."""

    account: Account | None = None
    device: Device | None = None
    token: AuthToken | None = None
    pass_for: UUID | None = None
    """The one match that a phone without an account may follow."""
    phone: UUID | None = None
    """Names a phone that has claimed a seat."""

    @property
    def is_known(self) -> bool:
        return bool(self.account or self.device)

    @property
    def is_member(self) -> bool:
        return self.account is not None

    @property
    def is_staff(self) -> bool:
        return bool(self.account and self.account.is_staff)

    @property
    def is_owner(self) -> bool:
        return bool(self.account and self.account.is_owner)

    @property
    def is_wall(self) -> bool:
        return bool(self.device and self.device.kind == Device.Kind.WALL)

    @property
    def player_id(self) -> UUID | None:
        return self.account.player_id if self.account else None

    @property
    def table_id(self) -> UUID | None:
        """The table whose tablet this is."""
        return self.device.table_id if self.device else None

    def has_role(self, *roles: Role) -> bool:
        """Whether they hold any of these. An owner holds them all."""
        return self.is_owner or bool(self.account and any(role in self.account.roles for role in roles))


def actor_of(request: HttpRequest | Request) -> Actor:
    """Reads the token header if there is one, and otherwise the browser's cookies."""
    if isinstance(request, Request):
        request = request._request
    if "_actor" not in vars(request):
        header = request.headers.get("Authorization")
        vars(request)["_actor"] = _from_header(header) if header else _from_cookies(request)
    actor: Actor = vars(request)["_actor"]
    return actor


def _from_header(header: str) -> Actor:
    keyword, _space, token = header.partition(" ")
    if keyword.lower() != "token":
        raise Unauthenticated(_("Send the token as “Authorization: Token …”."), code="bad_token")
    if token.isascii():
        if token.startswith(devices.TOKEN_PREFIX):
            if device := devices.authenticate_device(token):
                return Actor(device=device)
        elif pass_for := passes.subject_of(token):
            return Actor(pass_for=pass_for)
        elif phone := passes.phone_of(token):
            return Actor(phone=phone)
        elif stored := _account_token(token):
            return Actor(account=stored.user, token=stored)
    detail = _("This token is unknown, expired or revoked. Sign in or pair again for a new one.")
    raise Unauthenticated(detail, code="bad_token")


def _account_token(token: str) -> AuthToken | None:
    """One query. Knox's own check adds a second to sweep old tokens, which `issue_token` does here."""
    try:
        stored: AuthToken = AuthToken.objects.select_related("user").get(pk=hash_token(token))
    except AuthToken.DoesNotExist:
        return None
    if not stored.user.is_active or (stored.expiry and stored.expiry <= timezone.now()):
        return None
    TokenAuthentication().renew_token(stored)
    return stored


def _from_cookies(request: HttpRequest) -> Actor:
    user = get_user(request) if hasattr(request, "session") else None
    device_token = request.COOKIES.get(devices.COOKIE)
    return Actor(
        account=user if isinstance(user, Account) else None,
        device=devices.authenticate_device(device_token) if device_token else None,
        pass_for=passes.subject_of(request.COOKIES.get(passes.COOKIE, "")),
        phone=passes.phone_of(request.COOKIES.get(passes.PHONE_COOKIE, "")),
    )
