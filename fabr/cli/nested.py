"""Telling the person when a command makes or enters a workspace that is inside another."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fabr.cli.output import say
from fabr.core.location import Location
from fabr.tasks import nested_workspaces
from fabr.workspace.workspace import Workspace


def entered(workspace: Workspace) -> Workspace:
    if outer := nested_workspaces.others_holding(workspace, Location()):
        _say_once(nested_workspaces.notice(workspace.root, outer[-1].root))
    return workspace


def made(workspace: Workspace) -> None:
    for notice in nested_workspaces.notices_for_new(workspace):
        _say_once(notice)


def say_inside(workspace: Workspace, roots: Iterable[Path]) -> None:
    for root in roots:
        _say_once(nested_workspaces.notice(root, workspace.root))


@cache  # A command may look for its workspace several times.
def _say_once(notice: str) -> None:
    say(notice)
