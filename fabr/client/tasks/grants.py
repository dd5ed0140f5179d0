"""The person's decisions on changes and outside calls: grant, deny and reconcile."""

from collections.abc import Collection

from fabr.client.tasks import standing_approvals, waits
from fabr.client.tasks.guards import AtGate, at_gate, require_digest, typed
from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.grants import GrantState
from fabr.core.memory_entry import Said
from fabr.core.status import Command
from fabr.core.text import counted
from fabr.engine.engine import Say
from fabr.tasks import person_words, transitions
from fabr.tasks.task import routine_of
from fabr.todos.catalog import Todo
from fabr.workspace.person import person
from fabr.workspace.workspace import Workspace


async def grant(
    workspace: Workspace,
    todo: Todo,
    digest: str | None,
    say: Say,
    gate: str | None = None,
    only: Collection[int] = (),
    hits: int | None = None,
    each_time: bool = False,
) -> None:
    """`only` lists the calls to grant, numbered from 1, and the others are denied. If it is empty, all are granted.

    `hits` replaces the number that each search asked for. `each_time` grants the calls to later occurrences too.
    """
    async with at_gate(workspace, todo, Command.GRANT, say, gate) as here:
        require_digest(todo, digest, waits.gate_digest(here.gate))
        numbers = range(1, max(len(workspace.ledger.grants.at_gate(here.gate.id)), 1) + 1)
        if not set(only) <= set(numbers):
            raise FabrError(f"There is no such call among the {len(numbers)}", f"See them with `fabr show {todo.id}`.")
        granted = only or numbers
        with workspace.ledger.transaction():
            if hits is not None:
                _set_hits(here, hits)
            if each_time:
                calls = workspace.ledger.grants.at_gate(here.gate.id)
                standing_approvals.add_calls(here.task, [call for n, call in enumerate(calls, 1) if n in granted])
            _decide(here, granted, "")
        if each_time and (routine := routine_of(here.task)) is not here.task:
            await transitions.publish(routine, even_without_record=True)


async def deny(workspace: Workspace, todo: Todo, why: str, say: Say, gate: str | None = None) -> None:
    why = typed(workspace, why).strip()
    async with at_gate(workspace, todo, Command.DENY, say, gate) as here:
        await person_words.keep(here.task, Said.REJECTION, why)
        _decide(here, (), why)


async def reconcile(
    workspace: Workspace, todo: Todo, happened: bool, note: str, say: Say, gate: str | None = None
) -> None:
    note, grants = typed(workspace, note).strip(), workspace.ledger.grants
    async with at_gate(workspace, todo, Command.RECONCILE, say, gate) as here:
        unknown = [grant for grant in grants.of_task(here.task.ref) if grant.state is GrantState.UNKNOWN][-1]
        await person_words.keep(here.task, Said.HINT, note)
        with workspace.ledger.transaction():
            grants.decide(unknown, GrantState.HAPPENED if happened else GrantState.NOT_HAPPENED, unknown.who, note)
            outcome = "happened" if happened else "did not happen"
            here.decide(f"said that the {unknown.request.tool} call {outcome}.", note)


def _set_hits(here: AtGate, hits: int) -> None:
    grants = here.task.ledger.grants
    searches = [call for call in grants.at_gate(here.gate.id) if call.most_hits is not None]
    if not 0 <= hits <= limits.HITS:
        raise FabrError(f"A grant cannot cover {hits} hits", f"Give a number from 0 to {limits.HITS}.")
    if hits and not searches:
        raise FabrError(
            "No search whose hits can be granted is waiting", "Leave out --hits.", in_app="Leave the hits as asked."
        )
    for search in searches:
        grants.set_most_hits(search, hits)


def _decide(here: AtGate, granted: Collection[int], why: str) -> None:
    ledger = here.task.ledger
    calls = ledger.grants.at_gate(here.gate.id)
    verb = "granted" if granted else "denied"
    if why:
        verb += f" ({why})"
    if 0 < len(set(granted)) < len(calls):
        verb += f" {len(set(granted))} of"
    story = f"{verb} {counted(len(calls), 'outside call')}." if calls else f"{verb}: {here.gate.message}"
    with ledger.transaction():
        for number, call in enumerate(calls, 1):
            ledger.grants.decide(call, GrantState.GRANTED if number in granted else GrantState.DENIED, person(), why)
        here.decide(story, why)
