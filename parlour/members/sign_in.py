"""Checking a password, and starting a session or handing out a token."""

from contextlib import suppress
from functools import wraps

from axes.handlers.proxy import AxesProxyHandler
from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from knox.models import AuthToken

from parlour.core.db import write_transaction
from parlour.core.errors import Refusal, TooOften
from parlour.core.idempotency import repeatable

from .access import P, View
from .forms import LoginForm
from .models import Account

BACKEND = "django.contrib.auth.backends.ModelBackend"
MAX_TOKENS = 20


def check_password(request: HttpRequest, *, username: str, password: str) -> Account:
    credentials = {"username": Account.normalize_username(username)}
    if not AxesProxyHandler.is_allowed(request, credentials):
        wait_s = int(settings.AXES_COOLOFF_TIME.total_seconds())
        detail = _("Too many wrong passwords. Try again in %(minutes)d minutes.") % {"minutes": wait_s // 60}
        raise TooOften(detail, code="locked_out", wait_s=wait_s)
    account = auth.authenticate(request, password=password, **credentials)
    if not isinstance(account, Account):
        blocked = Account.objects.filter(is_active=False, **credentials).first()
        if blocked and blocked.check_password(password):
            raise Refusal(_("This account may not sign in. Please ask the staff."), code="wrong_password")
        raise Refusal(_("The username or password is wrong."), code="wrong_password")
    return account


def start_session(request: HttpRequest, account: Account) -> None:
    with write_transaction():
        auth.login(request, account, BACKEND)


def signs_in(view: View[P]) -> View[P]:
    """For a page whose form sets a `username` and `password`, and signs in with them.

    After a double tap the browser drops the first answer, with its cookie, and the page refuses the second
    request because its work is done. If the posted password is right by then, that request signs in instead.
    """

    @wraps(view)
    def retried(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            form = LoginForm(request.POST)
            if not isinstance(refusal, TooOften) and form.is_valid():
                with suppress(Refusal):
                    start_session(request, check_password(request, **form.cleaned_data))
                    return redirect("/")
            raise

    return repeatable(retried)


def issue_token(request: HttpRequest, account: Account) -> str:
    """Past `MAX_TOKENS`, the least recently used one is revoked."""
    with write_transaction():
        auth.user_logged_in.send(Account, request=request, user=account)
        surplus = AuthToken.objects.filter(user=account).order_by("-expiry")[MAX_TOKENS - 1 :]
        AuthToken.objects.filter(pk__in=surplus.values("pk")).delete()
        _stored, token = AuthToken.objects.create(user=account)  # type: ignore[no-untyped-call]
    return str(token)
