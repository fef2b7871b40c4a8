from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import BaseForm

from parlour.core.errors import Refusal, refusals_on


@contextmanager
def refusals_within(parent: str, form: BaseForm) -> Iterator[None]:
    """Works like `refusals_on` where the service names the form's field `limit` as `parent.limit`."""
    with refusals_on(form):
        try:
            yield
        except Refusal as refusal:
            refusal.field = refusal.field.removeprefix(f"{parent}.")
            raise
