from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from parlour.core.errors import Unauthenticated

from .actors import Actor, actor_of


def actor(request: HttpRequest) -> dict[str, object]:
    def find() -> Actor:
        try:
            return actor_of(request)
        except Unauthenticated:
            return Actor()  # The page that explains a bad token still has a header to draw.

    return {"actor": SimpleLazyObject(find)}
