"""Approving a routine's occurrences in advance, granting them a reading call, and taking that back."""

from datetime import date

from fabr.client.tasks import decisions, views
from fabr.client.tasks.guards import allowed, at_gate, noticed, require_open, tidy, with_engine
from fabr.core.errors import FabrError
from fabr.core.grants import Grant, Request
from fabr.core.status import Command, Status, WaitKind
from fabr.core.text import code_span, dollars, some_paths
from fabr.engine.engine import Say
from fabr.ledger.events import EventKind
from fabr.ledger.routines import StandingApproval
from fabr.records.contract import Contract
from fabr.records.record import Record
from fabr.tasks import routines, transitions
from fabr.tasks.arrivals import handover
from fabr.tasks.task import Task, routine_of
from fabr.todos.catalog import Todo
from fabr.workspace.person import person
from fabr.workspace.workspace import Workspace


async def approve(
    workspace: Workspace, todo: Todo, until: date, digest: str | None, say: Say, gate: str | None = None
) -> None:
    """`todo` is the routine, or one of its occurrences. If it waits for approval itself, it gets that too."""
    if until < date.today():
        raise FabrError(f"{until} has passed", "Give the last day on which an occurrence may start unasked.")
    todo = await noticed(workspace, todo, typing=False)
    require_open(workspace, todo, gate)
    allowed(workspace, todo, Command.APPROVE)
    if views.status_of(workspace, todo) == Status.SCHEDULED:
        async with with_engine(workspace, todo, say):
            routine = views.delegated(workspace, todo)
            contract = await decisions.approvable(routine, todo, await routine.proposed(), digest)
            _store(routine, await routine.record(), contract, until, say)
            await transitions.publish(routine)
        return
    async with at_gate(workspace, todo, Command.APPROVE, say, gate) as here:
        if here.kind is not WaitKind.PLAN:
            raise FabrError(
                "Only a plan can have a standing approval", "Leave out --standing.", in_app="Decide this one alone."
            )
        routine = routine_of(here.task)
        contract = await decisions.approvable(here.task, todo, await here.task.proposed(), digest)
        record = await routine.record()
        with workspace.ledger.transaction():
            _store(routine, record, contract, until, say)
            decisions.put_in_force(here, contract)
        if routine is not here.task:
            await transitions.publish(routine, even_without_record=True)


def add_calls(task: Task, grants: list[Grant]) -> None:
    """Lets each occurrence of the task's routine make these calls once. Call it in the transaction that grants them."""
    routine = routine_of(task)
    if not (standing := task.ledger.routines.standing(routine.ref)):
        raise FabrError("Only a routine with a standing approval can keep a grant", "Grant it for this time alone.")
    if not grants or not all(grant.reading for grant in grants):
        cause = "Only a call that Fabr knows to only read, with no file or bank value, can be granted for each time"
        raise FabrError(cause, "Grant it for this time alone.")
    for grant in grants:
        task.ledger.routines.add_call(routine.ref, grant.request, grant.most_hits, person())
        story = f"granted {_named(grant.request)} once in each occurrence, until {standing.until}."
        routine.tell(EventKind.STORY, f"{person()} {story}")


async def revoke(workspace: Workspace, todo: Todo, call: str | None = None) -> None:
    """Ends the standing approval, or only the call that has this id. An occurrence that has begun goes on."""
    routine = routine_of(views.delegated(workspace, todo))
    async with workspace.record_lock(routine.ref.task):
        if not workspace.ledger.routines.standing(routine.ref):
            raise FabrError("The task has no standing approval", f"See `fabr show {routine.ref.task}`.")
        with workspace.ledger.transaction():
            if call is None:
                workspace.ledger.routines.revoke(routine.ref)
                transitions.decide(routine, Command.REVOKE, "revoked the standing approval.")
            else:
                _revoke_call(routine, call)
        await transitions.publish(routine, even_without_record=True)
    await tidy(workspace, todo)


def _revoke_call(routine: Task, call_id: str) -> None:
    requests = {call.id: call.request for call in routine.ledger.routines.standing_calls(routine.ref)}
    if call_id not in requests:
        raise FabrError("The routine has no such call", f"See its calls with `fabr show {routine.ref.task}`.")
    routine.ledger.routines.revoke_call(routine.ref, call_id)
    transitions.decide(routine, Command.REVOKE, f"revoked the grant of {_named(requests[call_id])}.")


def _named(request: Request) -> str:
    return f"{request.tool} {code_span(request.arguments)}"


def _store(routine: Task, record: Record, contract: Contract, until: date, say: Say) -> None:
    state = routine.state
    if not (record.repeat or record.when) or not state.status.is_managed:
        raise FabrError("Only a task that repeats can have a standing approval", "Give it a `repeat:` or `when:`.")
    if contract.is_changed_in(record) or contract.folder != state.location.parent:
        cause = f"This occurrence's plan or definition differs from that of its routine, {state.location}"
        raise FabrError(
            cause,
            f"Approve it alone, and the routine with `fabr approve {routine.ref.task} --standing`.",
            in_app="Approve it alone, and the routine on its own sheet.",
        )
    budget = state.budget if contract.plan.budget is None else contract.plan.budget
    with routine.ledger.transaction():
        routines.follow(routine, record)
        approval = StandingApproval(contract, routines.wording(routine, record), budget, until, person())
        routine.ledger.routines.stand(routine.at, approval)
        terms = f"the plan may run unasked until {until}, for up to {dollars(budget)} each time"
        routine.tell(EventKind.STORY, f"{person()} gave a standing approval: {terms}.")
    named = sorted(set(handover.given_to(routine) or []) & set(contract.plan.writes))
    if record.when and named and record.when.text not in contract.plan.writes:
        fix = "Put a pattern in its place, and approve again."
        say(f"`Writes:` names {some_paths(named)}, so an occurrence may have to ask for other files. {fix}")
