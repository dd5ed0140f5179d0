"""The activities as the workflow sees them: their names, types, timeouts, retries and summaries."""

from datetime import timedelta
from typing import Any

from temporalio import workflow
from temporalio.common import RetryPolicy, SearchAttributeKey
from temporalio.exceptions import ActivityError, ApplicationError, CancelledError, FailureError

from fabr.core import limits
from fabr.core.errors import Advice, FabrError
from fabr.core.protocol import (
    NEEDS_HELP,
    REFRESH_ACTIVITY,
    SUPERSEDED,
    Activity,
    Checkpoint,
    Outcome,
    PageRef,
    Step,
    TaskRef,
    Wait,
    WorkflowState,
)
from fabr.core.status import Command, Status
from fabr.core.verdicts import Verdict

_DUE_AT = SearchAttributeKey.for_datetime("TemporalScheduledStartTime")
_LOCAL_TIMEOUT = timedelta(hours=1)
_LOCAL_RETRIES = RetryPolicy(maximum_interval=timedelta(seconds=30))
_HEARTBEAT_TIMEOUT = timedelta(seconds=3)
# The activity gives up sooner for most causes. This bounds those that it cannot see, such as crashes.
_RETRIES = RetryPolicy(maximum_interval=timedelta(seconds=60), maximum_attempts=25)


async def load(task: TaskRef) -> WorkflowState:
    standing: WorkflowState = await _local(Activity.LOAD, "Read the ledger", task, result=WorkflowState)
    return standing


async def enter(at: Checkpoint) -> None:
    await _local(Activity.ENTER, f"Step {at.step.number} of {len(Step)}: {at.step}", at)


async def gather(at: Checkpoint) -> None:
    await _local(Activity.GATHER, "Gather the listing and the rules", at)


async def start_conversation(at: Checkpoint) -> int:
    return int(await _local(Activity.START_CONVERSATION, f"Brief the model to {at.step}", at))


async def take_snapshots(at: Checkpoint) -> None:
    await workflow.execute_activity(
        Activity.TAKE_SNAPSHOTS.value,
        at,
        summary="Fetch the remote folders",
        start_to_close_timeout=_LOCAL_TIMEOUT,
        heartbeat_timeout=_HEARTBEAT_TIMEOUT,
        retry_policy=_RETRIES,
    )


async def ask_model(at: Checkpoint, turn: int) -> list[str]:
    summaries: list[str] = await workflow.execute_activity(
        Activity.ASK_MODEL.value,
        args=[at, turn],
        summary=f"Model: {at.step}, turn {turn}",
        start_to_close_timeout=timedelta(seconds=limits.MODEL_CALL_SECONDS),
        heartbeat_timeout=_HEARTBEAT_TIMEOUT,
        retry_policy=_RETRIES,
    )
    return summaries


async def use_tool(at: Checkpoint, turn: int, position: int, summary: str) -> Outcome:
    outcome: Outcome = await _local(Activity.USE_TOOL, summary, at, turn, position, result=Outcome)
    return outcome


async def ask_questions(at: Checkpoint) -> str | None:
    """A gate, if the definition has open questions."""
    return await _local(Activity.ASK_QUESTIONS, "Look for open questions", at) or None


async def check_requirements(at: Checkpoint) -> str | None:
    """A gate, if the plan needs what the machine lacks."""
    return await _local(Activity.CHECK_REQUIREMENTS, "Check what the plan requires", at) or None


async def open_gate(at: Checkpoint, wait: Wait) -> str:
    return str(await _local(Activity.OPEN_GATE, f"Wait as {wait.status}", at, wait))


async def ask_for_help(at: Checkpoint, error: FailureError) -> str | None:
    """A gate, unless the person has stopped the task meanwhile."""
    if _is_stopped(error):
        return None
    cause = _cause(error)
    if isinstance(cause, ApplicationError) and cause.type == NEEDS_HELP:
        message, advice = cause.message, Advice(**cause.details[0]) if cause.details else None
    else:
        crash = FabrError(f"The worker kept dying in the {at.step} step", "Run `fabr doctor`.").for_waiting_task()
        message, advice = str(crash), crash.advice
    try:
        return await open_gate(at, Wait(Status.NEEDS_HELP, workflow.uuid4().hex, message, advice))
    except FailureError as second:
        if _is_stopped(second):
            return None
        raise


async def take_decision(at: Checkpoint, gate: str) -> Command | None:
    command = await _local(Activity.TAKE_DECISION, "Look for the person's decision", at, gate)
    return Command(command) if command else None


async def tally(at: Checkpoint) -> Verdict:
    return Verdict(await _local(Activity.TALLY, "Tally the verdicts", at))


async def close(at: Checkpoint, status: Status) -> bool:
    """False if the person has said something since the verdict, so that the task stays open."""
    has_new_words = await _local(Activity.CLOSE, f"Close as {status}", at, status)
    return not has_new_words


async def begin_occurrence(routine: TaskRef, due_at: float) -> str:
    return str(await _local(Activity.BEGIN_OCCURRENCE, "Begin an occurrence", routine, due_at))


async def refresh_page(page: PageRef, due_at: float) -> str:
    """It is tried again only if its worker dies."""
    outcome: str = await workflow.execute_activity(
        REFRESH_ACTIVITY,
        args=[page, due_at],
        summary=f"Run the script of {page.slug}",
        start_to_close_timeout=_LOCAL_TIMEOUT,
        heartbeat_timeout=_HEARTBEAT_TIMEOUT,
        retry_policy=RetryPolicy(maximum_attempts=3),
    )
    return outcome


def due_at() -> float:
    """The time for which a Schedule started this workflow."""
    return (workflow.info().typed_search_attributes.get(_DUE_AT) or workflow.now()).timestamp()


def _is_stopped(error: FailureError) -> bool:
    cause = _cause(error)
    return isinstance(cause, CancelledError) or (isinstance(cause, ApplicationError) and cause.type == SUPERSEDED)


def _cause(error: FailureError) -> FailureError:
    """A normal activity's failure arrives wrapped, and a local one's does not."""
    return error.cause if isinstance(error, ActivityError) and isinstance(error.cause, FailureError) else error


async def _local(name: Activity, summary: str, *arguments: object, result: type | None = None) -> Any:
    """Local activities skip the server's queue. They can run again after a crash, and all are safe to."""
    return await workflow.execute_local_activity(
        name.value,
        args=arguments,
        result_type=result,
        summary=summary,
        start_to_close_timeout=_LOCAL_TIMEOUT,
        retry_policy=_LOCAL_RETRIES,
    )
