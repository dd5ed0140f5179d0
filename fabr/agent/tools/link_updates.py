"""Keeping the links in notes working when the agent moves files."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fabr.agent.tools.base import Call
from fabr.core import globs
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.core.names import is_record
from fabr.core.text import counted
from fabr.files.folder import Kind
from fabr.files.lineage import at_once
from fabr.ledger.events import EventKind
from fabr.notes import link_updates, move_plan
from fabr.notes.index import Index, Vault
from fabr.notes.parser import Note
from fabr.notes.referrers import PageHtml, PageManifest, Setting, with_referrers
from fabr.workspace import user_edits

_NAMED_IN_RECORD = 20


async def could_break_links(call: Call, writes: Sequence[str]) -> bool:
    """Whether any note, setting or page links to a file that a plan would let the agent move."""
    if any(map(globs.leaves, writes)):  # The model sees the answer, so it must not depend on what another folder holds.
        return True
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
        if not (start := await call.boundary.stat(call.boundary.spelled(globs.fixed_part(pattern)))):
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
    folders = {above for path in covered for above in Location(path, root.source).lineage[len(root.lineage) : -1]}
    covered |= {folder.path for folder in folders if globs.covers(writes, f"{call.boundary.show(folder)}/*")}
    return any(not is_record(origin) for origin, _ in vault.links_to(covered))


class LinkUpdater:
    """For any tool that moves files: give `changes_after` to `Writer.commit`, and then call `report`.

    Outside the approved paths it needs the plan's `Links:` line.
    """

    def __init__(self, call: Call) -> None:
        self._call = call
        self._left: list[move_plan.NotUpdated] = []
        self._note_name = f"links of {call.id}"

    async def changes_after(self, changes: Sequence[Change]) -> list[Change]:
        task, added = self._call.task, []
        self._left = []
        changes = [self._within_workspace(change) if change.changes_source else change for change in changes]
        for source in sorted({change.location.source for change in changes if change.destination}):
            added += await self._updates_in(source, [change for change in changes if change.location.source == source])
        own_record = task.state.location
        left = [
            {"path": str(one.location), "why": one.why, "is_private": await self._call.boundary.hides(one.origin)}
            for one in {one.origin: one for one in self._left if one.origin != own_record}.values()
        ]
        if added or left or task.ledger.tasks.noted(task.at, self._note_name):
            # Stored for `report`, because a repeat of the call finds its changes in the journal and skips this.
            task.ledger.tasks.note(task.at, self._note_name, {"mended": len(added), "left": left})
        return added

    def report(self) -> str:
        """Tells the person which files' links were not updated, and returns the counts for the model."""
        task, sentences = self._call.task, []
        noted = task.ledger.tasks.noted(task.at, self._note_name) or {}
        if updated := noted.get("mended"):
            sentences.append(f"Fabr updated the links in {counted(updated, 'note')}.")
        if left := noted.get("left"):
            if not self._call.is_dry:
                self._tell(left)
            sentences.append(
                f"Links may now be broken in {counted(len(left), 'file')} that Fabr left: say so in your report."
            )
        return " ".join(sentences)

    def _tell(self, left: list[dict[str, Any]]) -> None:
        task = self._call.task
        for one in left:
            task.tell(EventKind.TROUBLE, f"Any links in {one['path']} were left as they are, because {one['why']}.")
        # A record can be read by the model, so a private name goes only to the log.
        named = [f"{one['path']} ({one['why']})" for one in left if not one["is_private"]][:_NAMED_IN_RECORD]
        if others := len(left) - len(named):
            named.append(f"{counted(others, 'file')} that `fabr log` names")
        task.tell(EventKind.STORY, f"After a move, links may be broken in: {'; '.join(named)}.")

    def _within_workspace(self, move: Change) -> Change:
        """The same move by the workspace's own paths, if both of its ends have one."""
        origin, destination = (self._call.boundary.in_workspace(end) or end for end in move.ends)
        if origin.source or destination.source:
            return move
        return replace(move, location=origin, destination=destination)

    async def _updates_in(self, source: str, changes: Sequence[Change]) -> list[Change]:
        workspace, vault, edits = self._call.task.workspace, await _vault(self._call, source), []
        if leaving := [change.location for change in changes if change.changes_source]:
            self._left += await asyncio.to_thread(_with_cut_links, vault, leaving)
        changes = [change for change in changes if not change.changes_source]
        moves = at_once((change.location.path, change.destination.path) for change in changes if change.destination)
        for change in changes:
            if change.after and not change.before:  # A new file has taken the old name, so the links stay.
                moves.pop(change.location.path, None)
        try:
            needed = await move_plan.after(workspace, vault, source, moves)
        except link_updates.Unlinkable:
            raise Refused(
                "Nothing was moved, because a link could not name the new path. Leave out # | ^ [ ] : , and backticks."
            ) from None
        self._left += needed.doubts
        unmoved = [change for change in changes if change.action not in (Action.MOVE, Action.SET_MODE)]
        actions = {change.location: change.action for change in unmoved}
        for where, updates in needed.updates.items():
            for update in updates:
                origin, location = Location(update.origin, where), Location(update.path, where)
                action = actions.get(location) or actions.get(origin)
                if action is Action.TRASH:
                    continue
                why = update.why_not or await self._why_not(origin, update.note)
                if action and not why:
                    why = "the same call has changed it"
                if not why:
                    await self._require_no_leak(origin, update)
                    try:
                        edits += await user_edits.edit_change(workspace, origin, location, update.before, update.after)
                    except FabrError as error:
                        why = error.cause.replace(str(origin), "it")
                if why:
                    self._left.append(move_plan.NotUpdated(origin, location, why))
        return edits

    async def _require_no_leak(self, origin: Location, update: link_updates.LinkUpdate) -> None:
        """Refuses a link update that would reveal a hidden path in a note which the agent can read."""
        boundary = self._call.boundary
        for target in (Location(path, origin.source) for path in update.spelled_out if boundary.reaches(origin)):
            if not boundary.reaches(target) or await boundary.hides(target):
                cause = f"a link in {boundary.show(origin)} would then lead to another file"
                raise Refused(f"Nothing was moved, because {cause}. Choose another name or place.")

    async def _why_not(self, location: Location, note: Note | None) -> str:
        """Why Fabr may not update this file's links. Empty if it may."""
        call, is_page = self._call, isinstance(note, PageManifest | PageHtml)
        if await call.boundary.hides(location):
            return "it is private"
        if not is_page and (why := call.boundary.why_fixed(location)):
            return why
        if isinstance(note, Setting) and note.may_hold_secret:
            return "it may hold a key, and the model is shown what a task changes"
        with suppress(Refused):
            call.writer.permit(location)
            return ""
        if (contract := call.contract) and not globs.is_rule_name(location.name):
            is_setting = is_page or isinstance(note, Setting)
            if contract.plan.updates_settings if is_setting else contract.plan.updates_links:
                return ""
        return "the approved plan does not cover it"


def _with_cut_links(vault: Vault, leaving: Sequence[Location]) -> list[move_plan.NotUpdated]:
    """The notes with a link between what moves out of their source and what stays behind."""
    source, tops, paths = leaving[0].source, set(leaving), {*vault.shown, *vault.excluded}
    gone = {path for path in paths if not tops.isdisjoint(Location(path, source).lineage)}
    cut = [path for path, _ in vault.links_to(gone) if path not in gone]
    cut += [path for path, _ in vault.links_to(paths - gone) if path in gone]
    notes = [Location(path, source) for path in cut]
    return [move_plan.NotUpdated(note, note, "no link can lead into another source") for note in notes]


async def _vault(call: Call, source: str) -> Vault:
    """A source that is one file has no notes, whatever lies beside it."""
    workspace = call.task.workspace
    if source and source not in workspace.ledger.sources.folders(workspace.id):
        return Vault()
    folder = workspace.folder_of(Location("", source))
    return await with_referrers(await Index(source).look(folder), folder, source)
