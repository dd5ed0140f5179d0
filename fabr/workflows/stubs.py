"""The activities as the workflow sees them: their names, types, timeouts, retries and summaries."""

from datetime import timedelta
from typing import Any

from temporalio import workflow
from temporalio.common import RetryPolicy, SearchAttributeKey
from temporalio.exceptions import ActivityError, ApplicationError, CancelledError, ChildWorkflowError, FailureError

from fabr.core import limits, wording
from fabr.core.errors import Advice, FabrError
from fabr.core.protocol import (
    NEEDS_HELP,
    OUTAGE,
    REFRESH_ACTIVITY,
    SUPERSEDED,
    Activity,
    Batch,
    Checkpoint,
    Outcome,
    PageRef,
    QuestionActivity,
    QuestionRef,
    Step,
    TaskRef,
    Wait,
    WorkflowState,
)
from fabr.core.status import Command, Status
from fabr.core.verdicts import Verdict

_DUE_AT = SearchAttributeKey.for_datetime("TemporalScheduledStartTime")
_TIMEOUT = timedelta(seconds=limits.MODEL_CALL_SECONDS)  # No activity takes longer than a model call may.
_HEARTBEAT_TIMEOUT = timedelta(seconds=3)
_ATTEMPTS = 25  # An activity gives up sooner for most causes. This bounds the rest, such as lost heartbeats.


async def load(task: TaskRef) -> WorkflowState:
    state: WorkflowState = await _local(Activity.LOAD, "Read the ledger", task, result=WorkflowState)
    return state


async def enter(at: Checkpoint) -> None:
    await _local(Activity.ENTER, f"Step {at.step.number} of {len(Step)}: {at.step}", at)


async def gather(at: Checkpoint) -> None:
    await _local(Activity.GATHER, "Gather the listing and the rules", at)


async def start_conversation(at: Checkpoint) -> int:
    return int(await _local(Activity.START_CONVERSATION, f"Brief the model to {at.step}", at))


async def take_snapshots(at: Checkpoint) -> None:
    await _slow(Activity.TAKE_SNAPSHOTS, "Fetch the remote folders", at)


async def ask_model(at: Checkpoint, turn: int) -> list[str]:
    """Returns a summary of each tool call in the model's reply."""
    return list(await _slow(Activity.ASK_MODEL, f"Model: {at.step}, turn {turn}", at, turn))


async def use_tool(at: Checkpoint, turn: int, position: int, summary: str) -> Outcome:
    """A call begins as a local activity. If it turns out to be slow, it goes on in an activity of its own."""
    outcome: Outcome = await _local(Activity.USE_TOOL, summary, at, turn, position, result=Outcome)
    if outcome.needs_activity:
        outcome = await _slow(outcome.needs_activity, summary, at, turn, position, result=Outcome)
    return outcome


async def read_batch(at: Checkpoint, batch: Batch) -> bool:
    """True if there is more to do."""
    return bool(await _slow(Activity.READ_BATCH, batch.summary, at, batch))


async def list_checks(at: Checkpoint) -> list[str]:
    """Returns a summary of each of the plan's checks."""
    return list(await _slow(Activity.LIST_CHECKS, "List the plan's checks", at))


async def run_check(at: Checkpoint, position: int, summary: str) -> None:
    await _slow(Activity.RUN_CHECK, summary, at, position)


async def ask_questions(at: Checkpoint) -> str | None:
    """Returns a gate if the definition has open questions."""
    return await _local(Activity.ASK_QUESTIONS, "Look for open questions", at) or None


async def check_requirements(at: Checkpoint) -> str | None:
    """Returns a gate if the plan needs what the machine lacks."""
    return await _local(Activity.CHECK_REQUIREMENTS, "Check what the plan requires", at) or None


async def prepare_approval(at: Checkpoint) -> bool:
    """True if the plan is approved without asking."""
    return bool(await _slow(Activity.PREPARE_APPROVAL, "Work out the held changes", at))


async def open_gate(at: Checkpoint, wait: Wait) -> str:
    return str(await _local(Activity.OPEN_GATE, f"Wait as {wait.status}", at, wait))


async def report_outage(at: Checkpoint, error: FailureError) -> float | None:
    """Returns the seconds to wait, or None if the failure is not an outage."""
    cause = _cause(error)
    if not (isinstance(cause, ApplicationError) and cause.type == OUTAGE):
        return None
    backoff = await _local(Activity.REPORT_OUTAGE, "Report the outage", at, cause.message)
    return float(cause.details[0] or backoff)


async def ask_for_help(at: Checkpoint, error: FailureError) -> str | None:
    """Returns a gate, unless the person has stopped the task meanwhile."""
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


async def commit(at: Checkpoint) -> bool:
    """False if the person has said something since the verdict, so that the work must be checked again first."""
    has_new_words = await _slow(Activity.COMMIT, "Make the plan's commit, if it has one", at)
    return not has_new_words


async def close(at: Checkpoint, status: Status) -> bool:
    """False if the person has said something since the verdict, so that the task stays open."""
    has_new_words = await _local(Activity.CLOSE, f"Close as {status}", at, status)
    return not has_new_words


async def begin_occurrence(routine: TaskRef, due_at: float) -> str | float:
    """Returns what came of it, or the seconds until the next try."""
    outcome: str | float = await _local(Activity.BEGIN_OCCURRENCE, "Begin an occurrence", routine, due_at)
    return outcome


async def refresh_page(page: PageRef, due_at: float) -> str:
    return str(await _slow(REFRESH_ACTIVITY, f"Run the script of {page.slug}", page, due_at, attempts=3))


async def ask_question(question: QuestionRef, turn: int) -> list[str]:
    """Returns a summary of each tool call in the model's reply, and none if it is the answer."""
    return list(await _slow(QuestionActivity.ASK, f"Model: turn {turn}", question, turn))


async def read_for_question(question: QuestionRef, turn: int, position: int, summary: str) -> None:
    await _slow(QuestionActivity.READ, summary, question, turn, position)


async def report_trouble(question: QuestionRef, error: FailureError) -> float:
    """Returns the seconds to wait in an outage. Any other failure ends the question, and gives 0."""
    if _is_stopped(error):
        return 0
    cause, delay = _cause(error), None
    crash = FabrError("The worker kept dying while it answered", "Run `fabr doctor`.")
    message, in_app = str(crash), crash.advice.message
    is_outage = isinstance(cause, ApplicationError) and cause.type == OUTAGE
    if isinstance(cause, ApplicationError):
        message, in_app = cause.message, wording.in_app(cause.message)
        if is_outage:
            delay = cause.details[0]
        elif cause.details:
            in_app = Advice(**cause.details[0]).message
    backoff = await _slow(QuestionActivity.REPORT_TROUBLE, "Report the trouble", question, message, in_app, is_outage)
    return float(backoff and (delay or backoff))


def due_at() -> float:
    """The scheduled time of this workflow, or now if no Schedule started it."""
    return (workflow.info().typed_search_attributes.get(_DUE_AT) or workflow.now()).timestamp()


def _is_stopped(error: FailureError) -> bool:
    cause = _cause(error)
    return isinstance(cause, CancelledError) or (isinstance(cause, ApplicationError) and cause.type == SUPERSEDED)


def _cause(error: FailureError) -> FailureError:
    """A normal activity's failure arrives wrapped, twice if it was a child's. A local one's does not."""
    while isinstance(error, ActivityError | ChildWorkflowError) and isinstance(error.cause, FailureError):
        error = error.cause
    return error


async def _local(name: Activity, summary: str, *arguments: object, result: type | None = None) -> Any:
    """Quick work, which skips the server's queue. It is retried only after a crash or while the ledger is unusable.

    Add new steps with `_slow`. In an older history, a new local activity is given another one's result, and the task
    gets stuck. With a normal activity the replay fails cleanly, and the task starts again from the ledger.
    """
    return await workflow.execute_local_activity(
        name.value,
        args=arguments,
        result_type=result,
        summary=summary,
        start_to_close_timeout=_TIMEOUT,
        retry_policy=RetryPolicy(maximum_interval=timedelta(seconds=30)),
    )


async def _slow(
    name: str, summary: str, *arguments: object, result: type | None = None, attempts: int = _ATTEMPTS
) -> Any:
    """Slow work. It sends heartbeats, so that another worker takes over soon after its own has died."""
    return await workflow.execute_activity(
        str(name),
        args=arguments,
        result_type=result,
        summary=summary,
        start_to_close_timeout=_TIMEOUT,
        heartbeat_timeout=_HEARTBEAT_TIMEOUT,
        retry_policy=RetryPolicy(maximum_interval=timedelta(seconds=60), maximum_attempts=attempts),
    )
