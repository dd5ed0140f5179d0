"""Tools that change where files are."""

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from fabr.agent.prompt import first_few
from fabr.agent.tools.base import Call, Input, PathText, WritingTool, parsed
from fabr.agent.tools.link_updates import LinkUpdater
from fabr.agent.tools.read import existing
from fabr.agent.tools.table_rows import TakesRows
from fabr.core import globs, names
from fabr.core.changes import Action, Change
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.protocol import Activity
from fabr.core.text import counted
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind, differ_in_case, is_listed
from fabr.files.trash import trash_changes
from fabr.ledger.conversations import Result

_LISTED = 50


class MakeFolder(WritingTool):
    """Make an empty folder. There is no need to before write_file or move, which make what is missing."""

    name = "make_folder"
    path: PathText

    async def run(self, call: Call) -> Result:
        location = await call.boundary.locate(self.path)

        async def propose() -> list[Change]:
            entry = await call.boundary.stat(location)
            if entry and entry.kind is not Kind.FOLDER:
                raise Refused(f"{self.path} is a {entry.kind} already.")
            return [] if entry else [Change(Action.MAKE_FOLDER, location)]

        made = await call.writer.commit(call.id, propose)
        return Result(f"{call.boundary.show(location)}/ {'was made' if made else 'exists already'}.")


class OneMove(Input):
    source: PathText = Field(description="A file, a folder, or a glob such as `Inbox/*.pdf`.")
    destination: PathText = Field(description="The new path. End it with `/` to move into that folder.")


class Move(TakesRows):
    """Move or rename files and folders, many in one call. Missing folders are made. A move never replaces
    a file, and both of its ends must be approved. If one move is refused, none is made. A folder that is emptied
    stays. Fabr updates the links in notes to what is moved, so do not edit those, or list them in `writes`."""

    name = "move"
    activity = Activity.MOVE_FILES
    moves: list[OneMove] = Field([])
    as_given: SkipJsonSchema[bool] = False  # The refusal that needs it names it.

    def subject(self) -> str:
        return (
            " ".join(first_few([f"{move.source} → {move.destination}" for move in self.moves], 1))
            or "the files of a table"
        )

    async def run(self, call: Call) -> Result:
        show, link_updater = call.boundary.show, LinkUpdater(call)
        changes = await call.writer.commit(call.id, lambda: self._propose(call), link_updater.changes_after)
        moves = [f"{show(made.location)} → {show(made.destination)}" for made in changes if made.destination]
        return Result(f"{_report('Moved', moves).text}\n{link_updater.report()}".strip())

    async def _propose(self, call: Call) -> list[Change]:
        rows = await self.selected_moves(call, self.as_given)
        selected = [parsed(OneMove, {"source": old, "destination": new}) for old, new in rows]
        if not (moves := [*self.moves, *selected]):
            raise Refused("Give `moves`.")
        boundary = call.boundary
        pairs: list[tuple[Location, Location]] = []
        for move in moves:
            sources, by_glob = await _expand(boundary, move.source)
            target = await boundary.locate(move.destination, follow_link=False)
            there = await _other_at(boundary, target, sources[0].location)
            into = by_glob or move.destination.rpartition("/")[2] in ("", ".", "..")
            if not into and there and there.kind is Kind.FOLDER and sources[0].location != target:
                if sources[0].kind is Kind.FOLDER:
                    raise Refused(
                        f"{move.destination} exists, and folders are never merged. Nothing was moved. "
                        f"To put {move.source} inside it, give `{move.destination}/`."
                    )
                into = True
            for source in sources:
                origin = source.location
                if into and not boundary.reaches(target / origin.name):
                    raise boundary.outside(boundary.show(target / origin.name))
                destination = await boundary.folder_of(target).resolve(target / origin.name) if into else target
                if destination == origin:
                    continue
                if not destination or await _other_at(boundary, destination, origin):
                    taken = boundary.show(target / origin.name if into else target)
                    raise Refused(f"{taken} exists, and a move never replaces anything. Nothing was moved.")
                pairs.append((origin, destination))
        _require_apart(boundary, [location for pair in pairs for location in pair])
        return [Change(Action.MOVE, origin, destination=destination) for origin, destination in pairs]


class Trash(WritingTool):
    """Remove files, or folders with all that is in them. Fabr keeps a copy of each file for the person."""

    name = "trash"
    activity = Activity.MOVE_FILES
    paths: list[PathText] = Field(min_length=1, description="Files, folders, or globs such as `old/*.tmp`.")

    def subject(self) -> str:
        return " ".join(first_few(self.paths, 1))

    async def run(self, call: Call) -> Result:
        changes = await call.writer.commit(call.id, lambda: self._propose(call))
        return _report("Trashed", [call.boundary.show(change.location) for change in changes])

    async def _propose(self, call: Call) -> list[Change]:
        async def check(entry: Entry) -> None:
            path = call.boundary.show(entry.location)
            call.writer.permit(entry.location, entry.kind is Kind.FOLDER)
            if entry.kind not in (Kind.FOLDER, Kind.FILE):
                raise Refused(f"{path} is a {entry.kind}, and those are left alone.")
            if entry.kind is Kind.FOLDER and (await call.boundary.entries(entry.location))[1]:
                raise Refused(f"{path} holds private files, which must stay where they are.")

        tops = [entry for path in self.paths for entry in (await _expand(call.boundary, path))[0]]
        return await trash_changes(call.boundary.folder_of, call.task.workspace.home.blobs, tops, check)


async def _expand(boundary: Boundary, path: str) -> tuple[list[Entry], bool]:
    """What a path or a glob names, and whether it was a glob. A glob names files only, and never records."""
    location = await boundary.locate(path, follow_link=False)
    if not globs.has_wildcard(path) or await boundary.stat(location):
        return [await existing(boundary, location)], False
    try:
        parts = globs.checked_in_plan(path).split("/")
    except ValueError as error:
        raise Refused(f"{error}.") from None
    fixed = next(depth for depth, part in enumerate(parts) if globs.has_wildcard(part))
    base, pattern = await boundary.locate("/".join(parts[:fixed])), "/".join(parts[fixed:])
    await existing(boundary, base)
    deep = "/" in pattern or "**" in pattern
    entries = [entry async for entry in boundary.walk(base)] if deep else (await boundary.entries(base))[0]
    files = [entry for entry in entries if entry.kind is Kind.FILE and not names.is_record(entry.location.name)]
    found = [entry for entry in files if globs.matches(pattern, entry.location.seen_from(base))]
    if not found:
        raise Refused(f"No file matches {path}. Globs mind letter case, and know only `*`, `?` and `**`.")
    return found, True


async def _other_at(boundary: Boundary, place: Location, origin: Location) -> Entry | None:
    """On a disk that ignores letter case, what is found at `place` may be `origin` itself."""
    entry = await boundary.stat(place)
    if entry and differ_in_case(origin, place) and not await is_listed(boundary.folder_of(place), place):
        return None
    return entry


def _require_apart(boundary: Boundary, ends: list[Location]) -> None:
    """Refuses overlapping moves, so that all can be checked before the first is made, and repeated after a crash."""
    seen: set[Location] = set()
    for location in sorted(ends, key=lambda end: len(end.parts)):
        if not seen.isdisjoint(location.lineage):
            path = boundary.show(location)
            raise Refused(f"{path} is used twice, or is inside another path of this call. Nothing was moved.")
        seen.add(location)


def _report(verb: str, lines: list[str]) -> Result:
    return Result("\n".join([f"{verb} {counted(len(lines), 'path')}.", *first_few(lines, _LISTED)]))
