from uuid import UUID

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from parlour.core.errors import refusals_on
from parlour.members.access import owner, page_for, signed_in_account
from parlour.members.accounts import pending_invitations, set_access
from parlour.members.models import Account, Player, Role
from parlour.members.players import add_player

from ..forms.staff import AccessForm, NewStaffForm
from .invitations import invite_and_show


@page_for(owner)
def index(request: HttpRequest) -> HttpResponse:
    form = NewStaffForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            sent = form.cleaned_data
            player = (
                Player.objects.get(pk=sent["player"]) if sent["player"] else add_player(name=sent["name"])[0]
            )
            return _take_on(request, player, sent["roles"])
    staff = Account.objects.filter(Q(is_owner=True) | ~Q(roles=[])).select_related("player")
    rows = [(a, [Role(role).label for role in a.roles]) for a in staff.order_by("-is_owner", "username")]
    invited = [each for each in pending_invitations(signed_in_account(request)) if each.groups]
    return render(request, "scoring/staff/staff.html", {"form": form, "rows": rows, "invitations": invited})


@page_for(owner)
def edit(request: HttpRequest, pk: UUID) -> HttpResponse:
    account = get_object_or_404(Account.objects.select_related("player"), pk=pk)
    initial = {"roles": account.roles, "is_owner": account.is_owner, "is_active": account.is_active}
    form = AccessForm(request.POST or None, initial=initial)
    if form.is_valid():
        with refusals_on(form):
            set_access(account=account, version=account.version, **form.cleaned_data)
            messages.success(request, _("“%(name)s” is saved.") % {"name": account.label})
            stepped_down = account == signed_in_account(request) and not account.is_owner
            return redirect("/" if stepped_down else "admin:staff")
    return render(request, "scoring/staff/account.html", {"form": form, "account": account})


def _take_on(request: HttpRequest, player: Player, roles: list[str]) -> HttpResponse:
    """A member joins the groups at once. Anyone else does on accepting an invitation."""
    account = Account.objects.filter(player=player).first()
    if account is None:
        return invite_and_show(request, [player], roles)
    set_access(
        account=account,
        roles=[*account.roles, *roles],
        is_owner=account.is_owner,
        is_active=account.is_active,
    )
    messages.success(request, _("“%(name)s” is now on the staff.") % {"name": account.label})
    return redirect("admin:staff")
