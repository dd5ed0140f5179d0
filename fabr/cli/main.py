"""The `fabr` program."""

import os
import sqlite3
import sys
from pathlib import Path
from typing import Annotated

import typer

from fabr.cli import (
    controlling,
    deciding,
    delegating,
    engine,
    knowing,
    looking,
    notes,
    pages,
    sharing,
    sources,
    telegram,
    todos,
    undoing,
    vault,
)
from fabr.core.errors import FabrError, explain_os_error
from fabr.core.text import one_line

app = typer.Typer(
    name="fabr",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for group in (
    todos,
    delegating,
    deciding,
    controlling,
    looking,
    notes,
    undoing,
    knowing,
    sources,
    pages,
    sharing,
    vault,
    telegram,
    engine,
):
    app.add_typer(group.commands)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"fabr {version('fabr')}")
        raise typer.Exit


@app.callback()
def fabr(
    folder: Annotated[Path | None, typer.Option("-C", metavar="FOLDER", help="Act as if started there.")] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn the todos next to your files into tasks that an agent defines, plans, runs and checks.

    TASK is an id, the start of one, or a record's path.
    """
    if home := os.environ.get("FABR_HOME"):
        os.environ["FABR_HOME"] = str(Path(home).expanduser().absolute())
    if folder:
        if not folder.expanduser().is_dir():
            raise FabrError(f"{folder} is not a folder", "Check what follows -C.")
        os.chdir(folder.expanduser())


def main() -> None:
    try:
        app()
    except FabrError as error:
        _fail(error)
    except OSError as error:
        _fail(explain_os_error(error))
    except sqlite3.DatabaseError as error:
        _fail(FabrError(f"The ledger cannot be used ({error})", "Free some disk space, then run `fabr doctor`."))


def _fail(error: FabrError) -> None:
    sys.exit(f"fabr: {one_line(str(error))}")
