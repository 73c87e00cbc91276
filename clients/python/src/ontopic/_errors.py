class OntopicError(Exception):
    """A failure that can be acted on. `code` is stable across releases; the message names the cause and the remedy."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
