"""The `page` commands."""

import asyncio
import os
from pathlib import Path
from typing import Annotated

import typer

from fabr.cli.common import Json, locate_folder, workspace_here
from fabr.cli.output import at_terminal, line, print_json, result, say, verbatim
from fabr.client.pages import page_manager
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.page_paths import checked_slug
from fabr.core.text import counted, one_line
from fabr.system.disk import expanded
from fabr.workspace.workspace import Workspace

commands = typer.Typer(name="page", help="Small apps that the agent builds for you.", no_args_is_help=True)
Slug = Annotated[str, typer.Argument(metavar="SLUG", show_default=False)]


@commands.command("list")
def list_pages(
    folder: Annotated[Path | None, typer.Option("--in", metavar="FOLDER", help="Only those of this folder.")] = None,
    json: Json = False,
) -> None:
    """List the workspace's pages."""
    views = asyncio.run(page_manager.everything(workspace_here(), locate_folder(folder) if folder else Location()))
    if json:
        print_json(views)
        return
    for view in views:
        _row(view)
    for oddity in [] if folder else page_manager.oddities(workspace_here()):
        line((one_line(oddity), "yellow"))
    if not views:
        line('No pages. Ask for one: `fabr run "Make me a dashboard of my spending"`.')


@commands.command()
def show(slug: Slug, json: Json = False) -> None:
    """Show a page's refresh, approvals and link."""
    view = asyncio.run(page_manager.view(workspace_here(), slug))
    if json:
        print_json(view)
        return
    _row(view)
    if refresh := view.refresh:
        runs = ", ".join(f"{at:%a %Y-%m-%d %H:%M}" for at in refresh.next_runs) or "never, because it is switched off"
        line(f"Refresh   {one_line(refresh.script)} at `{refresh.cron}` ({refresh.timezone})")
        line(f"Next      {runs}")
    if last := view.last_refresh:
        line(f"Last      {last.at:%a %Y-%m-%d %H:%M}, {'ok' if last.ok else 'failed'}, in {last.duration_ms:.0f} ms")
    for approval in view.approvals:
        validity = f"no longer valid: {approval.void}" if approval.void else f"until {approval.expires_at:%Y-%m-%d}"
        line(f"Approved  {approval.does}, {validity}  ", (approval.id, "dim"))
        if approval.reach:
            line("          ", (approval.reach, "dim"))
    if view.share:
        line(f"Link      {view.share.url or 'unknown: publish it again, or unpublish it'}")


@commands.command()
def schedule(
    slug: Slug,
    cron: Annotated[str, typer.Argument(metavar="CRON", show_default=False)] = "",
    script: Annotated[Path | None, typer.Argument(metavar="SCRIPT", show_default=False)] = None,
    timezone: Annotated[str, typer.Option(metavar="ZONE", help="Such as Europe/Lisbon.")] = "",
    runtime: Annotated[str, typer.Option(metavar="NAME", help="bun, node or python3, if not by its ending.")] = "",
    args: Annotated[
        list[str] | None, typer.Option("--arg", metavar="WORD", help="For the script.", show_default=False)
    ] = None,
    reads: Annotated[
        list[Path] | None,
        typer.Option(metavar="FOLDER", help="For the script to read, in place of the page's.", show_default=False),
    ] = None,
    timeout: Annotated[float | None, typer.Option(metavar="S", min=0.1, max=600, help="60 by default.")] = None,
    off: Annotated[
        bool, typer.Option("--off", help="Keep it, but do not run it. With a CRON or with no option, it is on again.")
    ] = False,
    json: Json = False,
) -> None:
    """Refresh a page's data by SCRIPT at the times of CRON. Naming the script approves it. What you leave out stays."""
    workspace = workspace_here()
    given: dict[str, object] = {"cron": cron, "timezone": timezone, "timeoutMs": timeout and round(timeout * 1000)}
    changes = {key: value for key, value in (given | {"runtime": runtime, "args": args}).items() if value}
    if reads:
        changes["reads"] = [_from_root(workspace, "folder", folder) for folder in reads]
    if script:
        defaults = {"runtime": None, "args": None, "reads": None}
        changes = defaults | changes | {"script": _from_root(workspace, "script", script)}
    if off or cron or not changes:
        changes["enabled"] = not off
    asyncio.run(page_manager.schedule(workspace, slug, changes, say))
    show(slug, json)


@commands.command()
def refresh(slug: Slug, json: Json = False) -> None:
    """Run a page's refresh script now, and wait for it."""
    asyncio.run(page_manager.refresh(workspace_here(), slug))
    show(slug, json)


@commands.command()
def approve(slug: Slug, json: Json = False) -> None:
    """Let a page's refresh script run on this machine for 30 days, as it and the page now are."""
    workspace = workspace_here()
    review = asyncio.run(page_manager.review_refresh(workspace, slug))
    if at_terminal() and not json:
        verbatim(review.code or "", "dim")
        typer.confirm(f"{review.does}? {review.reach}", abort=True)
    else:
        say(f"{review.does}. {review.reach}")
    asyncio.run(page_manager.approve_refresh(workspace, slug, review.pin))
    show(slug, json)


@commands.command()
def revoke(
    slug: Slug, only: Annotated[str | None, typer.Argument(metavar="ID", show_default=False)] = None, json: Json = False
) -> None:
    """Remove all of a page's approvals, or the one with this ID."""
    count = asyncio.run(page_manager.revoke(workspace_here(), slug, only))
    result(json, {"revoked": count}, f"Removed {counted(count, 'approval')}.")


@commands.command()
def rename(
    slug: Slug, name: Annotated[list[str], typer.Argument(metavar="NAME", show_default=False)], json: Json = False
) -> None:
    """Give a page another name. Its slug stays."""
    asyncio.run(page_manager.rename(workspace_here(), slug, " ".join(name)))
    show(slug, json)


@commands.command()
def move(
    slug: Slug, folder: Annotated[Path, typer.Argument(metavar="FOLDER", show_default=False)], json: Json = False
) -> None:
    """Bind a page to another folder. Its files stay in pages/."""
    asyncio.run(page_manager.move(workspace_here(), slug, locate_folder(folder)))
    show(slug, json)


@commands.command()
def remove(slug: Slug, json: Json = False) -> None:
    """Delete a page with its data, approvals, schedule and published copy."""
    if at_terminal() and not json:
        typer.confirm(f"Delete the page {checked_slug(slug)}, with its data?", abort=True)
    kept = asyncio.run(page_manager.remove(workspace_here(), slug))
    result(json, {"slug": checked_slug(slug), "kept": kept}, f"Removed. Its files are kept in {kept}.")


def _from_root(workspace: Workspace, what: str, given: Path) -> str:
    path = expanded(given)
    path = Path(os.path.normpath(Path.cwd() / path if path.exists() else workspace.root / path))
    if not path.is_relative_to(workspace.root):
        raise FabrError(f"The {what} {given} lies outside the workspace", f"Move it into {workspace.root}.")
    return str(path.relative_to(workspace.root))


def _row(view: page_manager.PageView) -> None:
    facts = (view.kind, view.folder and f"{one_line(view.folder)}/", "published" if view.share else "")
    about = "  ".join(filter(None, facts))
    line((view.slug, "bold"), "  ", view.name, (f"  {about}", "dim"))
    last, needs = view.last_refresh, view.refresh.needs if view.refresh else None
    failure = last.error if last and not last.ok else None
    for trouble in dict.fromkeys(filter(None, (view.problem, failure, needs))):
        line("    ", (one_line(f"The last refresh failed. {trouble}" if trouble == failure else trouble), "yellow"))
