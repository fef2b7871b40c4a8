from django import forms
from django.utils.translation import gettext_lazy as _

from parlour.members.models import MAX_NAME_LENGTH, MAX_NICKNAME_LENGTH
from parlour.ui.shared_edit import SharedEditForm


class SearchForm(forms.Form):
    search = forms.CharField(
        label=_("Name or nickname"), max_length=MAX_NAME_LENGTH, required=False, widget=forms.SearchInput
    )


class NamesForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    nickname = forms.CharField(
        label=_("Nickname"),
        max_length=MAX_NICKNAME_LENGTH,
        required=False,
        help_text=_("Optional. It is shown after the name, and tells two players of one name apart."),
    )


class PlayerForm(NamesForm, SharedEditForm):
    is_listed = forms.BooleanField(
        label=_("Offered when players are picked"),
        required=False,
        help_text=_("Untick this for someone who no longer comes. Their matches stay on record."),
    )
