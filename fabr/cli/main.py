"""The `fabr` program."""

import gc
import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from fabr.cli.menu import Menu
from fabr.core.errors import FabrError
from fabr.core.text import one_line
from fabr.system.disk import expanded
from fabr.system.failures import explained

app = typer.Typer(
    name="fabr",
    cls=Menu,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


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
        os.environ["FABR_HOME"] = str(expanded(Path(home)).absolute())
    if folder:
        if not expanded(folder).is_dir():
            raise FabrError(f"{folder} is not a folder", "Check what follows -C.")
        os.chdir(expanded(folder))


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The locale may lack a letter of a title.
    try:
        with explained():
            app(prog_name="fabr")
    except FabrError as error:
        sys.exit(f"fabr: {one_line(str(error))}")
    finally:
        gc.freeze()  # This skips the collection at exit, which takes as long.
