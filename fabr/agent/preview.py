"""Showing the held calls' changes with the plan or the amendment, and then making exactly those changes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from fabr.agent import change_grants, dry_run, held_calls, plain_lines
from fabr.agent.tools.base import Call
from fabr.agent.tools.link_updates import LinkUpdater
from fabr.core.changes import Change, effects
from fabr.core.errors import FabrError, Refused, Unreachable
from fabr.core.protocol import Activity, Step
from fabr.core.text import one_line, printable, shorten
from fabr.documents.kinds import WITH_PAGES
from fabr.ledger.conversations import Block, Result
from fabr.records.contract import Contract
from fabr.tasks import transitions
from fabr.tasks.preview import Preview
from fabr.tasks.task import Task


async def prepare(task: Task) -> None:
    """It changes no file, and runs no command."""
    try:
        contract = await task.proposed()
    except Unreachable:
        raise
    except FabrError:  # The approval says what is wrong with the record.
        return
    entry = held_calls.next_entry(task)  # After reading the record, which finds out if it has moved.
    if not entry or Preview.of(task, task.at.visit) or not held_calls.is_as_proposed(task, contract):
        return
    if not (blocks := held_calls.calls_at(task, entry)[entry.position :]):
        return
    reader = Task(task.workspace, replace(task.at, visit=entry.conversation))
    first = Call(reader, await transitions.checked_boundary(task), entry.turn, entry.position)
    await _note(task, first, blocks, contract)


async def prepare_behind(amend: Call, contract: Contract) -> None:
    """For the calls behind an `amend`, under the contract that it asks for."""
    turn = amend.task.ledger.conversations.turn(amend.task.thread, amend.turn)
    assert turn
    first = replace(amend, position=amend.position + 1)
    blocks = turn.calls[first.position :]
    _require_time_for(amend, blocks)
    await _note(amend.task, first, blocks, contract)


def _require_time_for(call: Call, blocks: Sequence[Block]) -> None:
    if any(block["name"] in ("move", "trash") for block in blocks):
        call.require_activity(Activity.MOVE_FILES)


async def _note(task: Task, first: Call, blocks: Sequence[Block], contract: Contract) -> None:
    blocks = list(takewhile(lambda block: block["name"] != "finish", blocks))  # Nothing after it ever runs.
    tried = await dry_run.of(first, blocks, contract)
    count = len(tried.results) if tried.changes else 0
    later = [task.mask(_told(block)) for block in blocks[count:]]
    folder, outcome = task.state.location.parent, effects(tried.changes)
    changes = [one_line(effect.told_from(folder)) for effect in outcome]
    diff = await change_grants.diff_for_person(task, outcome)
    places = [[end.path, end.source] for change in tried.changes for end in change.ends]
    place = first.turn, first.position, count
    documents = {
        effect.location.seen_from(folder): effect.after
        for effect in outcome
        if effect.kind == "created" and effect.after and effect.location.name.lower().endswith(WITH_PAGES)
    }
    Preview(task.at.visit, contract.digest, *place, tried.digest, changes, diff, later, places).note(task, documents)


def _told(block: Block) -> str:
    """A command is given whole, because the person approves it here. An outside call has a grant of its own."""
    if block["name"] == "run_command":
        return printable(f"Run: {block['input'].get('command')}")
    given = {name: value for name, value in block["input"].items() if name not in ("content", "old", "new")}
    return shorten(plain_lines.line_to_come(block["name"], given), 300)


def begins_at(call: Call) -> Preview | None:
    """The preview, if this is its first call."""
    task = call.task
    if task.at.step is not Step.EXECUTE:
        return None
    shown = Preview.of(task, task.at.visit - 1) or Preview.of(task, task.at.visit)  # The plan's, or an amendment's.
    return shown if shown and shown.calls and (shown.turn, shown.position) == (call.turn, call.position) else None


async def carry_out(call: Call, blocks: Sequence[Block], shown: Preview) -> list[Result]:
    """Makes the previewed changes together or not at all, as this one call. Returns a result for each held call."""
    task, contract, note = call.task, call.task.approved, f"results of {call.id}"
    assert contract
    _require_time_for(call, blocks[: shown.calls])
    link_updates: list[Change] = []

    async def propose() -> list[Change]:
        tried = await dry_run.of(call, blocks[: shown.calls], contract)
        if tried.digest != shown.changes_digest:
            raise Refused(
                "A file changed while the plan waited, so none of this reply's changes was made. The plan is approved. "
                "Read the files again, and keep what the person changed."
            )
        link_updates[:] = tried.link_updates
        task.ledger.tasks.note(task.at, note, {"results": tried.results, "sightings": tried.sightings})
        return tried.proposed

    async def follow_up(_: Sequence[Change]) -> list[Change]:
        return link_updates

    await call.writer.commit(call.id, propose, follow_up, together=True)
    noted = task.ledger.tasks.noted(task.at, note)
    for reader, digest, known in noted["sightings"]:
        task.ledger.conversations.sight(reader, digest, known)
    for position in range(call.position, call.position + shown.calls):
        LinkUpdater(replace(call, position=position)).report()
    return [Result(text) for text in noted["results"]]
