"""An MCP client's reply to a task. Its words never reach work that goes on under an earlier approval."""

from fabr.client.tasks import decisions, todos, views, waits
from fabr.client.tasks.guards import allowed, start_engine, tidy
from fabr.core import clients
from fabr.core.errors import FabrError
from fabr.core.grants import GrantState
from fabr.core.status import Command, Status, WaitKind
from fabr.engine.engine import Say
from fabr.ledger.gates import Gate
from fabr.records.record import Record
from fabr.tasks import client_steering, record_edits, rounds, ticks, transitions
from fabr.tasks.task import Task
from fabr.todos.catalog import Todo
from fabr.workspace.person import acting_client
from fabr.workspace.workspace import Workspace


async def reply(workspace: Workspace, todo: Todo, words: str, say: Say) -> None:
    if not views.task_of(workspace, todo) or workspace.is_other(todo.machine):
        raise FabrError("This todo was not run here, so there is nothing to reply to", "Add a new todo, and run that.")
    await start_engine(workspace, say)
    async with workspace.record_lock(todo.id):  # A task cannot close, or open a gate, while this is held.
        task = Task.current(workspace, workspace.ref(todo.id))
        allowed(workspace, await todos.reread(workspace, todo), Command.REPLY)  # It may have been stopped meanwhile.
        await _require_steerable(task)
        say(await _take(task, words))
        await transitions.publish(task, even_without_record=True)
    await tidy(workspace, todo)


async def _require_steerable(task: Task) -> None:
    # The agent reads a task's sources before any approval, so a reply could have it copy them into the plan.
    for source in (*await task.open_sources(), *await task.named_sources()):
        if source.mount:
            cause = f"This task reads the source @{source.slug}, so only the person can reply to it"
            raise FabrError(cause, f"Ask them to use `fabr reply {task.ref.task}`.")
    if any(grant.state is GrantState.SENDING for grant in task.ledger.grants.in_epoch(task.at)):
        raise FabrError("The task is in the middle of an outside call", "Reply when that has ended.")


async def _take(task: Task, words: str) -> str:
    """Returns what became of the words."""
    gate = task.open_gate if task.live_status().is_waiting else None
    kind = waits.kind_of(task, gate) if gate else None
    must_plan_again = task.approved or not task.state.status.is_unfinished or kind is WaitKind.HELP
    asking = gate if kind is WaitKind.QUESTIONS else None
    if asking:
        await _require_open_question(task, asking)
    if must_plan_again:
        await _plan_again(task, words, kind)
        if asking:  # Only now, because an answer in the record would let the approved work go on.
            await _answer(task, asking, words)
        return "The agent plans again, and the new plan waits for the person's approval."
    if asking:
        await record_edits.take_answers(task, asking, await _answer(task, asking, words))
        return "Your words are the answer to the agent's first open question."
    if gate:
        client_steering.note_replacing(task)
        transitions.decide(task, Command.REJECT, f"sent the plan back: {words}", gate, words)
        return "The plan is sent back with your words, and the new one waits for the person's approval."
    transitions.decide(task, Command.REPLY, f"said: {words}", text=words)
    return "The agent gets your words in its next turn. Its plan waits for the person's approval."


async def _require_open_question(task: Task, gate: Gate) -> None:
    if all(question.answer for question in (await task.record()).definition.asked_by(gate.message)):
        raise FabrError("The record shows no open question", "The person may be answering it. Look again in a moment.")


async def _answer(task: Task, gate: Gate, words: str) -> Record:
    """The ledger hears of it first, so that no answer in the record passes for the person's."""
    transitions.decide(task, Command.ANSWER, f"answered: {words}", text=words)
    marked = [clients.marked(acting_client(), words)]
    return await task.live.save(lambda record: decisions.answered(record, marked, gate.message, ()))


async def _plan_again(task: Task, words: str, waited_for: WaitKind | None) -> None:
    # The record is saved first, because a `done` left in it would end the task at once.
    await task.live.save(lambda record: ticks.cleared(record).with_status(Status.WORKING))
    with task.ledger.transaction():
        rounds.define_again(task, words)
        if waited_for and Command.APPROVE in waited_for.commands:
            client_steering.note_replacing(task)
