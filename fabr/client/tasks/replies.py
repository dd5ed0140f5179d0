"""The person's reply to a task: a follow-up on one that has ended, or a steer for one that has not."""

from fabr.client.tasks import client_replies, controls, decisions, grants, todos, views, waits
from fabr.client.tasks.guards import allowed, noticed, start_engine, tidy, typed
from fabr.core.errors import FabrError
from fabr.core.memory_entry import Said
from fabr.core.protocol import Step
from fabr.core.status import Command, Status
from fabr.engine.engine import Say
from fabr.ledger.gates import Gate
from fabr.tasks import person_words, rounds, ticks, transitions
from fabr.tasks.task import Task
from fabr.todos.catalog import Todo
from fabr.workspace.person import acting_client
from fabr.workspace.workspace import Workspace


async def reply(workspace: Workspace, todo: Todo, words: str, say: Say) -> None:
    """It says what became of the words. They never approve or grant anything."""
    if not (words := typed(workspace, words).strip()):
        raise FabrError("The reply is empty", "Say what should be different, or what comes next.")
    todo = await noticed(workspace, todo)
    task = views.task_of(workspace, todo)
    if task and is_idle_routine(task, todo):
        routine = workspace.ledger.routines.get(task.ref)
        latest = f"`fabr reply {routine.occurrence}`" if routine and routine.occurrence else "`fabr redo --hint`"
        fix = f"For its latest result, use {latest}. For those to come, put your words in its notes."
        in_app = "Reply to its latest occurrence. For those to come, put your words in its notes."
        raise FabrError("A routine takes no reply between its occurrences", fix, in_app=in_app)
    allowed(workspace, todo, Command.REPLY)
    if acting_client():
        await client_replies.reply(workspace, todo, words, say)
        return
    if not task or workspace.is_other(todo.machine) or _ended_unbegun(task):
        await controls.redo(workspace, todo, say, words)
        say("The task starts from its first step, with your words.")
        return
    if not task.state.status.is_unfinished or task.state.status.may_run_activities:
        await start_engine(workspace, say)
    async with workspace.record_lock(todo.id):  # A task cannot close, or open a gate, while this is held.
        task = Task.current(workspace, task.ref)
        gate = task.open_gate if task.live_status().is_waiting else None
        if not task.state.status.is_unfinished:
            say(await _follow_up(task, words))
        elif not gate or gate.status is Status.NEEDS_RECONCILE:
            say(await _steer(task, words))
            gate = None
    if gate:
        say(await _decide(task, await todos.reread(workspace, todo), gate, words, say))
    await tidy(workspace, todo)


def is_idle_routine(task: Task, todo: Todo) -> bool:
    """A follow-up on it would hold up its occurrences, or set it going again after it was ended."""
    state = task.state
    is_past_first_run = state.checkpoint.step is Step.CLOSE and state.status is not Status.FAILED
    routine = task.ledger.routines.get(task.ref)
    fires = (todo.repeat and routine and routine.cron) or (todo.when and task.ledger.watches.get(task.ref))
    return bool(fires and is_past_first_run and not state.status.may_run_activities)


def _ended_unbegun(task: Task) -> bool:
    return task.at.step is Step.GATHER and not task.state.status.is_unfinished


async def _follow_up(task: Task, words: str) -> str:
    why_again = rounds.why_approve_again(task, await task.record())
    await person_words.keep(task, Said.HINT, words)
    # The record is saved first, because a `done` left in it would end the task at once.
    await task.live.save(lambda record: ticks.cleared(record).with_status(Status.WORKING))
    if why_again:
        rounds.define_again(task, words)
    else:
        rounds.go_on(task, words)
    await transitions.publish(task, even_without_record=True)
    if why_again:
        return f"The agent plans again, because {why_again}, so the last approval no longer holds."
    return "The agent goes on, with the paths and the budget that were approved."


async def _steer(task: Task, words: str) -> str:
    await person_words.keep(task, Said.HINT, words)
    transitions.decide(task, Command.REPLY, f"said: {words}", text=words)
    await transitions.publish(task, even_without_record=True)
    if (status := task.live_status()) is Status.WORKING:
        return "The agent gets your words in its next turn."
    return f"The agent gets your words when it goes on. The task's status is still {status}."


async def _decide(task: Task, todo: Todo, gate: Gate, words: str, say: Say) -> str:
    """At each wait, the words go to the one decision that takes words and consents to nothing."""
    workspace, commands = task.workspace, waits.kind_of(task, gate).commands
    if Command.ANSWER in commands:
        await decisions.answer(workspace, todo, [words], say, gate.id)
        return "Your words are the answer to the agent's question."
    if Command.REJECT in commands:
        await decisions.reject(workspace, todo, words, say, gate.id)
        return "What waited for you is sent back with your words. A reply never approves."
    if Command.DENY in commands:
        await grants.deny(workspace, todo, words, say, gate.id)
        return "The request is denied, and the agent gets your words. A reply never grants."
    await controls.resume(workspace, todo, say, hint=words, gate=gate.id)
    return "The task is resumed, with your words."
