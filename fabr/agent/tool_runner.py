"""Which tools a conversation offers and each step allows, and how one call is carried out."""

import errno
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from fabr.agent import held_calls, late_words, outside_grants, plain_lines, preview
from fabr.agent.crash_limit import crash_limit
from fabr.agent.interruptions import Interrupted
from fabr.agent.tools import (
    add_source,
    add_todos,
    ask,
    command,
    fill_in,
    for_each,
    install,
    list_dir,
    move,
    outside_calls,
    pages_read,
    pages_write,
    proposals,
    query,
    read,
    search,
    verdict,
    workbook,
    write,
)
from fabr.agent.tools.base import Call, Tool, declaration, parsed
from fabr.connectors.connector import Act
from fabr.core import page_paths
from fabr.core.errors import Refused
from fabr.core.grants import GrantState
from fabr.core.protocol import Outcome, Step
from fabr.core.text import shorten
from fabr.ledger.conversations import Block, Result
from fabr.ledger.events import EventKind
from fabr.tasks import commits, transitions
from fabr.tasks.task import Task
from fabr.workspace import capabilities, mirrors

READ = (list_dir.ListDir, read.ReadFile, search.Search, query.Query)
_STUDY = (*READ, for_each.ForEach)
_WRITE = (write.WriteFile, write.EditFile, workbook.EditWorkbook, move.MakeFolder, move.Move, move.Trash)
_READ_PAGES = (pages_read.ListPages, pages_read.GetPage)
_WRITE_PAGES = (pages_write.CreatePage, pages_write.UpdatePage, pages_write.WritePageData, pages_write.DeletePage)
_ACT = (command.RunCommand, install.InstallPackages, fill_in.FillIn, add_source.AddSource, ask.Ask, ask.Amend)

# The last tool of each step is the one that ends it.
ALLOWED: dict[Step, tuple[type[Tool], ...]] = {
    Step.DEFINE: (*_STUDY, *_READ_PAGES, command.RunCommand, proposals.SubmitDefinition),
    Step.PLAN: (*_STUDY, *_READ_PAGES, command.RunCommand, proposals.SubmitDefinition, proposals.SubmitPlan),
    Step.EXECUTE: (*_STUDY, *_READ_PAGES, *_WRITE, add_todos.AddTodos, *_WRITE_PAGES, *_ACT, ask.Finish),
    Step.EVALUATE: (*READ, *_READ_PAGES, verdict.ReadOriginal, verdict.SubmitVerdict),
}
_TOOLS = {tool.name: tool for tools in ALLOWED.values() for tool in tools}

_SUMMARY_CHARS = 120
_BAD_PATH = (errno.ENAMETOOLONG, errno.ELOOP, errno.ENOTDIR, errno.EISDIR, errno.ENOENT, errno.EINVAL, errno.EXDEV)


async def declarations(task: Task) -> list[Block]:
    """The schemas of a new conversation's tools. They seldom differ between tasks, so that tasks share a cache."""
    if task.at.step is Step.EVALUATE:
        pages = _READ_PAGES if _has_pages(task) else ()
        return _declared([*READ, *pages, verdict.ReadOriginal, verdict.SubmitVerdict])
    home = task.workspace.home
    found = await capabilities.declared(home, task.workspace)
    usable = {
        command.RunCommand: found.machine,
        install.InstallPackages: found.can_install,
        fill_in.FillIn: home.bank.values(),
    }
    tools = [tool for tool in (*_STUDY, *_WRITE, add_todos.AddTodos, *_ACT) if usable.get(tool, True)]
    submissions = proposals.SubmitDefinition, proposals.SubmitPlan, ask.Finish
    declared = _declared([*tools, *await outside_calls.offered(task), *submissions])
    return declared if commits.repository_of(task) else [proposals.without_commit(tool) for tool in declared]


async def missing_from(task: Task, offered: list[Block]) -> list[Block]:
    """What the execute step needs and a conversation lacks: the page tools, or those set up since it began."""
    if task.at.step is not Step.EXECUTE:
        return []
    needed = _declared([*_READ_PAGES, *_WRITE_PAGES]) if _has_pages(task) else []
    names = {tool["name"] for tool in offered}
    if task.entry:
        needed += await declarations(task)
        names |= await outside_calls.not_needed(task)
    return [tool for tool in needed if tool["name"] not in names]


def _has_pages(task: Task) -> bool:
    return bool(task.approved and page_paths.named_in(task.approved.plan.writes))


def _declared(tools: Sequence[type[Tool] | type[Act]]) -> list[Block]:
    return [declaration(tool.name, tool) for tool in tools]


def submit_tool(step: Step) -> type[Tool]:
    return ALLOWED[step][-1]


def summary(block: Block) -> str:
    """A line for the person and for Temporal's history: the tool and its paths, never contents."""
    if block["name"] in outside_calls.ACTS:
        return str(block["name"])
    with suppress(Refused, KeyError):
        tool = parsed(_TOOLS[block["name"]], block["input"])
        return shorten(f"{tool.name} {tool.subject()}", _SUMMARY_CHARS)
    return f"{shorten(block['name'], 40)} (not a valid call)"


async def use(task: Task, turn_number: int, position: int, is_local: bool = False) -> Outcome:
    """Carries out one call of a stored reply, unless it has a result already."""
    store, thread = task.ledger.conversations, task.thread
    results = store.results(thread, turn_number)
    if position >= len(results):
        turn = store.turn(thread, turn_number)
        assert turn
        blocks = turn.calls[position:]
        said = " ".join(block["text"] for block in turn.reply if block["type"] == "text")
        call = Call(task, await transitions.checked_boundary(task), turn_number, position, said, is_local)
        try:
            with crash_limit(task, call.id, summary(blocks[0])):
                new = await _results(call, blocks, results)
        except Interrupted as interruption:
            return interruption.outcome
        task.workspace.require_in_place()  # Or the model might be told that the files are missing.
        with task.ledger.transaction():
            for offset, result in enumerate(new):
                result = replace(result, text=task.mask(result.text))
                if store.add_result(thread, turn_number, position + offset, result):
                    _log(call, blocks[offset], result)
            if new[0].failed and held_calls.is_held(task, turn, position):
                held_calls.drop(task, turn_number, held_calls.AFTER_FAILURE)
        results = store.results(thread, turn_number)
    return Outcome(ends_step=results[position].ends_step)


def _log(call: Call, block: Block, result: Result) -> None:
    line = plain_lines.line_for(summary(block))
    if block["name"] in outside_calls.ACTS and (grant := outside_grants.settled_for(call)):
        line += f" to {grant.request.destination}: {grant.state}"
        if grant.state is GrantState.REFUSED:
            line += f". {grant.reply}"
    elif result.failed:
        why = result.text.partition("<output>")[0]  # A command's output stays out of the log.
        line = plain_lines.line_for(summary(block), why)
    call.task.tell(EventKind.TROUBLE if result.failed else EventKind.TOOL, line)


async def _results(call: Call, blocks: list[Block], earlier: list[Result]) -> list[Result]:
    """The result of the first of these calls, or of all those that a preview showed together."""
    tool = None
    try:
        await late_words.require_heard(call.task, call.id)
        if call.task.at.step is Step.EXECUTE and blocks[0]["name"] in outside_calls.ACTS:
            return [await outside_calls.run(call, blocks[0], blocks[1:])]
        tool = _allowed(call.task.at.step, blocks[0])
        shown = preview.begins_at(call)
        call = replace(call, reason=blocks[0]["input"].get("reason") or call.reason)
        try:
            return await preview.carry_out(call, blocks, shown) if shown else [await _run(tool, call, earlier)]
        finally:
            if shown or tool.effect == "write":  # Even a refused write may have found that a remote file has changed.
                for mirror in mirrors.mirrors_of(call.task.workspace, call.boundary).values():
                    mirror.outdate()
    except (Refused, OSError) as error:
        return [failed_result(error, is_reading=bool(tool and tool.effect == "read"))]


def failed_result(error: Refused | OSError, is_reading: bool) -> Result:
    """What the model is told of an error that it can get around. Any other is raised again."""
    if isinstance(error, Refused):
        return Result(str(error), failed=True)
    if error.errno in _BAD_PATH or (is_reading and isinstance(error, PermissionError)):
        return Result(f"That path cannot be used: {error.strerror}.", failed=True)
    raise error  # Only the person can fix a full disk or a read-only file.


async def _run(tool: Tool, call: Call, earlier: list[Result]) -> Result:
    if isinstance(tool, proposals.SubmitDefinition | submit_tool(call.task.at.step)):
        if any(result.failed for result in earlier):
            raise Refused(f"A call before this one failed. See to that, then call {tool.name} again.")
        late_words.note_submitting(call.task, call.id)
    if tool.activity:
        call.require_activity(tool.activity)
    if tool.reads_snapshot:
        call = replace(call, boundary=await mirrors.mirrored(call.task.workspace, call.boundary))
    return await tool.run(call)


def _allowed(step: Step, block: Block) -> Tool:
    name = block["name"]
    if name not in _TOOLS and name not in outside_calls.ACTS:
        raise Refused(f"There is no such tool. The {step} step has: {', '.join(one.name for one in ALLOWED[step])}.")
    if _TOOLS.get(name) not in ALLOWED[step]:
        raise Refused(f"{name} cannot be used in the {step} step, which ends with {submit_tool(step).name}.")
    return parsed(_TOOLS[name], block["input"])
