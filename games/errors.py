class IllegalMoveError(Exception):
    """An engine's refusal, by a stable code. The apps put it into words."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code
