"""The `key` and `bank` commands."""

import asyncio
import getpass
import sys
from typing import Annotated

import typer

from fabr.cli.common import Json, workspace_if_any
from fabr.cli.output import exit_if_json, line, result, say
from fabr.client import key_store
from fabr.home.home import Home

commands = typer.Typer()
key = typer.Typer(name="key", help="Keys for the model, the connectors and sources.", no_args_is_help=True)
bank = typer.Typer(name="bank", help="Sensitive values that the agent can use, and never sees.", no_args_is_help=True)
commands.add_typer(key)
commands.add_typer(bank)

Name = Annotated[str, typer.Argument(metavar="NAME")]
# It takes any number of words, because a usage error about an extra word would print part of the secret.
Value = Annotated[
    list[str] | None, typer.Argument(metavar="VALUE", help="Leave it out to keep it from your shell's history.")
]


@key.command("set")
def set_key(name: Name, value: Value = None, json: Json = False) -> None:
    """Store a key under a name such as ANTHROPIC_API_KEY, or under a source's @SLUG."""
    home = Home.default()
    name = asyncio.run(key_store.set_key(home, workspace_if_any(), name, _given(value)))
    stored = {"name": name, "kept_in": key_store.keys(home)[name]}
    result(json, stored, f"Stored {name} in {key_store.where_kept(home, name)}.")
    if home.credentials.get(name) != home.credentials.stored(name):
        say(f"{name} is also set in your environment or in settings.env, and that wins.")


@key.command("list")
def list_keys(json: Json = False) -> None:
    """List the names of the stored keys."""
    keys = key_store.keys(Home.default())
    exit_if_json(json, [{"name": name, "kept_in": place} for name, place in keys.items()])
    for name, place in keys.items():
        line(name, (f"  {place}", "dim"))
    if not keys:
        line("No keys are stored. Add one with `fabr key set NAME`.")


@key.command("remove")
def remove_key(name: Name, json: Json = False) -> None:
    """Delete a stored key."""
    removed = key_store.remove_key(Home.default(), name)
    result(json, {"removed": removed}, f"Removed {', '.join(removed)}.")


@bank.command("set")
def set_value(name: Name, value: Value = None, json: Json = False) -> None:
    """Store a value, encrypted."""
    earlier = Home.default().bank.values().keys()
    name = key_store.set_value(Home.default(), name, _given(value))
    verb = "Replaced" if name in earlier else "Stored"
    told = f"{verb} {name}. The agent sees only its name, and each use waits for your grant."
    result(json, {"name": name}, told)


@bank.command("list")
def list_values(json: Json = False) -> None:
    """List the names of the values."""
    names = sorted(Home.default().bank.values())
    result(json, [{"name": name} for name in names], "\n".join(names) or "The data bank is empty.")


@bank.command("remove")
def remove_value(
    name: Name,
    unmask: Annotated[
        bool, typer.Option("--unmask", help="Erase it and its former values, and mask them no more.")
    ] = False,
    json: Json = False,
) -> None:
    """Take a value out of use. Files that it was filled into keep it, and it is still masked there."""
    key_store.remove_value(Home.default(), name, unmask)
    result(json, {"removed": [name]}, f"Removed {name}.")
    if not (unmask or json):
        line(f"It is kept, encrypted, so that it is still masked. To erase it, run `fabr bank remove {name} --unmask`.")


def _given(words: list[str] | None) -> str:
    if words:
        return " ".join(words)
    return getpass.getpass("Value (not shown): ") if sys.stdin.isatty() else sys.stdin.read(100_000)
