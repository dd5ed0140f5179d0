"""The commands that stop a task, or set it going again."""

from typing import Annotated

import typer

from fabr.cli.common import Ask, Json, TaskName, act
from fabr.cli.output import say
from fabr.client.tasks import controls
from fabr.core.status import Command

commands = typer.Typer()
Hint = Annotated[str, typer.Option(metavar="TEXT", help="Words for the agent.")]


@commands.command()
def pause(task: TaskName, json: Json = False) -> None:
    """Hold a task where it is. Its approval stays."""
    act(task, json, lambda workspace, todo: controls.stop(workspace, todo, Command.PAUSE))


@commands.command()
def suspend(task: TaskName, json: Json = False) -> None:
    """Shelve a task. When it is resumed, it asks for approval again."""
    act(task, json, lambda workspace, todo: controls.stop(workspace, todo, Command.SUSPEND))


@commands.command()
def resume(
    task: TaskName,
    budget: Annotated[float | None, typer.Option(metavar="USD", help="The task's new budget, in all.")] = None,
    hint: Hint = "",
    take_over: Annotated[bool, typer.Option("--take-over", help="Go on here with another machine's task.")] = False,
    json: Json = False,
) -> None:
    """Go on with a task that is paused, suspended or in need of help."""
    act(task, json, lambda workspace, todo: controls.resume(workspace, todo, say, budget, hint, take_over))


@commands.command()
def redo(task: TaskName, hint: Hint = "", ask: Ask = False, json: Json = False) -> None:
    """Start a task again from its first step, with its record and the files as they now are."""
    act(task, json, lambda workspace, todo: controls.redo(workspace, todo, say, hint, ask))


@commands.command()
def complete(task: TaskName, json: Json = False) -> None:
    """Mark a todo done. If an agent has it, the agent stops."""
    act(task, json, lambda workspace, todo: controls.stop(workspace, todo, Command.COMPLETE))


@commands.command()
def cancel(task: TaskName, json: Json = False) -> None:
    """Cancel a todo. If an agent has it, the agent stops, and its changes so far stay."""
    act(task, json, lambda workspace, todo: controls.stop(workspace, todo, Command.CANCEL))
