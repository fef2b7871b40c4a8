from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scoring.ledger.entry import Kind
from scoring.matches.models import Deal, Match

from .closing import Ending

LEAVE = "leave"


class EndingForm(forms.Form):
    match = forms.UUIDField(widget=forms.HiddenInput)
    version = forms.IntegerField(widget=forms.HiddenInput)
    action = forms.ChoiceField(
        choices=[(Kind.FINISH.value, _("Finish")), (Kind.VOID.value, _("Void")), (LEAVE, _("Leave open"))],
        widget=forms.RadioSelect,
    )


ClosingForms = forms.formset_factory(EndingForm, extra=0)


def chosen_endings(rows: Sequence[dict[str, Any]]) -> list[Ending]:
    chosen = [row for row in rows if row and row["action"] != LEAVE]
    return [Ending(row["match"], row["version"], Kind(row["action"])) for row in chosen]


def proposed_endings(matches: Sequence[Match]) -> list[dict[str, Any]]:
    """A match in which no deal was played is voided, so that it gives nobody a place."""
    played = set(Deal.objects.filter(match__in=matches).values_list("match", flat=True))
    return [
        {
            "match": match.pk,
            "version": match.version,
            "action": (Kind.FINISH if match.pk in played else Kind.VOID).value,
        }
        for match in matches
    ]
