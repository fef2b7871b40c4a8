from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from parlour.members.models import MAX_NAME_LENGTH, Role
from parlour.members.player_fields import PlayerField
from parlour.ui.shared_edit import SharedEditForm

from ..namesakes import unmerged_players

DUTIES = {
    Role.FLOOR: _("tables, tablets, players and matches"),
    Role.RULES: _("rulesets, and each table's stack and limit"),
    Role.LEAGUES: _("leagues and seasons, with their players and matches"),
}


def groups_field(*, required: bool) -> forms.MultipleChoiceField:
    choices = [(role.value, format_lazy("{}: {}", role.label, duties)) for role, duties in DUTIES.items()]
    return forms.MultipleChoiceField(
        label=_("Groups"), choices=choices, required=required, widget=forms.CheckboxSelectMultiple
    )


class NewStaffForm(forms.Form):
    player = PlayerField(label=_("One of the players"), required=False)
    name = forms.CharField(label=_("Or someone new, by name"), max_length=MAX_NAME_LENGTH, required=False)
    roles = groups_field(required=True)

    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data["player"]) == bool(self.cleaned_data["name"]):
            self.add_error("name", _("Either choose a player or type a name."))
        if (
            not self.errors
            and (name := self.cleaned_data["name"])
            and unmerged_players().filter(name__iexact=name).exists()
        ):
            text = _("A player has this name. Choose them above, or add the new one under Players first.")
            self.add_error("name", text)


class AccessForm(SharedEditForm):
    roles = groups_field(required=False)
    is_owner = forms.BooleanField(
        label=_("Owner"),
        required=False,
        help_text=_("An owner can do everything, and alone manages staff, settings and backups."),
    )
    is_active = forms.BooleanField(
        label=_("May sign in"),
        required=False,
        help_text=_("Unticking this signs them out everywhere, and cancels their invitations."),
    )
