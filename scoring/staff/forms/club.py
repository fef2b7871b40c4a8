import re
from ipaddress import ip_address
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from parlour.ui.shared_edit import SharedEditForm

MAX_PORT = 65535


def _time_zones() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(available_timezones())]


class ClubForm(SharedEditForm):
    name = forms.CharField(label=_("The parlour's name"), max_length=60)
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_time_zones)
    day_cutoff = forms.TimeField(
        label=_("A club night runs until"),
        help_text=_("A match begun after midnight but before this hour counts for the evening before."),
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
    )
    address = forms.CharField(
        label=_("Address for links and QR codes"),
        max_length=200,
        required=False,
        help_text=_("Leave it blank to use this computer's address on the parlour's network."),
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "none", "spellcheck": "false"}),
    )

    def clean_address(self) -> str:
        """Refuses a host name that the server would not answer to, since every QR code would then fail."""
        typed = self.cleaned_data["address"].lower().rstrip("/")
        if not typed:
            return ""
        address = typed if re.match("https?://", typed) else f"http://{typed}"
        host, port = split_domain_port(address.partition("://")[2])
        if not host or int(port or 0) > MAX_PORT:
            raise forms.ValidationError(gettext("Write an address such as http://192.168.0.10:8000."))
        if not (_is_ip_address(host) or validate_host(host, settings.ALLOWED_HOSTS)):
            text = gettext(
                "Parlour does not answer to the name “%(host)s”. Use this computer's name or IP address, "
                "or have the name added to PARLOUR_HOSTS first."
            )
            raise forms.ValidationError(text % {"host": host})
        return address


def _is_ip_address(host: str) -> bool:
    try:
        ip_address(host.strip("[]"))
    except ValueError:
        return False
    return True
