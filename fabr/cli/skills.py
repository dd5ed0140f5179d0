"""The command that lists skills."""

import asyncio
from pathlib import Path
from typing import Annotated, Literal

import typer

from fabr.cli.common import Json, workspace_here
from fabr.cli.output import exit_if_json, line
from fabr.client import skills as known
from fabr.core.text import shorten

commands = typer.Typer()

_DESCRIPTION_CHARS = 200


@commands.command()
def skills(
    home: Annotated[
        Literal["on", "off"] | None,
        typer.Option(metavar="on|off", help="Whether all tasks also get ~/.agents/skills and ~/.claude/skills."),
    ] = None,
    json: Json = False,
) -> None:
    """List the skills that a task in this folder can use, and say why any is not loaded."""
    workspace = workspace_here()
    if home:
        known.use_home(workspace.home, home == "on")
    found = asyncio.run(known.of(workspace, workspace.location_of(Path.cwd())))
    exit_if_json(json, found)
    for skill in found.skills:
        if skill.shadowed_by:
            line((f"{skill.name}  {skill.place} is not used, because {skill.shadowed_by} has its name.", "dim"))
            continue
        line((skill.name, "bold"), (f"  {skill.place}{', only when a todo names it' * skill.only_when_named}", "dim"))
        line("    ", shorten(skill.description, _DESCRIPTION_CHARS))
    if not found.skills:
        line("No skills. One is a folder with a SKILL.md, in .agents/skills or .claude/skills.")
    for problem in found.problems:
        line((str(problem), "yellow"))
    for note in found.notes:
        line(note)
