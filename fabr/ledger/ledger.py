"""The ledger: all that was decided, said, changed and spent."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from fabr.core.protocol import Checkpoint, Step
from fabr.core.status import Command
from fabr.core.verdicts import UndoExtent
from fabr.ledger.added_todos import AddedTodos
from fabr.ledger.database import Database
from fabr.ledger.decisions import Decisions
from fabr.ledger.erasures import Erasures
from fabr.ledger.events import EventKind, Events
from fabr.ledger.gates import Gates
from fabr.ledger.grants import Grants
from fabr.ledger.journal import Cause, Journal
from fabr.ledger.retention import Retention
from fabr.ledger.revisions import Revisions
from fabr.ledger.routines import Routines
from fabr.ledger.sources import Sources
from fabr.ledger.spend import Spend
from fabr.ledger.tasks import APPROVAL_ENDED, Tasks, TaskState
from fabr.ledger.workspaces import Workspaces

if TYPE_CHECKING:  # Plain todo commands do without these tables, which are the slowest to import.
    from fabr.ledger.big_jobs import BigJobs
    from fabr.ledger.conversations import Conversations
    from fabr.ledger.handed_checkboxes import HandedCheckboxes
    from fabr.ledger.pages import Pages
    from fabr.ledger.redactions import Redactions
    from fabr.ledger.watches import Watches


class Ledger:
    def __init__(self, path: Path) -> None:
        self.file = database = Database(path)
        self.transaction = database.transaction
        self.stamp = database.stamp
        self.workspaces = Workspaces(database)
        self.tasks = Tasks(database)
        self.added_todos = AddedTodos(database)
        self.events = Events(database)
        self.gates = Gates(database)
        self.decisions = Decisions(database)
        self.journal = Journal(database)
        self.spend = Spend(database)
        self.revisions = Revisions(database)
        self.retention = Retention(database)
        self.sources = Sources(database)
        self.routines = Routines(database)
        self.grants = Grants(database)
        self.erasures = Erasures(database)

    @cached_property
    def big_jobs(self) -> "BigJobs":
        from fabr.ledger.big_jobs import BigJobs

        return BigJobs(self.file)

    @cached_property
    def conversations(self) -> "Conversations":
        from fabr.ledger.conversations import Conversations

        return Conversations(self.file)

    @cached_property
    def handed_checkboxes(self) -> "HandedCheckboxes":
        from fabr.ledger.handed_checkboxes import HandedCheckboxes

        return HandedCheckboxes(self.file)

    @cached_property
    def pages(self) -> "Pages":
        from fabr.ledger.pages import Pages

        return Pages(self.file)

    @cached_property
    def redactions(self) -> "Redactions":
        from fabr.ledger.redactions import Redactions

        return Redactions(self.file)

    @cached_property
    def watches(self) -> "Watches":
        from fabr.ledger.watches import Watches

        return Watches(self.file)

    def undone(self, state: TaskState) -> UndoExtent | None:
        """How much of a task's work is undone. An undo of an earlier run's does not count once it is done again."""
        ref = state.ref
        if not self.tasks.was_ever_undone(ref):  # This saves reading the journal of each task in a list.
            return None
        since = self.tasks.epoch_noted(ref, "findings") or state.checkpoint.epoch
        if not any(entry.epoch >= since for entry in self.journal.in_effect(ref, Cause.UNDO)):
            return None
        return UndoExtent.SOME if self.journal.in_effect(ref) else UndoExtent.ALL

    def void_approval(self, state: TaskState) -> Checkpoint:
        """Sends a task back to before its approval, in a new epoch. Returns where it now is."""
        with self.transaction():
            step = min(state.checkpoint.step, Step.CHECK, key=lambda step: step.number)
            self.tasks.rewind(state.ref, step)
            self.gates.close_all(state.ref)
            self.events.add(state.ref, EventKind.STEP, step)
            rewound = self.tasks.get(state.ref)
        assert rewound
        return rewound.checkpoint

    def end_approvals(self, workspace: str) -> None:
        """For a workspace that has come from another disk. Its files can give it its history, but no authority."""
        self.sources.revoke_all(workspace)
        self.pages.revoke_all(workspace)
        for state in self.tasks.in_workspace(workspace).values():
            self.routines.revoke(state.ref)
            self.tasks.note(state.checkpoint, APPROVAL_ENDED, state.checkpoint.epoch)
            self.ask_for_approval_again(state, "The workspace came from another disk")

    def ask_for_approval_again(self, state: TaskState, why: str) -> None:
        """Does nothing unless the task runs under an approved plan."""
        if state.status.has_workflow and self.decisions.approved(state.checkpoint):
            self.decisions.add(self.void_approval(state), Command.RESUME, "Fabr")
            self.events.add(state.ref, EventKind.STORY, f"{why}, so the plan needs your approval again.")
