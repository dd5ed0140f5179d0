"""The `telegram` commands."""

import asyncio
import os

import typer

from fabr.cli.common import Json, workspace_here
from fabr.cli.output import exit_if_json, line, result, say
from fabr.client.tasks.guards import start_engine
from fabr.home.home import Home
from fabr.telegram import pairing, state

commands = typer.Typer(name="telegram", help="Get questions and decide from a Telegram chat.", no_args_is_help=True)


@commands.command()
def pair(json: Json = False) -> None:
    """Start the engine, and print a one-time code to send to your bot."""
    workspace = workspace_here()
    pairing.require_ready(workspace.home)
    if os.environ.get(pairing.TOKEN):
        say(f"A worker that was started elsewhere lacks this shell's token. Store it: fabr key set {pairing.TOKEN}")
    asyncio.run(start_engine(workspace, say))
    code = pairing.begin(workspace.home)
    exit_if_json(json, code)
    line("Send this code to your bot, in a private chat: ", (code.code, "bold"))
    line(f"It works once, until {code.expires_at:%H:%M}. Whoever sends it can decide for all of your tasks.")


@commands.command()
def status(json: Json = False) -> None:
    """Show who is paired, and what is in the way, if anything."""
    found = pairing.status(Home.default())
    exit_if_json(json, found)
    if found.code_expires_at:
        line(f"Waiting for the code until {found.code_expires_at:%H:%M}.")
    else:
        line(f"Paired with {found.name}." if found.paired else "Not paired. Run `fabr telegram pair`.")
    if found.last_polled_at:
        line(f"Telegram was last reached at {found.last_polled_at:%Y-%m-%d %H:%M}.")
    if not found.has_token:
        line((f"There is no token. Run `fabr key set {pairing.TOKEN}`.", "yellow"))
    if found.problem:
        line((found.problem, "yellow"))


@commands.command()
def unpair(json: Json = False) -> None:
    """Forget the chat and any code. The buttons that were sent no longer work."""
    state.forget(Home.default())
    result(json, {"paired": False}, "No chat is paired now.")
