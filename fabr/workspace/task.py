"""A delegated task: its state in the ledger, and the record that displays it."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from fabr.core import receipt
from fabr.core.changes import Effect, effects
from fabr.core.contract import Contract
from fabr.core.errors import FabrError, MalformedRecord, Superseded
from fabr.core.location import Location
from fabr.core.protocol import Checkpoint, Step, Wait
from fabr.core.record import Record
from fabr.core.sections import Section
from fabr.core.status import Status
from fabr.core.text import dollars, paragraphs, shorten
from fabr.core.verdicts import Finding
from fabr.folders.boundary import Boundary
from fabr.home.events import Kind
from fabr.home.gates import Gate
from fabr.home.locks import locked
from fabr.home.tasks import TaskState
from fabr.workspace import catalog, records
from fabr.workspace.workspace import Workspace

_STORY_LINE_CHARS = 2_000


class Task:
    def __init__(self, workspace: Workspace, at: Checkpoint) -> None:
        self.workspace = workspace
        self.ledger = workspace.ledger
        self.at = at
        self.ref = at.ref

    @property
    def state(self) -> TaskState:
        state = self.ledger.tasks.get(self.ref)
        if state is None:
            raise Superseded
        return state

    def require_current(self) -> TaskState:
        """Stops work that belongs to a task which has since been closed or restarted."""
        state = self.state
        if state.checkpoint.epoch != self.at.epoch or not state.status.running:
            raise Superseded
        return state

    @property
    def approved(self) -> Contract | None:
        return self.ledger.decisions.approved(self.at)

    @property
    def effects(self) -> list[Effect]:
        return effects(self.ledger.journal.made_by(self.at))

    @property
    def findings(self) -> list[Finding]:
        return [Finding(**finding) for finding in self.ledger.tasks.noted(self.at, "findings") or []]

    def tell(self, kind: Kind, text: str) -> None:
        self.ledger.events.add(self.ref, kind, text)

    async def locate(self) -> Location:
        """Where the record is now. One that was moved or renamed is found by its id."""
        known = self.state.location
        if await self.workspace.folder_of(known).stat(known):
            return known
        for todo in await catalog.scan(self.workspace):
            if todo.id == self.ref.task and not todo.duplicate_of:
                self.ledger.tasks.relocate(self.ref, todo.location)
                return todo.location
        raise FabrError(f"The record {known} is gone", f"Put it back, or run `fabr cancel {self.ref.task}`.")

    async def record(self) -> Record:
        return await records.read(self.workspace, await self.locate())

    async def proposed(self) -> Contract:
        """The contract as the record now words it."""
        location = await self.locate()
        try:
            return Contract.of(await self.record(), location.parent)
        except MalformedRecord as error:
            raise error.at(location) from None

    async def boundary(self) -> Boundary:
        location = await self.locate()
        if (contract := self.approved) and contract.folder != location.parent:
            cause = f"The plan was approved for {contract.folder}, but the record is now in {location.parent}"
            raise FabrError(cause, "Move it back, or cancel the task and run it again.")
        return Boundary(self.workspace.folder_of(location), location.parent, own_record=location)

    async def edit(self, change: records.Edit) -> None:
        async with locked(self.workspace.records_lock):
            self.require_current()
            await self.save(change)

    async def save(self, change: records.Edit) -> Record:
        """For a caller that holds the records lock."""
        return await records.save(self.workspace, await self.locate(), change)

    def own_lines(self, section: Section) -> set[str]:
        return self.ledger.tasks.own_lines(self.ref, section)

    def claim(self, section: Section, text: str) -> str:
        """Notes these lines as Fabr's own. Do so before they are saved, in case of a crash in between."""
        self.ledger.tasks.claim_lines(self.ref, section, text.split("\n"))
        return text

    def filled(self, record: Record, section: Section, text: str) -> Record:
        """The record with Fabr's lines in a section replaced, and the person's lines kept below them."""
        theirs = receipt.added_lines(record.section(section), self.own_lines(section) | set(text.split("\n")))
        return record.with_section(section, paragraphs(self.claim(section, text), theirs))

    async def wait_for(self, wait: Wait, writes: Sequence[str] = ()) -> Gate:
        async with locked(self.workspace.records_lock):
            self.require_current()
            gate = self.ledger.gates.open(self.at, wait, writes)
            await self._display(self._gated_status(), wait.status is Status.NEEDS_HELP)
        return gate

    async def refresh(self) -> None:
        async with locked(self.workspace.records_lock):
            self.require_current()
            await self._display(self._gated_status())

    async def close(self, status: Status) -> None:
        async with locked(self.workspace.records_lock):
            self.require_current()
            await self._display(status)

    async def show_ending(self) -> None:
        """Brings the record up to date after the person has closed the task in the ledger."""
        async with locked(self.workspace.records_lock):
            if not (status := self.state.status).running:
                await self._display(status, even_without_record=True)

    def live_status(self) -> Status:
        """A gate counts from when the record shows it until it is decided."""
        gated, shown = self._gated_status(), self.state.status
        return shown if gated is shown or not shown.running else Status.WORKING

    def _gated_status(self) -> Status:
        gate = self.ledger.gates.current(self.ref)
        return gate.status if gate and not gate.decided else Status.WORKING

    async def _display(self, status: Status, even_without_record: bool = False) -> None:
        """The record comes first, so that whoever learns the status from the ledger finds the record ready."""

        def displayed(record: Record) -> Record:
            nonlocal status
            if status.running and record.status in (Status.DONE, Status.CANCELLED):
                status = record.status  # A file can close its task.
            record = record.with_identity(self.ref.task, self.state.title).with_status(status)
            return self._with_execution(record, status)

        with suppress(*((FabrError, OSError) if even_without_record else ())):
            await self.save(displayed)
        with self.ledger.transaction():
            self.ledger.tasks.set_status(self.ref, status)
            if not status.running:
                self.ledger.gates.close_all(self.ref)

    def _with_execution(self, record: Record, status: Status) -> Record:
        state, gate = self.state, self.ledger.gates.current(self.ref)
        story = [
            f"{datetime.fromtimestamp(event.at):%Y-%m-%d %H:%M} {shorten(event.text, _STORY_LINE_CHARS)}"
            for event in self.ledger.events.of_kind(self.ref, Kind.STORY)
        ]
        step = state.checkpoint.step
        standing = [f"Now: step {step.number} of {len(Step)}, {step}."] * (status is Status.WORKING)
        if gate and status.waits and status is not Status.NEEDS_ANSWER and gate.message:
            standing.append(f"Waiting: {gate.message}")
        if not story and not record.section(Section.EXECUTION) and not (gate and gate.message and status.waits):
            return record
        standing.append(f"Cost: {dollars(self.ledger.spend.by_task(self.ref))} of {dollars(state.budget)}")
        text = receipt.execution(story, state.location.parent, self.effects, standing)
        return self.filled(record, Section.EXECUTION, text)
