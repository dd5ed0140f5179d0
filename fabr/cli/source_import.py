"""The `source import` command."""

import asyncio
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fabr.cli.common import Json, workspace_for
from fabr.cli.output import at_terminal, line, print_json
from fabr.core.errors import FabrError
from fabr.core.text import one_line
from fabr.system.disk import expanded

if TYPE_CHECKING:
    from fabr.client.source_import import Offer

_STATES = {"new": "new", "changed": "here already, but needs your approval or new keys", "unchanged": "here already"}


def import_servers(
    file: Annotated[Path | None, typer.Argument(metavar="FILE")] = None,
    only: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Take just this server. Repeatable.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Add them and list their tools, without asking.")] = False,
    json: Json = False,
) -> None:
    """Make sources of the MCP servers in .mcp.json and Claude Desktop's config, or in FILE. It asks for each."""
    from fabr.client import source_import  # The other commands do without it.

    workspace, here = workspace_for(Path())
    files = [expanded(file)] if file else source_import.usual_files(workspace, here)
    if not files:
        raise FabrError("There is no .mcp.json here, and no config of Claude Desktop", "Name the file to import.")
    candidates = source_import.chosen(asyncio.run(source_import.survey(workspace, files)), only or [])
    asks = at_terminal() and not json and not yes
    offers: list[Offer] = []
    for candidate in candidates:
        offer = candidate.offer
        if not json:
            _show(offer, with_file=not offers or offers[-1].file != offer.file)
        if offer.state in ("new", "changed") and (yes or (asks and typer.confirm(_question(offer)))):
            try:
                offer = replace(offer, state="added", problem=asyncio.run(source_import.add(workspace, candidate)))
            except FabrError as error:
                offer = replace(offer, state="skipped", problem=str(error))
            if not json:
                line("    ", "Added. " if offer.state == "added" else "Skipped: ", (offer.problem or "", "yellow"))
        offers.append(offer)
    print_json(offers) if json else _sum_up(offers, asks)
    if any(offer.state == "skipped" for offer in offers):
        raise typer.Exit(1)


def _show(offer: "Offer", with_file: bool) -> None:
    if with_file:
        line((one_line(offer.file), "dim"))
    if offer.state == "skipped":
        line("  ", (one_line(offer.name or "This file"), "bold"), " is skipped: ", (offer.problem or "", "yellow"))
        return
    line("  ", (f"@{offer.slug}", "bold"), (f"  {_STATES[offer.state]}", "dim"))
    facts = [
        ("Runs, with all your rights", offer.runs),
        ("Starts in", offer.cwd),
        ("Tasks have changed what it could run", ", ".join(offer.changed_by_tasks)),
        ("Connects to", offer.connects_to),
        *(("Variable", f"{name}={value}") for name, value in offer.env.items()),
        *(("Header", f"{name}: {value}") for name, value in offer.headers.items()),
        ("Takes from your environment", ", ".join(f"${name}" for name in offer.variables)),
        ("For the key store", ", ".join(offer.keys)),
        ("Fabr ignores", ", ".join(offer.ignored)),
    ]
    for label, text in facts:
        if text and offer.state != "unchanged":
            line("    ", (f"{label}:", "bold"), " ", one_line(text.replace("\n", "\\n")))


def _question(offer: "Offer") -> str:
    return f"    Add @{offer.slug}, and {'start it' if offer.runs else 'connect to it'} to list its tools?"


def _sum_up(offers: list["Offer"], has_asked: bool) -> None:
    added = [offer for offer in offers if offer.state == "added"]
    for file in dict.fromkeys(offer.file for offer in added):
        has_keys = any(offer.keys for offer in added if offer.file == file)
        keys = " Any key that is written in it is still there." if has_keys else ""
        line(f"{one_line(file)} is left as it is, because other tools read it.{keys}")
    if added:
        line(f"Name @{added[0].slug} in a todo, or run `fabr source on {added[0].slug}` in a folder.")
    elif not offers:
        line("No servers were found.")
    elif not has_asked and any(offer.state in ("new", "changed") for offer in offers):
        line("Nothing was added. Run this at a terminal to be asked for each, or add --yes.")
    else:
        line("Nothing was changed.")
