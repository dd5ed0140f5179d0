"""The first message of each step: all that the model is given, put together by code."""

from contextlib import suppress
from datetime import date

from fabr.agent import change_grants, gather, late_words, shell
from fabr.agent.prompt import prompt, tagged
from fabr.agent.tools import outside_calls
from fabr.agent.tools.read import describe_entry, left_out, page_of
from fabr.agent.work_so_far import service_replies, work_so_far
from fabr.core import page_paths
from fabr.core.errors import Refused
from fabr.core.protocol import Step
from fabr.core.status import Command, Status
from fabr.core.text import bullets, paragraphs, printable
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry
from fabr.ledger.decisions import Decision
from fabr.records.plan import Plan
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import current_words, transitions
from fabr.tasks.task import Task
from fabr.workspace import capabilities, sources

_LISTED_ENTRIES = 200
_CARRIED_FILE_BYTES = 8_000
_CARRIED_CHARS = 30_000


async def opening(task: Task) -> tuple[str, late_words.Told]:
    """Returns the brief, and the version of the person's words that it contains."""
    boundary, record = await transitions.checked_boundary(task), await task.record()
    now = await late_words.to_tell(task, record, turn=0)
    found = await gather.gathered(task)  # After `to_tell`, which may have stored a new rule.
    is_proposing = task.at.step in (Step.DEFINE, Step.PLAN)
    text = paragraphs(
        f"Today is {date.today():%A, %Y-%m-%d}. The task's folder is {_folder_name(task, boundary)}.",
        tagged("todo", paragraphs(*current_words.todo(now.words))),
        prompt("routine").format(repeat=record.repeat_as_typed) if record.repeat and is_proposing else "",
        *(tagged("rules", text) for text in current_words.rules(now.words)),
        await gather.earlier_words(task.workspace, found.said, boundary.root.in_tree),
        tagged("the_folder_now", await _listing(boundary)),
        *[tagged("source", f"@{slug}/\n{await sources.guide(task.workspace, slug)}".strip()) for slug in found.sources],
        *(await _proposal(task, record) if is_proposing else _contract(task)),
        said_in(task, task.ledger.decisions.made(task.at)),
        await late_words.since_the_proposal(task, now),
        prompt("bank").format(names=", ".join(bank)) if (bank := task.workspace.home.bank.values()) else "",
        prompt("outside") if task.at.step is Step.EXECUTE and await outside_calls.offered(task) else "",
        _about_pages(task),
        await work_so_far(task, boundary),
        service_replies(task),
        await _carried_over(task, boundary) if task.at.step in (Step.PLAN, Step.EXECUTE) else "",
        prompt("confirming") if task.at.step is Step.EXECUTE and task.state.asks else "",
    )
    return printable(text), now


def _folder_name(task: Task, boundary: Boundary) -> str:
    if boundary.root.source:
        return f"“{boundary.root.in_tree[1:]}”, on another machine (commands run here, on a copy)"
    if boundary.root.path:
        return f"“{boundary.root}” in the workspace"
    return f"the workspace, “{task.workspace.root.name}”"


async def _listing(boundary: Boundary) -> str:
    entries, ignored = list[Entry](), list[Entry]()
    async for entry in boundary.walk(boundary.root, ignored):
        if len(entries) == _LISTED_ENTRIES:
            note = f"(Cut at {_LISTED_ENTRIES} entries: a folder may hold more than is shown. Use list_dir and search.)"
            break
        entries.append(entry)
    else:
        note = "(This is everything.)" if entries else "(The folder is empty.)"
    ordered = sorted(entries, key=lambda entry: [part.casefold() for part in entry.location.parts])
    lines = [describe_entry(entry, boundary, dated=False) for entry in ordered]
    return "\n".join([*lines, note + left_out(ignored, boundary)])


async def _proposal(task: Task, record: Record) -> list[str]:
    definition, plan = record.section(Section.DEFINITION), record.section(Section.PLAN)
    explorable = [
        f"in @{slug}: {pattern}" for slug, patterns in (await shell.explorable(task)).items() for pattern in patterns
    ]
    declared = ", ".join((await capabilities.declared(task.workspace.home, task.workspace)).names)
    machine = [
        f"This machine's capabilities: {declared}.",
        tagged("commands_allowed_now_as_regular_expressions", bullets(explorable)),
    ]
    if task.at.step is Step.DEFINE:
        return [tagged("definition_so_far", definition), *machine]
    task.ledger.tasks.note(task.at, "plan_shown", plan)
    return [tagged("definition", definition), tagged("earlier_plan", Plan(plan).for_the_model), *machine]


def _contract(task: Task) -> list[str]:
    contract = task.approved
    assert contract, "the workflow enters these steps only after an approval"
    definition, plan = contract.definition, tagged("approved_plan", contract.plan.for_the_model)
    if task.at.step is Step.EXECUTE:
        return [tagged("approved_definition", definition.text), plan]
    numbered = "\n".join(f"{number}. {text}" for number, text in enumerate(definition.assertions, 1))
    return [
        tagged("goal_and_answers", definition.without_assertions.strip()),
        plan,
        tagged("assertions_to_check", numbered),
    ]


def _about_pages(task: Task) -> str:
    if not (task.approved and (slugs := page_paths.named_in(task.approved.plan.writes))):
        return ""
    return prompt("checking-pages").format(slugs=", ".join(slugs)) if task.at.step is Step.EVALUATE else prompt("pages")


def said_in(task: Task, decisions: list[Decision]) -> str:
    """What the person said in these decisions, except the answers that the Definition holds."""
    said = []
    for decision in decisions:
        if decision.command is Command.REJECT and decision.text:
            what = "an earlier result" if decision.waited_as is Status.NEEDS_REVIEW else "an earlier plan"
            if decision.waited_as is Status.NEEDS_APPROVAL and decision.asked:
                what = "a request for more paths"
            said.append(f"On rejecting {what}: {decision.text}")
        elif decision.command is Command.ANSWER and decision.asked and decision.text:
            said.append(f"Asked “{decision.asked}”: {decision.text}")
        elif decision.command is Command.DENY and not task.ledger.grants.at_gate(decision.gate or ""):
            change = change_grants.denied_change(task, decision)
            said.append(f"On refusing a change ({change}): {decision.text or 'no'}")
        elif decision.command is Command.DENY and decision.text:
            said.append(f"On denying an outside call: {decision.text}")
        elif decision.command is Command.RECONCILE and decision.text:
            said.append(f"On saying whether an outside call had happened: {decision.text}")
        elif decision.command is Command.REDO and decision.text:
            said.append(f"On asking for the task to be done again: {decision.text}")
    return tagged("the_person_said", bullets(said))


async def _carried_over(task: Task, boundary: Boundary) -> str:
    """The notes of earlier steps and the small files that they read. This saves a turn of reading those again."""
    notes = [
        tagged(f"notes_from_the_{step}_step", task.ledger.tasks.noted(task.at, f"notes from {step}") or "")
        for step in (Step.DEFINE, Step.PLAN)
    ]
    caveat = "These notes may be older than the person's answers and reasons, which win." if any(notes) else ""
    pages = ""
    for path in task.ledger.tasks.noted(task.at, "files read") or []:
        with suppress(Refused, OSError):
            data = await boundary.read(await boundary.locate(path))
            if data and len(data) <= min(_CARRIED_FILE_BYTES, _CARRIED_CHARS - len(pages)):
                pages = paragraphs(pages, page_of(path, task.mask.of_bytes(data), 0))
    return paragraphs(*notes, caveat, tagged("small_text_files_read_earlier", pages))
