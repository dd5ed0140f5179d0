"""All that there is to see of one task, and all that the person may do with it now."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from fabr.client import memory
from fabr.client.tasks import record_fields, reports, task_history, todos, views, waits
from fabr.client.tasks.guards import allowed
from fabr.client.tasks.record_fields import Part
from fabr.core import limits, wording
from fabr.core.errors import Advice, FabrError
from fabr.core.grants import spelled_out
from fabr.core.page_paths import slug_at
from fabr.core.status import Command, Form, WaitKind
from fabr.core.text import plain, printable, with_endings
from fabr.core.verdicts import CheckResult, Finding, UndoExtent
from fabr.ledger.journal import Cause
from fabr.records.contract import OtherFolder, PinnedSkill
from fabr.records.definition import goal_statement
from fabr.records.plan import Plan, PlannedCommit
from fabr.records.record import Record
from fabr.tasks import commits, rounds
from fabr.tasks.commits import OnBranch
from fabr.tasks.own_lines import CURRENT_STATE_LABELS
from fabr.tasks.preview import Preview
from fabr.tasks.rounds import Round
from fabr.tasks.task import Task
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

_LOG_LINES = 200


@dataclass(frozen=True)
class Terms:
    """A contract that waits for approval. `digest` identifies exactly the text that is shown."""

    digest: str
    goal: str
    definition: str  # Without its goal.
    plan: str  # Without the lines that the fields below restate.
    changes: list[str]  # Those that are prepared, and that `diff` shows.
    diff: str
    documents: list[str]  # The new ones among the changes, which can be seen as they would be.
    later: list[str]
    writes: list[str]
    is_amendment: bool  # The agent asks for other terms while it works.
    added_writes: list[str]
    requires: list[str]
    checks: list[str]
    commit: PlannedCommit | None
    updates_links: bool
    updates_settings: bool
    budget_usd: float
    sources: Mapping[str, str]
    other_folders: list[OtherFolder]
    skills: Mapping[str, PinnedSkill]


@dataclass(frozen=True)
class Changed:
    kind: str
    path: str  # From the task's folder, as is `origin`.
    origin: str | None
    version: str  # Empty if it has no diff.


@dataclass(frozen=True)
class Sheet:
    task: views.TaskView
    commands: list[Command]
    parts: dict[Part, str]
    editable: list[Part]
    terms: Terms | None
    recalled: list[memory.Remembered]
    changes: list[Changed]
    pages: list[str]  # Those that it has made or changed.
    commits: list[OnBranch]
    can_restore: bool
    rounds: list[Round]
    report: str  # The agent's own last words on its work.
    is_answer: bool  # The plan only reads, so the report is the result.
    verdicts: list[Finding]
    checks: list[CheckResult]
    result_undone: UndoExtent | None  # Unlike `task.undone`, it is set even before the task ends.
    lacks_id: bool
    log: list[task_history.LogLine]


async def of(workspace: Workspace, todo: Todo) -> Sheet:
    view, task = await views.view(workspace, todo), views.task_of(workspace, todo)
    parts = {} if todo.offline else await _parts(workspace, todo)
    return Sheet(
        task=replace(view, waiting=_printable(view.waiting)) if view.waiting else view,
        commands=[command for command in Command if _applies(workspace, todo, command)],
        parts=parts,
        editable=[part for part in parts if record_fields.is_open(task, part)],
        terms=await _terms(task, view) if task else None,
        recalled=[memory.Remembered.of(said) for said in await reports.recalled(workspace, todo)],
        changes=_changes(task) if task else [],
        pages=_pages(task) if task else [],
        commits=commits.in_effect(task) if task else [],
        can_restore=bool(task and workspace.ledger.journal.in_effect(task.ref, Cause.UNDO)),
        rounds=rounds.of(task) if task else [],
        report=printable(view.shown_report),
        is_answer=_only_reads(parts.get(Part.PLAN, "")),
        verdicts=task.findings if task else [],
        checks=task.checks if task else [],
        result_undone=task.undone if task else None,
        lacks_id=todo.lacks_id,
        log=task_history.log(workspace, todo, _LOG_LINES) if task else [],
    )


def as_worded(text: str) -> str:
    """Text that the person approves is shown with its markup as plain characters, so that nothing can hide in it."""
    return printable(plain(text))


def execution_in_app(text: str) -> str:
    """The record tells a reader at the terminal how to go on. Its other lines may hold people's words."""
    lines = text.split("\n")
    return "\n".join(wording.in_app(line) if line.startswith(CURRENT_STATE_LABELS) else line for line in lines)


def _printable(waiting: views.Waiting) -> views.Waiting:
    """Escapes control characters, because a right-to-left mark could reorder what the person consents to."""
    calls = [
        replace(
            call,
            destination=printable(call.destination),
            effect=printable(call.effect),
            arguments=spelled_out(call.arguments),
        )
        for call in waiting.calls
    ]
    advice = waiting.advice
    if not advice and waiting.form is Form.PROBLEM:  # A wait from before there was an app.
        advice = Advice(wording.in_app(waiting.message))
    advice = advice and replace(advice, message=printable(advice.message))
    diff = waiting.diff and printable(waiting.diff)
    return replace(waiting, message=printable(waiting.message), advice=advice, diff=diff, calls=calls)


async def _parts(workspace: Workspace, todo: Todo) -> dict[Part, str]:
    """A record that Fabr cannot parse is still given as a whole, so that the person can fix it."""
    parts: dict[Part, str] = {}
    with suppress(FabrError, OSError):
        record = Record.decode(await workspace.folder_of(todo.location).read(todo.location, limits.RECORD_BYTES + 1))
        parts[Part.RECORD] = with_endings(record.text, "\n")
        parts |= record_fields.parts_of(await todos.record_of(workspace, todo))
    return parts


def _only_reads(plan: str) -> bool:
    with suppress(FabrError):
        return not Plan(plan).writes
    return False


def _applies(workspace: Workspace, todo: Todo, command: Command) -> bool:
    with suppress(FabrError):
        allowed(workspace, todo, command)
        return True
    return False


async def _terms(task: Task, view: views.TaskView) -> Terms | None:
    gate, contract = task.open_gate, None
    with suppress(FabrError):  # The view says what is wrong.
        if gate and view.waiting and view.waiting.form is Form.CONTRACT:
            contract = await waits.contract_at(task, gate)
        elif view.status == WaitKind.ROUTINE.status:
            contract = await task.proposed()
    if not contract:
        return None
    plan, added_writes = contract.plan, gate.writes if gate else []
    is_amendment = bool(gate and gate.message)
    goal, definition = contract.definition.goal, contract.definition.text.split("\n")
    shown = await waits.preview_of(task, contract)
    return Terms(
        digest=(shown or contract).digest,
        goal=printable(goal),
        definition=as_worded("\n".join(line for line in definition if line != goal_statement(goal))),
        plan=as_worded(plan.without_terms),
        changes=shown.changes if shown else [],
        diff=printable(shown.diff) if shown else "",
        documents=list(Preview.documents(task)) if shown else [],
        later=list(map(printable, shown.later)) if shown else [],
        writes=plan.writes,
        is_amendment=is_amendment,
        added_writes=added_writes,
        requires=list(map(printable, plan.requires)),
        checks=list(map(printable, plan.checks)),
        commit=plan.commit and PlannedCommit(printable(plan.commit.message), printable(plan.commit.branch)),
        updates_links=plan.updates_links,
        updates_settings=plan.updates_settings,
        budget_usd=task.state.budget if plan.budget is None or is_amendment else plan.budget,
        sources=contract.sources,
        other_folders=contract.other_folders,
        skills=contract.skills,
    )


def _pages(task: Task) -> list[str]:
    return sorted({slug for effect in task.effects if effect.after and (slug := slug_at(effect.location))})


def _changes(task: Task) -> list[Changed]:
    folder = task.state.location.parent
    return [
        Changed(
            effect.kind,
            effect.location.seen_from(folder),
            effect.origin.seen_from(folder) if effect.origin else None,
            "" if effect.before == effect.after else f"{effect.before!s:.8}-{effect.after!s:.8}",
        )
        for effect in task.effects
    ]
