from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from .selectors import current_club


def club(request: HttpRequest) -> dict[str, object]:
    return {"club": SimpleLazyObject(current_club)}
