"""A task, from todo to checked result: the nine steps."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from temporalio import workflow
from temporalio.exceptions import FailureError

with workflow.unsafe.imports_passed_through():
    from fabr.core import limits
    from fabr.core.protocol import DECISION_SIGNAL, TASK_WORKFLOW, Checkpoint, Outcome, Step, TaskRef, Wait
    from fabr.core.status import Command, Status
    from fabr.core.verdicts import Verdict
    from fabr.workflows import stubs
    from fabr.workflows.batch import run_children

# A run with more events than this starts over from the ledger, which keeps replay short.
_HISTORY_EVENTS = 1_000


@workflow.defn(name=TASK_WORKFLOW)
class TaskWorkflow:
    """Every run starts from the ledger's checkpoint, and every step can be entered twice.

    So a first run, a resume, a continue-as-new and a start after Temporal lost its data are all the same.
    """

    at: Checkpoint

    def __init__(self) -> None:
        self.signals = 0

    @workflow.signal(name=DECISION_SIGNAL)
    def decide(self, summary: str) -> None:
        """A signal only says to look in the ledger. So one that is forged, stale or repeated does nothing."""
        self.signals += 1

    @workflow.run
    async def run(self, task: TaskRef) -> str:
        heard = self.signals  # Counted before reading the ledger, so that a signal during the read is not lost.
        state = await stubs.load(task)
        if state.status.may_run_activities:
            self.at = state.checkpoint
            await _first_of(self.work(state.help_gate), self.stopped_by_person(heard))
            heard = self.signals
            state = await stubs.load(task)
        if state.status is Status.PAUSED:
            workflow.set_current_details("Paused")
            await self.signal_after(heard)
        if state.status.has_workflow or self.signals > heard:  # The person has resumed it, or started it afresh.
            workflow.continue_as_new(task)
        return state.status

    async def work(self, help_gate: str | None) -> None:
        """Takes step after step. Whatever goes wrong in one is waited out or waits for the person."""
        while True:
            try:
                if help_gate:
                    await self.decision_at(help_gate)
                    help_gate = None
                while next_step := await self.take_step():
                    self.at = next_step
                    await stubs.enter(next_step)
                    self.start_over_if_long()
                return
            except FailureError as error:
                if seconds := await stubs.report_outage(self.at, error):
                    await self.back_off(seconds)
                    continue
                help_gate = await stubs.ask_for_help(self.at, error)
                if not help_gate:
                    return

    async def take_step(self) -> Checkpoint | None:
        at = self.at
        workflow.set_current_details(f"Step {at.step.number} of {len(Step)}: **{at.step}**")
        match at.step:
            case Step.GATHER:
                await stubs.gather(at)
                return at.then(Step.DEFINE)
            case Step.DEFINE:
                await self.converse()
                return at.then(Step.CLARIFY)
            case Step.CLARIFY:
                if questions := await stubs.ask_questions(at):
                    await self.decision_at(questions)
                return at.then(Step.PLAN)
            case Step.PLAN:
                await self.converse()
                return at.then(Step.CHECK)
            case Step.CHECK:
                if lack := await stubs.check_requirements(at):
                    rejected = await self.decision_at(lack) is Command.REJECT
                    return at.then(Step.PLAN if rejected else Step.CHECK)
                return at.then(Step.APPROVE)
            case Step.APPROVE:
                approved = await stubs.prepare_approval(at) or await self.ask(Status.NEEDS_APPROVAL) is Command.APPROVE
                return at.then(Step.EXECUTE if approved else Step.PLAN)
            case Step.EXECUTE:
                await self.converse()
                return at.then(Step.EVALUATE)
            case Step.EVALUATE:
                for position, summary in enumerate(await stubs.list_checks(at)):
                    await stubs.run_check(at, position, summary)
                await self.converse()
                return at.then(Step.CLOSE)
            case Step.CLOSE:
                return await self.close()

    async def close(self) -> Checkpoint | None:
        verdict = await stubs.tally(self.at)
        if verdict is Verdict.FAIL and self.at.repairs < limits.REPAIRS:
            return self.at.repair()
        if verdict is Verdict.UNKNOWN and await self.ask(Status.NEEDS_REVIEW) is Command.REJECT:
            return self.at.then(Step.EXECUTE)
        if verdict is not Verdict.FAIL and not await stubs.commit(self.at):
            return self.at.then(Step.EVALUATE)
        if await stubs.close(self.at, Status.FAILED if verdict is Verdict.FAIL else Status.DONE):
            return None
        return self.at.then(Step.EVALUATE)

    async def converse(self) -> None:
        """The tool loop. The calls behind the one that ends the step are held for the next."""
        while not (turn := await stubs.start_conversation(self.at)):  # No turn yet: remote folders come first.
            await stubs.take_snapshots(self.at)
        while True:
            for position, summary in enumerate(await stubs.ask_model(self.at, turn)):
                if not summary:  # An earlier step made this call.
                    continue
                if (await self.use_tool(turn, position, summary)).ends_step:
                    return
            turn += 1
            self.start_over_if_long()

    async def use_tool(self, turn: int, position: int, summary: str) -> Outcome:
        """A call that needs the person, or child workflows, is made again after them."""
        while True:
            outcome = await stubs.use_tool(self.at, turn, position, summary)
            if outcome.gate:
                await self.decision_at(outcome.gate)
            elif outcome.batches:
                await run_children(self.at, outcome.batches)
                self.start_over_if_long()
            else:
                return outcome

    async def ask(self, status: Status) -> Command:
        return await self.decision_at(await stubs.open_gate(self.at, Wait(status)))

    async def decision_at(self, gate: str) -> Command:
        """Waits for as long as the person takes."""
        while True:
            heard = self.signals
            if command := await stubs.take_decision(self.at, gate):
                return command
            await self.signal_after(heard)
            self.start_over_if_long()

    async def stopped_by_person(self, heard: int) -> None:
        while True:
            await self.signal_after(heard)
            heard = self.signals
            state = await stubs.load(self.at.ref)
            if state.checkpoint.epoch != self.at.epoch or not state.status.may_run_activities:
                return

    async def back_off(self, seconds: float) -> None:
        """A `resume` ends the wait early."""
        heard = self.signals
        with suppress(TimeoutError):
            await workflow.wait_condition(
                lambda: self.signals > heard, timeout=seconds, timeout_summary="Wait for the outage to end"
            )
        self.start_over_if_long()

    async def signal_after(self, heard: int) -> None:
        await workflow.wait_condition(lambda: self.signals > heard)

    def start_over_if_long(self) -> None:
        """`continue_as_new` raises an exception, so this does not return if the history is long."""
        info = workflow.info()
        if info.get_current_history_length() > _HISTORY_EVENTS or info.is_continue_as_new_suggested():
            workflow.continue_as_new(self.at.ref)


async def _first_of(*coroutines: Coroutine[Any, Any, None]) -> None:
    tasks = [asyncio.create_task(coroutine) for coroutine in coroutines]
    finished, unfinished = await workflow.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in unfinished:
        task.cancel()
    for task in finished:
        task.result()
