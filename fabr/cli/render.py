"""How tasks look in a terminal."""

import shlex
from collections.abc import Sequence
from datetime import date
from typing import assert_never

from fabr.cli.output import Part, line, verbatim
from fabr.client.tasks.views import TaskView, Waiting
from fabr.core import clients
from fabr.core.dates import describe_due
from fabr.core.grants import about_hits
from fabr.core.status import Command, Form, Status
from fabr.core.text import counted, dollars, one_line, plain, printable, shorten, some_paths
from fabr.records import labels

_STATUS_STYLES: dict[str, str] = {"done": "green", "failed": "red", "working": "cyan", "cancelled": "dim"}
_ARGUMENTS = {Command.REJECT: ' --why "…"', Command.RECONCILE: " happened|not-happened"}
_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}
_BOLD_LABELS = ("goal", "question", "answer", "writes", "requires", "checks", "links", "commit", "budget")


def status(view: TaskView) -> tuple[str, str]:
    style = "yellow" if view.undone or view.is_waiting else _STATUS_STYLES.get(view.status, "")
    return "duplicate" if view.duplicate_of else shorten(view.shown_status, 20), style


def due(view: TaskView) -> Part:
    if not view.due or not view.is_open:
        return ""
    is_pressing = view.due <= date.today() and not view.next_run
    return f"  {describe_due(view.due, date.today())}", "red" if is_pressing else "dim"


def rows(views: Sequence[TaskView]) -> None:
    statuses = [status(view) for view in views]
    width = max((len(text) for text, _ in statuses), default=0)
    for view, (text, style) in zip(views, statuses, strict=True):
        folder = view.path.rpartition("/")[0]
        place = (f"  {one_line(folder)}/" if folder else "", "dim")
        line((view.id, "dim"), "  ", (text.ljust(width), style), "  ", shorten(view.title, 80), place, due(view))
        notices(view, "    ")


def timing(view: TaskView, indent: str = "") -> None:
    facts = {
        "added by" if clients.is_client(view.added_by or "") else "added by the agent of": view.added_by,
        "model": view.model,
        "after": ", ".join(view.after),
        "repeats": view.repeat,
        "when": view.when,
        "files waiting": view.files_waiting,
        "next": view.next_run and f"{view.next_run:%a %Y-%m-%d %H:%M}",
        "last": view.last_run and f"{view.last_run:%a %Y-%m-%d %H:%M}",
        "approved until": view.standing_until,
    }
    told = [f"{label} {value}" for label, value in facts.items() if value]
    if told and view.is_open:
        line(indent, (one_line(" · ".join(told)), "dim"))
    for call in view.standing_calls:
        granted = f"granted each time ({call.id}): {call.request}. {about_hits(call.most_hits)}"
        line(indent, (granted.strip(), "dim"))


def notices(view: TaskView, indent: str = "") -> None:
    timing(view, indent)
    if view.offline:
        line(indent, ("Offline: this is how it was last seen.", "yellow"))
    elif view.problem:
        line(indent, (view.problem, "red"))
    if view.progress:
        line(indent, (view.progress.line, "cyan"))
    for task_id, paths in view.files_left.items() if view.is_open else ():
        line(indent, (f"Not dealt with: {some_paths(paths)}. Try again with `fabr redo {task_id}`.", "yellow"))
    if view.outage:
        line(indent, (view.outage, "yellow"))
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
    """Prints the text as it is, because the person approves exact words. Only headings and labels stand out."""
    for text_line in plain(text).split("\n"):
        label, colon, rest = text_line.partition(":")
        if labels.split(text_line)[0] in _BOLD_LABELS:
            line(indent, (label + colon, "bold"), rest)
        else:
            line(indent if text_line else "", (text_line, "bold" if text_line.startswith("## ") else ""))


def diff(text: str, indent: str = "") -> None:
    for text_line in text.split("\n") if text else []:
        verbatim(indent + text_line, _DIFF_STYLES.get(text_line[:1], ""))


def request(waiting: Waiting) -> None:
    """What the task is waiting for, but for its questions, which a prompt may ask instead."""
    match waiting.form:
        case Form.CONTRACT if waiting.plan:
            prepared(waiting)
            markdown(f"\n{waiting.definition}\n\n{waiting.plan}", "    ")
            sources(waiting)
            line()
        case Form.REQUEST:
            diff(waiting.diff or "", "    ")
        case Form.CONTRACT | Form.QUESTIONS | Form.LOST_CALL | Form.RESULT | Form.PROBLEM:
            pass
        case _:
            assert_never(waiting.form)
    message(waiting)


def prepared(waiting: Waiting) -> None:
    """The changes that wait for the decision, and the calls behind them."""
    _listed(waiting.prepared)
    diff(waiting.diff or "", "    ")
    _listed(waiting.afterwards)


def _listed(text: str) -> None:
    if text:
        line()
        for number, text_line in enumerate(text.split("\n")):
            line("    ", (text_line, "" if number else "bold"))


def agents_report(view: TaskView) -> None:
    """It is indented, so that none of its lines can pass for one of Fabr's own."""
    if view.shown_report:
        line()
        for text_line in printable(view.shown_report).split("\n"):
            line("    " if text_line else "", text_line)


def sources(waiting: Waiting) -> None:
    for slug, path in waiting.sources.items():
        line("    ", ("Source:", "bold"), f" @{slug} is {one_line(path)}")
    for name, pin in waiting.skills.items():
        line("    ", ("Skill:", "bold"), f" {name} is {pin.place}")
    for other in waiting.other_folders:
        line("    ", ("Outside its folder:", "bold yellow"), f" {other}")


def message(waiting: Waiting) -> None:
    if waiting.calls:
        line("    ", (f"{counted(len(waiting.calls), 'outside call')}:", "yellow"))
    elif waiting.message and not waiting.questions:
        for told in waiting.message.split("\n"):
            line("    ", (told, "yellow"))
    for number, (call, hits, caution) in enumerate(zip(waiting.calls, waiting.hits, waiting.cautions, strict=True), 1):
        line("    ", (f"({number}) {call}" if len(waiting.calls) > 1 else str(call), "yellow"))
        for remark in filter(None, (about_hits(hits), caution)):
            line("    ", (remark, "yellow"))
    _listed(waiting.own_addresses)


def questions(view: TaskView) -> None:
    for number, question in enumerate(view.waiting.questions if view.waiting else [], 1):
        line(f"    {number}. {question}")


def next_commands(view: TaskView) -> None:
    if view.status in (Status.PAUSED, Status.SUSPENDED) and not view.elsewhere:
        line((f"    fabr resume {view.id}", "cyan"))
    if not view.waiting:
        return
    for command in view.waiting.commands:
        answers = "".join(' "…"' for _ in view.waiting.questions)
        line((f"    fabr {command} {view.id}{_ARGUMENTS.get(command, answers)}", "cyan"))
        if command is Command.APPROVE and view.is_routine and view.waiting.plan:
            line((f"    fabr approve {view.id} --standing --until DATE", "cyan"))
        for options in _wider_options(view.waiting, command):
            line((f"    fabr {command} {view.id} {options}", "cyan"))


def _wider_options(waiting: Waiting, command: Command) -> list[str]:
    options = []
    if command is Command.APPROVE and waiting.addresses:
        options.append(" ".join(f"--read {shlex.quote(address)}" for address in waiting.addresses))
    if command is Command.GRANT and waiting.has_search:
        options.append("--hits N")
    if command is Command.GRANT and waiting.all_may_stand:
        options.append("--standing")
    return options
