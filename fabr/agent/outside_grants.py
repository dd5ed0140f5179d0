"""The one mechanism for outside acts: ask for a grant, use it once, and leave an unknown outcome to the person."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from datetime import datetime

from fabr.connectors.connector import Declined, Reply, Unknown
from fabr.core.errors import FabrError, Superseded
from fabr.core.grants import Grant, GrantState, Request
from fabr.core.protocol import Wait
from fabr.core.status import Status
from fabr.core.text import counted, printable, shorten
from fabr.ledger.gates import Gate
from fabr.system.locks import locked
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.workspace import secrets

_LOOK_BACK_SECONDS = 20

_attempts: set[asyncio.Task[None]] = set()


def grant_for(task: Task, call: str, request: Request | None) -> Grant | None:
    """Once a grant has been used, it is the call's, whatever has changed since."""
    grants = task.ledger.grants.for_call(call)
    used = [grant for grant in grants if grant.sent_at]
    return next(iter(used or [grant for grant in grants if grant.request == request]), None)


def decided_for(task: Task, call: str) -> Grant | None:
    grants = task.ledger.grants.for_call(call)
    return next((grant for grant in reversed(grants) if not grant.state.pending), None)


async def ask(task: Task, requests: Mapping[str, Request], diff: str = "") -> Gate:
    """One gate for the calls of a turn, by their ids. `diff` is shown with them, and is not kept in the record."""
    earlier = task.ledger.grants.sent_by(task.ref)
    lines = [
        f"({number}) " * (len(requests) > 1)
        + str(request)
        + f" (This task has sent the same before: {earlier.get(request)}.)" * (request in earlier)
        for number, request in enumerate(requests.values(), 1)
    ]
    call, request = next(iter(requests.items()))
    wait = Wait(
        Status.NEEDS_GRANT, f"{call}/{request.digest}", f"{counted(len(requests), 'outside call')}: {' '.join(lines)}"
    )
    with task.ledger.transaction():
        task.require_current()
        gate = task.ledger.gates.open(task.at, wait, diff=diff)
        for call, request in requests.items():
            task.ledger.grants.ask(task.at, call, request, gate.id)
    return await transitions.wait_for(task, wait)


async def carry_out(task: Task, grant: Grant, send: Callable[[], Awaitable[Reply]]) -> Grant:
    """An attempt that has begun is seen through, even if the task is stopped, so that its outcome is known."""
    attempt = asyncio.create_task(_attempt(task, grant, send))
    _attempts.add(attempt)
    attempt.add_done_callback(_attempts.discard)
    await asyncio.shield(attempt)
    return grant_for(task, grant.call, grant.request) or grant


async def wait_for_outcome(task: Task, grant: Grant) -> Grant:
    """Of a grant that another attempt is sending, or was sending when its worker died."""

    async def never() -> Reply:
        raise AssertionError("a grant is used once")

    return await carry_out(task, grant, never)


async def reconcile(task: Task, grant: Grant, look_back: Callable[[datetime], Awaitable[str]]) -> Gate:
    wait, told = Wait(Status.NEEDS_RECONCILE, f"{grant.call}/{grant.seq}"), ""
    if not task.ledger.gates.find(task.at, wait):
        with suppress(Declined, Unknown, FabrError, TimeoutError):
            async with asyncio.timeout(_LOOK_BACK_SECONDS):
                told = await look_back(datetime.fromtimestamp(grant.sent_at or 0).astimezone())
    evidence = f" The service says: {shorten(task.mask(told), 1_500)}" * bool(told)
    message = f"It is unknown whether this happened: {grant.request}. {grant.reply}{evidence}"
    return await transitions.wait_for(task, Wait(wait.status, wait.key, message))


async def _attempt(task: Task, grant: Grant, send: Callable[[], Awaitable[Reply]]) -> None:
    """Whoever gets the lock and finds `sending` knows that the sender is dead."""
    grants = task.ledger.grants
    async with locked(task.workspace.home.lock(f"{task.ref.key}.sending"), poll_seconds=0.05):
        with task.ledger.transaction():
            task.require_current()
            is_first = grants.use(grant)
        if not is_first:
            grants.settle(grant, GrantState.UNKNOWN, "The worker stopped while it was being sent.")
            return
        file = None
        try:
            reply = await send()
            state, text = GrantState.DONE, reply.text
            file = await task.workspace.home.blobs.keep(reply.file) if reply.file is not None else None
        except Declined as error:
            state, text = GrantState.REFUSED, str(error)
        except Unknown as error:
            state, text = GrantState.UNKNOWN, str(error)
        except Exception as error:  # Its words could hold a key, and it may have come after the service acted.
            state, text = GrantState.UNKNOWN, f"Fabr met a fault of its own ({type(error).__name__})."
        task.workspace.home.reserve.release_if_needed()
        grants.settle(grant, state, secrets.mask_of(task.workspace.home)(printable(text)), file)
    await _show_late_outcome(task)


async def _show_late_outcome(task: Task) -> None:
    """A task that was stopped during the call takes no further step that would bring its record up to date."""
    with suppress(FabrError, OSError, Superseded):
        if not task.state.status.has_workflow:
            await transitions.publish(Task.current(task.workspace, task.ref), even_without_record=True)
