from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Q
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

from parlour.members.models import Player
from parlour.members.players import listed_players
from parlour.ui.shared_edit import SharedEditForm
from scoring.leagues.models import Season
from scoring.leagues.seasons.locks import closed_season
from scoring.matches.starting import MAX_MINUTES
from scoring.seating.plans import MAX_ROUNDS
from scoring.tables.selectors import tables_in_use

from .models import MAX_NAME_LENGTH, Method, Night
from .services import Arrangement


class VersionForm(forms.Form):
    version = forms.IntegerField(min_value=0, max_value=2**31 - 1, widget=forms.HiddenInput)


class NextRoundForm(VersionForm):
    round = forms.IntegerField(required=False, widget=forms.HiddenInput)


class NightForm(forms.Form):
    players = forms.ModelMultipleChoiceField(
        Player.objects.none(), label=_("Who is here?"), required=False, widget=forms.CheckboxSelectMultiple
    )
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    round_count = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=MAX_ROUNDS)
    season = forms.ModelChoiceField(
        Season.objects.none(),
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
        ticked = Player.objects.filter(pk__in=self.initial.get("players", ()))
        self.fields["players"].queryset = (listed_players() | ticked).order_by(Lower("name"), "nickname")  # type: ignore[attr-defined]
        # The night's own season stays on offer once closed, or saving would make the night a friendly one.
        own = Q(pk=self.initial.get("season"))
        self.seasons = Season.objects.filter(Q(closed_at=None) | own).select_related("league")
        self.fields["season"].queryset = self.seasons  # type: ignore[attr-defined]

    def clean_season(self) -> Season | None:
        season: Season | None = self.cleaned_data["season"]
        if season and season.is_closed:
            raise forms.ValidationError(closed_season(season).detail)
        return season

    def rosters(self) -> dict[str, list[UUID]]:
        """Returns each season's roster, for the page's warnings. An empty roster admits everyone."""
        return {
            str(season.pk): [player.merged_into_id or player.pk for player in season.roster.all()]
            for season in self.seasons.prefetch_related("roster")
        }

    def arrangement(self) -> Arrangement:
        return Arrangement(**self.cleaned_data)


class NightEditForm(SharedEditForm, NightForm):
    def __init__(self, data: Any, *, night: Night) -> None:
        chosen = {
            "players": [person.pk for person in night.people],
            "tables": [table.pk for table in night.tables.all() if not table.is_retired],
            "season": night.season_id,
        }
        super().__init__(data, initial=vars(Arrangement.of(night)) | chosen)

    def players_at_opening(self) -> str:
        """Renders the hidden initial value of `players`, which the page's own tick boxes leave out."""
        return self["players"].as_hidden(only_initial=True)
