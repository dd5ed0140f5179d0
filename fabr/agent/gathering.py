"""The gather step: the rules and the person's earlier words, which every later step is given."""

from dataclasses import dataclass

from fabr.core import receipt
from fabr.core.sections import Section
from fabr.core.sources import guide_of
from fabr.core.statements import Statement
from fabr.workspace import recall, words
from fabr.workspace.rules import rules_for
from fabr.workspace.task import Task


@dataclass(frozen=True)
class Gathered:
    rules: list[str]
    said: list[Statement]
    sources: list[str]


async def gather(task: Task) -> None:
    """Only the ids of the recalled words are noted, so that what is forgotten is gone from the next step on."""
    record = await task.record()
    await words.keep_all(task, record)
    boundary = await task.boundary()
    root, entries = boundary.root, [entry.location async for entry in boundary.walk(boundary.root, [], deep=False)]
    rules, memory = await rules_for(task.workspace, root), await recall.memory_of(task.workspace)
    said = memory.recall(f"{record.title}\n{record.notes}", root.in_tree, task.ref.task)
    shown = [] if root.source else said  # The person's words are not copied to another machine.
    context = receipt.context(root, list(rules), entries, {slug: guide_of(slug) for slug in await _named(task)}, shown)
    context += f"\n- {memory.complaint}" * bool(memory.complaint)
    await task.edit(lambda record: task.lines.filled(record, Section.CONTEXT, context))
    with task.ledger.transaction():
        task.ledger.tasks.note(task.at, "recalled", [statement.id for statement in said])
        task.ledger.tasks.note(task.at, f"rules in {root}", {str(location): text for location, text in rules.items()})


async def gathered(task: Task) -> Gathered:
    """A task that was moved, taken over or begun by a routine gathers here."""
    folder = task.state.location.parent
    if task.ledger.tasks.noted(task.at, f"rules in {folder}") is None:
        await gather(task)
    rules = task.ledger.tasks.noted(task.at, f"rules in {folder}") or {}
    return Gathered(list(rules.values()), await words.recalled(task), await _named(task))


async def _named(task: Task) -> list[str]:
    return [source.slug for source in await task.open_sources() if source.slug != task.state.location.source]
