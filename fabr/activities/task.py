"""The task workflow's activities. Each takes its authority from the ledger, and is safe to run twice."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from temporalio import activity

from fabr.activities.support import adapted, heartbeating, so_long_as
from fabr.agent import conversation, gather, late_words, tool_runner
from fabr.core import limits
from fabr.core.errors import Superseded
from fabr.core.protocol import Activity, Checkpoint, Outcome, Step, TaskRef, Wait, WorkflowState
from fabr.core.status import Command, Status
from fabr.core.verdicts import Verdict, overall
from fabr.ledger.events import EventKind
from fabr.llm.api_errors import Transient
from fabr.records.definition import Definition
from fabr.records.sections import Section
from fabr.tasks import occurrences, record_edits, routines, transitions
from fabr.tasks.task import Task
from fabr.workspace import capabilities
from fabr.workspace.workspace import Workspace

_PROGRESS_SECONDS = 2


class TaskActivities:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._ledger = workspace.ledger
        self._shown_at: dict[TaskRef, float] = {}
        self._model_calls: set[asyncio.Task[list[str]]] = set()

    def all(self) -> list[Callable[..., Any]]:
        return [getattr(self, name) for name in Activity]

    @adapted
    async def load_checkpoint(self, ref: TaskRef) -> WorkflowState:
        state = self._ledger.tasks.get(ref)
        if not state or ref.workspace != self._workspace.id or activity.info().workflow_id != ref.key:
            return WorkflowState(Status.TODO, Checkpoint(ref, 0, 0, Step.GATHER))  # Nobody asked for this workflow.
        gate = self._ledger.gates.current(ref)
        return WorkflowState(
            state.status, state.checkpoint, gate.id if gate and gate.status is Status.NEEDS_HELP else None
        )

    @adapted
    async def enter_step(self, at: Checkpoint) -> None:
        task = self._task(at)
        with self._ledger.transaction():
            if self._ledger.tasks.advance(at):
                self._ledger.gates.close_all(at.ref)
                task.tell(EventKind.STEP, at.step)
        await transitions.publish_progress(task)

    @adapted
    async def gather(self, at: Checkpoint) -> None:
        await gather.gather(self._task(at))

    @adapted
    async def start_conversation(self, at: Checkpoint) -> int:
        task = self._task(at)
        return await so_long_as(task.require_current, conversation.start(task))

    @adapted
    async def take_snapshots(self, at: Checkpoint) -> None:
        task = self._task(at)
        async with heartbeating():
            await so_long_as(task.require_current, conversation.take_snapshots(task))

    @adapted
    async def ask_model(self, at: Checkpoint, turn: int) -> list[str]:
        task = self._task(at)
        async with heartbeating():
            self._workspace.home.reserve.require()
            await self._show_progress(task)
            # The call outlives this attempt, so that neither a pause nor a lost heartbeat wastes its reply.
            call = asyncio.create_task(_take_turn(task, turn))
            self._model_calls.add(call)
            call.add_done_callback(self._forget)
            try:
                return await asyncio.shield(call)
            except Transient as error:
                task.tell(EventKind.TROUBLE, f"{error.cause} (attempt {activity.info().attempt} of {error.patience}).")
                raise

    @adapted
    async def use_tool(self, at: Checkpoint, turn: int, position: int) -> Outcome:
        task = self._task(at)
        self._workspace.home.reserve.require()
        return await so_long_as(task.require_current, tool_runner.use(task, turn, position))

    @adapted
    async def ask_questions(self, at: Checkpoint) -> str | None:
        task = self._task(at)
        if not Definition((await task.record()).section(Section.DEFINITION)).open_questions:
            return None
        return (await transitions.wait_for(task, Wait(Status.NEEDS_ANSWER))).id

    @adapted
    async def check_requirements(self, at: Checkpoint) -> str | None:
        task = self._task(at)
        lack = await capabilities.lack(self._workspace, (await task.proposed()).plan.requires, at.ref.task)
        if not lack:
            return None
        return (await transitions.wait_for(task, Wait(Status.NEEDS_HARNESS, message=str(lack), advice=lack.advice))).id

    @adapted
    async def open_gate(self, at: Checkpoint, wait: Wait) -> str:
        return (await transitions.wait_for(self._task(at), wait)).id

    @adapted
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

    @adapted
    async def tally_verdicts(self, at: Checkpoint) -> Verdict:
        return overall(self._task(at).findings)

    @adapted
    async def close(self, at: Checkpoint, status: Status) -> bool:
        """True if it did not, because the person has said something that the evaluator has not seen."""
        task = self._task(at)
        async with self._workspace.record_lock(at.ref.task):
            task.require_current()
            record = await task.live.update()
            if not transitions.apply_status_edit(task, record) and await late_words.has_news(task, record):
                return True
            routines.follow(task, record)
            await transitions.publish(task, Status.SCHEDULED if status is Status.DONE and record.repeat else status)
            late_words.note_closed(task)
        self._shown_at.pop(at.ref, None)
        return False

    @adapted
    async def begin_occurrence(self, ref: TaskRef, due_at: float) -> str:
        is_ours = ref.workspace == self._workspace.id
        return await occurrences.begin(self._workspace, ref, due_at) if is_ours else "skipped: another workspace's"

    async def hang_up(self) -> None:
        """Ends the model calls that are still under way, for a worker that stops."""
        for call in self._model_calls:
            call.cancel()
        await asyncio.gather(*self._model_calls, return_exceptions=True)

    def _forget(self, call: asyncio.Task[list[str]]) -> None:
        self._model_calls.discard(call)
        if not call.cancelled():
            call.exception()  # If no attempt waits for it, the next meets the same failure for itself.

    def _task(self, at: Checkpoint) -> Task:
        task = Task(self._workspace, at)
        task.require_current()
        return task

    async def _show_progress(self, task: Task) -> None:
        """Not on every turn, for each save wakes the person's editor and sync."""
        now = time.monotonic()
        if now - self._shown_at.setdefault(task.ref, now) > _PROGRESS_SECONDS:
            self._shown_at[task.ref] = now
            await transitions.publish_progress(task)


async def _take_turn(task: Task, turn: int) -> list[str]:
    def require_running() -> None:
        if (state := task.state).checkpoint.epoch != task.at.epoch or not state.status.has_workflow:
            raise Superseded

    try:
        async with asyncio.timeout(limits.MODEL_CALL_SECONDS):
            return await so_long_as(require_running, conversation.take_turn(task, turn))
    except TimeoutError:
        raise Transient("The model did not finish its reply within an hour", "Try again.", patience=2) from None
