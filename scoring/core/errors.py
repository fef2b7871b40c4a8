class RefusalError(Exception):
    """Has a stable code, the field at fault, and the facts that a page needs to put it into words."""

    def __init__(self, code: str, field: str = "", **facts: object) -> None:
        super().__init__(code, field, facts)
        self.code = code
        self.field = field
        self.facts = facts
