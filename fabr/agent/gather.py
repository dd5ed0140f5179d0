"""The gather step: the rules and the person's earlier words, which every later step is given."""

from dataclasses import dataclass
from functools import partial

from fabr.agent.prompt import prompt, tagged
from fabr.core.memory_entry import Said, Statement
from fabr.core.source_config import guide_of
from fabr.core.text import bullets, code_span, one_line, paragraphs
from fabr.ledger.events import EventKind
from fabr.memory import recall
from fabr.memory.reach import Reach, reach_of
from fabr.records import receipt
from fabr.records.sections import Section
from fabr.tasks import nested_rules, person_words, transitions
from fabr.tasks.task import Task
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class Gathered:
    said: list[Statement]
    sources: list[str]


async def gather(task: Task) -> None:
    """Stores only the ids of the recalled statements, so that one which is forgotten later leaves later steps too."""
    record = await task.record()
    await person_words.keep_all(task, record)
    boundary = await transitions.checked_boundary(task)
    root, entries = boundary.root, [entry.location async for entry in boundary.walk(boundary.root, [], deep=False)]
    rules = await nested_rules.rules_in(task.workspace, root)
    said, complaint = await recalled_for(task, f"{record.title}\n{record.notes}", root.in_tree)
    here = [file.location for file in rules.files if file.root == task.workspace.root]
    inherited = await nested_rules.remembered_by_others(task.workspace, root)
    shown = [] if root.source else inherited + said  # The person's words are not copied to another machine.
    context = receipt.context(root, here, entries, {slug: guide_of(slug) for slug in await _named(task)}, shown)
    for file in rules.files:
        if file.root != task.workspace.root and not root.source:
            way_up = nested_rules.way_to(file.root, file.location, task.workspace, root)
            context += f"\n- Rules: {code_span(way_up)}, of the workspace that holds this one"
    unread = [one for one in rules.unread if one.file.source == root.source]
    for sentence in nested_rules.left_out(unread, task.workspace, root):
        context += f"\n- Rules: {sentence}"
    if complaint:
        context += f"\n- {complaint}"
    await transitions.edit_record(task, lambda record: task.lines.filled(record, Section.CONTEXT, context))
    with task.ledger.transaction():
        task.ledger.tasks.note(task.at, "recalled", [statement.id for statement in said])
        task.ledger.tasks.note(task.at, f"rules in {root}", True)


async def recalled_for(task: Task, words: str, folder: str) -> recall.Recalled:
    return await recall.recalled(task.workspace, words, folder, task.ref.task, partial(task.tell, EventKind.TROUBLE))


async def gathered(task: Task) -> Gathered:
    """Gathers first if the task has not yet done so in this folder: after a move or a take-over, or in a routine."""
    folder = task.state.location.parent
    if task.ledger.tasks.noted(task.at, f"rules in {folder}") is None:
        await gather(task)
    said = await nested_rules.remembered_by_others(task.workspace, folder) + await person_words.recalled(task)
    return Gathered(said, await _named(task))


async def _named(task: Task) -> list[str]:
    return [source.slug for source in await task.open_sources() if source.slug != task.state.location.source]


async def earlier_words(workspace: Workspace, recalled: list[Statement], folder: str) -> str:
    """The rules come first. Each part is oldest first, because the later of two entries wins."""
    ordered = sorted(recalled, key=lambda said: (not said.binds(folder), said.kind != Said.REMEMBER, said.at))
    lines = [f"{_label(said, folder)}: " + said.text.replace("\n", "\n  ") for said in ordered]
    has_others = any(said.kind != Said.REMEMBER for said in recalled)
    return paragraphs(prompt("remembered") if has_others else "", tagged("earlier_words", bullets(lines)))


def _label(said: Statement, folder: str) -> str:
    if said.binds(folder):
        return f"Rule ({said.day})"
    if said.kind == Said.REMEMBER:
        return f"Rule ({said.day}) for “{said.folder}”, a folder that has moved and may be this one"
    needs_its_todo = said.task and reach_of(said) is Reach.UNCLEAR
    todo = f", for “{said.short_title}”" if needs_its_todo else ""
    asked = f", asked “{one_line(said.question)}”" if said.question else ""
    return said.day + todo + asked
