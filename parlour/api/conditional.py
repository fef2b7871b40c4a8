"""Lets a read answer 304 from the versions of what it shows, without building its answer."""

from collections.abc import Callable
from functools import cache, wraps
from importlib.metadata import version
from typing import Any, TypeVar, cast

from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest
from django.utils.cache import get_conditional_response, patch_cache_control
from django.utils.translation import get_language

from parlour.core.digests import digest_of_json

Handler = TypeVar("Handler", bound=Callable[..., Any])

RELEASE = version("mahjong-parlour")
TAG_LENGTH = 32


@cache
def _database_made_at() -> str:
    """A backup is restored into a new database, where versions that were lost are given out again."""
    return str(MigrationRecorder.Migration.objects.values_list("applied", flat=True).earliest("applied"))


def tag_of(request: HttpRequest, versions: object) -> str:
    """`?since=` is left out, so that the tag of one small answer can be sent with the next request."""
    query = {name: values for name, values in request.GET.lists() if name != "since"}
    site = RELEASE, _database_made_at()
    return digest_of_json([site, get_language(), request.path, query, versions])[:TAG_LENGTH]


def conditional(versions: Callable[..., object]) -> Callable[[Handler], Handler]:
    """For a route's GET. `versions` takes the handler's arguments, and makes the handler's access checks.

    It must return something else whenever the answer would differ.
    """

    def decorate(handler: Handler) -> Handler:
        @wraps(handler)
        def handle(view: Any, request: HttpRequest, **route: Any) -> Any:
            # The versions are read first, so a tag may be older than its answer, but never newer.
            tag = f'W/"{tag_of(request, versions(view, request, **route))}"'
            response = get_conditional_response(request, etag=tag) or handler(view, request, **route)
            response["ETag"] = tag
            patch_cache_control(response, private=True, no_cache=True)
            return response

        vars(handle)["is_conditional"] = True
        return cast(Handler, handle)

    return decorate
