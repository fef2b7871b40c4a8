from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy as _

from parlour.members.forms import NewAccountForm
from parlour.ui.shared_edit import SharedEditForm

from .first_run import MAX_TABLES
from .models import MAX_FOLDER_LENGTH
from .recovery import backups_on_offer, describe


def time_zones() -> list[tuple[str, str]]:
    places = {zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")}
    return [(zone, zone.replace("_", " ")) for zone in sorted(places | {"UTC"})]


class SetupForm(NewAccountForm):
    name = forms.CharField(label=_("Name of the parlour"), max_length=60)
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=time_zones, initial="Asia/Seoul")
    tables = forms.IntegerField(label=_("Number of tables"), min_value=1, max_value=MAX_TABLES, initial=4)
    stack = forms.TypedChoiceField(
        label=_("What each player starts with"),
        choices=[
            (1000, _("1,000, with a limit of 500")),
            (2000, _("2,000, with a limit of 1,000")),
            (4000, _("4,000, with a limit of 2,000")),
        ],
        coerce=int,
        initial=2000,
        widget=forms.RadioSelect,
    )
    fan = forms.TypedChoiceField(
        label=_("The limit is paid from"),
        choices=[(4, _("4 fan")), (5, _("5 fan"))],
        coerce=int,
        initial=5,
        widget=forms.RadioSelect,
        help_text=_("With 4,000, this many fan pay half the limit (1,000), and 6 fan pay all of it."),
    )


class RestoreForm(forms.Form):
    file = forms.FileField(label=_("Backup file"))


class StoredBackupForm(forms.Form):
    """Chooses one of this computer's automatic backups."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.backups = {path.name: path for path in backups_on_offer()}
        choices = [(name, describe(path)) for name, path in self.backups.items()]
        self.fields["backup"] = forms.ChoiceField(label=_("Automatic backup"), choices=choices)

    def clean_backup(self) -> Path:
        return self.backups[self.cleaned_data["backup"]]


class SecondFolderForm(SharedEditForm):
    folder = forms.CharField(
        label=_("Second folder"),
        max_length=MAX_FOLDER_LENGTH,
        required=False,
        help_text=_("On the computer that runs Parlour, such as E:\\Parlour. Leave it blank for none."),
    )

    def clean_folder(self) -> str:
        # Windows' "Copy as path" adds quotes.
        return str(self.cleaned_data["folder"]).strip('"')
