"""A delegated task: questions about its state. `transitions.py` changes that state."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from functools import cached_property

from fabr.core.changes import Effect, effects
from fabr.core.errors import Superseded, blaming
from fabr.core.location import Location
from fabr.core.mask import Mask
from fabr.core.progress import FileProgress
from fabr.core.protocol import Checkpoint, TaskRef, Wait
from fabr.core.status import Status
from fabr.core.verdicts import CheckResult, Finding, UndoExtent, after_undo
from fabr.ledger.decisions import Decision
from fabr.ledger.events import Event, EventKind
from fabr.ledger.gates import Gate
from fabr.ledger.tasks import OCCURRENCE_OF, TaskState
from fabr.records.contract import Contract
from fabr.records.record import Record
from fabr.tasks import agent_words, record_locator
from fabr.tasks.own_lines import OwnLines
from fabr.tasks.record_sync import LiveRecord
from fabr.tasks.step_entry import StepEntry
from fabr.workspace import folder_sources, secrets, sources
from fabr.workspace.workspace import Workspace

OWN_MODEL = "model"
WHY_ASKED = "not approved in advance"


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
    def entry(self) -> StepEntry | None:
        return StepEntry.of(self.ledger, self.at)

    @property
    def thread(self) -> Checkpoint:
        """The checkpoint under which this step's conversation is stored."""
        return replace(self.at, visit=entry.conversation) if (entry := self.entry) else self.at

    @property
    def unbroken_since(self) -> int:
        """The epoch since which the work has gone on without a stop. Only a follow-up goes on from an earlier one."""
        return int(self.ledger.tasks.noted(self.at, f"epoch {self.at.epoch} goes on from") or self.at.epoch)

    def note_unbroken_since(self, epoch: int) -> None:
        self.ledger.tasks.note(self.at, f"epoch {self.at.epoch} goes on from", epoch)

    @property
    def approved(self) -> Contract | None:
        return self.ledger.decisions.approved(self.at)

    @property
    def effects(self) -> list[Effect]:
        return effects(entry.change for entry in self.ledger.journal.in_effect(self.ref))

    @property
    def agents_effects(self) -> list[Effect]:
        """Without Fabr's tick of the task's checkbox, which the evaluator of a follow-up would hold against it."""
        return effects(entry.change for entry in self.ledger.journal.in_effect(self.ref) if not entry.is_tick)

    @property
    def report(self) -> str:
        return str(self.ledger.tasks.last_noted(self.ref, "report") or "")

    @property
    def reported_answer(self) -> str:
        """The part of the report that the person asked to be told, beside changes to files."""
        return str(self.ledger.tasks.noted(self.at, "answer") or "")

    @property
    def impossible(self) -> str:
        """What the agent said cannot be done, when it last finished."""
        return str(self.ledger.tasks.noted(self.at, "impossible") or "")

    @property
    def own_model(self) -> str:
        """The model that the person named for this task alone, if any."""
        return str(self.ledger.tasks.last_noted(self.ref, OWN_MODEL) or "")

    @property
    def outage(self) -> Event | None:
        return next((event for event in self.ledger.events.last(self.ref, 1) if event.kind is EventKind.OUTAGE), None)

    @property
    def progress(self) -> FileProgress | None:
        """While a call of for_each is under way."""
        state, jobs = self.state, self.ledger.big_jobs
        if not (job := jobs.under_way(state.checkpoint) if state.status.has_workflow else None):
            return None
        return jobs.progress(job)

    @property
    def undone(self) -> UndoExtent | None:
        return self.ledger.undone(self.state)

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
        """The status to show. A task waits only from when its record shows the gate until the gate is decided."""
        gated, shown = self.gated_status, self.state.status
        return shown if gated is shown or not shown.may_run_activities else Status.WORKING

    def why_asked(self, contract: Contract) -> str:
        """Empty unless the person might expect this plan to have been approved in advance."""
        visit, digest, told = self.ledger.tasks.noted(self.at, WHY_ASKED) or (0, "", "")
        return told if (visit, digest) == (self.at.visit, contract.digest) else ""

    def locked(self) -> AbstractAsyncContextManager[None]:
        return self.workspace.record_lock(self.ref.task)

    def tell(self, kind: EventKind, text: str) -> None:
        self.ledger.events.add(self.ref, kind, text)

    def decision_on(self, wait: Wait) -> Decision | None:
        gate = self.ledger.gates.find(self.at, wait)
        return self.ledger.decisions.at_gate(gate.id) if gate else None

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
        contract = await self.with_skills_pinned(contract)
        return replace(contract, sources=targets_of(await sources.opened(self.workspace, named)))

    async def with_skills_pinned(self, contract: Contract) -> Contract:
        if not contract.plan.skills:
            return contract
        from fabr.skills import pins  # The todo commands do without it where they can.

        return await pins.added_to(contract, self.workspace)

    async def open_sources(self) -> list[sources.Source]:
        """Those of the record and its folder, until the person approves. From then on, those of the contract."""
        contract = self.approved
        return await (sources.opened(self.workspace, contract.sources) if contract else self.named_sources())

    async def named_sources(self) -> list[sources.Source]:
        """Those that a new plan would have."""
        return await sources.opened(self.workspace, await self._sources_in(await self.record()))

    async def _sources_in(self, record: Record) -> list[str]:
        """A record on another machine is itself in a source."""
        own = filter(None, [self.state.location.source])
        named = await sources.named_in(self.workspace, "\n".join(agent_words.persons_part(self, record)))
        for_folder = await folder_sources.on_for(self.workspace, self.state.location.parent)
        if agent_words.client_that_added(self):  # Its words could have a source copied into the plan, which it reads.
            for_folder = []
        return list(dict.fromkeys([*own, *named, *for_folder]))


def routine_of(task: Task) -> Task:
    """The task itself, unless it is an occurrence."""
    routine = task.ledger.tasks.noted(task.at, OCCURRENCE_OF)
    return Task.current(task.workspace, task.workspace.ref(routine)) if routine else task


def targets_of(opened: Sequence[sources.Source]) -> dict[str, str]:
    return {source.slug: sources.portable(source.target) for source in opened}
