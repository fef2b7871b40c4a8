from scoring.core.errors import RefusalError


class ForbiddenNowError(RefusalError):
    """The state of the match forbids the action."""
