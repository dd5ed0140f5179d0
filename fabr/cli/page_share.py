"""The commands that give a page to other people, and the server for that."""

import asyncio
import getpass
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from fabr.cli.common import Json, workspace_here
from fabr.cli.output import at_terminal, print_json, result, say
from fabr.cli.pages import Slug
from fabr.cli.pages import commands as page
from fabr.client.pages import page_share
from fabr.core.errors import FabrError
from fabr.core.page_paths import checked_slug
from fabr.engine.ports import LOOPBACK
from fabr.home.home import Home
from fabr.system.disk import expanded

commands = typer.Typer()
commands.add_typer(page)
WithData = Annotated[bool, typer.Option("--with-data", help="Include its data as it now is.")]
Anyway = Annotated[bool, typer.Option("--anyway", help="Even if it looks as if it holds secrets.")]

T = TypeVar("T")


@page.command()
def publish(
    slug: Slug,
    password: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Give - to be asked, or '' to take it off.", show_default=False)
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
    file: Annotated[Path | None, typer.Argument(metavar="FILE", show_default=False)] = None,
    password: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Encrypt the file. Give - to be asked.", show_default=False)
    ] = None,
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
