from typing import Any

from django import forms
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

from parlour.members.models import Player
from parlour.members.players import listed_players
from scoring.leagues.models import Season
from scoring.matches.starting import MAX_MINUTES
from scoring.tables.selectors import tables_in_use

from .engine.plans import MAX_ROUNDS
from .models import MAX_NAME_LENGTH, Method
from .services import Arrangement


class VersionForm(forms.Form):
    version = forms.IntegerField(min_value=0, max_value=2**31 - 1, widget=forms.HiddenInput)


class NightForm(VersionForm):
    players = forms.ModelMultipleChoiceField(
        Player.objects.none(), label=_("Who is here?"), required=False, widget=forms.CheckboxSelectMultiple
    )
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    round_count = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=MAX_ROUNDS)
    season = forms.ModelChoiceField(
        Season.objects.filter(closed_at=None).select_related("league"),
        label=_("Counts for"),
        required=False,
        empty_label=_("No season: friendly matches"),
    )
    method = forms.ChoiceField(label=_("Seating"), choices=Method, widget=forms.RadioSelect)
    minutes = forms.IntegerField(
        label=_("Minutes for a match"),
        help_text=_("Leave empty to play without a clock."),
        required=False,
        min_value=1,
        max_value=MAX_MINUTES,
    )
    tables = forms.ModelMultipleChoiceField(
        tables_in_use(),
        label=_("Tables"),
        help_text=_("With none ticked, the rounds are drawn for play on paper."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        ticked = Player.objects.filter(
            pk__in=[p.merged_into_id or p.pk for p in self.initial.get("players", ())]
        )
        self.initial["players"] = list(ticked)
        self.fields["players"].queryset = (listed_players() | ticked).order_by(Lower("name"), "nickname")  # type: ignore[attr-defined]

    def arrangement(self) -> Arrangement:
        return Arrangement(**{name: value for name, value in self.cleaned_data.items() if name != "version"})
