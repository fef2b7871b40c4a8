import os
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured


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
