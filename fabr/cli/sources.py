"""The `source` commands."""

import asyncio
import webbrowser
from pathlib import Path
from typing import Annotated, Literal

import typer

from fabr.cli.common import Json, workspace_for, workspace_here
from fabr.cli.output import at_terminal, exit_if_json, line, print_json, result, say
from fabr.cli.source_import import import_servers
from fabr.client import source_needs, sources
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.source_config import checked_slug, guide_of
from fabr.core.text import counted, one_line
from fabr.ssh.hosts import HostKey
from fabr.workspace import folder_marks

commands = typer.Typer(
    name="source", help="Folders and services that a task may use by naming @SLUG.", no_args_is_help=True
)
Slug = Annotated[str, typer.Argument(metavar="SLUG")]
Folder = Annotated[Path, typer.Option("--in", metavar="FOLDER", help="It holds in and below this folder.")]


@commands.command()
def add(
    slug: Slug,
    path: Annotated[str, typer.Argument(metavar="PATH")],
    format: Annotated[
        str, typer.Option(metavar="TEXT", help="filesystem, obsidian, git, sqlite or your own word.")
    ] = "",
    kind: Annotated[
        Literal["api", "mcp"] | None, typer.Option("--type", help="PATH is its URL, or an MCP server's command.")
    ] = None,
    auth: Annotated[
        str, typer.Option(metavar="TYPE", help="For --type: bearer, header, query, basic, oauth or none.")
    ] = "",
    json: Json = False,
) -> None:
    """Add a folder, a file, HOST:PATH or a service as a source, approve it on this machine, and write its guide."""
    checked_slug(slug)
    if not kind and path.lower().startswith(("http://", "https://")):
        raise FabrError("A URL could be an API or an MCP server", "Add --type api or --type mcp.")
    workspace, _ = workspace_for(Path())
    if kind:
        view = asyncio.run(sources.add_service(workspace, slug, kind, path, auth, say))
    else:
        view = asyncio.run(sources.add(workspace, slug, path, format))
    exit_if_json(json, view)
    _row(view)
    line(f"Name @{view.slug} in a todo's title or notes to use it. You may edit its guide, {guide_of(view.slug)}.")


commands.command("import")(import_servers)


@commands.command()
def on(slug: Slug, folder: Folder = Path(), json: Json = False) -> None:
    """Give a source to every task in and below a folder, as if its todo named it."""
    workspace, location = workspace_for(folder)
    view = asyncio.run(sources.switch(workspace, slug, location, on=True))
    exit_if_json(json, view)
    _row(view)
    line("Each new plan there lists it, and so is not approved in advance. Approved plans stay as they are.")


@commands.command()
def off(slug: Slug, folder: Folder = Path(), json: Json = False) -> None:
    """End `source on` for a folder. A plan that is approved already keeps the source."""
    workspace, location = workspace_for(folder)
    view = asyncio.run(sources.switch(workspace, slug, location, on=False))
    print_json(view) if json else _row(view)


@commands.command("list")
def list_sources(json: Json = False) -> None:
    """List the workspace's sources."""
    views = asyncio.run(sources.everything(workspace_here()))
    exit_if_json(json, views)
    for view in views:
        _row(view)
    if not views:
        line("No sources. Add one with `fabr source add SLUG PATH`.")


@commands.command()
def approve(slug: Slug, json: Json = False) -> None:
    """Let tasks on this machine use a source that came with a clone, or whose path or patterns were edited."""
    workspace = workspace_here()
    shown = asyncio.run(sources.view(workspace, checked_slug(slug)))
    if not json:
        _show_command(shown)
    if shown.path and at_terminal() and not json:
        explore = "".join(f"\n    and run, read-only: {one_line(pattern)}" for pattern in shown.patterns)
        typer.confirm(f"Let tasks use {one_line(shown.path)}{explore}?", abort=True)
    view = asyncio.run(sources.approve(workspace, slug, (shown.path, shown.patterns)))
    print_json(view) if json else _row(view)


@commands.command()
def trust(
    host: Annotated[str, typer.Argument(metavar="HOST")],
    fingerprint: Annotated[
        str, typer.Option(metavar="SHA256:…", help="Trust the key if this is its fingerprint.")
    ] = "",
    json: Json = False,
) -> None:
    """Add a new host's key to your known hosts, once you have checked its fingerprint."""

    def is_right(key: HostKey) -> bool:
        shown = f"The {key.algorithm} key of {one_line(key.host)} has the fingerprint {key.fingerprint}"
        if key.fingerprint == fingerprint.strip():
            return True
        if fingerprint or json or not at_terminal():
            fix = f"If `ssh-keygen -lf` on that host agrees, run `fabr source trust {host} --fingerprint` with it."
            raise FabrError(shown, fix)
        return typer.confirm(f"{shown}. Add it to {key.file}?", abort=True)

    workspace, _ = workspace_for(Path())
    keys = asyncio.run(sources.trust(workspace, host, is_right))
    result(json, keys, f"{host} is {'now' if keys else 'already'} trusted.")


@commands.command()
def login(slug: Slug, json: Json = False) -> None:
    """Log in to an API or MCP source that uses OAuth."""

    def show(url: str) -> None:
        say(f"Log in at {url}")
        if at_terminal():
            webbrowser.open(url)

    view = asyncio.run(sources.log_in(workspace_here(), slug, show))
    print_json(view) if json else _row(view)


@commands.command()
def guide(
    slug: Slug,
    again: Annotated[bool, typer.Option("--again", help="Generate it again, keeping your edits.")] = False,
    json: Json = False,
) -> None:
    """Print the guide that the agent gets with a source."""
    text = asyncio.run(sources.guide(workspace_here(), slug, again))
    result(json, {"path": str(guide_of(checked_slug(slug))), "text": text}, text.rstrip())


@commands.command()
def remove(slug: Slug, json: Json = False) -> None:
    """Remove a source, with a warning of the todos that need it. The folder that it points to is not touched."""
    workspace, slug = workspace_here(), checked_slug(slug)
    if needs := asyncio.run(source_needs.of(workspace, slug)):
        say(f"{counted(len(needs), 'open todo')} will have to do without @{slug}:")
        for need in needs:
            say(f"{need.id} {need.title} ({need.why})")
        if at_terminal() and not json:
            typer.confirm("Remove it anyway?", abort=True)
    kept = asyncio.run(sources.remove(workspace, slug))
    notice = f" Kept, as it holds your edits: {', '.join(kept)}" if kept else ""
    result(json, {"slug": slug, "kept": kept, "needed_by": needs}, f"Removed @{slug}.{notice}")


def _show_command(view: sources.SourceView) -> None:
    """What decides what a server runs, besides its command line."""
    facts = [
        *(("Variable", f"{name}={value}") for name, value in view.env.items()),
        ("Starts in", view.cwd),
        *(("Changed by a task", path) for path in view.changed_by_tasks),
    ]
    for label, text in facts:
        if text:
            line((f"{label}:", "bold"), " ", one_line(text.replace("\n", "\\n")))


def _row(view: sources.SourceView) -> None:
    line((f"@{view.slug}", "bold"), "  ", one_line(view.path or ""), (f"  {one_line(view.format or '')}", "dim"))
    for folder in view.on_for:
        line(f"    On for {one_line(folder_marks.named(Location(folder)))}")
    if view.problem:
        line("    ", (view.problem, "yellow"))
    if not view.patterns_approved:
        line("    ", (f"Its Explore commands wait for `fabr source approve {view.slug}`.", "yellow"))
