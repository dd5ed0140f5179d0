"""What the agent is told of the workspace's other folders, and how a command finds those that are approved."""

import posixpath
from collections import Counter
from dataclasses import replace
from pathlib import Path

from fabr.agent.prompt import first_few
from fabr.core import privacy
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.files.boundary import HOW_TO_ASK, Boundary
from fabr.files.folder import Kind
from fabr.sandbox import layout
from fabr.sandbox.copies import Tree
from fabr.sandbox.layout import View
from fabr.sandbox.project_python import can_link
from fabr.tasks.shown_files import OTHER_FOLDERS

_NAMED = 100
_FABRS_OWN = {*map(Location, privacy.FABRS_FOLDERS), privacy.STATED_LOG.parent}


async def refuse_listing_above(boundary: Boundary, path: str) -> None:
    """Of a folder above its own, a task learns only the names of the folders in it, so that it can ask for one."""
    above = boundary.root.beside(path)
    if not boundary.may_ask or above not in boundary.root.lineage[:-1] or boundary.reaches(above):
        return
    everything, names = boundary.reaching([above]), []
    async for entry in everything.walk(above, left_out=[], deep=False):
        place = entry.location
        is_plain = entry.kind is Kind.FOLDER and not place.name.startswith(".") and place not in _FABRS_OWN
        if is_plain and not boundary.root.within(place) and not await everything.stat(place / privacy.MARKER):
            names.append(f"{boundary.show(place)}/")
    listed = ", ".join(first_few(names, _NAMED)) or "none"
    raise Refused(f"{path} is outside the task's folder. {HOW_TO_ASK} The folders there: {listed}")


def with_links(view: View, root: Location, others: Tree) -> View:
    """Makes `../Taxes` lead to the copy of that folder. The working folder is at the top, so each `..` leads to `/`."""
    above = {folder.path for folder in root.lineage[:-1]}
    beside = [path for path in others.paths if posixpath.dirname(path) in above and path not in above]
    names, links = Counter(map(posixpath.basename, beside)), dict(view.links)
    taken = [*layout.SYSTEM_FOLDERS, *view.installs, *view.links, *map(Path, view.moved.values())]
    for path in beside:
        link = Path("/", posixpath.basename(path))
        if names[link.name] == 1 and can_link(link, taken):
            links[link] = f"{layout.SOURCES}/{OTHER_FOLDERS}/{path}"
    return replace(view, links=links)


def advice_for_commands(boundary: Boundary) -> str:
    first = boundary.others[0]
    return (
        f"A command gets the other approved folders if it has `..` or `{OTHER_FOLDERS}` in it, if only in a comment. "
        f"Where {boundary.show(first)} does not work, use $SOURCES/{OTHER_FOLDERS}/{first.path}"
    )
