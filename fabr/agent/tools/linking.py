"""Keeping the links in notes working when the agent moves files."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from fabr.agent.tools.tool import Call
from fabr.core import globs
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.core.names import is_record
from fabr.core.text import counted
from fabr.folders.folder import Kind
from fabr.notes import mending
from fabr.notes.index import Index, Vault
from fabr.workspace import writing


async def could_break_links(call: Call, writes: Sequence[str]) -> bool:
    """Whether any note links to a file that a plan would let the agent move."""
    for root in (call.boundary.root, *(mount.root for mount in call.boundary.mounts.values())):
        prefix = "" if root == call.boundary.root else f"@{root.source}"
        if fitting := [one for one in writes if one.partition("/")[0] == prefix or not (prefix or one[0] == "@")]:
            with suppress(FabrError, Refused, OSError):
                if await _covers_a_file(call, fitting):  # Most plans only make new ones, and need no look at the rest.
                    vault = await _vault(call, root.source)
                    if await asyncio.to_thread(_is_linked, vault, call, root, fitting):
                        return True
    return False


async def _covers_a_file(call: Call, writes: Sequence[str]) -> bool:
    for pattern in writes:
        fixed = "/".join(takewhile(lambda part: not globs.has_wildcard(part), pattern.split("/")))
        if not (start := await call.boundary.stat(call.boundary.spelled(fixed))):
            continue
        if start.kind is Kind.FILE:
            return True
        async for entry in call.boundary.walk(start.location):
            if entry.kind is Kind.FILE and not is_record(entry.location.name):
                return True
    return False


def _is_linked(vault: Vault, call: Call, root: Location, writes: Sequence[str]) -> bool:
    below = (path for path in (*vault.shown, *vault.excluded) if path.startswith(root.path))
    covered = {path for path in below if globs.covers(writes, call.boundary.show(Location(path, root.source)))}
    return any(not is_record(origin) for origin, _ in vault.links_to(covered))


class Mender:
    """Outside the approved paths it needs the plan's `Links:` line. It never changes what no plan could."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self._left = 0

    async def changes_after(self, changes: Sequence[Change]) -> list[Change]:
        added = []
        for source in {change.location.source for change in changes}:
            own = (change for change in changes if change.location.source == source)
            moves = {change.location.path: change.destination.path for change in own if change.destination}
            try:
                found = await asyncio.to_thread(mending.mends, await _vault(self._call, source), moves)
            except mending.Unlinkable:
                raise Refused(
                    "Nothing was moved, for a link could not name the new path. Leave out # | ^ [ ] : , and backticks."
                ) from None
            for mend in found:
                origin, location = Location(mend.origin, source), Location(mend.path, source)
                if not mend.why_not and await self._may_change(origin):
                    await self._require_no_telling(origin, mend)
                    with suppress(FabrError):
                        added += await writing.mending(
                            self._call.task.workspace, origin, location, mend.before, mend.after
                        )
                        continue
                self._left += not is_record(origin.name)
        return added

    def report(self, made: Sequence[Change]) -> str:
        mended = sum(change.action is Action.WRITE for change in made)
        told = f"Fabr mended the links in {counted(mended, 'note')}." * bool(mended)
        left = (
            f" Links are now broken in {counted(self._left, 'note')} that Fabr may not change: say so in your report."
        )
        return (told + left * bool(self._left)).strip()

    async def _require_no_telling(self, origin: Location, mend: mending.Mend) -> None:
        """A note that the agent can read must not come to spell out a path that it cannot."""
        boundary = self._call.boundary
        root = boundary.root_of(origin)
        for target in (Location(path, origin.source) for path in mend.spelled_out if origin.within(root)):
            if not target.within(root) or await boundary.hides(target):
                cause = f"a link in {boundary.show(origin)} would then lead to another file"
                raise Refused(f"Nothing was moved, for {cause}. Choose another name or place.")

    async def _may_change(self, location: Location) -> bool:
        call = self._call
        if call.boundary.why_fixed(location) or await call.boundary.hides(location):
            return False
        with suppress(Refused):
            call.writer.permit(location)
            return True
        contract = call.task.approved
        return bool(contract and contract.plan.mends_links) and location.name.lower() != globs.RULES_FILE.lower()


async def _vault(call: Call, source: str) -> Vault:
    """A source that is one file has no notes, whatever lies beside it."""
    workspace = call.task.workspace
    if source and source not in workspace.ledger.sources.folders(workspace.id):
        return Vault()
    return await Index(source).look(workspace.folder_of(Location("", source)))
