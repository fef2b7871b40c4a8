class IllegalMoveError(Exception):
    """An engine refused a move. The apps turn its stable code into a message."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code
