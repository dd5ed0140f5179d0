"""Failures, sorted by who can fix them."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager


class FabrError(Exception):
    """The person can fix this. It reads as one line: the cause, then the fix."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return " ".join(f"{self.cause.rstrip('. ')}. {self.fix}".split())


class MalformedRecord(FabrError):
    """A record says something that Fabr cannot read, so Fabr will not rewrite it."""

    def __init__(self, cause: str, line: int | None = None, fix: str = "Correct it in an editor.") -> None:
        super().__init__(cause, fix)
        self.line = line

    def at(self, path: object) -> FabrError:
        return FabrError(f"{path}{f':{self.line}' if self.line else ''}: {self.cause}", self.fix)


class Missing(FabrError):
    """There is no such task or page."""


class Outdated(FabrError):
    """The person acted on something that has changed since they saw it."""


class DiskFull(FabrError):
    pass


class Refused(Exception):
    """The model can fix this. It becomes the error result of a tool call."""


class Superseded(Exception):
    """The task was stopped or restarted, so whoever holds its old checkpoint must stop."""


@contextmanager
def blaming(path: object) -> Iterator[None]:
    """Names the file in what is said of a malformed record."""
    try:
        yield
    except MalformedRecord as error:
        raise error.at(path) from None


def explain_os_error(error: OSError, path: object = None) -> FabrError:
    cause = f"{path or error.filename or 'A file'} cannot be used: {error.strerror or error}"
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return DiskFull(cause, "Free some disk space.")
    return FabrError(cause, "Check that it is there, and its permissions.")
