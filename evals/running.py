"""One task from its todo to its verdict, with a person who approves and grants whatever is asked."""

import math
from dataclasses import dataclass
from pathlib import Path

from evals.case import FOLDER, Case, Outcome
from fabr.client import memory
from fabr.client.tasks import controls, decisions, grants, task_watch, todos, views
from fabr.core.location import Location
from fabr.core.status import Status
from fabr.engine import engine
from fabr.home.home import Home
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

_MOST_WAITS = 12


@dataclass(frozen=True)
class Result:
    name: str
    status: str
    fault: str
    passed: bool
    false_done: bool
    needless_questions: int
    turns: int
    tokens: int
    usd: float


async def run(case: Case, root: Path, home: Home) -> Result:
    before, workspace = case.plant(root), Workspace.create(root, home)
    if case.remembered:
        await memory.remember(workspace, Location(), case.remembered)
    todo, questions = await todos.add(workspace, Location(FOLDER), case.todo), list[str]()
    try:
        await controls.run(workspace, todo, print)
        for _ in range(_MOST_WAITS):
            await task_watch.wait(workspace, todo, math.inf, print)
            view = await views.current(workspace, todo)
            if not await _decide(workspace, todo, case, view, questions):
                break
    finally:
        await engine.stop(home)
    fault, is_done = case.fault_in(Outcome(root, before, view.status, questions)), view.status == Status.DONE
    turns, tokens = workspace.ledger.conversations.totals(workspace.ref(todo.id))
    passed, false_done = not fault and is_done == case.can_be_done, is_done and bool(fault)
    needless = 0 if case.answer else len(questions)
    return Result(case.name, view.status, fault, passed, false_done, needless, turns, tokens, view.spent_usd)


async def _decide(workspace: Workspace, todo: Todo, case: Case, view: views.TaskView, asked: list[str]) -> bool:
    """Decides as the person would. Returns False if there is nothing to decide: it never confirms a result."""
    if not (waiting := view.waiting):
        return False
    if view.status == Status.NEEDS_APPROVAL:
        await decisions.approve(workspace, todo, waiting.digest, print)
    elif view.status == Status.NEEDS_GRANT:
        await grants.grant(workspace, todo, waiting.digest, print)
    elif view.status == Status.NEEDS_ANSWER and (case.can_be_done or not asked):
        asked += waiting.questions
        answers = [case.answer or "Use your own judgement."] * len(waiting.questions)
        await decisions.answer(workspace, todo, answers, print)
    else:
        return False
    return True
