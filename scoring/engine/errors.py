"""Why the engine refuses. Each error has a stable code, the field at fault, and the facts to word it."""


class RefusalError(Exception):
    def __init__(self, code: str, field: str = "", **facts: object) -> None:
        super().__init__(code, field, facts)
        self.code = code
        self.field = field
        self.facts = facts


class IllegalDealError(RefusalError):
    """The deal cannot have happened."""


class InvalidRulesError(RefusalError):
    """A setting is out of range, or contradicts another."""


class ForbiddenNowError(RefusalError):
    """The state of the match forbids the action."""
