"""A delegated task: its state in the ledger, and the record that displays it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from fabr.core.changes import Effect, effects
from fabr.core.errors import FabrError, Superseded, blaming
from fabr.core.location import Location
from fabr.core.mask import Mask
from fabr.core.protocol import Checkpoint, Step, TaskRef, Wait
from fabr.core.status import STOPS, Command, Status
from fabr.core.verdicts import CheckResult, Finding, UndoExtent, after_undo
from fabr.files.boundary import Boundary
from fabr.ledger.decisions import Decision
from fabr.ledger.events import EventKind
from fabr.ledger.gates import Gate
from fabr.ledger.tasks import TaskState
from fabr.records import receipt
from fabr.records.contract import Contract
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.system.locks import locked
from fabr.tasks import record_locator, record_view, undo_extent
from fabr.tasks.own_lines import OwnLines
from fabr.tasks.record_sync import LiveRecord
from fabr.todos.record_store import Edit
from fabr.workspace import secrets, sources
from fabr.workspace.person import person
from fabr.workspace.workspace import Workspace

# Who decided, where an edit did: Fabr cannot tell whose it was.
THE_RECORD = "The record"
REPORTED = "The agent reported: "


class Task:
    def __init__(self, workspace: Workspace, at: Checkpoint) -> None:
        self.workspace = workspace
        self.ledger = workspace.ledger
        self.at = at
        self.ref = at.ref
        self.live = LiveRecord(workspace, at.ref)
        self.lines = OwnLines(workspace.ledger.tasks, at.ref)

    @classmethod
    def current(cls, workspace: Workspace, ref: TaskRef) -> "Task":
        state = workspace.ledger.tasks.get(ref)
        assert state
        return cls(workspace, state.checkpoint)

    @property
    def state(self) -> TaskState:
        state = self.ledger.tasks.get(self.ref)
        if state is None:
            raise Superseded
        return state

    def require_current(self) -> TaskState:
        """Stops work that belongs to a task which has since been paused, closed or restarted."""
        state = self.state
        if not state.lets_act(self.at.epoch):
            raise Superseded
        return state

    @property
    def approved(self) -> Contract | None:
        return self.ledger.decisions.approved(self.at)

    @property
    def effects(self) -> list[Effect]:
        return effects(entry.change for entry in self.ledger.journal.in_effect(self.ref))

    @property
    def report(self) -> str:
        told = [event.text for event in self.ledger.events.of_kind(self.ref, EventKind.STORY)]
        return next((text.removeprefix(REPORTED) for text in reversed(told) if text.startswith(REPORTED)), "")

    @property
    def undone(self) -> UndoExtent | None:
        return undo_extent.undone(self.ledger, self.state)

    @property
    def findings(self) -> list[Finding]:
        found = [Finding(**finding) for finding in self.ledger.tasks.noted(self.at, "findings") or []]
        return after_undo(found, undone) if (undone := self.undone) else found

    @property
    def checks(self) -> list[CheckResult]:
        ran = [CheckResult(**check) for check in self.ledger.tasks.noted(self.at, "checks") or []]
        # A new evaluation runs them again before it has a verdict.
        is_fresh = self.ledger.tasks.noted(self.at, "checked in") == self.at.visit
        return ran if is_fresh or not self.undone else []

    @cached_property
    def mask(self) -> Mask:
        return secrets.mask_of(self.workspace.home)

    @property
    def open_gate(self) -> Gate | None:
        gate = self.ledger.gates.current(self.ref)
        return gate if gate and not gate.decided else None

    @property
    def gated_status(self) -> Status:
        return gate.status if (gate := self.open_gate) else Status.WORKING

    def live_status(self) -> Status:
        """A gate counts from when the record shows it until it is decided."""
        gated, shown = self.gated_status, self.state.status
        return shown if gated is shown or not shown.may_run_activities else Status.WORKING

    def tell(self, kind: EventKind, text: str) -> None:
        self.ledger.events.add(self.ref, kind, text)

    def decide(
        self,
        command: Command,
        story: str,
        gate: Gate | None = None,
        text: str = "",
        contract: Contract | None = None,
        who: str = "",
    ) -> Decision:
        """Stores a decision, which a worker then signals. The caller holds the records lock."""
        who, gate_id = who or person(), gate.id if gate else None
        with self.ledger.transaction():
            decision = self.ledger.decisions.add(self.at, command, who, gate=gate_id, text=text, contract=contract)
            assert decision, "gates are decided under the records lock"
            if story:
                self.tell(EventKind.STORY, f"{who} {story}")
        return decision

    def decision_on(self, wait: Wait) -> Decision | None:
        gate = self.ledger.gates.find(self.at, wait)
        return self.ledger.decisions.at_gate(gate.id) if gate else None

    def stop(self, command: Command, story: str, who: str = "") -> None:
        """It needs no engine: once the ledger says so, no activity will act for the task."""
        with self.ledger.transaction():
            self.decide(command, story, who=who)
            self.set_status(STOPS[command])

    def set_status(self, status: Status) -> None:
        with self.ledger.transaction():
            if self.ledger.tasks.set_status(self.ref, status):
                self.tell(EventKind.STATUS, status)
            if not status.has_workflow:
                self.ledger.gates.close_all(self.ref)

    def rewind(self) -> None:
        """Voids the approval, so that the task asks for it again before it changes anything more."""
        with self.ledger.transaction():
            step = min(self.state.checkpoint.step, Step.CHECK, key=lambda step: step.number)
            self.ledger.tasks.rewind(self.ref, step)
            self.ledger.gates.close_all(self.ref)
            self.tell(EventKind.STEP, step)
        self.at = self.state.checkpoint

    async def locate(self) -> Location:
        return (await record_locator.find(self.workspace, self.ref))[0]

    async def record(self) -> Record:
        return await self.live.read()

    async def proposed(self) -> Contract:
        """The contract as the record now words it."""
        record = await self.record()
        location, named = self.state.location, await self._sources_in(record)
        with blaming(location):
            contract = Contract.of(record, location.parent)
        return replace(contract, sources=_targets(await sources.opened(self.workspace, named)))

    async def open_sources(self) -> list[sources.Source]:
        """Those that the record names, until the person approves. From then on, those of the contract."""
        contract = self.approved
        named = contract.sources if contract else await self._sources_in(await self.record())
        return await sources.opened(self.workspace, named)

    async def _sources_in(self, record: Record) -> list[str]:
        """A record on another machine is itself in a source."""
        own = filter(None, [self.state.location.source])
        return list(dict.fromkeys([*own, *await sources.named_in(self.workspace, record)]))

    async def boundary(self) -> Boundary:
        location, opened = await self.locate(), await self.open_sources()
        if (contract := self.approved) and (contract.folder, contract.sources) != (location.parent, _targets(opened)):
            why = (
                f"was moved to {location.parent}"
                if contract.folder != location.parent
                else "names a source that has moved"
            )
            async with locked(self.workspace.records_lock):
                self.require_current()
                Task(self.workspace, self.at).void_approval(why)
            raise Superseded
        mounts = [source.mount for source in opened if source.mount and source.slug != location.source]
        return Boundary(self.workspace.folder_of, location.parent, location, mounts)

    def void_approval(self, why: str) -> None:
        with self.ledger.transaction():
            self.rewind()
            self.decide(Command.RESUME, f"{why}, so its plan needs your approval again.", who=THE_RECORD)

    async def edit(self, change: Edit) -> None:
        async with locked(self.workspace.records_lock):
            self.require_current()
            await self.live.save(lambda record: record if self.heed(record) else change(record))
            if not self.state.status.may_run_activities:
                await self.display()
                raise Superseded

    async def wait_for(self, wait: Wait, writes: Sequence[str] = (), diff: str = "") -> Gate:
        async with locked(self.workspace.records_lock):
            self.require_current()
            gate = self.ledger.gates.open(self.at, wait, writes, diff)
            await self.display(even_without_record=wait.status is Status.NEEDS_HELP)
        return gate

    async def refresh(self) -> None:
        async with locked(self.workspace.records_lock):
            self.require_current()
            await self.display()

    async def display(self, closing_as: Status | None = None, even_without_record: bool = False) -> None:
        """Brings the record up to date, and then the ledger's status. The caller holds the records lock.

        The record comes first, so that whoever learns the status from the ledger finds the record ready.
        """

        def status() -> Status:
            stored = self.state.status
            return closing_as or self.gated_status if stored.may_run_activities else stored

        def displayed(record: Record) -> Record:
            self.heed(record)
            return record if self.workspace.is_other(record.machine) else self._displayed(record, status())

        with suppress(*((FabrError, OSError) if even_without_record else ())):
            await self.live.update(displayed)
        self.set_status(status())

    def heed(self, record: Record) -> bool:
        """Stops the task if its record says so."""
        state = self.state
        if state.status.is_managed and self.workspace.is_other(record.machine):
            self.stop(Command.SUSPEND, f"was taken over by {record.machine}.", THE_RECORD)
        elif state.status.is_unfinished and record.status in (Status.DONE, Status.CANCELLED):
            command = Command.COMPLETE if record.status is Status.DONE else Command.CANCEL
            # A crash in the last step can leave Fabr's own `done` there.
            is_ours = state.checkpoint.step is Step.CLOSE and self.live_status() is Status.WORKING
            self.stop(
                command, "" if is_ours and command is Command.COMPLETE else f"was marked {record.status}.", THE_RECORD
            )
        return self.state.status is not state.status

    def _displayed(self, record: Record, status: Status) -> Record:
        state = self.state
        record = record.with_identity(self.ref.task, state.title).with_machine(record.machine or self.workspace.machine)
        if state.status.is_unfinished or record.status.is_unfinished:  # After the end, the status is the person's.
            record = record.with_status(status)
        self._tell_of_late_edit(record)
        text = record_view.execution(self.ledger, state, status, self.effects, Section.EXECUTION in record.present)
        record = self.lines.filled(record, Section.EXECUTION, text)
        return self.lines.filled(record, Section.EVALUATION, receipt.evaluation(self.findings, self.checks))

    def _tell_of_late_edit(self, record: Record) -> None:
        contract, tasks = self.approved, self.ledger.tasks
        if contract and tasks.noted(self.at, "edited late") != contract.digest and contract.is_reworded_in(record):
            with self.ledger.transaction():
                tasks.note(self.at, "edited late", contract.digest)
                story = "The agent is told of it, and as a contract it applies at the next redo."
                self.tell(EventKind.STORY, f"Definition or Plan was edited after approval. {story}")


def _targets(opened: Sequence[sources.Source]) -> dict[str, str]:
    return {source.slug: sources.portable(source.target) for source in opened}
