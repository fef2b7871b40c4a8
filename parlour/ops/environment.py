import os
import re
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

ORIGIN = re.compile(
    r"(?P<origin>(?P<scheme>[a-z][a-z0-9+.-]*)://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[1-9][0-9]{0,4})?)/?"
)


def url_from(variable: str, example: str, *other_schemes: str) -> str:
    """A variable's URL, or "". The complaint about a bad one leaves it out, since it may hold a password."""
    url = os.environ.get(variable, "").strip()
    try:
        parts = urlsplit(url)
        is_sound = parts.scheme in (urlsplit(example).scheme, *other_schemes) and parts.port != 0
    except ValueError:
        is_sound = False
    if url and not is_sound:
        raise ImproperlyConfigured(f"{variable} must look like {example}")
    return url


def origins_from(variable: str) -> list[str]:
    """A variable's comma-separated origins, each as a browser would write it in `Origin`."""
    return [_origin(variable, text) for text in os.environ.get(variable, "").replace(",", " ").split()]


def _origin(variable: str, text: str) -> str:
    if not (parts := ORIGIN.fullmatch(text.lower())):
        raise ImproperlyConfigured(
            f"{variable} must list origins such as https://app.example.org or capacitor://localhost: "
            "a scheme, a host and perhaps a port, with no path and no *."
        )
    return parts["origin"].removesuffix({"http": ":80", "https": ":443"}.get(parts["scheme"], ""))
