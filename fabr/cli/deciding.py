"""The commands that decide for a task, or close it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated

import typer

from fabr.cli import render
from fabr.cli.common import Json, TaskName, lookup
from fabr.cli.output import print_json, say
from fabr.client import controls, decisions, views
from fabr.core.status import Command
from fabr.workspace.catalog import Todo
from fabr.workspace.workspace import Workspace

commands = typer.Typer()


def _act(task: str, json: bool, action: Callable[[Workspace, Todo], Awaitable[None]]) -> None:
    workspace, todo = lookup(task)

    async def act() -> views.TaskView:
        await action(workspace, todo)
        return await views.current(workspace, todo)

    view = asyncio.run(act())
    if json:
        print_json(view)
        return
    render.headline(view)
    render.questions(view)


@commands.command()
def answer(
    task: TaskName,
    texts: Annotated[list[str] | None, typer.Argument(metavar="TEXT...", show_default=False)] = None,
    json: Json = False,
) -> None:
    """Answer a task's open questions, in order: one TEXT for each."""
    _act(task, json, lambda workspace, todo: decisions.answer(workspace, todo, texts or [], say))


@commands.command()
def approve(
    task: TaskName,
    digest: Annotated[str | None, typer.Option(metavar="D", help="Approve only if this is its digest.")] = None,
    json: Json = False,
) -> None:
    """Approve a task's contract as its record now words it, or accept a result under review."""
    _act(task, json, lambda workspace, todo: decisions.approve(workspace, todo, digest, say))


@commands.command()
def reject(
    task: TaskName,
    why: Annotated[str, typer.Option(metavar="TEXT", help="What should be different.")],
    json: Json = False,
) -> None:
    """Send back a plan, a request for more paths or a result, with your reason."""
    _act(task, json, lambda workspace, todo: decisions.reject(workspace, todo, why, say))


@commands.command()
def resume(
    task: TaskName,
    budget: Annotated[float | None, typer.Option(metavar="USD", help="The task's new budget, in all.")] = None,
    hint: Annotated[str, typer.Option(metavar="TEXT", help="Words for the agent.")] = "",
    json: Json = False,
) -> None:
    """Go on with a task, once what stopped it is mended."""
    _act(task, json, lambda workspace, todo: decisions.resume(workspace, todo, budget, hint, say))


@commands.command()
def complete(task: TaskName, json: Json = False) -> None:
    """Mark a todo done. If an agent has it, the agent stops."""
    _act(task, json, lambda workspace, todo: controls.close(workspace, todo, Command.COMPLETE))


@commands.command()
def cancel(task: TaskName, json: Json = False) -> None:
    """Cancel a todo. If an agent has it, the agent stops, and its changes so far stay."""
    _act(task, json, lambda workspace, todo: controls.close(workspace, todo, Command.CANCEL))
