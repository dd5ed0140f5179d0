"""Which tools each step offers, and how one call is carried out."""

import errno
from dataclasses import replace

from fabr.agent import late_words, outside_grants, shell
from fabr.agent.change_grants import Ungranted
from fabr.agent.tools import (
    add_source,
    ask,
    command,
    fill_in,
    move,
    outside_calls,
    pages_read,
    pages_write,
    proposals,
    query,
    read,
    search,
    verdict,
    write,
)
from fabr.agent.tools.base import Call, Tool, declaration, parsed
from fabr.core.errors import Refused
from fabr.core.grants import Grant, GrantState
from fabr.core.protocol import Outcome, Step
from fabr.core.text import shorten
from fabr.ledger.conversations import Block, Result
from fabr.ledger.events import EventKind
from fabr.ledger.gates import Gate
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.workspace import mirrors

_READ = (read.ListDir, read.ReadFile, search.Search, query.Query, pages_read.ListPages, pages_read.GetPage)
_WRITE = (write.WriteFile, write.EditFile, move.MakeFolder, move.Move, move.Trash)
_PAGES = (pages_write.CreatePage, pages_write.UpdatePage, pages_write.WritePageData, pages_write.DeletePage)

# The last of each is the one that ends the step.
OFFERED: dict[Step, tuple[type[Tool], ...]] = {
    Step.DEFINE: (*_READ, command.RunCommand, proposals.SubmitDefinition),
    Step.PLAN: (*_READ, command.RunCommand, proposals.SubmitPlan),
    Step.EXECUTE: (
        *_READ,
        *_WRITE,
        *_PAGES,
        command.RunCommand,
        fill_in.FillIn,
        add_source.AddSource,
        ask.Ask,
        ask.Amend,
        ask.Finish,
    ),
    Step.EVALUATE: (*_READ, verdict.ReadOriginal, verdict.SubmitVerdict),
}

_SUMMARY_CHARS = 120
_BAD_PATH = (errno.ENAMETOOLONG, errno.ELOOP, errno.ENOTDIR, errno.EISDIR, errno.ENOENT, errno.EINVAL, errno.EXDEV)


async def declarations(task: Task) -> list[Block]:
    """Of the tools that this task can use in this step. The one that ends it stays last."""
    step = task.at.step
    idle: set[type[Tool]] = set() if await shell.is_offered(task) else {command.RunCommand}
    idle |= set() if task.workspace.home.bank.values() else {fill_in.FillIn}
    *tools, submit = (declaration(tool.name, tool) for tool in OFFERED[step] if tool not in idle)
    acts = await outside_calls.offered(task) if step is Step.EXECUTE else []
    return [*tools, *(declaration(act.name, act) for act in acts), submit]


def submit_tool(step: Step) -> type[Tool]:
    return OFFERED[step][-1]


def summary(step: Step, block: Block) -> str:
    """A line for the person and for Temporal's history: the tool and its paths, never contents."""
    if step is Step.EXECUTE and block["name"] in outside_calls.ACTS:
        return str(block["name"])
    try:
        tool = _parse(step, block)
    except Refused:
        return f"{shorten(block['name'], 40)} (not a valid call)"
    return shorten(f"{tool.name} {tool.subject()}", _SUMMARY_CHARS)


async def use(task: Task, turn_number: int, position: int) -> Outcome:
    """Carries out one call of a stored reply. If it has a result already, that stands."""
    store = task.ledger.conversations
    results = store.results(task.at, turn_number)
    if position >= len(results):
        turn = store.turn(task.at, turn_number)
        assert turn
        block = turn.calls[position]
        said = " ".join(block["text"] for block in turn.reply if block["type"] == "text")
        call = Call(task, await transitions.checked_boundary(task), turn_number, position, said)
        result = await _run(block, call, results, turn.calls[position + 1 :])
        if isinstance(result, Gate):
            return Outcome(gate=result.id)
        result = replace(result, text=task.mask(result.text))
        with task.ledger.transaction():
            if store.add_result(task.at, turn_number, position, result):
                _tell(task, block, result, outside_grants.decided_for(task, call.id))
        results = store.results(task.at, turn_number)
    return Outcome(ends_step=results[position].ends_step)


def _tell(task: Task, block: Block, result: Result, grant: Grant | None) -> None:
    line = summary(task.at.step, block)
    if grant and block["name"] in outside_calls.ACTS:
        why = f". {grant.reply}" * (grant.state is GrantState.REFUSED)
        task.tell(
            EventKind.TROUBLE if result.failed else EventKind.TOOL,
            f"{line} to {grant.request.destination}: {grant.state}{why}",
        )
    else:
        task.tell(*((EventKind.TROUBLE, f"{line}: {result.text}") if result.failed else (EventKind.TOOL, line)))


async def _run(block: Block, call: Call, earlier: list[Result], later: list[Block]) -> Result | Gate:
    step, tool = call.task.at.step, None
    try:
        await late_words.require_heard(call.task, call.id)
        if step is Step.EXECUTE and block["name"] in outside_calls.ACTS:
            return await outside_calls.run(call, block, later)
        tool = _parse(step, block)
        if isinstance(tool, submit_tool(step)) and any(result.failed for result in earlier):
            raise Refused(f"A call before this one failed. See to that, then call {tool.name} again.")
        if isinstance(tool, submit_tool(step)):
            late_words.note_submitting(call.task, call.id)
        if tool.reads_snapshot:
            call = replace(call, boundary=await mirrors.mirrored(call.task.workspace, call.boundary))
        return await _outdating(tool, replace(call, reason=block["input"].get("reason") or call.reason))
    except Ungranted as waiting:
        return waiting.gate
    except Refused as refusal:
        return Result(str(refusal), failed=True)
    except OSError as error:
        unreadable = isinstance(error, PermissionError) and tool and tool.effect == "read"
        if error.errno in _BAD_PATH or unreadable:
            return Result(f"That path cannot be used: {error.strerror}.", failed=True)
        raise  # A full disk or a read-only file is for the person to mend.


async def _outdating(tool: Tool, call: Call) -> Result | Gate:
    """A write that is refused may have found a remote file changed, so the snapshot is old either way."""
    try:
        return await tool.run(call)
    finally:
        for mirror in mirrors.mirrors_of(call.task.workspace, call.boundary).values() if tool.effect == "write" else ():
            mirror.outdate()


def _parse(step: Step, block: Block) -> Tool:
    tools = {tool.name: tool for tool in OFFERED[step]}
    if block["name"] not in tools:
        raise Refused(f"There is no such tool in the {step} step. It has: {', '.join(tools)}.")
    return parsed(tools[block["name"]], block["input"])
