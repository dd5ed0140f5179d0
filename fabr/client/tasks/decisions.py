"""The person's decisions at a gate: answer, approve and reject."""

from collections.abc import Sequence

from fabr.client.tasks import views, waits
from fabr.client.tasks.guards import AtGate, at_gate, noticed, require_digest, typed
from fabr.core.errors import FabrError, Outdated
from fabr.core.memory_entry import Said
from fabr.core.status import Command, Form, Status, WaitKind
from fabr.core.text import code_span, counted
from fabr.engine.engine import Say
from fabr.records.contract import Contract
from fabr.records.definition import Definition, Question
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import (
    amendments,
    client_steering,
    own_addresses,
    person_words,
    record_edits,
    requirements,
    transitions,
    unasked_approval,
)
from fabr.tasks.task import Task
from fabr.todos import record_store
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

_REJECTED = {WaitKind.PLAN: "plan", WaitKind.REQUIREMENT: "plan", WaitKind.REVIEW: "result"}


async def answer(
    workspace: Workspace, todo: Todo, texts: Sequence[str], say: Say, gate: str | None = None, shown: Sequence[str] = ()
) -> None:
    """Answers the questions that were `shown`, or else the open ones, in order. With none left, the task goes on."""
    answers = [typed(workspace, text) for text in texts]
    if not all(text.strip() for text in answers):
        raise FabrError("An answer is empty", "If you do not mind, say so.")
    if views.is_elsewhere(workspace, todo := await noticed(workspace, todo)) and todo.status == Status.NEEDS_ANSWER:
        async with workspace.record_lock(todo.id):
            await record_store.save(workspace, todo.location, lambda record: answered(record, answers, "", shown))
        say("It is in the record. The machine that runs the task goes on once the file has reached it.")
        return
    async with at_gate(workspace, todo, Command.ANSWER, say, gate) as here:
        asked, definition = here.gate.message, (await here.task.record()).definition
        for question, text in _paired(definition.asking([asked]) if asked else definition, answers, asked, shown):
            await person_words.keep_once(here.task, Said.ANSWER, text, question.text)
        record = await here.task.live.save(lambda record: answered(record, answers, asked, shown))
        if not await record_edits.take_answers(here.task, here.gate, record, given=" ".join(answers)):
            left = record.definition.open_questions
            if not answers:
                cause = f"“{asked or left[0].text}” has no answer yet"
                raise FabrError(cause, "Give one here, or on its `Answer:` line.")
            say(f"{counted(len(left), 'question')} still open.")


def answered(record: Record, answers: list[str], asked: str, shown: Sequence[str]) -> Record:
    definition = record.definition
    if asked and not definition.asked_by(asked):
        definition = definition.asking([asked])
    for question, text in reversed(_paired(definition, answers, asked, shown)):
        definition = definition.answered(question, text)
    return record.with_section(Section.DEFINITION, definition.text)


def _paired(definition: Definition, answers: list[str], asked: str, shown: Sequence[str]) -> list[tuple[Question, str]]:
    questions = definition.asked_by(asked)
    # If the record already answers every question, the answers given here replace those.
    targets = [question for question in questions if not question.answer] or questions
    if shown:
        by_text = {question.text: question for question in questions}
        targets = [by_text[text] for text in shown if text in by_text]
    if answers and len(targets) < max(len(shown), 1):
        raise FabrError("The record's Definition no longer shows the question", "Put it back, or check its headings.")
    if len(targets) == 1 and answers:
        answers = [" ".join(answers)]
    if len(answers) > len(targets):
        cause = f"There are {counted(len(answers), 'answer')} for {counted(len(targets), 'question')}"
        raise FabrError(cause, "Put each answer in quotes.")
    return list(zip(targets, answers, strict=False))


async def approve(
    workspace: Workspace,
    todo: Todo,
    digest: str | None,
    say: Say,
    gate: str | None = None,
    addresses: Sequence[str] = (),
) -> None:
    """Approves the contract as the record now words it, or accepts a result that could not be checked.

    With a plan, it also grants one read of each of these `addresses`, which must be the person's own.
    """
    if views.status_of(workspace, todo) == Status.SCHEDULED:
        cause = "A routine has nothing to approve between its occurrences"
        raise FabrError(
            cause,
            "To approve those to come, add --standing --until DATE.",
            in_app="You can approve those to come in advance.",
        )
    async with at_gate(workspace, todo, Command.APPROVE, say, gate) as here:
        offered = await own_addresses.offered(here.task) if addresses and here.kind is WaitKind.PLAN else []
        if others := [address for address in addresses if address not in offered]:
            cause = f"{others[0]} is not among the addresses that can be granted with this approval"
            raise FabrError(cause, f"See them with `fabr show {todo.id}`.", in_app="Read the plan again.")
        if here.kind in (WaitKind.PLAN, WaitKind.MORE_PATHS, WaitKind.NEW_ASSERTIONS):
            contract = await approvable(here.task, todo, await waits.contract_at(here.task, here.gate), digest)
            if here.kind is WaitKind.PLAN:
                put_in_force(here, contract, addresses)
            else:
                await _amend(here, contract)
        else:  # No other kind of wait puts a contract in force.
            require_digest(todo, digest, waits.gate_digest(here.gate))
            here.decide("accepted the result." if here.kind.form is Form.RESULT else f"approved: {here.gate.message}")


async def approvable(task: Task, todo: Todo, contract: Contract, digest: str | None) -> Contract:
    actual = (await waits.preview_of(task, contract) or contract).digest
    if digest is None and client_steering.has_replaced(task) and not task.ledger.decisions.last_approved(task.at):
        cause = "An MCP client has had the plan made again, so it may not be the one that you read"
        raise Outdated(
            cause,
            f"Read it with `fabr show {todo.id}`, and then approve with --digest {actual}.",
            in_app="Read it again.",
        )
    require_digest(todo, digest, actual)
    return await _feasible(task, contract)


async def _feasible(task: Task, contract: Contract) -> Contract:
    if lack := await requirements.lack(task, contract):
        raise FabrError(lack.cause, "Take it out of the plan, or reject the plan.")
    return contract


def put_in_force(here: AtGate, contract: Contract, addresses: Sequence[str] = ()) -> None:
    granted = f", and granted one read each of {', '.join(map(code_span, addresses))}" if addresses else ""
    with here.task.ledger.transaction():
        own_addresses.grant(here.task, addresses)
        transitions.put_in_force(here.task, contract, f"approved the plan{granted}.", here.gate)


async def approve_in_advance(task: Task) -> None:
    """For `--yes`. A plan that waits already is approved now, on the same terms. The caller holds the task's lock."""
    unasked_approval.note_yes(task)
    gate = task.open_gate if task.state.status.is_waiting else None
    if gate and waits.kind_of(task, gate) is WaitKind.PLAN:
        await unasked_approval.give_in_advance(task, await _feasible(task, await task.proposed()))


async def _amend(here: AtGate, contract: Contract) -> None:
    task, writes = here.task, here.gate.writes
    await task.live.save(lambda record: amendments.applied(task, here.gate, record))
    allowed = [f"allowed the agent to change {', '.join(writes)} too"] if writes else []
    if reads := amendments.reads_at(task, here.gate):
        allowed.append(f"allowed the agent to read {', '.join(reads)}")
    if here.kind is WaitKind.NEW_ASSERTIONS:
        allowed.append(f"approved new assertions: {'; '.join(contract.definition.assertions)}")
    here.decide(f"{', and '.join(allowed)}.", contract=contract)


async def reject(workspace: Workspace, todo: Todo, why: str, say: Say, gate: str | None = None) -> None:
    if not (why := typed(workspace, why)).strip():
        raise FabrError("The reason is empty", "Say what should be different.")
    async with at_gate(workspace, todo, Command.REJECT, say, gate) as here:
        await person_words.keep(here.task, Said.REJECTION, why)
        here.decide(f"rejected the {_REJECTED.get(here.kind, 'request')}: {why}", why)
