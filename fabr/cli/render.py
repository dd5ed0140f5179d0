"""How tasks look in a terminal."""

from collections.abc import Sequence
from datetime import date

from fabr.cli.output import Part, line, verbatim
from fabr.client.tasks.task_history import LogLine
from fabr.client.tasks.views import Report, TaskView, Waiting
from fabr.core.dates import describe_due
from fabr.core.protocol import Step
from fabr.core.status import Command, Status
from fabr.core.text import dollars, one_line, plain, shorten
from fabr.core.verdicts import Verdict
from fabr.ledger.events import Event, EventKind
from fabr.records import labels

_STATUS_STYLES = {Status.DONE: "green", Status.FAILED: "red", Status.WORKING: "cyan", Status.CANCELLED: "dim"}
_VERDICT_STYLES = {Verdict.PASS: "green", Verdict.FAIL: "red", Verdict.UNKNOWN: "yellow"}
_ARGUMENTS = {Command.ANSWER: ' "…"', Command.REJECT: ' --why "…"', Command.RECONCILE: " happened|not-happened"}
_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}
_LISTED_CHANGES = 30


def status(view: TaskView, width: int = 0) -> Part:
    is_yellow = view.undone or view.status.startswith("needs-")
    style = "yellow" if is_yellow else _STATUS_STYLES.get(view.status, "")  # type: ignore[call-overload]
    return ("duplicate" if view.duplicate_of else shorten(view.shown_status, 20)).ljust(width), style


def due(view: TaskView) -> Part:
    if not view.due or not view.is_open:
        return ""
    return f"  {describe_due(view.due, date.today())}", "red" if view.due <= date.today() else "dim"


def rows(views: Sequence[TaskView]) -> None:
    width = max((len(status(view)[0]) for view in views), default=0)
    for view in views:
        folder = view.path.rpartition("/")[0]
        place = (f"  {one_line(folder)}/" if folder else "", "dim")
        line((view.id, "dim"), "  ", status(view, width), "  ", shorten(view.title, 80), place, due(view))
        notices(view, "    ")


def timing(view: TaskView, indent: str = "") -> None:
    told = [f"after {', '.join(view.after)}"] * bool(view.after) + [f"repeats {view.repeat}"] * bool(view.repeat)
    told += [f"{what} {at:%a %Y-%m-%d %H:%M}" for what, at in (("next", view.next_run), ("last", view.last_run)) if at]
    told += [f"approved until {view.standing_until}"] * bool(view.standing_until)
    if told and view.is_open:
        line(indent, (one_line(" · ".join(told)), "dim"))


def notices(view: TaskView, indent: str = "") -> None:
    timing(view, indent)
    if view.offline:
        line(indent, ("Offline: this is how it was last seen.", "yellow"))
    elif view.problem:
        line(indent, (view.problem, "red"))
    if view.elsewhere:
        line(indent, (f"It runs on {one_line(view.elsewhere)}.", "dim"))
    if view.duplicate_of:
        line(indent, (f"{view.path} is a copy of {view.duplicate_of}, and never runs.", "yellow"))
    for copy in view.copies:
        line(indent, (f"There is a copy: {copy}. Merge what you need, and delete it.", "yellow"))


def headline(view: TaskView) -> None:
    cost = f"  {dollars(view.spent_usd)} of {dollars(view.budget_usd)}" if view.budget_usd is not None else ""
    line((shorten(view.title, 200), "bold"), "  ", status(view), due(view), (f"  {view.id}{cost}", "dim"))


def markdown(text: str, indent: str = "") -> None:
    """The text as it is, for the person approves exact words. Only headings and labels stand out."""
    for text_line in plain(text).split("\n"):
        label, colon, rest = text_line.partition(":")
        if labels.split(text_line)[0] in (
            "goal",
            "question",
            "answer",
            "writes",
            "requires",
            "checks",
            "links",
            "budget",
        ):
            line(indent, (label + colon, "bold"), rest)
        else:
            line(indent * bool(text_line), (text_line, "bold" if text_line.startswith("## ") else ""))


def event(happened: Event) -> None:
    if happened.kind is not EventKind.STATUS:
        line(
            *_told(
                happened.kind, shorten(happened.text, 200) if happened.kind is not EventKind.STORY else happened.text
            )
        )


def log(lines: Sequence[LogLine]) -> None:
    day = None
    for told in lines:
        if told.at.date() != day:
            line((str(day := told.at.date()), "bold"))
        line((f"{told.at:%H:%M:%S}  ", "dim"), *_told(told.kind, told.text))


def _told(kind: EventKind, text: str) -> list[Part]:
    if kind is EventKind.STEP:
        return [(f"{Step(text).number}/{len(Step)} {text}", "bold cyan")]
    if kind is EventKind.STATUS:
        return ["    ", (f"→ {text}", "cyan")]
    return ["    ", (text, {EventKind.TOOL: "dim", EventKind.TROUBLE: "yellow"}.get(kind, ""))]


def diff(text: str, indent: str = "") -> None:
    for text_line in text.split("\n") if text else []:
        verbatim(indent + text_line, _DIFF_STYLES.get(text_line[:1], ""))


def request(view: TaskView) -> None:
    """What the task is waiting for."""
    assert view.waiting
    if view.waiting.definition and view.waiting.plan:
        line()
        markdown(f"{view.waiting.definition}\n\n{view.waiting.plan}", "    ")
        for slug, path in view.waiting.sources.items():
            line("    ", ("Source:", "bold"), f" @{slug} is {one_line(path)}")
        line()
    diff(view.waiting.diff or "", "    ")
    if view.status == Status.NEEDS_REVIEW:
        line("    The checker could not settle every assertion. Approve to accept the result as it is.")
    elif view.waiting.message and not view.waiting.questions:
        message(view.waiting)


def message(waiting: Waiting) -> None:
    """Several calls are shown on a line each."""
    text, lines = waiting.message, []
    for number, call in enumerate(waiting.calls, 1):
        before, found, text = text.partition(f"({number}) " * (len(waiting.calls) > 1) + str(call))
        lines += [before.strip(), found]
    for part in filter(None, [*lines, text.strip()]):
        line("    ", (part, "yellow"))


def questions(view: TaskView) -> None:
    for number, question in enumerate(view.waiting.questions if view.waiting else [], 1):
        line(f"    {number}. {question}")


def next_commands(view: TaskView) -> None:
    if view.status in (Status.PAUSED, Status.SUSPENDED) and not view.elsewhere:
        line((f"    fabr resume {view.id}", "cyan"))
    if not view.waiting:
        return
    for command in view.waiting.commands:
        times = len(view.waiting.questions) if command is Command.ANSWER else 1
        line((f"    fabr {command} {view.id}{_ARGUMENTS.get(command, '') * times}", "cyan"))
        if command is Command.APPROVE and view.repeat and view.waiting.plan:
            line((f"    fabr approve {view.id} --standing --until DATE", "cyan"))


def outcome(report: Report) -> None:
    line()
    line(("Changed files" if report.changes else "No file was changed.", "bold"))
    for change in report.changes[:_LISTED_CHANGES]:
        line("    ", one_line(change))
    if len(report.changes) > _LISTED_CHANGES:
        line(f"    and {len(report.changes) - _LISTED_CHANGES:,} more")
    if report.verdicts:
        line(("Verdicts", "bold"))
    for finding in report.verdicts:
        line("    ", (finding.verdict, _VERDICT_STYLES[Verdict(finding.verdict)]), "  ", one_line(finding.assertion))
        line("          ", (one_line(finding.evidence), "dim"))
    line()
