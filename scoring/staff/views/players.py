from uuid import UUID

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from parlour.core.errors import refusals_on
from parlour.members.access import manages_players, page_for, signed_in_account
from parlour.members.accounts import may_invite, pending_invitations
from parlour.members.actors import actor_of
from parlour.members.models import Player, Role
from parlour.members.players import add_player, update_player
from parlour.ui.paging import page_of

from ..forms.players import NamesForm, PlayerForm, SearchForm
from ..namesakes import namesakes, unmerged_players


@require_safe
@page_for(manages_players)
def index(request: HttpRequest) -> HttpResponse:
    form, players = SearchForm(request.GET), unmerged_players()
    if form.is_valid() and (search := form.cleaned_data["search"]):
        players = players.filter(Q(name__icontains=search) | Q(nickname__icontains=search))
    return render(request, "scoring/staff/players.html", {"form": form, "page": page_of(request, players)})


@page_for(manages_players)
def add(request: HttpRequest) -> HttpResponse:
    form = NamesForm(request.POST or None)
    others: list[Player] = []
    if form.is_valid():
        name = form.cleaned_data["name"]
        others = namesakes([name])[name]
        if not others or "someone_else" in request.POST:
            with refusals_on(form):
                player, _is_new = add_player(**form.cleaned_data)
                messages.success(request, _("“%(name)s” is added.") % {"name": player.label})
                return redirect("admin:player", player.pk)
    return render(request, "scoring/staff/player_add.html", {"form": form, "namesakes": others})


@page_for(manages_players)
def edit(request: HttpRequest, pk: UUID) -> HttpResponse:
    player = get_object_or_404(Player.objects.select_related("account"), pk=pk)
    if player.merged_into_id:
        return redirect("admin:player", player.merged_into_id)
    initial = {"name": player.name, "nickname": player.nickname, "is_listed": player.is_listed}
    form = PlayerForm(request.POST or None, initial=initial)
    if form.is_valid():
        with refusals_on(form):
            player = update_player(player=player, version=player.version, **form.cleaned_data)
            messages.success(request, _("“%(name)s” is saved.") % {"name": player.label})
            return redirect("admin:players")
    viewer = signed_in_account(request)
    context = {
        "form": form,
        "player": player,
        "may_merge": actor_of(request).has_role(Role.LEAGUES),
        "may_invite": may_invite(viewer, player),
        "invitations": pending_invitations(viewer, subject_id=player.pk),
    }
    return render(request, "scoring/staff/player.html", context)
