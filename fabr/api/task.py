"""Running one todo, following it, deciding for it, and taking it back."""

import math
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import TypeVar

from fabr.api.calls import WorkspaceRef, say
from fabr.client.files import task_undo
from fabr.client.files.task_undo import Undone
from fabr.client.tasks import controls, decisions, grants, replies, task_history, task_watch, todos, views
from fabr.client.tasks.task_history import ChangeView, LogLine
from fabr.client.tasks.views import TaskView, Waiting
from fabr.core.errors import FabrError, Missing
from fabr.core.status import Command
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

T = TypeVar("T")


class Task:
    """A todo, before or after it is handed to the agent. It holds no status, so it never goes stale.

    Each decision takes the `waiting` that the caller looked at, and raises `Outdated` if that has changed since.
    """

    def __init__(self, ref: WorkspaceRef, todo: Todo) -> None:
        self._ref = ref
        self._todo = todo
        self._followed = 0  # The last event that `follow` has given.

    def __repr__(self) -> str:
        return f"<fabr.Task {self.id}>"

    @property
    def id(self) -> str:
        return self._todo.id

    def show(self) -> TaskView:
        """The task as it stands now."""
        return self._call(views.view)

    def run(self, *, yes: bool = False, ask: bool = False, model: str | None = None) -> None:
        """Hands the todo to the agent, and starts the engine if need be. It does not wait for the work."""
        self._call(partial(controls.run, say=say, ask=ask, model=model, yes=yes))

    def wait(self, timeout: float | None = None) -> TaskView:
        """The task, once it no longer works. After `timeout` seconds this raises `TimedOut`, and the task goes on."""

        async def waited(workspace: Workspace, todo: Todo) -> TaskView:
            await task_watch.wait(workspace, todo, _seconds(timeout), say)
            return await views.current(workspace, todo)

        return self._call(waited)

    def follow(self, timeout: float | None = None) -> Iterator[LogLine]:
        """Like `wait`, but yields each line of the task's log that this object has not yielded before."""
        after = self._followed
        next_events = partial(task_watch.next_events, timeout=_seconds(timeout), started=time.monotonic())
        self._call(partial(task_watch.keep_going, say=say))
        while events := self._call(partial(next_events, after=after)):
            for event in events:
                after = self._followed = event.seq
                yield LogLine.of(event)

    def answer(self, waiting: Waiting, *answers: str) -> None:
        """Answers `waiting.questions`, in order."""
        gate = _gate_of(waiting)
        self._call(partial(decisions.answer, texts=answers, say=say, gate=gate, shown=waiting.questions))

    def approve(self, waiting: Waiting) -> None:
        """Approves a plan or a request for more paths, or accepts a result under review."""
        self._call(partial(decisions.approve, gate=_gate_of(waiting), digest=waiting.digest, say=say))

    def reject(self, waiting: Waiting, why: str) -> None:
        """Sends back a plan, a request for more paths or a result."""
        self._call(partial(decisions.reject, gate=_gate_of(waiting), why=why, say=say))

    def grant(self, waiting: Waiting) -> None:
        """Allows one attempt at each of `waiting.calls`, or the change in `waiting.diff`."""
        self._call(partial(grants.grant, gate=_gate_of(waiting), digest=waiting.digest, say=say))

    def deny(self, waiting: Waiting, why: str = "") -> None:
        """Refuses those calls, or that change."""
        self._call(partial(grants.deny, gate=_gate_of(waiting), why=why, say=say))

    def reconcile(self, waiting: Waiting, *, happened: bool, note: str = "") -> None:
        """Says what became of an outside call whose reply never came."""
        if not isinstance(happened, bool):  # The command's word "not-happened" would count as true.
            raise FabrError(f"`happened` is {happened!r}", "Give True or False.")
        self._call(partial(grants.reconcile, gate=_gate_of(waiting), happened=happened, note=note, say=say))

    def resume(self, waiting: Waiting, *, budget: float | None = None, hint: str = "") -> None:
        """Goes on with a task that needs help or setup. `budget` is its new total, in dollars."""
        self._call(partial(controls.resume, gate=_gate_of(waiting), budget=budget, hint=hint, say=say))

    def reply(self, words: str) -> None:
        """Follows up on the result, or steers the work. It never approves or grants."""
        self._call(partial(replies.reply, words=words, say=say))

    def complete(self) -> None:
        """Marks it done, and stops the agent if that has it. A plain todo that repeats moves on to its next date."""
        self._call(partial(controls.stop, command=Command.COMPLETE))

    def cancel(self) -> None:
        """Ends the task. Its changes stay until they are undone."""
        self._call(partial(controls.stop, command=Command.CANCEL))

    def diff(self) -> list[ChangeView]:
        """What the task has changed, leaving out what was undone."""
        return self._call(task_history.diff)

    def undo(self, *, dry_run: bool = False) -> Undone:
        """Takes back the task's changes, and keeps later edits. An unfinished task is suspended first."""
        return self._call(partial(task_undo.undo, dry_run=dry_run))

    def _call(self, action: Callable[[Workspace, Todo], Awaitable[T]]) -> T:
        async def on_todo(workspace: Workspace) -> T:
            todo = await todos.reread(workspace, self._todo)
            if todo.id != self.id:  # It is gone, and its id is the start of another's.
                raise Missing(f"No task has the id `{self.id}` any more", "See them all with `fabr list --all`.")
            return await action(workspace, todo)

        return self._ref.call(on_todo)


def _gate_of(waiting: Waiting) -> str:
    if not isinstance(waiting, Waiting):
        fix = "Give the `waiting` of what `wait()` or `show()` returned. It is None if nothing waits."
        raise FabrError(f"A decision needs the wait that it decides, and got {type(waiting).__name__}", fix)
    return waiting.gate


def _seconds(timeout: float | None) -> float:
    if timeout is not None and math.isnan(timeout):
        raise FabrError("The timeout is not a number", "Give seconds, or None for no limit.")
    return math.inf if timeout is None else timeout
