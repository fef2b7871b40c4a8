"""The errors that services raise. The API turns one into a problem response, and a form into a message."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from django.forms import BaseForm
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise


class Refusal(Exception):  # noqa: N818 - an expected answer, not a fault.
    """Bad input. `code` is stable, `detail` is in the user's language, and `extra` goes in the response."""

    status = HTTPStatus.BAD_REQUEST
    code = "invalid"

    def __init__(self, detail: StrOrPromise, *, code: str = "", field: str = "", **extra: object) -> None:
        super().__init__(detail)
        self.detail = str(detail)
        self.code = code or self.code
        self.field = field
        self.extra = extra
        self.headers: dict[str, str] = {}


class Unauthenticated(Refusal):
    status = HTTPStatus.UNAUTHORIZED
    code = "not_authenticated"

    def __init__(self, detail: StrOrPromise = "", *, code: str = "") -> None:
        super().__init__(detail or _("Please sign in first."), code=code)
        self.headers["WWW-Authenticate"] = "Token"


class Forbidden(Refusal):
    status = HTTPStatus.FORBIDDEN
    code = "permission_denied"


class NotFound(Refusal):
    status = HTTPStatus.NOT_FOUND
    code = "not_found"


class Conflict(Refusal):
    status = HTTPStatus.CONFLICT
    code = "conflict"


class IdReused(Conflict):
    code = "id_reused"

    def __init__(self) -> None:
        super().__init__(
            _("This id was already used for something else. Send this with a new id."), field="id"
        )


class TooLarge(Refusal):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    code = "too_large"


class TooOften(Refusal):
    status = HTTPStatus.TOO_MANY_REQUESTS
    code = "throttled"

    def __init__(self, detail: StrOrPromise, *, wait_s: int, code: str = "") -> None:
        super().__init__(detail, code=code)
        self.headers["Retry-After"] = str(wait_s)


class Unavailable(Refusal):
    """Nothing is known to be stored, and the same request may be sent again."""

    status = HTTPStatus.SERVICE_UNAVAILABLE
    code = "unavailable"

    def __init__(self, detail: StrOrPromise = "", *, code: str = "") -> None:
        super().__init__(detail or _("The database is not answering. Try again in a moment."), code=code)
        self.headers["Retry-After"] = "2"


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Shows a service's refusal at the form's field. Return from inside the block on success."""
    try:
        yield
    except Refusal as refusal:
        form.add_error(refusal.field if refusal.field in form.fields else None, refusal.detail)
