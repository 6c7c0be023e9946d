"""The one error that users see."""


class WinnowError(Exception):
    """A fault the user can mend. `code` is for programs; `message` names the cause and the remedy."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
