import unicodedata
from decimal import Decimal
from typing import Any, cast

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from parlour.members.player_fields import PlayersField
from parlour.ui.shared_edit import SharedEditForm
from scoring.rulesets.selectors import current_versions

from ...identity import person_of
from ...models import Season
from ...models.seasons import MAX_NAME_LENGTH, Counting, RanksBy, Ties
from ...seasons.services import MAX_COUNT, MAX_PLAYERS, MAX_ROSTER, MIN_PLAYERS, TABLE_SIZE, SeasonSettings
from ...standings.tie_breaks import TIE_BREAKS
from .fields import date_field, points_field

TIE_BREAKS_OFFERED = 3
MAX_LIST_LENGTH = 500
RANK_POINTS_FIELDS = {
    size: "rank_points" if size == TABLE_SIZE else f"rank_points_{size}"
    for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)
}


def _count_field(least: int = 0, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(min_value=least, max_value=MAX_COUNT, required=False, **options)


class RankPointsField(forms.CharField):
    """The points for each place at one size of table, from the first, or nothing."""

    def __init__(self, size: int) -> None:
        label = gettext("With %(count)d players") % {"count": size}
        super().__init__(label=label, required=False, max_length=MAX_LIST_LENGTH)
        self.size = size

    def clean(self, value: Any) -> list[Decimal]:
        text = unicodedata.normalize("NFKC", super().clean(value)).replace("−", "-")
        points = [points_field().clean(word) for word in text.replace(",", " ").replace("/", " ").split()]
        if len(points) not in (0, self.size):
            detail = gettext("Give %(count)d rank points: one for each place.") % {"count": self.size}
            raise forms.ValidationError(detail)
        return points


class SeasonForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH, help_text=_("Such as “Spring”."))
    starts = date_field(
        label=_("First night"), help_text=_("Leave the dates empty to admit matches at any time.")
    )
    ends = date_field(label=_("Last night"))

    ranks_by = forms.ChoiceField(label=_("Rank by"), choices=RanksBy.choices)
    ties = forms.ChoiceField(label=_("Players who end a match level"), choices=Ties.choices)
    net_weight = points_field(label=_("Multiply net score by"), min_value=0)
    rank_weight = points_field(label=_("Multiply rank points by"), min_value=0)
    counting = forms.ChoiceField(label=_("A player's points are"), choices=Counting.choices)
    best_count = _count_field(1, label=_("How many of the best matches count"))
    min_matches = _count_field(
        label=_("Matches needed to qualify"), help_text=_("Players with fewer are listed below the rest.")
    )

    min_deals = _count_field(
        label=_("Deals needed for a match to count"),
        help_text=_("A shorter match stays out of the standings."),
    )
    roster = PlayersField(
        label=_("Roster"),
        max_players=MAX_ROSTER,
        help_text=_(
            "One name on each line. Leave it empty to admit everyone. "
            "Otherwise every player of a match must be on it."
        ),
    )

    def __init__(self, data: Any, *, season: Season) -> None:
        roster = [person.pk for person in sorted(set(map(person_of, season.roster.all())), key=str)]
        super().__init__(data, initial=self._initial(season) | {"roster": roster})
        self.fields |= {name: RankPointsField(size) for size, name in RANK_POINTS_FIELDS.items()}
        self.versions = {version.ruleset.key: version for version in current_versions()}
        rulesets = [("", _("Any rules")), *((key, str(version)) for key, version in self.versions.items())]
        self.fields["ruleset"] = forms.ChoiceField(
            label=_("Required rules"), required=False, choices=rulesets
        )
        count = min(max(TIE_BREAKS_OFFERED, len(season.tie_breaks) + 1), len(TIE_BREAKS))
        self.tie_breaks = [f"tie_break_{number}" for number in range(1, count + 1)]
        for number, name in enumerate(self.tie_breaks, start=1):
            self.fields[name] = forms.ChoiceField(
                label=_("Tie-break %(number)d") % {"number": number},
                required=False,
                choices=[("", "—"), *((key, metric.label) for key, metric in TIE_BREAKS.items())],
            )
        self.initial.update(zip(self.tie_breaks, season.tie_breaks, strict=False))

    @staticmethod
    def _initial(season: Season) -> dict[str, Any]:
        lists = {len(points): ", ".join(points) for points in (season.rank_points, *season.other_rank_points)}
        return {
            **forms.model_to_dict(season, exclude=["roster"]),
            "ruleset": season.ruleset and season.ruleset.key,
            **{name: lists.get(size, "") for size, name in RANK_POINTS_FIELDS.items()},
            "net_weight": Decimal(f"{season.net_weight.normalize():f}"),
            "rank_weight": Decimal(f"{season.rank_weight.normalize():f}"),
        }

    @property
    def tie_break_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.tie_breaks]

    @property
    def rank_points_fields(self) -> list[forms.BoundField]:
        """The usual table of four comes first."""
        return [self[name] for name in sorted(RANK_POINTS_FIELDS.values())]

    def settings(self) -> SeasonSettings:
        settings: Any = dict(self.cleaned_data)
        others = [name for size, name in RANK_POINTS_FIELDS.items() if size != TABLE_SIZE]
        settings["other_rank_points"] = list(filter(None, map(settings.pop, others)))
        settings["tie_breaks"] = list(filter(None, map(settings.pop, self.tie_breaks)))
        settings["ruleset"] = self.versions[settings["ruleset"]].ruleset if settings["ruleset"] else None
        settings["min_matches"], settings["min_deals"] = (
            settings["min_matches"] or 0,
            settings["min_deals"] or 0,
        )
        return cast(SeasonSettings, settings)


class SeasonEditForm(SharedEditForm, SeasonForm):
    pass
