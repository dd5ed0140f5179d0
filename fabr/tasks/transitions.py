"""Every change of a task's status, gate or epoch.

A plain function here is one transaction. An async one also saves the record, and takes the task's lock for that.
"""

import time
from collections.abc import Sequence
from typing import NoReturn

from fabr.core import clients, skill_paths
from fabr.core.errors import FabrError, Superseded
from fabr.core.protocol import Step, Wait
from fabr.core.status import STOPS, Command, Status
from fabr.core.text import code_span, dollars, one_line
from fabr.files.boundary import Boundary
from fabr.ledger.events import EventKind
from fabr.ledger.gates import Gate
from fabr.ledger.tasks import NEW_FAILURE
from fabr.records.contract import Contract
from fabr.records.record import Record
from fabr.skills.pins import SkillChanged
from fabr.tasks import record_view, skill_reach
from fabr.tasks.task import OWN_MODEL, Task, targets_of
from fabr.todos.record_store import Edit
from fabr.workspace.person import person

# Who decided, when an edit to the record did. Fabr cannot tell who made the edit.
THE_RECORD = "The record"
_LONGEST_BACKOFF_SECONDS = 60


def decide(
    task: Task,
    command: Command,
    story: str,
    gate: Gate | None = None,
    text: str = "",
    contract: Contract | None = None,
    who: str = "",
) -> None:
    """Stores a decision, which a worker then signals. To decide a gate, hold the task's lock from when you read it."""
    who, gate_id = who or person(), gate.id if gate else None
    with task.ledger.transaction():
        decision = task.ledger.decisions.add(task.at, command, who, gate=gate_id, text=text, contract=contract)
        assert decision, "a gate is decided under its task's lock"
        if story:
            # On a line of their own, a client's words could pass for an entry of the log.
            task.tell(EventKind.STORY, f"{clients.named(who)} {one_line(story) if clients.is_client(who) else story}")


def put_in_force(task: Task, contract: Contract, story: str, gate: Gate | None, who: str = "") -> None:
    """Approves a plan, with the budget that it states."""
    budget = task.state.budget if contract.plan.budget is None else contract.plan.budget
    terms = f"It may spend up to {dollars(budget)} and change {', '.join(contract.plan.writes) or 'no files'}"
    if reads := contract.plan.reads:
        terms += f", and read {', '.join(reads)}"
    if contract.skills:
        terms += f", and use {', '.join(map(skill_paths.path_of, contract.skills))}"
    if commit := contract.plan.commit:
        terms += f", and commit on the branch {code_span(commit.branch)}"
    with task.ledger.transaction():
        task.ledger.tasks.set_budget(task.ref, budget)
        decide(task, Command.APPROVE, f"{story} {terms}", gate, contract=contract, who=who)


def stop(task: Task, command: Command, story: str, who: str = "") -> None:
    """It needs no engine, because no activity acts for a task once the ledger says that it is stopped."""
    with task.ledger.transaction():
        decide(task, command, story, who=who)
        set_status(task, STOPS[command])


def set_status(task: Task, status: Status) -> None:
    with task.ledger.transaction():
        if task.ledger.tasks.set_status(task.ref, status):
            task.tell(EventKind.STATUS, status)
            if status is Status.FAILED:
                task.ledger.tasks.note(task.at, NEW_FAILURE, True)
        if not status.has_workflow:
            task.ledger.gates.close_all(task.ref)


def dismiss_failure(task: Task) -> None:
    """Takes a failed task out of the inbox, and does nothing to any other. Its status stays."""
    if task.ledger.tasks.has_newly_failed(task.ref):
        task.ledger.tasks.note(task.at, NEW_FAILURE, False)


def choose_model(task: Task, name: str | None) -> None:
    """None leaves the task's model as it is, and an empty name goes back to the one in the settings."""
    if name is not None:
        task.ledger.tasks.note(task.at, OWN_MODEL, name.strip())


def report_outage(task: Task, message: str) -> float:
    """Says once what the task waits for. Returns the seconds until the next try, which grow as the outage lasts."""
    if outage := task.outage:
        return min(1 + abs(time.time() - outage.at) / 2, _LONGEST_BACKOFF_SECONDS)
    task.tell(EventKind.OUTAGE, f"{message} The task goes on by itself when that is over.")
    return 1


def rewind(task: Task) -> None:
    """Starts a new epoch, so that the task asks for approval again before it changes anything more."""
    task.at = task.ledger.void_approval(task.state)


def void_approval(task: Task, why: str) -> None:
    with task.ledger.transaction():
        rewind(task)
        decide(task, Command.RESUME, f"{why}, so its plan needs your approval again.", who=THE_RECORD)


def apply_status_edit(task: Task, record: Record) -> bool:
    """Stops the task if its record says so. True if it did."""
    state = task.state
    if state.status.is_managed and task.workspace.is_other(record.machine):
        stop(task, Command.SUSPEND, f"was taken over by {record.machine}.", THE_RECORD)
    elif state.status.is_unfinished and record.status is Status.CANCELLED:
        stop(task, Command.CANCEL, "was marked cancelled.", THE_RECORD)
    elif state.status.is_unfinished and record.status is Status.DONE:
        # A crash in the last step can leave Fabr's own `done` there.
        is_ours = state.checkpoint.step is Step.CLOSE and task.live_status() is Status.WORKING
        stop(task, Command.COMPLETE, "" if is_ours else "was marked done.", THE_RECORD)
    return task.state.status is not state.status


async def checked_boundary(task: Task) -> Boundary:
    """What the task may reach. If its folder, a source or a skill is not as approved, the approval is voided."""
    location, opened, contract = await task.locate(), await task.open_sources(), task.approved
    if contract and (contract.folder, contract.sources) != (location.parent, targets_of(opened)):
        has_moved = contract.folder != location.parent
        await _ask_again(task, f"was moved to {location.parent}" if has_moved else "names a source that has moved")
    mounts = [source.mount for source in opened if source.mount and source.slug != location.source]
    try:
        return await skill_reach.boundary_with_skills(task, location, mounts)
    except SkillChanged as changed:
        await _ask_again(task, f"names the skill {code_span(str(changed))}, which has changed")


async def _ask_again(task: Task, why: str) -> NoReturn:
    async with task.locked():
        task.require_current()
        void_approval(Task(task.workspace, task.at), why)
    raise Superseded


async def edit_record(task: Task, change: Edit) -> None:
    async with task.locked():
        task.require_current()
        await task.live.save(lambda record: record if apply_status_edit(task, record) else change(record))
        if not task.state.status.may_run_activities:
            await publish(task)
            raise Superseded


async def wait_for(task: Task, wait: Wait, writes: Sequence[str] = (), diff: str = "") -> Gate:
    """Opens a gate, and shows it in the record."""
    async with task.locked():
        task.require_current()
        gate = task.ledger.gates.open(task.at, wait, writes, diff)
        await publish(task, even_without_record=wait.status is Status.NEEDS_HELP)
    return gate


async def publish_progress(task: Task) -> None:
    """For an activity, which must do nothing once its task has been stopped."""
    async with task.locked():
        task.require_current()
        await publish(task)


async def publish(task: Task, closing_as: Status | None = None, even_without_record: bool = False) -> None:
    """Brings the record up to date, and then the ledger's status.

    The record comes first, so that whoever learns the status from the ledger finds the record ready.
    """

    def status() -> Status:
        if not task.state.status.may_run_activities:
            return task.state.status
        return closing_as or task.gated_status

    def updated(record: Record) -> Record:
        apply_status_edit(task, record)
        if task.workspace.is_other(record.machine):
            return record
        _report_late_edit(task, record)
        return record_view.rendered(task, record, status())

    async with task.locked():
        try:
            await task.live.update(updated)
        except (FabrError, OSError):
            if not even_without_record:
                raise
        set_status(task, status())


def _report_late_edit(task: Task, record: Record) -> None:
    contract, tasks = task.approved, task.ledger.tasks
    if contract and tasks.noted(task.at, "edited late") != contract.digest and contract.is_reworded_in(record):
        with task.ledger.transaction():
            tasks.note(task.at, "edited late", contract.digest)
            story = "The agent is told of it, and as a contract it applies at the next redo."
            task.tell(EventKind.STORY, f"Definition or Plan was edited after approval. {story}")
