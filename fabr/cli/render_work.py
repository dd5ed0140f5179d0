"""How a task's events and its outcome look in a terminal."""

from fabr.cli import render
from fabr.cli.output import Part, line
from fabr.client.tasks.reports import Report
from fabr.client.tasks.views import TaskView
from fabr.core.protocol import Step
from fabr.core.text import one_line, shorten
from fabr.core.verdicts import Verdict
from fabr.ledger.events import Event, EventKind

_VERDICT_STYLES = {Verdict.PASS: "green", Verdict.FAIL: "red", Verdict.UNKNOWN: "yellow"}
_EVENT_STYLES = {EventKind.TOOL: "dim", EventKind.TROUBLE: "yellow", EventKind.OUTAGE: "yellow"}


def outcome(view: TaskView, report: Report) -> None:
    render.agents_report(view)
    line()
    line(("Changed files" if report.changes else "No file was changed.", "bold"))
    for change in report.first_changes():
        line("    ", change)
    for commit in report.commits:
        line(("Committed", "bold"), f" {commit}")
    if report.verdicts:
        line(("Verdicts", "bold"))
    for finding in report.verdicts:
        line("    ", (finding.verdict, _VERDICT_STYLES[Verdict(finding.verdict)]), "  ", one_line(finding.assertion))
        line("          ", (one_line(finding.evidence), "dim"))
    line()


def event(happened: Event) -> None:
    text = happened.text if happened.kind in (EventKind.STORY, EventKind.OUTAGE) else shorten(happened.text, 200)
    if happened.kind is not EventKind.STATUS:
        line(*event_parts(happened.kind, text))


def event_parts(kind: EventKind, text: str) -> list[Part]:
    if kind is EventKind.STEP:
        return [(f"{Step(text).number}/{len(Step)} {text}", "bold cyan")]
    if kind is EventKind.STATUS:
        return ["    ", (f"→ {text}", "cyan")]
    return ["    ", (text, _EVENT_STYLES.get(kind, ""))]
