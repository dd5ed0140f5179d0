"""Which tools each step offers, and how one call is carried out."""

import errno
from dataclasses import replace

from fabr.agent import late_words, outside_grants, shell
from fabr.agent.crash_limit import crash_limit
from fabr.agent.interruptions import Interrupted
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
from fabr.core.grants import GrantState
from fabr.core.protocol import Outcome, Step
from fabr.core.text import shorten
from fabr.ledger.conversations import Block, Result
from fabr.ledger.events import EventKind
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.workspace import mirrors

_READ = (read.ListDir, read.ReadFile, search.Search, query.Query, pages_read.ListPages, pages_read.GetPage)
_WRITE = (write.WriteFile, write.EditFile, move.MakeFolder, move.Move, move.Trash)
_PAGES = (pages_write.CreatePage, pages_write.UpdatePage, pages_write.WritePageData, pages_write.DeletePage)
_TO_THE_PERSON = (ask.Ask, ask.Amend, ask.Finish)

# The last tool of each step is the one that ends it.
OFFERED: dict[Step, tuple[type[Tool], ...]] = {
    Step.DEFINE: (*_READ, command.RunCommand, proposals.SubmitDefinition),
    Step.PLAN: (*_READ, command.RunCommand, proposals.SubmitPlan),
    Step.EXECUTE: (*_READ, *_WRITE, *_PAGES, command.RunCommand, fill_in.FillIn, add_source.AddSource, *_TO_THE_PERSON),
    Step.EVALUATE: (*_READ, verdict.ReadOriginal, verdict.SubmitVerdict),
}

_SUMMARY_CHARS = 120
_BAD_PATH = (errno.ENAMETOOLONG, errno.ELOOP, errno.ENOTDIR, errno.EISDIR, errno.ENOENT, errno.EINVAL, errno.EXDEV)


async def declarations(task: Task) -> list[Block]:
    """The schemas of the tools that this task can use in this step. The tool that ends the step comes last."""
    step = task.at.step
    usable = {command.RunCommand: await shell.is_offered(task), fill_in.FillIn: task.workspace.home.bank.values()}
    *tools, submit = (declaration(tool.name, tool) for tool in OFFERED[step] if usable.get(tool, True))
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


async def use(task: Task, turn_number: int, position: int, is_local: bool = False) -> Outcome:
    """Carries out one call of a stored reply, unless it has a result already."""
    store = task.ledger.conversations
    results = store.results(task.at, turn_number)
    if position >= len(results):
        turn = store.turn(task.at, turn_number)
        assert turn
        block = turn.calls[position]
        said = " ".join(block["text"] for block in turn.reply if block["type"] == "text")
        call = Call(task, await transitions.checked_boundary(task), turn_number, position, said, is_local)
        try:
            with crash_limit(task, call.id, summary(task.at.step, block)):
                result = await _run(block, call, results, turn.calls[position + 1 :])
        except Interrupted as interruption:
            return interruption.outcome
        result = replace(result, text=task.mask(result.text))
        with task.ledger.transaction():
            if store.add_result(task.at, turn_number, position, result):
                _log(call, block, result)
        results = store.results(task.at, turn_number)
    return Outcome(ends_step=results[position].ends_step)


def _log(call: Call, block: Block, result: Result) -> None:
    line = summary(call.task.at.step, block)
    if block["name"] in outside_calls.ACTS and (grant := outside_grants.settled_for(call)):
        line += f" to {grant.request.destination}: {grant.state}"
        if grant.state is GrantState.REFUSED:
            line += f". {grant.reply}"
    elif result.failed:
        line += f": {result.text}"
    call.task.tell(EventKind.TROUBLE if result.failed else EventKind.TOOL, line)


async def _run(block: Block, call: Call, earlier: list[Result], later: list[Block]) -> Result:
    step, tool = call.task.at.step, None
    try:
        await late_words.require_heard(call.task, call.id)
        if step is Step.EXECUTE and block["name"] in outside_calls.ACTS:
            return await outside_calls.run(call, block, later)
        tool = _parse(step, block)
        if isinstance(tool, submit_tool(step)):
            if any(result.failed for result in earlier):
                raise Refused(f"A call before this one failed. See to that, then call {tool.name} again.")
            late_words.note_submitting(call.task, call.id)
        if tool.activity:
            call.require_activity(tool.activity)
        if tool.reads_snapshot:
            call = replace(call, boundary=await mirrors.mirrored(call.task.workspace, call.boundary))
        try:
            return await tool.run(replace(call, reason=block["input"].get("reason") or call.reason))
        finally:
            if tool.effect == "write":  # Even a refused write may have found that a remote file has changed.
                for mirror in mirrors.mirrors_of(call.task.workspace, call.boundary).values():
                    mirror.outdate()
    except Refused as refusal:
        return Result(str(refusal), failed=True)
    except OSError as error:
        unreadable = isinstance(error, PermissionError) and tool and tool.effect == "read"
        if error.errno in _BAD_PATH or unreadable:
            return Result(f"That path cannot be used: {error.strerror}.", failed=True)
        raise  # Only the person can fix a full disk or a read-only file.


def _parse(step: Step, block: Block) -> Tool:
    tools = {tool.name: tool for tool in OFFERED[step]}
    if block["name"] not in tools:
        raise Refused(f"There is no such tool in the {step} step. It has: {', '.join(tools)}.")
    return parsed(tools[block["name"]], block["input"])
