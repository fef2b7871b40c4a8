"""Why the engine refuses."""

from scoring.core.errors import RefusalError


class IllegalDealError(RefusalError):
    """The deal cannot have happened."""


class InvalidRulesError(RefusalError):
    """A setting is out of range, or contradicts another."""
