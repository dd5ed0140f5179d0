"""The commands that decide for a task, stop it, or set it going again."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Literal

import typer

from fabr.cli import follow as terminal
from fabr.cli import render
from fabr.cli.common import Ask, Json, OwnModel, TaskName, lookup
from fabr.cli.output import at_terminal, exit_if_json, line, say
from fabr.client.tasks import controls, decisions, grants, replies, standing_approvals, task_watch, todos, views
from fabr.core import amounts, names
from fabr.core.status import Command
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

commands = typer.Typer()
Hint = Annotated[str, typer.Option(metavar="TEXT", help="Words for the agent.")]


@commands.command()
def answer(
    task: TaskName, texts: Annotated[list[str] | None, typer.Argument(metavar="TEXT...")] = None, json: Json = False
) -> None:
    """Answer a task's open questions, in order: one TEXT for each."""
    _act(task, json, lambda workspace, todo: decisions.answer(workspace, todo, texts or [], say))


@commands.command()
def approve(
    task: TaskName,
    digest: Annotated[str | None, typer.Option(metavar="D", help="Approve only if this is its digest.")] = None,
    stands: Annotated[bool, typer.Option("--standing", help="Approve a routine's later occurrences too.")] = False,
    until: Annotated[str, typer.Option(metavar="DATE", help="The last day of a standing approval.")] = "",
    read: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="Grant one read of this address from your own words. Repeat it for more."),
    ] = None,
    json: Json = False,
) -> None:
    """Approve a task's contract as its record now words it, or accept a result under review."""
    if stands != bool(until):
        raise typer.BadParameter("--standing and --until go together.")
    if stands and read:
        raise typer.BadParameter("--read is for one run. For a routine, use `fabr grant --standing` when it asks.")
    if stands:
        last_day = todos.day_of(until)
        _act(task, json, lambda workspace, todo: standing_approvals.approve(workspace, todo, last_day, digest, say))
    else:
        _act(task, json, lambda workspace, todo: decisions.approve(workspace, todo, digest, say, addresses=read or ()))


@commands.command()
def revoke(
    task: TaskName,
    call: Annotated[str | None, typer.Option(metavar="ID", help="End only the grant of this reading call.")] = None,
    json: Json = False,
) -> None:
    """End a routine's standing approval, so that each occurrence asks again."""
    _act(task, json, lambda workspace, todo: standing_approvals.revoke(workspace, todo, call))


@commands.command()
def reject(
    task: TaskName,
    why: Annotated[str, typer.Option(metavar="TEXT", help="What should be different.")],
    json: Json = False,
) -> None:
    """Send back a plan, a request for more paths or a result, with your reason."""
    _act(task, json, lambda workspace, todo: decisions.reject(workspace, todo, why, say))


@commands.command()
def grant(
    task: TaskName,
    digest: Annotated[str | None, typer.Option(metavar="D", help="Grant only if this is its digest.")] = None,
    only: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Grant this call, and deny the rest. Repeat it for more.")
    ] = None,
    hits: Annotated[
        int | None, typer.Option(metavar="N", help="Let the agent read this many hits of each search, or 0 for none.")
    ] = None,
    stands: Annotated[
        bool, typer.Option("--standing", help="Grant these reads to a routine's later occurrences too.")
    ] = False,
    json: Json = False,
) -> None:
    """Allow one attempt at each outside call, or the change, that a task has shown you."""
    _act(
        task,
        json,
        lambda workspace, todo: grants.grant(
            workspace, todo, digest, say, only=only or (), hits=hits, each_time=stands
        ),
    )


@commands.command()
def deny(
    task: TaskName,
    why: Annotated[str, typer.Option(metavar="TEXT", help="Your reason, for the agent.")] = "",
    json: Json = False,
) -> None:
    """Refuse the outside calls, or the change, that a task has shown you."""
    _act(task, json, lambda workspace, todo: grants.deny(workspace, todo, why, say))


@commands.command()
def reconcile(
    task: TaskName,
    outcome: Annotated[Literal["happened", "not-happened"], typer.Argument(metavar="happened|not-happened")],
    note: Annotated[str, typer.Option(metavar="TEXT", help="What you found, for the agent.")] = "",
    json: Json = False,
) -> None:
    """Say what became of an outside call whose reply never came."""
    _act(task, json, lambda workspace, todo: grants.reconcile(workspace, todo, outcome == "happened", note, say))


@commands.command()
def pause(task: TaskName, json: Json = False) -> None:
    """Hold a task where it is. Its approval stays."""
    _act(task, json, lambda workspace, todo: controls.stop(workspace, todo, Command.PAUSE))


@commands.command()
def suspend(task: TaskName, json: Json = False) -> None:
    """Shelve a task. When it is resumed, it asks for approval again."""
    _act(task, json, lambda workspace, todo: controls.stop(workspace, todo, Command.SUSPEND))


@commands.command()
def resume(
    task: TaskName,
    budget: Annotated[str | None, typer.Option(metavar="USD", help="The task's new budget, in all.")] = None,
    hint: Hint = "",
    model: OwnModel = None,
    take_over: Annotated[bool, typer.Option("--take-over", help="Go on here with another machine's task.")] = False,
    json: Json = False,
) -> None:
    """Go on with a task that is paused, suspended or in need of help."""
    usd = amounts.typed_budget(budget)
    _act(task, json, lambda workspace, todo: controls.resume(workspace, todo, say, usd, hint, take_over, model=model))


@commands.command()
def reply(task: TaskName, words: Annotated[list[str], typer.Argument(metavar="TEXT")], json: Json = False) -> None:
    """Follow up on a task's result, or steer one at work. At a terminal it follows the task; Ctrl-C detaches."""
    text = " ".join(words)
    if json or not at_terminal():
        _act(task, json, lambda workspace, todo: replies.reply(workspace, todo, text, say))
        return
    workspace, todo = lookup(task)
    after = task_watch.latest_event(workspace, todo)
    asyncio.run(replies.reply(workspace, todo, text, say))
    terminal.finish(terminal.follow(workspace, todo, terminal.ask, after))


@commands.command()
def redo(task: TaskName, hint: Hint = "", ask: Ask = False, model: OwnModel = None, json: Json = False) -> None:
    """Start a task again from its first step, with its record and the files as they now are."""
    _act(task, json, lambda workspace, todo: controls.redo(workspace, todo, say, hint, ask, model))


@commands.command()
def complete(task: TaskName, json: Json = False) -> None:
    """Mark a todo done, or tick a checkbox. One that repeats moves on. If an agent has it, the agent stops."""
    if names.is_checkbox_id(task):
        from fabr.cli import checkboxes  # Todos do without the parser of notes.

        checkboxes.complete(task, json)
        return
    if _act(task, json, lambda workspace, todo: controls.stop(workspace, todo, Command.COMPLETE)).is_open:
        line("It repeats, so it stays open, and has moved on to its next date.")


@commands.command()
def cancel(task: TaskName, json: Json = False) -> None:
    """Cancel a todo. If an agent has it, the agent stops, and its changes so far stay."""
    _act(task, json, lambda workspace, todo: controls.stop(workspace, todo, Command.CANCEL))


@commands.command()
def dismiss(task: TaskName, json: Json = False) -> None:
    """Take a failed task out of the inbox. It stays failed, and its changes stay."""
    _act(task, json, controls.dismiss)


def _act(task: str, json: bool, action: Callable[[Workspace, Todo], Awaitable[None]]) -> views.TaskView:
    """Acts on a task, and shows its status afterwards."""
    workspace, todo = lookup(task)

    async def acted() -> views.TaskView:
        await action(workspace, todo)
        return await views.current(workspace, todo)

    view = asyncio.run(acted())
    exit_if_json(json, view)
    render.headline(view)
    render.notices(view)
    render.questions(view)
    return view
