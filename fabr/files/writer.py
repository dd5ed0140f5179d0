"""The one write path. Every change is checked, then journalled, then made atomically."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import cached_property

from fabr.core import globs, limits, names, new_todos, page_paths, privacy
from fabr.core.changes import Action, Change
from fabr.core.errors import Refused, Superseded
from fabr.core.location import Location
from fabr.core.protocol import Checkpoint
from fabr.core.text import counted
from fabr.files import far_moves
from fabr.files.applier import Applier
from fabr.files.boundary import Boundary
from fabr.files.folder import Kind
from fabr.files.local import LocalFolder
from fabr.files.office_guard import OfficeGuard, is_office_file
from fabr.files.threads import to_the_end
from fabr.ledger.journal import EntryState, JournalEntry
from fabr.ledger.ledger import Ledger
from fabr.records.record import Record

_KEY_BYTES = 100_000  # How much of a file is searched for a private key before it moves to another machine.

# Raises unless the person lets these changes be made.
Confirm = Callable[[Sequence[Change]], Awaitable[None]]
# What Fabr's own code adds to changes that are allowed. It checks for itself that it may.
FollowUp = Callable[[Sequence[Change]], Awaitable[list[Change]]]


class Writer:
    """Make one for each tool call, because it remembers the contract that it has read."""

    def __init__(self, ledger: Ledger, applier: Applier, boundary: Boundary, at: Checkpoint, confirm: Confirm) -> None:
        self._ledger = ledger
        self._applier = applier
        self._boundary = boundary
        self._at = at
        self._confirm = confirm

    async def commit(
        self,
        call: str,
        propose: Callable[[], Awaitable[Sequence[Change]]],
        follow_up: FollowUp | None = None,
        together: bool = False,
    ) -> list[Change]:
        """Makes the changes of one tool call, and returns them. If one is not allowed, none is made.

        A repeat of the call proposes nothing new: it finishes what the journal says was begun. If changes that count
        `together` cannot all be made, those that were made are taken back.
        """
        journal = self._ledger.journal
        async with self._applier.turn(self._sources()):
            begun = [entry.change for entry in journal.of_call(call)]
            changes = begun or await self._allowed(await propose(), follow_up)
            async with self._applier.local_lock(changes):
                if not begun:
                    await self._mark_todos(changes)
                    journal.intend(self._at, call, changes)
                entries = journal.of_call(call)
                if together:
                    return await self._carry_out_together(entries)
                conflicts = [entry.change for entry in entries if not await self._carry_out(entry)]
        if conflicts:
            paths = ", ".join(self._boundary.show(change.location) for change in conflicts[:20])
            rest = " The call's other changes were made." if len(conflicts) < len(entries) else ""
            raise Refused(
                f"Someone else changed {paths} just now or is still writing to it, so it was left alone. "
                f"Look again.{rest}"
            )
        return [entry.change for entry in entries]

    def permit(self, location: Location, is_folder: bool = False) -> None:
        """Raises Refused unless the approved contract lets the task change this path."""
        writes, path, root = self._writes, self._boundary.show(location), self._boundary.root_of(location)
        is_lone_file = root != self._boundary.root and root.path and not is_folder
        is_reached = self._boundary.reaches(location) or (is_folder and self._boundary.is_on_the_way(location))
        if not is_reached:
            raise self._boundary.outside(path)
        if root.within(location) and not is_lone_file:
            raise Refused("Only what is inside the task's folder or a source can be changed, not the folder itself.")
        if path != location.seen_from(self._boundary.root):
            raise Refused(f"The name of {path} is not plain UTF-8 text, so it is left alone.")
        if reason := self._boundary.why_fixed(location):
            raise Refused(f"{path} can never be changed: {reason}.")
        slug = f"@{location.source}" if root != self._boundary.root else ""
        fitting = [pattern for pattern in writes if not slug or pattern.partition("/")[0] == slug]
        if not (globs.covers_folder if is_folder else globs.covers)(fitting, path):
            approved = ", ".join(writes) or "nothing"
            raise Refused(
                f"{path} is not among the approved paths ({approved}), so nothing was changed. "
                "Wildcards never cover a source, AGENTS.md, CLAUDE.md or names that start with a dot. "
                "If the task cannot be done without this path, ask for it with `amend`."
            )

    def _sources(self) -> list[str]:
        return [self._boundary.root.source, *self._boundary.mounts]

    async def _allowed(self, proposed: Sequence[Change], follow_up: FollowUp | None) -> list[Change]:
        steps = [step for change in proposed for step in await far_moves.in_steps(self._boundary, change)]
        if len(steps) > limits.CHANGES_PER_CALL:
            raise Refused(f"One call may change {limits.CHANGES_PER_CALL:,} paths. Split it.")
        self._check_todos([change for change in proposed if change.adds_todo])
        await self._check([change for change in proposed if not change.adds_todo])
        await self._check_office_files(proposed)
        changes = await self._with_folders(steps)
        if follow_up and changes:
            changes += [replace(change, updates_links=True) for change in await follow_up(changes)]
        await self._confirm(changes)
        return changes

    @cached_property
    def _writes(self) -> list[str]:
        contract = self._ledger.decisions.approved(self._at)
        if not contract or contract.folder != self._boundary.root:
            raise Refused("Nothing can be changed until the person approves a plan.")
        return contract.plan.writes

    async def _check(self, changes: Sequence[Change]) -> None:
        started_at: dict[Location, Location] = {}  # A file may be moved twice. Only the two ends count.
        for change in changes:
            if change.destination:
                started_at[change.destination] = started_at.pop(change.location, change.location)
        for destination, origin in started_at.items():
            await self._check_move(origin, destination)
        for change in changes:
            if not change.destination:
                self.permit(change.location, change.action in (Action.MAKE_FOLDER, Action.TRASH_FOLDER))
            is_altered = change.before or change.action is Action.SET_MODE
            if is_altered and (entry := await self._boundary.stat(change.location)) and entry.links > 1:
                path = self._boundary.show(change.location)
                raise Refused(f"{path} has other hard links, which this would break, so nothing was changed.")

    def _check_todos(self, added: Sequence[Change]) -> None:
        if not added:
            return
        allowed = min(new_todos.allowed_by(self._writes), limits.ADDED_TODOS)
        made = (entry.change for entry in self._ledger.journal.in_effect(self._at.ref) if entry.epoch == self._at.epoch)
        total = len(added) + sum(names.is_record(change.location.name) and not change.before for change in made)
        if total > limits.ADDED_TODOS:
            raise Refused(f"One approval covers {limits.ADDED_TODOS} new todos at most, so none of these was added.")
        if total > allowed:
            raise Refused(
                f"The approved plan allows {counted(allowed, 'new todo')}, so none of these was added. "
                f"If the task needs them, ask for `{new_todos.IN_WRITES}{total}` with `amend`."
            )

    async def _mark_todos(self, changes: Sequence[Change]) -> None:
        """Before their files exist, so that the agent's text never passes for the person's."""
        for change in changes:
            if change.adds_todo and change.after:
                self._ledger.added_todos.mark(Record.decode(await self._applier.blobs.read(change.after)))

    async def _check_office_files(self, changes: Sequence[Change]) -> None:
        if any(change.before and is_office_file(change.location) for change in changes):
            entries = self._ledger.journal.in_effect(self._at.ref)
            earlier = [entry.change for entry in entries if entry.epoch == self._at.epoch]
            await OfficeGuard(self._boundary, self._applier.blobs, self._writes, earlier).check(changes)

    async def _check_move(self, origin: Location, destination: Location) -> None:
        """A folder takes its contents along, so each of them must be allowed at both ends."""
        entry = await self._boundary.stat(origin)
        is_folder = entry is not None and entry.kind is Kind.FOLDER
        self.permit(origin, is_folder)
        self.permit(destination, is_folder)
        if await self._boundary.hides(destination, is_folder):
            raise Refused(f"{self._boundary.show(destination)} is private: nothing can be moved there.")
        if origin.source != destination.source and entry and entry.kind is Kind.FILE:
            await self._require_no_key_sent(origin, destination)
        if is_folder:
            inside, hidden = await self._boundary.entries(origin)
            if hidden:
                raise Refused(f"{self._boundary.show(origin)} holds private files, which must stay where they are.")
            for child in inside:
                await self._check_move(child.location, destination / child.location.name)

    async def _require_no_key_sent(self, origin: Location, destination: Location) -> None:
        if isinstance(self._boundary.folder_of(destination), LocalFolder):
            return
        if privacy.holds_private_key(await self._boundary.folder_of(origin).read(origin, _KEY_BYTES)):
            raise Refused(f"{self._boundary.show(origin)} holds a private key, which must stay where it is.")

    async def _with_folders(self, changes: Sequence[Change]) -> list[Change]:
        """Puts the making of each missing folder before the first change that needs it."""
        complete: list[Change] = []
        known = set(self._boundary.root.lineage)
        for change in changes:
            # A file that gets a mode has its folder by then, though an earlier move may have brought it.
            needed = [] if change.action is Action.SET_MODE else (change.destination or change.location).lineage[:-1]
            for folder in (folder for folder in needed if folder not in known):
                entry = await self._boundary.stat(folder)
                if entry and entry.kind is Kind.FILE:
                    raise self._boundary.not_a_folder(folder)
                if entry and entry.kind is not Kind.FOLDER:
                    raise Refused(f"{self._boundary.show(folder)} is a {entry.kind}, not a folder.")
                if not entry:
                    complete.append(Change(Action.MAKE_FOLDER, folder))
                known.add(folder)
            if change.action is Action.MAKE_FOLDER:
                known.add(change.location)
            complete.append(change)
        return complete

    async def _carry_out(self, entry: JournalEntry) -> bool:
        if entry.state is not EntryState.PENDING:
            return entry.state is EntryState.DONE
        self._require_current()
        return await self._applier.apply(entry)

    async def _carry_out_together(self, entries: Sequence[JournalEntry]) -> list[Change]:
        """Once it has begun, it is seen through even if the task is stopped."""
        if all(entry.state is EntryState.PENDING for entry in entries):
            self._require_current()
        await to_the_end(self._applier.apply_together(self._at, entries))
        return [entry.change for entry in entries]

    def _require_current(self) -> None:
        state = self._ledger.tasks.get(self._at.ref)
        if not state or not state.lets_act(self._at.epoch):
            raise Superseded


class PageWriter(Writer):
    """For the page tools, which alone change anything in `pages/`."""

    def _sources(self) -> list[str]:
        return [self._boundary.root.source]  # It holds a page's lock, so it must not wait for a source's host.

    def permit(self, location: Location, is_folder: bool = False) -> None:
        if (slug := page_paths.slug_at(location)) not in page_paths.named_in(self._writes):
            raise Refused(
                f"The approved plan does not name this page, so nothing was changed. "
                f"If the task needs it, ask for `{page_paths.IN_WRITES}{slug}` with `amend`."
            )
