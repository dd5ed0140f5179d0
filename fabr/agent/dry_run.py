"""Working out what held calls would change, by running their tools against a boundary that changes no file."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from fabr.agent.tools import add_todos, move, read, workbook, write
from fabr.agent.tools.base import Call, Sighting, Tool, parsed
from fabr.core import limits
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind
from fabr.files.writer import FollowUp, Writer
from fabr.home.blobs import Blobs
from fabr.ledger.conversations import Block
from fabr.records.contract import Contract
from fabr.tasks.task import Task

_TOOLS: dict[str, type[Tool]] = {
    tool.name: tool
    for tool in (
        read.ReadFile,
        write.WriteFile,
        write.EditFile,
        workbook.EditWorkbook,
        move.MakeFolder,
        move.Move,
        move.Trash,
        add_todos.AddTodos,
    )
}


@dataclass
class DryRun:
    """The calls that could be worked out. They are the first few of those that were held."""

    results: list[str] = field(default_factory=list)
    proposed: list[Change] = field(default_factory=list)
    link_updates: list[Change] = field(default_factory=list)
    sightings: list[Sighting] = field(default_factory=list)
    moved_files: list[Entry] = field(default_factory=list)

    @property
    def changes(self) -> list[Change]:
        return [*self.proposed, *self.link_updates]

    @property
    def digest(self) -> str:
        """It differs if a file that is to be changed or moved has changed."""
        stamps = [(entry.size, entry.modified) for entry in self.moved_files]
        return hashlib.sha256(repr((self.changes, stamps)).encode()).hexdigest()


async def of(first: Call, blocks: Sequence[Block], contract: Contract) -> DryRun:
    """It stops at a call that is no file tool, that is refused, or whose outcome could depend on an earlier move."""
    dry_run = DryRun()
    boundary = _Boundary(first.boundary.reaching(contract.other_places), first.task.workspace.home.blobs)
    # What is wrong in a folder that is not approved yet could quote one of its files.
    unsaid = (Refused, OSError) if boundary.others == first.boundary.others else (Refused, OSError, FabrError)
    for position, block in enumerate(blocks, first.position):
        if block["name"] not in _TOOLS:
            break
        call = _Call(
            first.task,
            boundary,
            first.turn,
            position,
            held_changes=dry_run.proposed,
            proposed=contract,
            sightings=list(dry_run.sightings),
        )
        result = None
        with suppress(*unsaid):
            result = await parsed(_TOOLS[block["name"]], block["input"]).run(call)
        if not result or result.failed or result.picture or not boundary.can_take(call.writer.complete):
            break
        for change in call.writer.proposed:
            entry = await boundary.stat(change.location) if change.destination else None
            if entry and entry.kind is Kind.FILE:
                dry_run.moved_files.append(entry)
        boundary.take(call.writer.complete)
        dry_run.proposed = _folded([*dry_run.proposed, *call.writer.proposed])
        dry_run.link_updates += [change for change in call.writer.complete if change.updates_links]
        dry_run.sightings = call.sightings
        dry_run.results.append(result.text)
    return dry_run


def _folded(changes: list[Change]) -> list[Change]:
    """Several edits of one file become one."""
    folded: dict[Location, Change] = {}
    for change in changes:
        earlier = folded.get(change.location)
        folded[change.location] = replace(earlier, after=change.after) if earlier else change
    return [change for change in folded.values() if change.action is not Action.WRITE or change.before != change.after]


class _Boundary(Boundary):
    """It shows the files that earlier calls would have written, and the folders that they would have made."""

    def __init__(self, real: Boundary, blobs: Blobs) -> None:
        super().__init__(real.folder_of, real.root, real.own_record, real.all_mounts, real.others)
        self._blobs = blobs
        self._made: dict[Location, Change] = {}
        self._unsettled: set[Location] = set()  # What was moved, trashed or given new links.

    def can_take(self, changes: Sequence[Change]) -> bool:
        written = {folder for place, change in self._made.items() if change.after for folder in place.lineage}
        above_unsettled = {folder for place in self._unsettled for folder in place.lineage}
        for change in changes:
            for end in filter(None, (change.location, change.destination)):
                if end in above_unsettled or not self._unsettled.isdisjoint(end.lineage):
                    return False
                if not _is_plain(change) and (end in written or end in self._made):
                    return False
        return len(self._made) + len(self._unsettled) + len(changes) <= limits.CHANGES_PER_CALL

    def take(self, changes: Sequence[Change]) -> None:
        for change in changes:
            if _is_plain(change):
                self._made[change.location] = change
            else:
                self._unsettled.update(filter(None, (change.location, change.destination)))

    async def stat(self, location: Location) -> Entry | None:
        real, made = await super().stat(location), self._made.get(location)
        if not made:
            return real
        size = self._blobs.size(made.after) if made.after else 0
        if real:
            return real._replace(size=size)
        return Entry(location, Kind.FILE if made.after else Kind.FOLDER, size, mode=0o600, modified=0)

    async def read(
        self, location: Location, limit: int = limits.FILE_BYTES, entry: Entry | None = None
    ) -> bytes | None:
        if not self._unsettled.isdisjoint(location.lineage):
            raise Refused("An earlier call has moved or changed it.")
        made = self._made.get(location)
        return await self._blobs.read(made.after) if made and made.after else await super().read(location, limit, entry)

    async def entries(self, folder: Location) -> tuple[list[Entry], int]:
        if any(folder in place.lineage[:-1] for place, change in self._made.items() if change.after):
            raise Refused("An earlier call has written in this folder, so a glob could match more.")
        return await super().entries(folder)


def _is_plain(change: Change) -> bool:
    return change.action in (Action.WRITE, Action.MAKE_FOLDER) and not change.updates_links


class _Writer(Writer):
    """It checks changes as the real one does, and only keeps them."""

    def __init__(self, task: Task, boundary: Boundary, writes: list[str]) -> None:
        super().__init__(task.ledger, task.workspace.applier, boundary, task.at, lambda _: asyncio.sleep(0))
        self._writes = writes
        self.proposed: Sequence[Change] = ()
        self.complete: Sequence[Change] = ()  # With the folders that they need, and the links that they update.

    async def commit(
        self,
        call: str,
        propose: Callable[[], Awaitable[Sequence[Change]]],
        follow_up: FollowUp | None = None,
        together: bool = False,
    ) -> list[Change]:
        self.proposed = await propose()
        self.complete = complete = await self._allowed(self.proposed, follow_up)
        return complete


@dataclass(frozen=True)
class _Call(Call):
    proposed: Contract | None = None
    sightings: list[Sighting] = field(default_factory=list)
    is_dry = True

    @property
    def contract(self) -> Contract | None:
        return self.proposed

    @cached_property
    def writer(self) -> _Writer:
        return _Writer(self.task, self.boundary, self.proposed.plan.writes if self.proposed else [])

    def sighted(self, reader: str, digest: str) -> int | None:
        mine = [one.known for one in self.sightings if (one.reader, one.digest) == (reader, digest)]
        return max(mine) if mine else super().sighted(reader, digest)

    def sight(self, sighting: Sighting) -> None:
        """The model has seen nothing until the calls really run."""
        self.sightings.append(sighting)
