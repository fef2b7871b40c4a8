"""A POST with a client-made `id` is carried out once. Sent again, it reads what the first one stored."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.db import IntegrityError
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.core.db import write_transaction
from parlour.core.errors import IdReused
from parlour.core.idempotency import claim, digest_of_request

from .serializers import ClientIdSerializer, validated

Handler = TypeVar("Handler", bound=Callable[..., Response])


def idempotent(handler: Handler) -> Handler:
    """For a viewset's POST whose body has a `ClientIdField`, and whose answer is the same as `retrieve`'s."""

    @wraps(handler)
    def handle(view: Any, request: Request, **route: Any) -> Response:
        if "id" not in request.data:
            return handler(view, request, **route)
        client_id = validated(ClientIdSerializer, {"id": request.data["id"]})["id"]
        digest = digest_of_request(request.get_full_path(), request.data, ignoring=("id", "version"))
        lookup = view.lookup_url_kwarg or view.lookup_field
        try:
            with write_transaction():
                row = claim(str(client_id), digest)
                if not row.outcome:
                    response = handler(view, request, **route)
                    row.outcome = str(route.get(lookup) or response.data["id" if lookup == "pk" else lookup])
                    row.save()
                    return response
        except IntegrityError as error:
            # The id may be that of a row which no route made.
            if view.get_queryset().model._default_manager.filter(pk=client_id).exists():
                raise IdReused from error
            raise
        view.kwargs = {lookup: row.outcome}
        return cast(Response, view.retrieve(request, **view.kwargs))

    vars(handle)["is_idempotent"] = True
    return cast(Handler, handle)
