"""The forms with which staff run a night that has been drawn."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from parlour.members.models import Player
from scoring.leagues.identity import person_of
from scoring.seating.plans import MAX_PLAYERS
from scoring.seating.rounds import TABLE_SIZE

from .clock import MAX_ADDED_MINUTES
from .finals import MAX_FINAL_ROUNDS, Cut
from .forms import VersionForm
from .models import CarryOver, Round, Seeding


class ClockForm(VersionForm):
    action = forms.ChoiceField(choices=[(action, action) for action in ("pause", "resume", "extend")])
    minutes = forms.IntegerField(min_value=1, max_value=MAX_ADDED_MINUTES, required=False)


class SwapForm(VersionForm):
    first = forms.TypedChoiceField(label=_("Swap this player"))
    second = forms.TypedChoiceField(label=_("With this one"))

    def __init__(self, data: Any, *, round_: Round) -> None:
        super().__init__(data, initial={"version": round_.night.version})
        groups = [(sitting.label, sitting.players) for sitting in round_.sittings.all()]
        groups += [(str(_("Sitting out")), round_.resting)] if round_.resting else []
        people = {str(player.pk): person_of(player) for player in round_.everyone}
        choices = [
            (label, [(str(player.pk), player.label) for player in players]) for label, players in groups
        ]
        for name in ("first", "second"):
            self.fields[name].choices = [("", "—"), *choices]  # type: ignore[attr-defined]
            self.fields[name].coerce = people.get  # type: ignore[attr-defined]


class TieForm(VersionForm):
    """Its page offers `chosen` only once a tie has been found."""

    chosen = forms.ModelMultipleChoiceField(Player.objects.all(), required=False)


class CutForm(TieForm):
    size = forms.IntegerField(
        label=_("Cut to the top"), min_value=TABLE_SIZE, max_value=MAX_PLAYERS, step_size=TABLE_SIZE
    )
    rounds = forms.IntegerField(label=_("Rounds in the final"), min_value=1, max_value=MAX_FINAL_ROUNDS)
    carry_over = forms.ChoiceField(label=_("Points so far"), choices=CarryOver, widget=forms.RadioSelect)
    seeding = forms.ChoiceField(label=_("Seating"), choices=Seeding, widget=forms.RadioSelect)

    def cut(self) -> Cut:
        return Cut(**{name: self.cleaned_data[name] for name in ("size", "rounds", "carry_over", "seeding")})
