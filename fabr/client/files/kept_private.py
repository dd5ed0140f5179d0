"""Keeping what `.fabrignore` hides hidden when the person moves it, because a pattern may name only the old path."""

import re

from fabr.core import limits
from fabr.core.changes import Change
from fabr.core.location import Location
from fabr.core.privacy import IGNORE_FILE
from fabr.core.text import line_ending
from fabr.core.tree import moved
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind
from fabr.workspace import user_edits
from fabr.workspace.workspace import Workspace


async def hidden_in(workspace: Workspace, top: Entry) -> list[Entry]:
    """The hidden entries, before the move. Empty if `top` leaves a hidden folder, because it is meant to be seen."""
    boundary = Boundary(workspace.folder_of, Location("", top.location.source))
    if await boundary.hides(top.location.parent, is_folder=True):
        return []
    hidden, pending = [], [top]
    for entry in pending:
        if await boundary.hides(entry.location, entry.kind is Kind.FOLDER):
            hidden.append(entry)
        elif entry.kind is Kind.FOLDER:
            try:
                pending += await workspace.folder_of(entry.location).entries(entry.location)
            except PermissionError:
                continue  # No task can read it either.
    return hidden


async def hide_again(
    workspace: Workspace, hidden: list[Entry], origin: Location, destination: Location
) -> list[Change]:
    """After the move: the lines that the root's ignore file now needs."""
    root = Location("", origin.source)
    boundary, lines = Boundary(workspace.folder_of, root), []
    for entry in hidden:
        now = Location(moved(entry.location.path, {origin.path: destination.path}), origin.source)
        if not await boundary.hides(now, entry.kind is Kind.FOLDER):
            lines.append(_pattern_for(now.path))
    if not lines:
        return []
    folder = workspace.folder_of(root)
    file = await folder.resolve(root / IGNORE_FILE) or root / IGNORE_FILE
    before = await folder.read(file, limits.FILE_BYTES) if await folder.stat(file) else None
    text = (before or b"").decode()
    ending = line_ending(text)
    if text and not text.endswith(("\n", "\r")):
        text += ending
    text += "".join(line + ending for line in lines)
    return await user_edits.write_changes(workspace, file, before, text.encode(errors="replace"))


def _pattern_for(path: str) -> str:
    escaped = re.sub(r"[*?\[\]]", r"\\\g<0>", path)
    return "/" + re.sub(r"[^\S ]| $|\\(?![*?\[\]])", "?", escaped)  # A line cannot hold these as they are.
