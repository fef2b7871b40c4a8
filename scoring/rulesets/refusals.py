from collections.abc import Iterator
from contextlib import contextmanager

from parlour.core.errors import Refusal
from scoring.engine.errors import IllegalDealError, InvalidRulesError
from scoring.wording.refusals import describe


@contextmanager
def engine_refusals(*, rules_field: str = "") -> Iterator[None]:
    """Turns the engine's errors into translated refusals. An error in the rules goes under `rules_field`."""
    try:
        yield
    except (IllegalDealError, InvalidRulesError) as error:
        parent = rules_field if isinstance(error, InvalidRulesError) else ""
        field = ".".join(part for part in (parent, error.field) if part)
        raise Refusal(describe(error), code=error.code, field=field) from error
