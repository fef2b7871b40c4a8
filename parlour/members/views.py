"""Signing in, joining and pairing in a browser."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from parlour.core.errors import refusals_on
from parlour.core.idempotency import repeatable, submission_key
from parlour.core.rates import address_of

from . import accounts, devices, sign_in
from .access import SIGN_INS, member, page_for, signed_in_account
from .codes import Purpose, find_code
from .forms import LoginForm, NewAccountForm, PasswordForm, ShortCodeForm
from .models import Account, Player
from .short_codes import expand_short_code
from .sign_in import signs_in

HOME = "/"


@repeatable
@never_cache
@sensitive_post_parameters()
def login(request: HttpRequest) -> HttpResponse:
    form = LoginForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            SIGN_INS.count(address_of(request))
            sign_in.start_session(request, sign_in.check_password(request, **form.cleaned_data))
            wanted = request.GET.get("next", "")
            is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
            return redirect(wanted if is_ours else HOME)
    return render(request, "members/login.html", {"form": form, "is_set_up": accounts.has_owner()})


@repeatable
@require_POST
def logout(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect(HOME)


@signs_in
@never_cache
@sensitive_post_parameters()
def join(request: HttpRequest, code: str) -> HttpResponse:
    SIGN_INS.count(address_of(request))
    player = get_object_or_404(Player, pk=find_code(Purpose.INVITATION, code).subject_id)
    account = Account.objects.filter(player=player).first()
    form = NewAccountForm(request.POST or None, initial={"username": account.username if account else ""})
    if form.is_valid():
        with refusals_on(form):
            sign_in.start_session(request, accounts.join(code=code, **form.cleaned_data))
            messages.success(request, _("Welcome, %(name)s.") % {"name": player.label})
            return redirect(HOME)
        find_code(Purpose.INVITATION, code)  # The first tap may have spent it since the look above.
    return render(request, "members/join.html", {"form": form, "player": player, "is_reset": bool(account)})


@repeatable
def type_pairing_code(request: HttpRequest) -> HttpResponse:
    form = ShortCodeForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            code = expand_short_code(form.cleaned_data["code"], address=address_of(request))
            return redirect("members:pair", code)
    return render(request, "members/pair_code.html", {"form": form})


@repeatable
@never_cache
def pair(request: HttpRequest, code: str) -> HttpResponse:
    SIGN_INS.count(address_of(request))
    if request.method != "POST":
        table_id = find_code(Purpose.PAIRING, code).subject_id
        return render(
            request, "members/pair.html", {"table": table_id and devices.TABLE_NAMES["tables"](table_id)}
        )
    _device, token = devices.pair_device(code=code, request_key=submission_key(request))
    auth.logout(request)  # A tablet left on a table must not carry the powers of whoever paired it.
    response = redirect(HOME)
    devices.set_token_cookie(request, response, token)
    return response


@signs_in
@never_cache
@sensitive_post_parameters()
@page_for(member)
def change_password(request: HttpRequest) -> HttpResponse:
    account = signed_in_account(request)
    form = PasswordForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            sign_in.check_password(request, username=account.username, password=form.cleaned_data["present"])
            accounts.set_password(account=account, password=form.cleaned_data["password"])
            sign_in.start_session(request, account)
            messages.success(request, _("Your password is changed, and your other devices are signed out."))
            return redirect(HOME)
    return render(request, "members/password.html", {"form": form})
