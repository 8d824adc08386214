"""A fault in a page."""


class PageError(Exception):
    """Worded for the page's author."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line

    def at(self, file: str) -> str:
        return f"{file}:{self.line}: {self}"
