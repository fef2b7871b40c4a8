from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Q
from django.db.models.functions import Lower
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from parlour.members.models import Player
from parlour.members.players import listed_players
from parlour.ui.shared_edit import SharedEditForm
from scoring.engine.settings import MAX_AMOUNT, RANGES
from scoring.leagues.models import Season
from scoring.leagues.seasons.locks import closed_season
from scoring.leagues.statistics.period_form import KNOWN_NIGHTS
from scoring.matches.starting import MAX_MINUTES
from scoring.rulesets.selectors import current_versions
from scoring.seating.plans import MAX_PLAYERS, MAX_ROUNDS
from scoring.seating.rounds import TABLE_SIZE
from scoring.tables.selectors import tables_in_use

from .arrangements import Arrangement
from .models import MAX_NAME_LENGTH, MAX_PRIZES, Leftovers, Method, Night
from .selectors import describe_length

# The settings that the form offers, by their keys in a night's overrides.
OVERRIDES = ("rounds", "starting_stack")


class VersionForm(forms.Form):
    version = forms.IntegerField(min_value=0, max_value=2**31 - 1, widget=forms.HiddenInput)


class NextRoundForm(VersionForm):
    round = forms.IntegerField(required=False, widget=forms.HiddenInput)


class NightForm(forms.Form):
    joined_meanwhile: Sequence[Player] = ()

    players = forms.ModelMultipleChoiceField(
        Player.objects.none(), label=_("Who is here?"), required=False, widget=forms.CheckboxSelectMultiple
    )
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    day = forms.DateField(
        label=_("Date"),
        help_text=_("With a date, members can sign up until the first round starts."),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        validators=KNOWN_NIGHTS,
    )
    time = forms.TimeField(
        label=_("Starts at"), required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )
    places = forms.IntegerField(
        label=_("Places"),
        help_text=_("Later sign-ups join a waiting list. Leave empty for no limit."),
        required=False,
        min_value=TABLE_SIZE,
        max_value=MAX_PLAYERS,
    )
    round_count = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=MAX_ROUNDS)
    final_size = forms.IntegerField(
        label=_("Then a final of"),
        help_text=_("For a tournament, such as 8 players."),
        required=False,
        min_value=TABLE_SIZE,
        max_value=MAX_PLAYERS,
        step_size=TABLE_SIZE,
    )
    season = forms.ModelChoiceField(
        Season.objects.none(),
        label=_("Counts for"),
        required=False,
        empty_label=_("No season: friendly matches"),
    )
    method = forms.ChoiceField(label=_("Seating"), choices=Method, widget=forms.RadioSelect)
    leftovers = forms.ChoiceField(
        label=_("When tables of four leave players over"), choices=Leftovers, widget=forms.RadioSelect
    )
    preset = forms.ChoiceField(label=_("Rules at every table"), required=False)
    rounds = forms.TypedChoiceField(
        label=_("Length of a match"), required=False, coerce=int, empty_value=None
    )
    starting_stack = forms.IntegerField(
        label=_("Starting stack"),
        help_text=_("Leave empty to keep that of the rules."),
        required=False,
        min_value=0,
        max_value=MAX_AMOUNT,
    )
    prizes = forms.CharField(
        label=_("Prizes"),
        help_text=_("One on each line, from first place down."),
        required=False,
        max_length=MAX_PRIZES * (MAX_NAME_LENGTH + 2),
        widget=forms.Textarea({"rows": 3}),
    )
    best_hand_prize = forms.CharField(
        label=_("Prize for the best hand"), required=False, max_length=MAX_NAME_LENGTH
    )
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
        self.versions = {version.ruleset.key: version for version in current_versions()}
        presets = [(key, str(version)) for key, version in self.versions.items()]
        self.fields["preset"].choices = [("", _("Each table's own")), *presets]  # type: ignore[attr-defined]
        lengths = [(winds, describe_length(winds)) for winds in range(1, RANGES["rounds"][1] + 1)]
        self.fields["rounds"].choices = [("", _("As in the rules")), *lengths]  # type: ignore[attr-defined]

    def clean(self) -> None:
        chosen = self.cleaned_data
        if chosen.get("day") and chosen.get("time") is None and "time" not in self.errors:
            self.add_error("time", _("Say at what time the night starts."))
        if not chosen.get("preset") and any(chosen.get(key) is not None for key in OVERRIDES):
            self.add_error(
                "preset", _("Choose the rules too, or leave the length and the stack to the tables.")
            )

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
        chosen = dict(self.cleaned_data)
        day, time, preset = chosen.pop("day"), chosen.pop("time"), chosen.pop("preset")
        # Overrides that the form does not offer were set through the API, and stay.
        kept = {
            key: value for key, value in self.initial.get("overrides", {}).items() if key not in OVERRIDES
        }
        typed = {key: value for key in OVERRIDES if (value := chosen.pop(key)) is not None}
        return Arrangement(
            starts_at=day and timezone.make_aware(datetime.combine(day, time)),
            ruleset=self.versions[preset].ruleset if preset else None,
            overrides=kept | typed if preset else {},
            prizes=[line for line in chosen.pop("prizes").splitlines() if line.strip()],
            **chosen,
        )


class NightEditForm(SharedEditForm, NightForm):
    """Sign-ups and a colleague's ticks are merged player by player, so they never send the form back."""

    def __init__(self, data: QueryDict | None, *, night: Night) -> None:
        start = night.starts_at and timezone.localtime(night.starts_at)
        chosen = {
            "players": [person.pk for person in night.people],
            "tables": [table.pk for table in night.tables.all() if not table.is_retired],
            "season": night.season_id,
            "day": start and start.date(),
            "time": start and start.time().replace(second=0, microsecond=0),
            "preset": night.ruleset and night.ruleset.key,
            # Browsers send line ends as CRLF, which must not pass for a change.
            "prizes": "\r\n".join(night.prizes),
            **{key: night.overrides.get(key) for key in OVERRIDES},
        }
        merged = data and self._with_players_merged(data, night.people)
        super().__init__(merged, initial=vars(Arrangement.of(night)) | chosen)

    def _with_players_merged(self, data: QueryDict, people: list[Player]) -> QueryDict:
        stored = {str(person.pk) for person in people}
        opened, ticked = set(data.getlist("initial-players")), set(data.getlist("players"))
        self.joined_meanwhile = [person for person in people if str(person.pk) not in opened | ticked]
        data = data.copy()
        data.setlist("players", sorted((ticked - (opened - stored)) | (stored - opened)))
        data.setlist("initial-players", sorted(stored))
        return data

    def players_at_opening(self) -> str:
        """Renders the hidden initial value of `players`, which the page's own tick boxes leave out."""
        return self["players"].as_hidden(only_initial=True)
