"""The task workflow's activities. Each takes its authority from the ledger, and is safe to run twice."""

import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from temporalio import activity

from fabr.activities.jobs import Jobs
from fabr.activities.support import adapted, so_long_as
from fabr.agent import checks, conversation, gather, late_words, preview, tool_runner
from fabr.agent.big_jobs import child
from fabr.core.protocol import Activity, Batch, Checkpoint, Outcome, Step, TaskRef, Wait, WorkflowState
from fabr.core.status import Command, Status
from fabr.core.verdicts import Verdict, overall
from fabr.ledger.events import EventKind
from fabr.records.definition import Definition
from fabr.records.sections import Section
from fabr.system.locks import locked
from fabr.tasks import (
    checkbox_ticks,
    final_commit,
    occurrences,
    plan_limits,
    record_edits,
    requirements,
    routines,
    transitions,
    unasked_approval,
)
from fabr.tasks.task import Task
from fabr.workspace.workspace import Workspace

_PROGRESS_SECONDS = 2

T = TypeVar("T")


class TaskActivities:
    def __init__(self, workspace: Workspace, jobs: Jobs) -> None:
        self._workspace = workspace
        self._ledger = workspace.ledger
        self._shown_at: dict[TaskRef, float] = {}
        self._jobs = jobs

    def all(self) -> list[Callable[..., Any]]:
        """Each activity is the method of its name."""
        return [adapted(self._workspace, name, getattr(self, name)) for name in Activity]

    async def load_checkpoint(self, ref: TaskRef) -> WorkflowState:
        state = self._ledger.tasks.get(ref)
        if not state or ref.workspace != self._workspace.id or activity.info().workflow_id != ref.key:
            return WorkflowState(Status.TODO, Checkpoint(ref, 0, 0, Step.GATHER))  # Nobody asked for this workflow.
        gate = self._ledger.gates.current(ref)
        help_gate = gate.id if gate and gate.status is Status.NEEDS_HELP else None
        return WorkflowState(state.status, state.checkpoint, help_gate)

    async def enter_step(self, at: Checkpoint) -> None:
        task = self._task(at)
        with self._ledger.transaction():
            if self._ledger.tasks.advance(at):
                self._ledger.gates.close_all(at.ref)
                task.tell(EventKind.STEP, at.step)
        await transitions.publish_progress(task)

    async def gather(self, at: Checkpoint) -> None:
        await gather.gather(self._task(at))

    async def start_conversation(self, at: Checkpoint) -> int:
        task = self._task(at)
        return await so_long_as(task.require_current, conversation.start(task))

    async def take_snapshots(self, at: Checkpoint) -> None:
        task = self._task(at)
        await so_long_as(task.require_current, conversation.take_snapshots(task))

    async def ask_model(self, at: Checkpoint, turn: int) -> list[str]:
        task = self._task(at)
        self._workspace.home.reserve.require()
        await self._show_progress(task)
        return await self._jobs.model_turn(task, conversation.take_turn(task, turn))

    async def use_tool(self, at: Checkpoint, turn: int, position: int) -> Outcome:
        task = self._task(at)
        self._workspace.home.reserve.require()
        return await so_long_as(task.require_current, tool_runner.use(task, turn, position, is_local=True))

    async def use_slow_tool(self, at: Checkpoint, turn: int, position: int) -> Outcome:
        return await self._slow_work(at, tool_runner.use, turn, position)

    # They differ only in the name that the history shows.
    run_command = call_service = move_files = install_renderer = list_files = use_slow_tool

    async def read_batch(self, at: Checkpoint, batch: Batch) -> bool:
        task = self._task(at)
        self._workspace.home.reserve.require()
        await self._show_progress(task)
        return await self._jobs.model_turn(task, child.read_batch(task, batch))

    async def list_checks(self, at: Checkpoint) -> list[str]:
        return checks.summaries(self._task(at))

    async def run_check(self, at: Checkpoint, position: int) -> None:
        await self._slow_work(at, checks.run, position)

    async def ask_questions(self, at: Checkpoint) -> str | None:
        task = self._task(at)
        if not Definition((await task.record()).section(Section.DEFINITION)).open_questions:
            return None
        return (await transitions.wait_for(task, Wait(Status.NEEDS_ANSWER))).id

    async def check_requirements(self, at: Checkpoint) -> str | None:
        task = self._task(at)
        contract = await task.proposed()
        lack = await requirements.lack(task, contract) or await plan_limits.check(task, contract.plan)
        if not lack:
            return None
        return (await transitions.wait_for(task, Wait(Status.NEEDS_HARNESS, message=str(lack), advice=lack.advice))).id

    async def prepare_approval(self, at: Checkpoint) -> bool:
        task = self._task(at)
        await so_long_as(task.require_current, preview.prepare(task))
        return await unasked_approval.give(task)

    async def open_gate(self, at: Checkpoint, wait: Wait) -> str:
        return (await transitions.wait_for(self._task(at), wait)).id

    async def report_outage(self, at: Checkpoint, message: str) -> float:
        task = Task(self._workspace, at)
        return transitions.report_outage(task, message) if task.state.lets_act(at.epoch) else 1

    async def take_decision(self, at: Checkpoint, gate: str) -> Command | None:
        task = self._task(at)
        decision = self._ledger.decisions.at_gate(gate)
        if not decision or decision.ref != at.ref:
            return None
        if decision.command is Command.APPROVE:
            await record_edits.notice(self._workspace, at.ref, typing=True)
            task.require_current()
        self._ledger.gates.close(gate)
        await transitions.publish_progress(task)
        return decision.command

    async def tally_verdicts(self, at: Checkpoint) -> Verdict:
        """The person is asked at once if the agent has found an assertion impossible, because no repair would help."""
        task = self._task(at)
        verdict = overall(task.findings)
        return Verdict.UNKNOWN if verdict is Verdict.FAIL and task.impossible else verdict

    async def make_commit(self, at: Checkpoint) -> bool:
        """Returns True if it made none, because the person has said something new."""
        task = self._task(at)
        if not (planned := task.approved and task.approved.plan.commit):
            return False
        await record_edits.notice(self._workspace, at.ref, typing=True)  # The record may say `cancelled` by now.
        await transitions.checked_boundary(task)  # An approval is for one folder.
        if await late_words.has_news(task, await task.record()):
            return True
        await self._jobs.outliving_attempt(final_commit.make(task, planned))
        return False

    async def close(self, at: Checkpoint, status: Status) -> bool:
        """Returns True if the task stays open, because the person has said something new."""
        task = self._task(at)
        async with checkbox_ticks.locked(self._workspace, at.ref):
            task.require_current()
            record = await task.live.update()
            if not transitions.apply_status_edit(task, record) and await late_words.has_news(task, record):
                return True
            routines.follow(task, record)
            comes_back = status is Status.DONE and (record.repeat or self._ledger.watches.get(at.ref))
            if status is Status.DONE and not comes_back and task.state.status.may_run_activities:
                await checkbox_ticks.tick(task)
            await transitions.publish(task, Status.SCHEDULED if comes_back else status)
            if task.state.status is Status.SCHEDULED:  # Any other task may get a follow-up.
                late_words.note_closed(task)
        self._shown_at.pop(at.ref, None)
        return False

    async def begin_occurrence(self, ref: TaskRef, due_at: float) -> str | float:
        is_ours = ref.workspace == self._workspace.id
        return await occurrences.begin(self._workspace, ref, due_at) if is_ours else "skipped: another workspace's"

    async def _slow_work(self, at: Checkpoint, work: Callable[..., Awaitable[T]], *arguments: int) -> T:
        task = self._task(at)

        async def one_at_a_time() -> T:
            """A retry waits for an attempt that is still running in any worker, and then finds its stored result."""
            async with locked(self._workspace.home.lock(f"{at.ref.key}.tool"), poll_seconds=0.05):
                return await work(task, *arguments)

        def require_going_on() -> None:
            task.require_current()
            self._workspace.require_in_place()

        return await self._jobs.outliving_attempt(so_long_as(require_going_on, one_at_a_time()))

    def _task(self, at: Checkpoint) -> Task:
        task = Task(self._workspace, at)
        task.require_current()
        return task

    async def _show_progress(self, task: Task) -> None:
        """Saves the record every few seconds at most, because each save wakes the person's editor and sync tool."""
        now = time.monotonic()
        if now - self._shown_at.setdefault(task.ref, now) > _PROGRESS_SECONDS:
            self._shown_at[task.ref] = now
            await transitions.publish_progress(task)
