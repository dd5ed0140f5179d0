"""The commands that decide for a task."""

from typing import Annotated, Literal

import typer

from fabr.cli.common import Json, TaskName, act, day_of
from fabr.cli.output import say
from fabr.client.tasks import decisions, grants, standing_approvals

commands = typer.Typer()


@commands.command()
def answer(
    task: TaskName,
    texts: Annotated[list[str] | None, typer.Argument(metavar="TEXT...", show_default=False)] = None,
    json: Json = False,
) -> None:
    """Answer a task's open questions, in order: one TEXT for each."""
    act(task, json, lambda workspace, todo: decisions.answer(workspace, todo, texts or [], say))


@commands.command()
def approve(
    task: TaskName,
    digest: Annotated[str | None, typer.Option(metavar="D", help="Approve only if this is its digest.")] = None,
    stands: Annotated[bool, typer.Option("--standing", help="Approve a routine's later occurrences too.")] = False,
    until: Annotated[str, typer.Option(metavar="DATE", help="The last day of a standing approval.")] = "",
    json: Json = False,
) -> None:
    """Approve a task's contract as its record now words it, or accept a result under review."""
    if stands != bool(until):
        raise typer.BadParameter("--standing and --until go together.")
    if stands:
        last_day = day_of(until)
        act(task, json, lambda workspace, todo: standing_approvals.approve(workspace, todo, last_day, digest, say))
    else:
        act(task, json, lambda workspace, todo: decisions.approve(workspace, todo, digest, say))


@commands.command()
def revoke(task: TaskName, json: Json = False) -> None:
    """End a routine's standing approval, so that each occurrence asks again."""
    act(task, json, standing_approvals.revoke)


@commands.command()
def reject(
    task: TaskName,
    why: Annotated[str, typer.Option(metavar="TEXT", help="What should be different.")],
    json: Json = False,
) -> None:
    """Send back a plan, a request for more paths or a result, with your reason."""
    act(task, json, lambda workspace, todo: decisions.reject(workspace, todo, why, say))


@commands.command()
def grant(
    task: TaskName,
    digest: Annotated[str | None, typer.Option(metavar="D", help="Grant only if this is its digest.")] = None,
    only: Annotated[
        list[int] | None,
        typer.Option(metavar="N", help="Grant this call, and deny the rest. Repeat it for more.", show_default=False),
    ] = None,
    json: Json = False,
) -> None:
    """Allow one attempt at each outside call, or the change, that a task has shown you."""
    act(task, json, lambda workspace, todo: grants.grant(workspace, todo, digest, say, only=only or ()))


@commands.command()
def deny(
    task: TaskName,
    why: Annotated[str, typer.Option(metavar="TEXT", help="Your reason, for the agent.")] = "",
    json: Json = False,
) -> None:
    """Refuse the outside calls, or the change, that a task has shown you."""
    act(task, json, lambda workspace, todo: grants.deny(workspace, todo, why, say))


@commands.command()
def reconcile(
    task: TaskName,
    outcome: Annotated[Literal["happened", "not-happened"], typer.Argument(metavar="happened|not-happened")],
    note: Annotated[str, typer.Option(metavar="TEXT", help="What you found, for the agent.")] = "",
    json: Json = False,
) -> None:
    """Say what became of an outside call whose reply never came."""
    act(task, json, lambda workspace, todo: grants.reconcile(workspace, todo, outcome == "happened", note, say))
