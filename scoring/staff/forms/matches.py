from datetime import date
from uuid import uuid4

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from parlour.club.selectors import current_club
from parlour.members.models import MAX_NAME_LENGTH, Player
from scoring.ledger.entry import Kind
from scoring.ledger.state import Status
from scoring.matches.models import MAX_REASON_LENGTH, Match
from scoring.matches.writing import Write
from scoring.tables.models import Table

STATUSES = {
    Status.PLAYING.value: pgettext_lazy("match status", "Being played"),
    Status.FINISHED.value: pgettext_lazy("match status", "Finished"),
    Status.VOID.value: pgettext_lazy("match status", "Voided"),
}
ALL = pgettext_lazy("filter", "All")


class MatchFilterForm(forms.Form):
    player = forms.CharField(
        label=_("Player"), max_length=MAX_NAME_LENGTH, required=False, widget=forms.SearchInput
    )
    table = forms.ModelChoiceField(Table.objects.all(), label=_("Table"), required=False, empty_label=ALL)
    status = forms.ChoiceField(label=_("Status"), choices=[("", ALL), *STATUSES.items()], required=False)
    day = forms.DateField(
        label=_("Club night"),
        required=False,
        validators=[MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2999, 1, 1))],
        widget=forms.DateInput({"type": "date"}),
    )

    def narrow(self, matches: QuerySet[Match]) -> QuerySet[Match]:
        if not self.is_valid():
            return matches.none()
        chosen = self.cleaned_data
        matches = matches.filter(**{key: chosen[key] for key in ("table", "status") if chosen[key]})
        if name := chosen["player"]:
            named = Player.objects.filter(Q(name__icontains=name) | Q(nickname__icontains=name))
            seats = Match.participants.through.objects.filter(
                Q(player__in=named) | Q(player__merged_into__in=named)
            )
            matches = matches.filter(pk__in=seats.values("match"))
        if chosen["day"]:
            start, end = current_club().span_of(chosen["day"])
            matches = matches.filter(started_at__gte=start, started_at__lt=end)
        return matches


class CloseMatchForm(forms.Form):
    """Holds the write's id and version as hidden fields, so that a stale page is refused."""

    id = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)
    version = forms.IntegerField(widget=forms.HiddenInput)
    kind = forms.TypedChoiceField(choices=[(k.value, k.value) for k in (Kind.FINISH, Kind.VOID)], coerce=Kind)
    reason = forms.CharField(
        label=_("Reason"),
        max_length=MAX_REASON_LENGTH,
        required=False,
        help_text=_("It is kept with the match. Voiding needs one."),
    )

    def clean(self) -> None:
        if self.cleaned_data.get("kind") is Kind.VOID and self.cleaned_data.get("reason") == "":
            self.add_error("reason", _("Say why this match is voided."))

    def write(self) -> Write:
        sent = self.cleaned_data
        return Write(
            id=sent["id"], version=sent["version"], kind=sent["kind"], body={"reason": sent["reason"]}
        )
