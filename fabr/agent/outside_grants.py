"""The one mechanism for outside acts: ask for a grant, use it once, and leave an unknown outcome to the person."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import NoReturn

from fabr.agent import budget
from fabr.agent.interruptions import wait_for_person
from fabr.agent.tools.base import Call
from fabr.connectors.connector import Cost, Declined, Reply, Unknown
from fabr.core.errors import FabrError, Superseded
from fabr.core.grants import Grant, GrantState, Reading, Request, about_hits, spelled_out
from fabr.core.protocol import Activity, Wait
from fabr.core.status import Status
from fabr.core.text import counted, printable, shorten
from fabr.system.locks import locked
from fabr.tasks import transitions, wider_grants
from fabr.tasks.task import Task
from fabr.workspace import secrets

_LOOK_BACK_SECONDS = 20

_attempts: set[asyncio.Task[None]] = set()


@dataclass(frozen=True)
class Prepared:
    """An outside act that is ready to be sent."""

    request: Request
    send: Callable[[], Awaitable[Reply]]
    diff: str = ""  # Shown with the request, and not kept in the record.
    cost: Cost | None = None
    reading: Reading | None = None


async def send_once(
    call: Call,
    prepare: Callable[[], Awaitable[Prepared]],
    later_requests: Callable[[], Awaitable[dict[str, Prepared]]] | None = None,
    look_back: Callable[[datetime], Awaitable[str]] | None = None,
) -> Grant:
    """Asks for a grant, uses it, and returns it with its outcome. The call is interrupted while the person decides.

    `later_requests` are asked for at the same gate. `look_back` asks the service about a call whose outcome is unknown.
    """
    task, prepared = call.task, None
    if not (grant := answered(call, None)):
        prepared = await prepare()
        if not (grant := answered(call, prepared.request) or _covered(call, prepared)):
            together = {call.id: prepared} | (await later_requests() if later_requests else {})
            requests = {call_id: one.request for call_id, one in together.items()}
            readings = {call_id: one.reading for call_id, one in together.items() if one.reading}
            await ask(task, requests, prepared.diff, readings)
    if grant.state in (GrantState.GRANTED, GrantState.SENDING):
        call.require_activity(Activity.CALL_SERVICE)
        # An attempt is seen through even if the task is stopped, so that its outcome is known.
        attempt = asyncio.create_task(_attempt(task, grant, prepared))
        _attempts.add(attempt)
        attempt.add_done_callback(_attempts.discard)
        await asyncio.shield(attempt)
        grant = answered(call, grant.request) or grant
    if grant.state is GrantState.UNKNOWN:
        await _ask_what_happened(call, grant, look_back)
    return grant


def answered(call: Call, request: Request | None) -> Grant | None:
    """The call's grant for this request, once the person has decided. A used grant counts whatever the request."""
    grants = [grant for grant in call.task.ledger.grants.for_call(call.id) if grant.state is not GrantState.ASKED]
    used = [grant for grant in grants if grant.sent_at]
    return next(iter(used or [grant for grant in grants if grant.request == request]), None)


def _covered(call: Call, prepared: Prepared) -> Grant | None:
    """Gives the call a grant of its own, out of a wider one that the person gave earlier."""
    task, request = call.task, prepared.request
    with task.ledger.transaction():
        task.require_current()
        if cover := wider_grants.cover_for(task, request, prepared.reading):
            call.require_activity(Activity.CALL_SERVICE)  # So that it is stored only when it is about to be sent.
            task.ledger.grants.add_covered(task.at, call.id, request, cover)
        return answered(call, request)


def settled_for(call: Call) -> Grant | None:
    grants = call.task.ledger.grants.for_call(call.id)
    return next((grant for grant in reversed(grants) if not grant.state.pending), None)


async def ask(
    task: Task, requests: Mapping[str, Request], diff: str = "", readings: Mapping[str, Reading] | None = None
) -> NoReturn:
    """Opens one gate for these requests, which are keyed by call id, and interrupts the call."""
    earlier, lines = task.ledger.grants.sent_by(task.ref), []
    readings = readings or {}
    for number, (call, request) in enumerate(requests.items(), 1):
        lines.append(f"({number}) {request}" if len(requests) > 1 else str(request))
        if call in readings and (hits := about_hits(readings[call].most_hits)):
            lines.append(f"({hits})")
        if request in earlier:
            lines.append(f"(This task has sent the same before: {earlier[request]}.)")
    call, request = next(iter(requests.items()))
    message = f"{counted(len(requests), 'outside call')}: {' '.join(lines)}"
    wait = Wait(Status.NEEDS_GRANT, f"{call}/{request.digest}", message)
    with task.ledger.transaction():
        task.require_current()
        gate = task.ledger.gates.open(task.at, wait, diff=diff)
        for call, request in requests.items():
            task.ledger.grants.ask(task.at, call, request, gate.id, readings.get(call))
    await wait_for_person(task, wait)


async def _ask_what_happened(
    call: Call, grant: Grant, look_back: Callable[[datetime], Awaitable[str]] | None
) -> NoReturn:
    task, wait = call.task, Wait(Status.NEEDS_RECONCILE, f"{grant.call}/{grant.seq}")
    request = grant.request
    sent = f"{request.tool} to {request.destination}. {request.effect}\n{spelled_out(request.arguments)}"
    message = f"It is unknown whether this happened: {sent.rstrip()}\n{grant.reply}"
    if look_back and not task.ledger.gates.find(task.at, wait):
        call.require_activity(Activity.CALL_SERVICE)
        with suppress(Declined, Unknown, FabrError, TimeoutError):
            async with asyncio.timeout(_LOOK_BACK_SECONDS):
                if told := await look_back(datetime.fromtimestamp(grant.sent_at or 0).astimezone()):
                    message += f" The service says: {shorten(task.mask(told), 1_500)}"
    await wait_for_person(task, replace(wait, message=message))


async def _attempt(task: Task, grant: Grant, prepared: Prepared | None) -> None:
    """A sender holds the lock until it has stored the outcome. So if the grant is still `sending`, its sender died."""
    grants = task.ledger.grants
    lock = locked(task.workspace.home.lock(f"{task.ref.key}.sending"), poll_seconds=0.05)
    async with lock, _paid_for(task, prepared.cost if prepared else None) as pay:
        with task.ledger.transaction():
            task.require_current()
            # A pause or a lack of money can leave a covered call unsent, and the person may revoke it meanwhile.
            if grant.state is GrantState.GRANTED and not wider_grants.still_holds(task, grant):
                grants.decide(grant, GrantState.DENIED, grant.who, "the wider grant has ended")
            is_first = grants.use(grant)
        if not is_first:
            grants.settle(grant, GrantState.UNKNOWN, "The worker stopped while it was being sent.")
            return
        assert prepared, "a call is always prepared while its grant is unused"
        file, hits = None, tuple[str, ...]()
        try:
            reply = await prepared.send()
            state, text, hits = GrantState.DONE, reply.text, reply.hits
            pay(reply.usd)
            file = await task.workspace.home.blobs.keep(reply.file) if reply.file is not None else None
        except Declined as error:
            state, text = GrantState.REFUSED, str(error)
            pay(error.usd)
        except Unknown as error:
            state, text = GrantState.UNKNOWN, str(error)
        except Exception as error:  # Its message could hold a key, and the service may already have acted.
            state, text = GrantState.UNKNOWN, f"Fabr hit an internal error ({type(error).__name__})."
        task.workspace.home.reserve.release_if_needed()
        mask = secrets.mask_of(task.workspace.home)
        grants.settle(grant, state, mask(printable(text)), file, [hit for hit in hits if mask(hit) == hit])
    await _show_late_outcome(task)


@asynccontextmanager
async def _paid_for(task: Task, cost: Cost | None) -> AsyncIterator[Callable[[float], None]]:
    """Sets the money aside first, so that a task which is short of it stops with its grant unused."""
    if not cost:
        yield lambda _: None
        return
    reservation = await budget.reserve(task, cost.price, cost.input_tokens, cost.room, cost.room, fee=cost.fee)
    pay = partial(task.ledger.spend.settle, reservation.number)
    try:
        yield pay
    finally:
        pay(0)  # Only the first payment counts.


async def _show_late_outcome(task: Task) -> None:
    """A task that was stopped during the call takes no further step that would bring its record up to date."""
    with suppress(FabrError, OSError, Superseded):
        if not task.state.status.has_workflow:
            await transitions.publish(Task.current(task.workspace, task.ref), even_without_record=True)
