from functools import partial
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from parlour.members.access import page_for, signed_in_account
from parlour.members.player_fields import PlayerField
from parlour.ui.form_views import attempt, form_page, posted
from parlour.ui.paging import page_of

from ...access import runs_leagues
from ...models import Merge
from ...people.anonymising import anonymise
from ...people.merging import likely_duplicates, merge_players, undo_merge
from .links import FORM_TEMPLATE


class MergeForm(forms.Form):
    kept = PlayerField(label=gettext_lazy("Player to keep"))
    duplicate = PlayerField(
        label=gettext_lazy("Their duplicate"),
        help_text=gettext_lazy("Its results will count for the player you keep. You can take this back."),
    )


class AnonymiseForm(forms.Form):
    player = PlayerField(
        label=gettext_lazy("Player"),
        help_text=gettext_lazy(
            "Their name is erased and their account closed. Their results stay, as a former member's. "
            "They leave the rounds to come. A file that waits to be imported "
            "is discarded if it may name them."
        ),
    )
    is_sure = forms.BooleanField(label=gettext_lazy("I understand that this cannot be taken back"))


@require_safe
@page_for(runs_leagues)
def index(request: HttpRequest) -> HttpResponse:
    merges = Merge.objects.select_related("duplicate", "kept")
    context = {"pairs": likely_duplicates(), "page": page_of(request, merges)}
    return render(request, "scoring/leagues/staff/people.html", context)


@page_for(runs_leagues)
def merge(request: HttpRequest) -> HttpResponse:
    back = reverse("leagues:people")

    def save(form: MergeForm) -> str:
        asked = form.cleaned_data
        merge_players(duplicate_id=asked["duplicate"], kept_id=asked["kept"], by=signed_in_account(request))
        messages.success(request, _("The two are now one player."))
        return back

    form = MergeForm(posted(request), initial=request.GET.dict())
    return form_page(
        request,
        form,
        save,
        template=FORM_TEMPLATE,
        title=_("Merge two players"),
        back=back,
        submit=_("Merge"),
    )


@require_POST
@page_for(runs_leagues)
def unmerge(request: HttpRequest, pk: UUID) -> HttpResponse:
    attempt(request, partial(undo_merge, merge_id=pk), done=_("They are two players again."))
    return redirect("leagues:people")


@page_for(runs_leagues)
def make_anonymous(request: HttpRequest) -> HttpResponse:
    back = reverse("leagues:people")

    def save(form: AnonymiseForm) -> str:
        player = anonymise(player_id=form.cleaned_data["player"])
        messages.success(request, _("Their results now stand under “%(name)s”.") % {"name": player.label})
        return back

    form = AnonymiseForm(posted(request), initial={"player": request.GET.get("player")})
    title = _("Make a leaver anonymous")
    return form_page(
        request, form, save, template=FORM_TEMPLATE, title=title, back=back, submit=_("Erase their name")
    )
