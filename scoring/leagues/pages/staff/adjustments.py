from functools import partial
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_POST

from parlour.members.access import page_for, signed_in_account
from parlour.members.player_fields import PlayerField
from parlour.ui.form_views import attempt, form_page, posted

from ...access import runs_leagues
from ...models import Adjustment, Season
from ...models.seasons import MAX_REASON_LENGTH
from ...seasons.adjustments import add_adjustment, revoke_adjustment
from .fields import points_field
from .links import FORM_TEMPLATE, manage_url


class AdjustmentForm(forms.Form):
    player = PlayerField(label=_("Player"))
    sign = forms.TypedChoiceField(
        label=_("Penalty or bonus"), choices=[(-1, _("Penalty")), (1, _("Bonus"))], coerce=int
    )
    points = points_field(
        label=pgettext_lazy("standings", "Points"),
        min_value=0,
        help_text=_("Taken from or added to their points in the standings. Nobody else's points change."),
    )
    reason = forms.CharField(
        label=_("Reason"), max_length=MAX_REASON_LENGTH, help_text=_("It is shown beside the standings.")
    )


@page_for(runs_leagues)
def add(request: HttpRequest, pk: UUID) -> HttpResponse:
    season = get_object_or_404(Season, pk=pk)

    def save(form: AdjustmentForm) -> str:
        asked = form.cleaned_data
        add_adjustment(
            season_id=season.pk,
            player_id=asked["player"],
            points=asked["sign"] * asked["points"],
            reason=asked["reason"],
            by=signed_in_account(request),
        )
        return manage_url(pk)

    form = AdjustmentForm(posted(request))
    return form_page(
        request,
        form,
        save,
        template=FORM_TEMPLATE,
        title=_("Give a penalty or bonus"),
        season=season,
        back=manage_url(pk),
    )


@require_POST
@page_for(runs_leagues)
def revoke(request: HttpRequest, pk: UUID) -> HttpResponse:
    adjustment = get_object_or_404(Adjustment, pk=pk)
    action = partial(revoke_adjustment, adjustment=adjustment, by=signed_in_account(request))
    attempt(request, action, done=_("It was revoked, and stays on record."))
    return redirect(manage_url(adjustment.season_id))
