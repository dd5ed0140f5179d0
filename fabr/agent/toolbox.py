"""Which tools each step offers, and how one call is carried out."""

import errno
from dataclasses import replace
from functools import cache

from pydantic import ValidationError

from fabr.agent.confirming import Ungranted
from fabr.agent.tools import (
    adding,
    arranging,
    asking,
    judging,
    proposing,
    querying,
    reading,
    running,
    searching,
    writing,
)
from fabr.agent.tools.tool import Call, Tool
from fabr.core.errors import Refused
from fabr.core.protocol import Outcome, Step
from fabr.core.text import shorten
from fabr.home.conversations import Block, Result
from fabr.home.events import Kind
from fabr.home.gates import Gate
from fabr.workspace import mirrors
from fabr.workspace.task import Task

_READ = (reading.ListDir, reading.ReadFile, searching.Search, querying.Query)
_WRITE = (writing.WriteFile, writing.EditFile, arranging.MakeFolder, arranging.Move, arranging.Trash)

# The last of each is the one that ends the step.
OFFERED: dict[Step, tuple[type[Tool], ...]] = {
    Step.DEFINE: (*_READ, running.RunCommand, proposing.SubmitDefinition),
    Step.PLAN: (*_READ, running.RunCommand, proposing.SubmitPlan),
    Step.EXECUTE: (*_READ, *_WRITE, running.RunCommand, adding.AddSource, asking.Ask, asking.Amend, asking.Finish),
    Step.EVALUATE: (*_READ, judging.ReadOriginal, judging.SubmitVerdict),
}

_SUMMARY_CHARS = 120
_BAD_PATH = (errno.ENAMETOOLONG, errno.ELOOP, errno.ENOTDIR, errno.EISDIR, errno.ENOENT, errno.EINVAL, errno.EXDEV)


@cache
def declarations(step: Step, with_shell: bool) -> list[Block]:
    return [tool.declaration() for tool in OFFERED[step] if with_shell or tool is not running.RunCommand]


def submit_tool(step: Step) -> type[Tool]:
    return OFFERED[step][-1]


def summary(step: Step, block: Block) -> str:
    """A line for the person and for Temporal's history: the tool and its paths, never contents."""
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
        result = await _run(block, Call(task, await task.boundary(), turn_number, position, said), results)
        if isinstance(result, Gate):
            return Outcome(gate=result.id)
        with task.ledger.transaction():
            if store.add_result(task.at, turn_number, position, result):
                line = summary(task.at.step, block)
                task.tell(*((Kind.TROUBLE, f"{line}: {result.text}") if result.failed else (Kind.TOOL, line)))
        results = store.results(task.at, turn_number)
    return Outcome(ends_step=results[position].ends_step)


async def _run(block: Block, call: Call, earlier: list[Result]) -> Result | Gate:
    step = call.task.at.step
    try:
        tool = _parse(step, block)
        if isinstance(tool, submit_tool(step)) and any(result.failed for result in earlier):
            raise Refused(f"A call before this one failed. See to that, then call {tool.name} again.")
        if tool.reads_snapshot:
            call = replace(call, boundary=await mirrors.mirrored(call.task.workspace, call.boundary))
        return await _outdating(tool, replace(call, reason=block["input"].get("reason") or call.reason))
    except Ungranted as waiting:
        return waiting.gate
    except Refused as refusal:
        return Result(str(refusal), failed=True)
    except OSError as error:
        unreadable = isinstance(error, PermissionError) and tool.effect == "read"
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
    try:
        return tools[block["name"]].model_validate(block["input"])
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" for problem in error.errors()[:8])
        raise Refused(shorten(f"The input is not valid, so nothing was done. {'; '.join(problems)}", 1_000)) from None
