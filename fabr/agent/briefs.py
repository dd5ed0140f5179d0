"""What code tells the model: the brief that opens a context, and what is new when a later step joins it."""

from dataclasses import dataclass
from datetime import date

from fabr.agent import (
    carried_files,
    change_grants,
    gather,
    held_calls,
    landed_files,
    late_words,
    shell,
    skill_list,
    work_so_far,
)
from fabr.agent.carried_files import Carried
from fabr.agent.prompt import prompt, tagged
from fabr.agent.tools import job_tables, outside_calls, pages_read
from fabr.agent.tools.base import WHOLE, Call, reader_of
from fabr.agent.tools.list_dir import describe_entry, photo_facts
from fabr.agent.tools.read import left_out, note_files_read
from fabr.core import clients, page_paths
from fabr.core.privacy import STATED_LOG
from fabr.core.protocol import Step
from fabr.core.status import Command, Status
from fabr.core.text import bullets, paragraphs, printable
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry
from fabr.files.placeholders import placeholders_among
from fabr.ledger.decisions import Decision
from fabr.records.record import Record
from fabr.sandbox import toolkit
from fabr.tasks import agent_words, client_steering, current_words, rounds, transitions
from fabr.tasks.task import Task
from fabr.workspace import capabilities, sources

_LISTED_ENTRIES = 200
_MANY_FILES = 20
_PHOTO_SECONDS = 3
_WITHOUT_FILES = "briefs without files"


@dataclass(frozen=True)
class Brief:
    text: str
    told: late_words.Told  # The version of the person's words that it contains.
    carried: Carried


async def opening(task: Task) -> Brief:
    boundary, record = await transitions.checked_boundary(task), await task.record()
    now = await late_words.to_tell(task, record, turn=0)
    found = await gather.gathered(task)  # After `to_tell`, which may have stored a new rule.
    todo, is_evaluator = paragraphs(*current_words.todo(now.words)), task.at.step is Step.EVALUATE
    listing, entries, is_all = await listing_of(boundary)
    if not carry_files(task):
        carried = Carried()
    elif is_evaluator:
        carried = await work_so_far.files_to_check(task, boundary)
    else:
        landed = await landed_files.to_carry(task, boundary)
        carried = await carried_files.for_request(boundary, task.mask, todo, entries, is_all, landed)
    text = paragraphs(
        f"Today is {date.today():%A, %Y-%m-%d}. The task's folder is {_folder_name(task, boundary)}.",
        tagged("todo", todo),
        _whose_words(task, record),
        *(tagged("rules", text) for text in current_words.rules(now.words)),
        await gather.earlier_words(task.workspace, found.said, boundary.root.in_tree),
        tagged("the_folder_now", listing),
        prompt("many-files") if not is_evaluator and len(entries) - len(carried.places) > _MANY_FILES else "",
        *[tagged("source", f"@{slug}/\n{await sources.guide(task.workspace, slug)}".strip()) for slug in found.sources],
        landed_files.told(task),
        tagged("files", carried.text),
        *([] if is_evaluator else await _what_it_can_do(task, boundary, record)),
        await skill_list.for_brief(task, record),
        *(_proposal(task, record) if task.at.step in (Step.DEFINE, Step.PLAN) else _contract(task)),
        tagged("your_last_report", task.report) if rounds.is_follow_up(task) else "",
        said_in(task, task.ledger.decisions.made(task.at)),
        await late_words.since_the_proposal(task, now),
        _about_pages(task),
        await work_so_far.changes(task, boundary),
        job_tables.for_the_evaluator(task, boundary) if is_evaluator else job_tables.so_far(task),
        work_so_far.service_replies(task),
        "" if is_evaluator else _step(task),
    )
    return Brief(printable(text), now, carried)


def _whose_words(task: Task, record: Record) -> str:
    if author := agent_words.client_that_added(task):
        return f"{clients.named(author)} wrote this todo. {prompt('client-words')}"
    if task.ledger.added_todos.get(task.ref.task):
        is_clients = any(made.command is Command.RUN for made in client_steering.decisions(task))
        return prompt("added-todo").format(runner="an MCP client" if is_clients else "the person")
    return prompt("client-words") if clients.has_mark(record.definition.text) else ""


def note_given(task: Task, brief: Brief, turn: int) -> None:
    """A file that a brief gives whole counts as read, in the context that starts at this turn."""
    for location, digest in brief.carried.whole.items():
        task.ledger.conversations.sight(f"{reader_of(task, turn)} {location}", digest, WHOLE)
    note_files_read(task, brief.carried.places)


def carry_files(task: Task) -> bool:
    return not task.ledger.tasks.noted(task.at, _WITHOUT_FILES)


def stop_carrying_files(task: Task, turn: int) -> None:
    """For when the model could not take this turn. The files may be what was too long, or what it declined."""
    with task.ledger.transaction():
        task.ledger.tasks.note(task.at, _WITHOUT_FILES, True)
        task.ledger.conversations.forget_sightings(f"{reader_of(task, turn)} ")


def on_entering(task: Task) -> str:
    """For the first turn of a step that has joined a conversation."""
    contract, approval = task.approved, ""
    if contract and task.at.step is Step.EXECUTE and not rounds.is_follow_up(task):
        is_unchanged = held_calls.is_as_proposed(task, contract)
        approval = "The plan is approved." if is_unchanged else paragraphs(*_contract(task))
    return printable(paragraphs(approval, _step(task)))


def _step(task: Task) -> str:
    unmet = work_so_far.unmet_assertions(task) if task.at.step is Step.EXECUTE else ""
    what_now = prompt("follow-up") if rounds.is_follow_up(task) else unmet and prompt("repair")
    granted = outside_calls.granted_already(task) if task.at.step is Step.EXECUTE else ""
    return paragraphs(what_now, unmet, granted, f"<step>{task.at.step}</step>")


def _folder_name(task: Task, boundary: Boundary) -> str:
    if boundary.root.source:
        return f"“{boundary.root.in_tree[1:]}”, on another machine (commands run here, on a copy)"
    if boundary.root.path:
        return f"“{boundary.root}” in the workspace"
    return f"the workspace, “{task.workspace.root.name}”"


async def listing_of(boundary: Boundary) -> tuple[str, list[Entry], bool]:
    """The listing, its entries, and whether those are all that git does not ignore."""
    entries, ignored, is_all = list[Entry](), list[Entry](), True
    async for entry in boundary.walk(boundary.root, ignored):
        if len(entries) == _LISTED_ENTRIES:
            is_all = False
            break
        if entry.location != STATED_LOG.parent:  # It is Fabr's, and would look empty.
            entries.append(entry)
    note = "(This is everything.)" if entries else "(The folder is empty.)"
    if not is_all:
        note = f"(Cut at {_LISTED_ENTRIES} entries: a folder may hold more than is shown. Use list_dir and search.)"
    ordered = sorted(entries, key=lambda entry: [part.casefold() for part in entry.location.parts])
    facts = await photo_facts(boundary, ordered, _PHOTO_SECONDS)
    facts |= {place: f", {one.what}" for place, one in (await placeholders_among(ordered, boundary.folder_of)).items()}
    lines = [describe_entry(entry, boundary, facts.get(entry.location, ""), dated=False) for entry in ordered]
    return "\n".join([*lines, note + left_out(ignored, boundary)]), entries, is_all


async def _what_it_can_do(task: Task, boundary: Boundary, record: Record) -> list[str]:
    declared, bank = await capabilities.declared(task.workspace.home, task.workspace), task.workspace.home.bank.values()
    explorable = await shell.explorable(task)
    patterns = [f"in @{slug}: {pattern}" for slug in explorable for pattern in explorable[slug]]
    return [
        tagged("dashboards_and_small_apps", await pages_read.pages_in_reach(Call(task, boundary, 0, 0))),
        f"This machine's capabilities: {', '.join(declared.names)}.",
        prompt("toolkit").format(packages=toolkit.PACKAGES) if declared.from_toolkit else "",
        tagged("commands_allowed_before_approval_as_regular_expressions", bullets(patterns)),
        await outside_calls.guidance(task),
        prompt("bank").format(names=", ".join(bank)) if bank else "",
        prompt("routine").format(repeat=record.repeat_as_typed) if record.repeat else "",
        prompt("when").format(when=record.when.text) if record.when else "",
        prompt("confirming") if task.state.asks else "",
    ]


def _proposal(task: Task, record: Record) -> list[str]:
    if task.at.step is Step.DEFINE and record.definition.text:
        keep = "Keep what the person wrote in it, and do not ask again what it answers."
        return [tagged("definition_so_far", record.definition.text), keep]
    if task.at.step is Step.PLAN:
        return [tagged("definition", record.definition.text), tagged("earlier_plan", record.plan.for_the_model)]
    return []


def _contract(task: Task) -> list[str]:
    contract = task.approved
    assert contract, "the workflow enters these steps only after an approval"
    definition, plan = contract.definition, tagged("approved_plan", contract.plan.for_the_model)
    if task.at.step is Step.EXECUTE:
        return [tagged("approved_definition", definition.text), plan]
    numbered = "\n".join(f"{number}. {text}" for number, text in enumerate(definition.assertions, 1))
    answer = tagged("answer", rounds.answer_to_check(task, contract))
    return [
        tagged("goal_and_answers", definition.without_assertions.strip()),
        plan,
        prompt("checking-commit") if contract.plan.commit else "",
        tagged("assertions_to_check", numbered),
        *(tagged("answer_of_an_earlier_round", earlier) for earlier in rounds.earlier_answers(task)),
        paragraphs(answer and prompt("answer"), answer),
    ]


def _about_pages(task: Task) -> str:
    if not (task.approved and (slugs := page_paths.named_in(task.approved.plan.writes))):
        return ""
    return prompt("checking-pages").format(slugs=", ".join(slugs)) if task.at.step is Step.EVALUATE else prompt("pages")


def said_in(task: Task, decisions: list[Decision]) -> str:
    """What was said in these decisions, except the answers that the Definition holds."""
    said, by_clients = [], []
    for decision in decisions:
        if clients.is_client(decision.who):
            if decision.text and decision.command is not Command.ANSWER:
                by_clients.append(clients.marked(decision.who, decision.text))
            continue
        if decision.command is Command.REJECT and decision.text:
            what = "an earlier result" if decision.waited_as is Status.NEEDS_REVIEW else "an earlier plan"
            if _is_amendment(decision):
                what = "a request for more paths or other assertions"
            said.append(f"On rejecting {what}: {decision.text}")
        elif decision.command is Command.APPROVE and _is_amendment(decision) and task.at.step is Step.EVALUATE:
            said.append(f"Yes to this request, which overrides the todo and the plan's steps: “{decision.asked}”")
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
        elif decision.command is Command.REPLY and decision.text:
            said.append(f"In a reply: {decision.text}")
    has_replied = any(decision.command is Command.REPLY and decision.text for decision in decisions)
    to_check = prompt("checking-replies") if has_replied and task.at.step is Step.EVALUATE else ""
    return paragraphs(tagged("the_person_said", bullets(said)), late_words.from_clients(by_clients), to_check)


def _is_amendment(decision: Decision) -> bool:
    return decision.waited_as is Status.NEEDS_APPROVAL and bool(decision.asked)
