"""The evaluator's findings."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum


class Verdict(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    UNKNOWN = "unknown"


class UndoExtent(StrEnum):
    """How much of a task's result the person has taken back."""

    SOME = "some"
    ALL = "all"

    @property
    def label(self) -> str:
        return "undone" if self is UndoExtent.ALL else "partly undone"


@dataclass(frozen=True)
class Finding:
    assertion: str
    verdict: str
    evidence: str
    quotes: list[dict[str, str]] = field(default_factory=list)  # Each has a `path` and a `text`.


@dataclass(frozen=True)
class CheckResult:
    command: str
    outcome: str
    output: str


def after_undo(findings: Iterable[Finding], undone: UndoExtent) -> list[Finding]:
    """Every verdict becomes unknown, because the files that it was about have changed."""
    why = f"Not checked since {undone} of the task's changes were undone."
    return [Finding(finding.assertion, Verdict.UNKNOWN, why) for finding in findings]


def overall(findings: Iterable[Finding]) -> Verdict:
    """A failure outranks a doubt, and nothing checked is not a pass."""
    verdicts = {finding.verdict for finding in findings}
    if Verdict.FAIL in verdicts:
        return Verdict.FAIL
    return Verdict.PASS if verdicts == {Verdict.PASS} else Verdict.UNKNOWN
