"""The `page` commands, and the server for published pages."""

import asyncio
import getpass
import os
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from fabr.cli.common import Json, locate_folder, workspace_here
from fabr.cli.output import at_terminal, exit_if_json, line, print_json, result, say, verbatim
from fabr.client.pages import page_manager, page_share
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.page_paths import checked_slug
from fabr.core.text import counted, one_line
from fabr.engine.ports import LOOPBACK
from fabr.home.home import Home
from fabr.system.disk import expanded
from fabr.workspace.workspace import Workspace

page = typer.Typer(name="page", help="Small apps that the agent builds for you.", no_args_is_help=True)
commands = typer.Typer()
commands.add_typer(page)
Slug = Annotated[str, typer.Argument(metavar="SLUG")]
WithData = Annotated[bool, typer.Option("--with-data", help="Include its data as it now is.")]
Anyway = Annotated[bool, typer.Option("--anyway", help="Even if it looks as if it holds secrets.")]

T = TypeVar("T")


@page.command("list")
def list_pages(
    folder: Annotated[Path | None, typer.Option("--in", metavar="FOLDER", help="Only those of this folder.")] = None,
    json: Json = False,
) -> None:
    """List the workspace's pages."""
    views = asyncio.run(page_manager.everything(workspace_here(), locate_folder(folder) if folder else Location()))
    exit_if_json(json, views)
    for view in views:
        _row(view)
    for oddity in [] if folder else page_manager.oddities(workspace_here()):
        line((one_line(oddity), "yellow"))
    if not views:
        line('No pages. Ask for one: `fabr run "Make me a dashboard of my spending"`.')


@page.command()
def show(slug: Slug, json: Json = False) -> None:
    """Show a page's refresh, approvals and link."""
    view = asyncio.run(page_manager.view(workspace_here(), slug))
    exit_if_json(json, view)
    _row(view)
    if refresh := view.refresh:
        runs = ", ".join(f"{at:%a %Y-%m-%d %H:%M}" for at in refresh.next_runs) or "never, because it is switched off"
        line(f"Refresh   {one_line(refresh.script)}, {refresh.when} ({refresh.timezone})")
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


@page.command()
def schedule(
    slug: Slug,
    cron: Annotated[str, typer.Argument(metavar="CRON")] = "",
    script: Annotated[Path | None, typer.Argument(metavar="SCRIPT")] = None,
    timezone: Annotated[str, typer.Option(metavar="ZONE", help="Such as Europe/Lisbon.")] = "",
    runtime: Annotated[str, typer.Option(metavar="NAME", help="bun, node or python3, if not by its ending.")] = "",
    args: Annotated[list[str] | None, typer.Option("--arg", metavar="WORD", help="For the script.")] = None,
    reads: Annotated[
        list[Path] | None, typer.Option(metavar="FOLDER", help="For the script to read, in place of the page's.")
    ] = None,
    hosts: Annotated[
        list[str] | None, typer.Option("--host", metavar="HOST", help="For the script to reach, in place of its URLs'.")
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
    changes = {
        key: value for key, value in (given | {"runtime": runtime, "args": args, "hosts": hosts}).items() if value
    }
    if reads:
        changes["reads"] = [_from_root(workspace, "folder", folder) for folder in reads]
    if script:
        defaults = {"runtime": None, "args": None, "reads": None, "hosts": None}
        changes = defaults | changes | {"script": _from_root(workspace, "script", script)}
    if off or cron or not changes:
        changes["enabled"] = not off
    asyncio.run(page_manager.schedule(workspace, slug, changes, say, approves=True))
    show(slug, json)


@page.command()
def refresh(slug: Slug, json: Json = False) -> None:
    """Run a page's refresh script now, and wait for it."""
    asyncio.run(page_manager.refresh(workspace_here(), slug))
    show(slug, json)


@page.command()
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


@page.command()
def revoke(slug: Slug, only: Annotated[str | None, typer.Argument(metavar="ID")] = None, json: Json = False) -> None:
    """Remove all of a page's approvals, or the one with this ID."""
    count = asyncio.run(page_manager.revoke(workspace_here(), slug, only))
    result(json, {"revoked": count}, f"Removed {counted(count, 'approval')}.")


@page.command()
def rename(slug: Slug, name: Annotated[list[str], typer.Argument(metavar="NAME")], json: Json = False) -> None:
    """Give a page another name. Its slug stays."""
    asyncio.run(page_manager.rename(workspace_here(), slug, " ".join(name)))
    show(slug, json)


@page.command()
def move(slug: Slug, folder: Annotated[Path, typer.Argument(metavar="FOLDER")], json: Json = False) -> None:
    """Bind a page to another folder. Its files stay in pages/."""
    asyncio.run(page_manager.move(workspace_here(), slug, locate_folder(folder)))
    show(slug, json)


@page.command()
def remove(slug: Slug, json: Json = False) -> None:
    """Delete a page with its data, approvals, schedule and published copy."""
    if at_terminal() and not json:
        typer.confirm(f"Delete the page {checked_slug(slug)}, with its data?", abort=True)
    kept = asyncio.run(page_manager.remove(workspace_here(), slug))
    result(json, {"slug": checked_slug(slug), "kept": kept}, f"Removed. Its files are kept in {kept}.")


@page.command()
def publish(
    slug: Slug,
    password: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Give - to be asked, or '' to take it off.")
    ] = None,
    with_data: WithData = False,
    anyway: Anyway = False,
    json: Json = False,
) -> None:
    """Put a view-only copy on your share server, and print its link. Publishing again keeps the link and password."""
    password = _typed(password)
    shared = _warned(lambda sure: page_share.publish(workspace_here(), slug, password, with_data, sure), anyway, json)
    _say_of_data(with_data)
    result(json, shared, shared.url)


@page.command()
def unpublish(
    slug: Slug,
    forget: Annotated[
        bool, typer.Option("--forget", help="If the server does not answer, give up the copy's key.")
    ] = False,
    json: Json = False,
) -> None:
    """Take a page's copy off the share server."""
    is_gone = asyncio.run(page_share.unpublish(workspace_here(), slug, forget))
    told = "Its link no longer works." if is_gone else "Forgotten. If the server comes back, so does the copy."
    result(json, {"slug": checked_slug(slug), "published": False}, told)


@page.command()
def export(
    slug: Slug,
    file: Annotated[Path | None, typer.Argument(metavar="FILE")] = None,
    password: Annotated[str | None, typer.Option(metavar="TEXT", help="Encrypt the file. Give - to be asked.")] = None,
    with_data: WithData = False,
    anyway: Anyway = False,
    json: Json = False,
) -> None:
    """Write a view-only copy as one HTML file, SLUG.html by default. It replaces no file."""
    path = expanded(file or Path(f"{checked_slug(slug)}.html"))
    if path.exists():
        raise FabrError(f"{path} exists already", "Name another FILE.")
    password = _typed(password)
    document = _warned(lambda sure: page_share.export(workspace_here(), slug, with_data, sure, password), anyway, json)
    with path.open("x", encoding="utf-8", errors="replace") as written:
        written.write(document)
    _say_of_data(with_data)
    if not password:
        say("Anyone who has the file can read it. To encrypt it, add --password.")
    result(json, {"path": path.absolute()}, f"Wrote {path}.")


@commands.command("share-server")
def share_server(
    port: Annotated[int, typer.Option(min=1, max=65_535)] = 7421,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="What to listen on.")] = LOOPBACK,
    folder: Annotated[
        Path | None, typer.Option("--data", metavar="FOLDER", help="$FABR_HOME/share by default.")
    ] = None,
    json: Json = False,
) -> None:
    """Serve published pages in the foreground. It takes uploads only with FABR_SHARE_TOKEN."""
    from fabr.share.server import server

    home = Home.default()
    serving = server(folder or home.folder("share"), home.credentials.get("FABR_SHARE_TOKEN") or "", host, port)
    say(f"Serving copies of pages on http://{host}:{port}")
    serving.run()
    if json:
        print_json({"stopped": 1})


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


def _typed(password: str | None) -> str | None:
    if password != "-":
        return password
    if not (typed := getpass.getpass("Password (not shown): ")):
        raise FabrError("The password is empty, so nothing was shared", "Run it again, and type one.")
    return typed


def _warned(share: Callable[[bool], Awaitable[T]], anyway: bool, json: bool) -> T:
    async def shared() -> T:
        try:
            return await share(anyway)
        except page_share.LooksSecret as warning:
            if json or not at_terminal():
                raise
            typer.confirm(f"{warning.cause}. Go on anyway?", abort=True)
        return await share(True)

    return asyncio.run(shared())


def _say_of_data(with_data: bool) -> None:
    if not with_data:
        say("The copy has none of the page's data. To include it, add --with-data.")
