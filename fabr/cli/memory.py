"""The commands for what Fabr remembers."""

import asyncio
from pathlib import Path
from typing import Annotated, Any

import typer

from fabr.cli.common import Json, workspace_for, workspace_here
from fabr.cli.output import at_terminal, exit_if_json, line, result, say
from fabr.client import memory as remembered
from fabr.core.errors import FabrError
from fabr.core.memory_entry import Statement
from fabr.core.text import counted, one_line

commands = typer.Typer()


@commands.command()
def remember(
    text: Annotated[list[str], typer.Argument(metavar="TEXT")],
    folder: Annotated[
        Path, typer.Option("--in", metavar="FOLDER", help="It applies in and below this folder.")
    ] = Path(),
    json: Json = False,
) -> None:
    """Give every later task in and below a folder these words."""
    workspace, location = workspace_for(folder)
    said = asyncio.run(remembered.remember(workspace, location, " ".join(text)))
    where = f"in and below {location}" if location.in_tree else "in this workspace"
    result(json, _fields(said), f"Every task {where} will be given that.  ", (said.id, "dim"))


@commands.command()
def memory(words: Annotated[list[str] | None, typer.Argument(metavar="WORDS...")] = None, json: Json = False) -> None:
    """List what you have told the agent, oldest first, or only the entries with these WORDS."""
    found = asyncio.run(remembered.search(workspace_here(), " ".join(words or []), say))
    exit_if_json(json, [_fields(said) for said in found])
    _show(found)
    if not found:
        line("Nothing matches." if words else 'Nothing yet. Add a rule with `fabr remember "…"`.')


@commands.command()
def forget(
    what: Annotated[list[str], typer.Argument(metavar="ID-or-TEXT")],
    everything: Annotated[bool, typer.Option("--all", help="Forget all that hold TEXT, if there are several.")] = False,
    json: Json = False,
) -> None:
    """Remove an entry for good, also from stored transcripts, so that no task is given it again."""
    workspace = workspace_here()
    doomed = asyncio.run(remembered.matching(workspace, " ".join(what)))
    is_one_text = len({said.text for said in doomed}) == 1
    here = [said for said in doomed if said.folder == workspace.location_of(Path.cwd()).path]
    if is_one_text and 0 < len(here) < len(doomed) and not everything:
        say("The same words for other folders are kept. To forget those too, add --all.")
        doomed = here
    if (entries := len({(said.text, said.folder) for said in doomed})) > 1 and not everything:
        if json or not at_terminal():
            raise FabrError(f"{entries} entries hold those words", "Give an id from `fabr memory`, or add --all.")
        _show(doomed)
        typer.confirm("Forget all of these?", abort=True)
    asyncio.run(remembered.forget(workspace, doomed, say))
    result(json, [_fields(said) for said in doomed], f"Forgot {counted(len(doomed), 'entry', 'entries')}.")


def _fields(said: Statement) -> dict[str, Any]:
    return {"id": said.id} | vars(said)


def _show(found: list[Statement]) -> None:
    for said in found:
        facts = (said.id, said.day, said.kind, said.folder and f"{said.folder}/", said.question)
        line((one_line("  ".join(filter(None, facts))), "dim"))
        line("    ", one_line(said.text))
