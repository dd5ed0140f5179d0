"""The person's rules: each AGENTS.md from the workspace's root down to a task's folder."""

from fabr.core import limits
from fabr.core.errors import FabrError, Refused
from fabr.core.globs import RULES_FILE
from fabr.core.location import Location
from fabr.core.text import printable
from fabr.files.boundary import Boundary
from fabr.files.folder import Kind
from fabr.workspace.workspace import Workspace

_LOWER_CASE_NAME = RULES_FILE.lower()


async def nearest_folder(workspace: Workspace, place: Location) -> Location:
    """The last folder on the way to a path that exists, is no link and is not private. Its rules hold for the path."""
    boundary, found = Boundary(workspace.folder_of, Location()), Location()
    for name in place.parts:
        real = await workspace.folder_of(found).resolve(found / name)
        entry = await boundary.stat(real) if real and real.parent == found else None
        is_link = (named := await boundary.stat(found / name)) and named.kind is Kind.LINK
        if not entry or entry.kind is not Kind.FOLDER or is_link or await boundary.hides(entry.location, True):
            break
        found = entry.location
    return found


async def rules_for(workspace: Workspace, folder: Location) -> dict[Location, str]:
    """A rules file that is private, or is a link out of the workspace, is passed over."""
    boundary = Boundary(workspace.folder_of, folder.lineage[0])
    rules = await rules_for(workspace, Location()) if folder.source else {}
    for ancestor in folder.lineage:
        names = await workspace.folder_of(folder).names(ancestor)
        for file in (ancestor / name for name in sorted(name for name in names if name.lower() == _LOWER_CASE_NAME)):
            entry = await boundary.stat(file)
            if entry and entry.size > limits.RULES_BYTES:
                raise FabrError(f"{file} is over {limits.RULES_BYTES:,} bytes", "Shorten it.")
            try:
                data = await boundary.read(await boundary.locate(f"./{file.path}")) or b""
                rules[file] = printable(data[: limits.RULES_BYTES].decode("utf-8-sig"))
            except Refused:
                continue
            except UnicodeDecodeError:
                raise FabrError(f"{file} is not UTF-8 text", "Save it as UTF-8.") from None
    return rules
