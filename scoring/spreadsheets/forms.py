from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scoring.leagues.models import Season

from .importing.plan import NEW_PLAYER
from .importing.preview import Outline, Preview
from .parsing.dates import YEARS
from .parsing.decoding import ENCODINGS
from .parsing.limits import MAX_STACK
from .parsing.options import DateOrder, Role

AUTOMATIC = ("", _("Work it out from the file"))
ROLES = {
    Role.SKIP.value: _("Not needed"),
    Role.DATE.value: _("Date"),
    Role.MATCH.value: _("Match number"),
    Role.NAME.value: _("Players' names"),
    Role.SCORE.value: _("Scores"),
    Role.PLAYER.value: _("This player's scores"),
}


class UploadForm(forms.Form):
    season = forms.ModelChoiceField(
        Season.objects.filter(closed_at=None).select_related("league"), label=_("Season"), empty_label=None
    )
    file = forms.FileField(
        label=_("File"),
        help_text=_(
            "CSV, TSV or Excel, up to 30 MB and 200,000 matches. Nothing is stored until you have checked it."
        ),
    )


class VersionForm(forms.Form):
    """Carries the version of the preview that the page showed."""

    version = forms.IntegerField()


class ParseAgainForm(forms.Form):
    """Changes some of the options that the file is parsed with. An empty field is worked out again."""

    def options(self) -> dict[str, Any]:
        return {name: None if value == "" else value for name, value in self.cleaned_data.items()}


class EncodingForm(ParseAgainForm):
    encoding = forms.ChoiceField(
        label=_("Text encoding"),
        help_text=_("CP949 is Korean, CP932 Japanese, GB18030 and CP950 Chinese."),
        required=False,
        choices=[AUTOMATIC, *((encoding, encoding.upper()) for encoding in ENCODINGS)],
    )


class OptionsForm(ParseAgainForm):
    tab = forms.ChoiceField(label=_("Tab to read"), required=False)
    date_order = forms.ChoiceField(
        label=_("Order of dates"),
        required=False,
        choices=[
            AUTOMATIC,
            (DateOrder.DAY_FIRST.value, _("Day first: 3/4 is 3 April")),
            (DateOrder.MONTH_FIRST.value, _("Month first: 3/4 is 4 March")),
            (DateOrder.YEAR_FIRST.value, _("Year first: 26/3/4 is 4 March 2026")),
        ],
    )
    year = forms.IntegerField(
        label=_("Year of dates that have none"), required=False, min_value=YEARS[0], max_value=YEARS[-1]
    )
    stack = forms.IntegerField(
        label=_("Starting stack to take off"),
        help_text=_("0 keeps the scores as written. Leave empty to work it out from the file."),
        required=False,
        min_value=0,
        max_value=MAX_STACK,
    )
    decimal_mark = forms.ChoiceField(
        label=_("Mark before decimals"),
        required=False,
        choices=[
            AUTOMATIC,
            (".", _("Point: 1.500 is one and a half")),
            (",", _("Comma: 1.500 is fifteen hundred")),
        ],
    )

    def __init__(self, *args: Any, outline: Outline, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if tabs := outline["tabs"]:
            choices = [AUTOMATIC, *zip(tabs, tabs, strict=True)]
            self.fields["tab"] = forms.ChoiceField(
                label=self.fields["tab"].label, required=False, choices=choices
            )
        else:
            del self.fields["tab"]


class ColumnsForm(ParseAgainForm):
    """Asks for the role of each column that holds anything."""

    def __init__(self, *args: Any, outline: Outline, roles: list[str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.letters = [column["letter"] for column in outline["columns"]]
        self.initial = dict(zip(self.letters, roles, strict=False))
        for column in outline["columns"]:
            if column["values"]:
                self.fields[column["letter"]] = forms.ChoiceField(
                    label=" · ".join(filter(None, (column["letter"], column["title"]))),
                    help_text=", ".join(column["values"]),
                    choices=ROLES,
                    initial=column["likely_role"],
                )

    def options(self) -> dict[str, Any]:
        return {"columns": [self.cleaned_data.get(letter, Role.SKIP.value) for letter in self.letters]}


class AnswersForm(forms.Form):
    """Asks who each doubtful name is. A name that only resembles a player's is a new player by default."""

    def __init__(self, *args: Any, preview: Preview, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        near = [doubt for doubt in preview["new_players"] if doubt["candidates"]]
        for number, doubt in enumerate([*preview["questions"], *near]):
            is_near = number >= len(preview["questions"])
            choices = [(candidate["id"], candidate["label"]) for candidate in doubt["candidates"]]
            self.fields[f"who_{number}"] = forms.ChoiceField(
                label=doubt["name"],
                choices=[*choices, (NEW_PLAYER, _("A new player"))],
                initial=NEW_PLAYER if is_near else None,
                # In a large club many new names resemble players, so each gets only one line.
                widget=forms.Select if is_near else forms.RadioSelect,
            )

    def answers(self) -> dict[str, str]:
        return {str(self.fields[name].label): answer for name, answer in self.cleaned_data.items()}
