"""Telling the person when a command makes or enters a workspace that is inside another."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fabr.cli.output import say
from fabr.core.globs import RULES_FILE
from fabr.core.location import Location
from fabr.core.privacy import MARKER
from fabr.tasks import nested_workspaces
from fabr.workspace.workspace import Workspace


def entered(workspace: Workspace) -> Workspace:
    if outer := nested_workspaces.others_holding(workspace, Location()):
        _say_nested(workspace.root, outer[-1].root)
    return workspace


def made(workspace: Workspace) -> None:
    say_inside(workspace, nested_workspaces.roots_inside(workspace))
    if not nested_workspaces.others_holding(workspace, Location()):
        for folder in workspace.root.parents:
            if (folder / RULES_FILE).is_file():
                say(f"{folder / RULES_FILE} is in no workspace, so its rules hold here only after `fabr init` there.")
    entered(workspace)


def say_inside(workspace: Workspace, roots: Iterable[Path]) -> None:
    for root in roots:
        _say_nested(root, workspace.root)


@cache  # A command may look for its workspace several times.
def _say_nested(inner: Path, outer: Path) -> None:
    say(
        f"{inner} is a workspace of its own, nested inside the workspace {outer}. The rules of both hold in it. "
        f"To keep only the outer one, delete {inner / MARKER}, which gives up the inner one's undo, sources and memory."
    )
