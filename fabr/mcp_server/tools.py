"""The tools. A docstring is what the other agent reads. None of them approves, grants or reconciles."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Annotated

from pydantic import Field

from fabr.client import engine_control, questions
from fabr.client.tasks import client_reach, controls, replies, task_watch, todos, views
from fabr.client.tasks.guards import noticed
from fabr.core.errors import FabrError
from fabr.mcp_server import results
from fabr.todos.catalog import Todo
from fabr.workspace.person import acting_client
from fabr.workspace.workspace import Workspace

_USUAL_WAIT = 45  # Many clients give up on a call after a minute.

Id = Annotated[str, Field(min_length=1, max_length=64)]
Folder = Annotated[str, Field(max_length=4_096, description="From the workspace's root.")]
Offset = Annotated[int, Field(ge=0, description="The last result's `next_offset`.")]
Wait = Annotated[float, Field(ge=0, le=600, description="The most seconds to wait for it.")]


class Tools:
    def __init__(self, open_workspace: Callable[[], Workspace]) -> None:
        self._open = open_workspace

    async def add(
        self, title: str, notes: str = "", folder: Folder = ".", due: date | None = None
    ) -> results.TaskState:
        """Add a todo in the folder that holds its files. It starts nothing."""
        workspace = self._open()
        location = await client_reach.folder(workspace, folder)
        todo = await todos.add(workspace, location, title, due, notes, added_by=acting_client())
        return results.state(client_reach.masked(workspace, await views.view(workspace, todo)), [])

    async def list_todos(self, include_ended: bool = False, offset: Offset = 0) -> results.Rows:
        """List the open todos and tasks."""
        workspace = self._open()
        seen = [views.outline(workspace, todo) for todo in await client_reach.listed(workspace)]
        wanted, end = [view for view in seen if include_ended or view.is_open], offset + results.LISTED
        rows = [results.row(client_reach.masked(workspace, view)) for view in wanted[offset:end]]
        return results.Rows(todos=rows, total=len(wanted), next_offset=end if end < len(wanted) else None)

    async def run(self, id: Id, wait: Wait = _USUAL_WAIT) -> results.TaskState:
        """Have Fabr's agent plan a todo. It changes nothing until the person approves the plan."""
        workspace, notices = self._open(), list[str]()
        todo = await client_reach.find(workspace, id)
        _require_model(workspace, todo)
        await asyncio.shield(controls.run(workspace, todo, notices.append))  # A cancelled call must not half start it.
        return results.state(await _after_waiting(workspace, todo, wait), notices)

    async def show(
        self,
        id: Id,
        wait: Wait = 0,
        through_person: Annotated[bool, Field(description="Also wait for the person's pending decision.")] = False,
        offset: Offset = 0,
    ) -> results.TaskRecord:
        """Show a task's status, plan and report. With `wait`, return once it needs the person or ends."""
        workspace = self._open()
        todo = await noticed(workspace, await client_reach.find(workspace, id))
        view = await _after_waiting(workspace, todo, wait, through_person)
        text, next_offset = results.page(await client_reach.record(workspace, todo), offset)
        return results.TaskRecord(**dict(results.state(view, [])), record=text, next_offset=next_offset)

    async def reply(self, id: Id, text: str, wait: Wait = _USUAL_WAIT) -> results.TaskState:
        """Answer a task's question, correct its plan or follow up on its result. It then needs a new approval."""
        workspace, notices = self._open(), list[str]()
        todo = await client_reach.find(workspace, id)
        _require_model(workspace, todo)
        await asyncio.shield(replies.reply(workspace, todo, text, notices.append))
        return results.state(await _after_waiting(workspace, todo, wait), notices)

    async def diff(self, id: Id, offset: Offset = 0) -> results.Diff:
        """Read the changes that wait for the person's decision, or else those that the task has made."""
        workspace = self._open()
        todo = await client_reach.find(workspace, id)
        applied, changes, whole = await client_reach.diff(workspace, todo)
        text, next_offset = results.page(whole, offset)
        return results.Diff(applied=applied, changes=results.lines(changes), diff=text, next_offset=next_offset)

    async def ask(
        self,
        question: str = "",
        folder: Folder = "",
        earlier: Annotated[
            str, Field(max_length=64, description="An earlier `id` to go on from. With no question, get its answer.")
        ] = "",
        wait: Wait = _USUAL_WAIT,
        offset: Offset = 0,
    ) -> results.Answer:
        """Ask about a folder's files, and get an answer with checked quotes. It only reads, and needs no approval."""
        workspace, question_id = self._open(), earlier
        follows = questions.own(workspace, earlier) if earlier else None
        if question or not follows:
            location = await client_reach.folder(workspace, folder or (follows.folder.path if follows else "."))
            _require_model(workspace, None)
            question_id = await questions.ask(workspace, location, question, lambda _: None, earlier or None)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    async for _ in questions.follow(workspace, question_id):
                        pass
        except asyncio.CancelledError:  # Nobody is left to read the answer.
            questions.cancel(workspace, question_id)
            raise
        view = questions.view(workspace, question_id)
        if view.problem:
            raise FabrError("The question got no answer", view.problem.message)
        return results.answer(view, offset)


def _require_model(workspace: Workspace, todo: Todo | None) -> None:
    has_own_model = todo and views.outline(workspace, todo).model
    if not has_own_model and engine_control.health(workspace).lacks_key:
        fix = "Ask the person to choose one in `fabr open`, or to store its key with `fabr key set`."
        raise FabrError("Fabr has no model set up", fix)


async def _after_waiting(
    workspace: Workspace, todo: Todo, seconds: float, through_person: bool = False
) -> views.TaskView:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            if through_person:
                await task_watch.until_person_acts(workspace, todo)
            async for _ in task_watch.progress(workspace, todo, task_watch.latest_event(workspace, todo)):
                pass
    return client_reach.masked(workspace, await views.current(workspace, todo))
