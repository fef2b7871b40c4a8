from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from .accounts import MAX_PASSWORD_LENGTH
from .models import MAX_USERNAME_LENGTH


def username_field(help_text: StrOrPromise = "") -> forms.CharField:
    widget = forms.TextInput({"autocapitalize": "none", "autocomplete": "username", "spellcheck": "false"})
    return forms.CharField(
        label=_("Username"), max_length=MAX_USERNAME_LENGTH, help_text=help_text, widget=widget
    )


def password_field(label: StrOrPromise, *, is_new: bool) -> forms.CharField:
    return forms.CharField(
        label=label,
        max_length=MAX_PASSWORD_LENGTH,
        strip=False,
        help_text=_("At least 8 characters.") if is_new else "",
        widget=forms.PasswordInput({"autocomplete": "new-password" if is_new else "current-password"}),
    )


class LoginForm(forms.Form):
    username = username_field()
    password = password_field(_("Password"), is_new=False)


class NewAccountForm(forms.Form):
    username = username_field(_("Letters and digits, without spaces."))
    password = password_field(_("Password"), is_new=True)


class PasswordForm(forms.Form):
    present = password_field(_("Present password"), is_new=False)
    password = password_field(_("New password"), is_new=True)


class ShortCodeForm(forms.Form):
    code = forms.CharField(
        label=_("Pairing code"),
        max_length=20,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off", "autofocus": True}),
    )
