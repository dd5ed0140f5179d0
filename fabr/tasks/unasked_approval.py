"""The plans that go on without asking the person: those that only read, and those approved in advance."""

import time
from collections.abc import Sequence

from fabr.core import globs
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError, Unreachable
from fabr.core.location import Location
from fabr.core.page_paths import PAGES
from fabr.core.protocol import Wait
from fabr.core.status import Command, Status
from fabr.ledger.events import EventKind
from fabr.ledger.ledger import Ledger
from fabr.ledger.tasks import OCCURRENCE_OF
from fabr.records.contract import Contract
from fabr.system.identity import identity_of
from fabr.tasks import advance_limits, client_steering, transitions
from fabr.tasks.task import WHY_ASKED, Task
from fabr.workspace import approved_folders, folder_marks

_YES, _WRITES = "yes", "writes approved in advance"
_READS = "only reads"


def note_yes(task: Task) -> None:
    """It ends as an approval does: with the epoch, or when the task is in another folder."""
    task.ledger.tasks.note(task.at, _YES, {"for": _situation(task), "at": time.time()})


def end_every_yes(ledger: Ledger) -> None:
    ledger.tasks.drop_notes(_YES)


async def give(task: Task) -> bool:
    """True if the plan is approved. It is safe to repeat. Once the person has been asked, it is for them to decide."""
    async with task.locked():
        task.require_current()
        if task.ledger.gates.find(task.at, Wait(Status.NEEDS_APPROVAL)):
            return False
        if task.approved:
            return True
        task.ledger.tasks.note(task.at, _WRITES, None)
        try:
            contract = await task.proposed()
        except Unreachable:
            raise
        except FabrError:  # The approval says what is wrong with the record.
            return False
        if client_steering.has_shaped(task, contract) or not await _only_reads(task, contract):
            return await give_in_advance(task, contract)
        with task.ledger.transaction():
            task.ledger.tasks.note(task.at, _READS, [task.at.epoch, contract.digest])
            story = "went on without asking, because the plan only reads."
            transitions.put_in_force(task, contract, story, None, who="Fabr")
        return True


def may_only_read(task: Task) -> bool:
    """Whether the plan went on because it only reads, and the person has neither replied nor approved more since."""
    contract = task.approved
    return bool(contract and task.ledger.tasks.noted(task.at, _READS) == [task.at.epoch, contract.digest])


async def give_in_advance(task: Task, contract: Contract) -> bool:
    """Decides the plan's gate too, if that is open. The caller holds the task's lock."""
    yes, notes = task.ledger.tasks.noted(task.at, _YES), task.ledger.tasks
    if yes and yes["for"] == _situation(task):
        how, why_not = "with `--yes`", _rejection(task, since=yes["at"])
        if client_steering.has_acted_since(task, yes["at"]):
            why_not = "an MCP client has steered the task since"
    elif folder := approved_folders.covering(task.workspace, contract.folder):
        how, why_not = f"for {folder_marks.named(folder)}", _rejection(task, since=0)
        if client_steering.has_shaped(task, contract):
            why_not = "an MCP client wrote, started or steered the task"
        if notes.noted(task.at, OCCURRENCE_OF):
            why_not = "a routine runs unasked only with a standing approval"
    else:
        return False
    why_not = why_not or await advance_limits.of_plan(task, contract)
    with task.ledger.transaction():
        if not why_not:
            notes.note(task.at, _WRITES, contract.plan.writes)
            story = f"went on, because the plan was approved in advance {how}."
            transitions.put_in_force(task, contract, story, task.open_gate, who="Fabr")
        elif (told := f"This plan is not approved in advance, because {why_not}.") != task.why_asked(contract):
            notes.note(task.at, WHY_ASKED, [task.at.visit, contract.digest, told])
            task.tell(EventKind.STORY, told)
    return not why_not


async def why_confirmed(task: Task, changes: Sequence[Change]) -> str:
    """Why these changes need the person's grant, if nobody has read the plan that allows them."""
    unread, contract = task.ledger.tasks.last_noted(task.ref, _WRITES), task.approved
    if unread is None or not contract:
        return ""
    amended = [pattern for pattern in contract.plan.writes if pattern not in unread]
    unseen: list[Location] = []
    for change in changes:
        covers = globs.covers_folder if change.action is Action.MAKE_FOLDER else globs.covers
        if change.updates_links or not change.location.within(PAGES):  # Only `amend` can have allowed a page.
            unseen += [place for place in change.ends if not covers(amended, place.seen_from(contract.folder))]
    why = await advance_limits.of_changes(task, unseen)
    return why and f"This is not approved in advance, because {why}."


def _situation(task: Task) -> list[object]:
    folder = task.state.location.parent
    return [task.at.epoch, str(folder), "" if folder.source else identity_of(task.workspace.root / folder.path)]


def _rejection(task: Task, since: float) -> str:
    rejected = any(made.command is Command.REJECT and made.at > since for made in task.ledger.decisions.made(task.at))
    return "you rejected the one before" if rejected else ""


async def _only_reads(task: Task, contract: Contract) -> bool:
    plan = contract.plan
    if plan.writes or plan.reads or plan.requires or plan.commit or advance_limits.has_higher_budget(task, contract):
        return False
    return not any(source.service for source in await task.open_sources())
