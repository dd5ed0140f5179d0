"""The gather step: the rules and the person's earlier words, which every later step is given."""

import os
from dataclasses import dataclass

from fabr.agent.prompt import prompt, tagged
from fabr.core.location import Location
from fabr.core.memory_entry import Said, Statement
from fabr.core.source_config import guide_of
from fabr.core.text import bullets, code_span, one_line, paragraphs, shorten
from fabr.memory import recall, rule_folders
from fabr.memory.agents_md import rules_for
from fabr.records import receipt
from fabr.records.sections import Section
from fabr.tasks import nested_workspaces, person_words, transitions
from fabr.tasks.task import Task
from fabr.workspace.workspace import Workspace

_SAID_AS: dict[str, str] = {
    Said.TITLE: "an earlier todo",
    Said.NOTES: "notes",
    Said.ANSWER: "an answer",
    Said.REJECTION: "a reason for saying no",
    Said.HINT: "a hint",
}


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
    rules, memory = await rules_for(task.workspace, root), await recall.memory_of(task.workspace)
    lost = rule_folders.lost(task.workspace, memory.folders_with_rules)
    said = memory.recall(f"{record.title}\n{record.notes}", root.in_tree, task.ref.task, lost)
    above = await nested_workspaces.rules_files_above(task.workspace)
    inherited = await nested_workspaces.remembered_by_others(task.workspace, root)
    shown = [] if root.source else inherited + said  # The person's words are not copied to another machine.
    context = receipt.context(root, list(rules), entries, {slug: guide_of(slug) for slug in await _named(task)}, shown)
    for path in [] if root.source else above:
        way_up = os.path.relpath(path, task.workspace.root / root.path)
        context += f"\n- Rules: {code_span(way_up)}, of the workspace that holds this one"
    if memory.complaint:
        context += f"\n- {memory.complaint}"
    await transitions.edit_record(task, lambda record: task.lines.filled(record, Section.CONTEXT, context))
    with task.ledger.transaction():
        task.ledger.tasks.note(task.at, "recalled", [statement.id for statement in said])
        task.ledger.tasks.note(task.at, f"rules in {root}", True)


async def gathered(task: Task) -> Gathered:
    """Gathers first if the task has not yet done so in this folder: after a move or a take-over, or in a routine."""
    folder = task.state.location.parent
    if task.ledger.tasks.noted(task.at, f"rules in {folder}") is None:
        await gather(task)
    said = await nested_workspaces.remembered_by_others(task.workspace, folder) + await person_words.recalled(task)
    return Gathered(said, await _named(task))


async def _named(task: Task) -> list[str]:
    return [source.slug for source in await task.open_sources() if source.slug != task.state.location.source]


async def earlier_words(workspace: Workspace, recalled: list[Statement], folder: str) -> str:
    lines = []
    for said in sorted(recalled, key=lambda said: said.at):
        about = await _scope(workspace, said, folder) if said.kind == Said.REMEMBER else _occasion(said)
        lines.append(f"{said.day}, {about}: " + said.text.replace("\n", "\n  "))
    return paragraphs(prompt("remembered"), tagged("earlier_words", bullets(lines))) if lines else ""


async def _scope(workspace: Workspace, rule: Statement, folder: str) -> str:
    if rule.binds(folder):
        return "a rule that holds for this folder"
    place = Location(rule.folder or "")
    is_here = not place.path.startswith("@") and ".." not in place.parts and place.path.isprintable()
    if is_here and await workspace.folder_of(place).stat_many([place]) == [None]:
        return f"a rule for “{rule.folder}”, a folder that has since been renamed or moved, and may be this one"
    return f"a rule for “{rule.folder}” and below, not for here"


def _occasion(said: Statement) -> str:
    occasion = _SAID_AS.get(said.kind, "said")
    if said.folder is not None:
        occasion += f" in “{said.folder}”" if said.folder else " at the workspace's root"
    todo = f", for the todo “{shorten(said.task, 100)}”" if said.task else ""
    asked = f", asked “{one_line(said.question)}”" if said.question else ""
    return occasion + todo + asked
