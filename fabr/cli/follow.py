"""Following a task at the terminal, and asking the person what it needs."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress

from fabr.cli import render
from fabr.cli.output import console, line, say
from fabr.cli.todos import open_editor
from fabr.client.tasks import controls, decisions, external_editor, grants, task_watch, todos, views
from fabr.client.tasks.views import TaskView
from fabr.core.errors import FabrError
from fabr.core.status import Command, Status
from fabr.core.text import dollars, one_line
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

# Decides the gate that the view shows, or returns False to leave it waiting.
Person = Callable[[Workspace, Todo, TaskView], bool]


def follow(
    workspace: Workspace, todo: Todo, person: Person | None, after: int = 0, detachable: bool = True
) -> TaskView:
    """Prompts are made between event loops, for inside one, Ctrl-C would not interrupt them."""
    try:
        while True:
            after = asyncio.run(_show_progress(workspace, todo, after))
            view = asyncio.run(views.current(workspace, todo))
            if view.status == Status.WORKING:
                continue
            if view.status != Status.QUEUED and (not view.waiting or view.status == Status.NEEDS_REVIEW):
                render.outcome(views.report(workspace, todo))
            if not view.waiting or view.status == Status.NEEDS_HELP:
                break
            render.request(view)
            if not (person and person(workspace, todo, view)):
                render.questions(view)
                break
    except (KeyboardInterrupt, EOFError):
        line(f"\nDetached. The task goes on; follow it again with `fabr run {todo.id}`." if detachable else "")
        sys.exit(0)
    render.headline(view)
    render.timing(view)
    render.next_commands(view)
    return view


def finish(view: TaskView) -> None:
    """Exits with 1 if the task went wrong."""
    if view.status == Status.NEEDS_HELP and view.waiting:
        sys.exit(f"fabr: {one_line(view.waiting.message)}")
    if view.status == Status.FAILED:
        raise FabrError("The result still failed its check after two repairs", f"See why with `fabr show {view.id}`.")


async def _show_progress(workspace: Workspace, todo: Todo, after: int) -> int:
    with ExitStack() as stack:
        spinner = stack.enter_context(console().status("")) if sys.stdout.isatty() else None
        async for progress in task_watch.progress(workspace, todo, after):
            for event in progress.events:
                render.event(event)
                after = event.seq
            if spinner:
                spinner.update(f"{progress.step} · {dollars(progress.spent_usd)} · Ctrl-C detaches")
    return after


def ask(workspace: Workspace, todo: Todo, view: TaskView) -> bool:
    with suppress(ImportError):
        import readline  # noqa: F401 - Importing it gives `input` line editing.
    assert view.waiting
    try:
        if view.status == Status.NEEDS_ANSWER:
            answers = [_typed(f"    {question}", bold=True) for question in view.waiting.questions]
            asyncio.run(decisions.answer(workspace, todo, answers, say, view.waiting.gate, view.waiting.questions))
            return True
        return _choose(workspace, todo, view)
    except FabrError as error:
        line("    ", (str(error), "red"))
        return view.status != Status.NEEDS_ANSWER or asyncio.run(views.current(workspace, todo)).waiting != view.waiting


def _choose(workspace: Workspace, todo: Todo, view: TaskView) -> bool:
    assert view.waiting
    granting = view.status == Status.NEEDS_GRANT
    yes, no = ("grant", "deny") if granting else ("approve", "reject")
    offered = [yes] * (yes in view.waiting.commands) + [no] + ["edit"] * (not granting) + ["cancel", "later"]
    if view.status == Status.NEEDS_RECONCILE:
        yes, no, offered = "happened", "not-happened", ["happened", "not-happened", "cancel", "later"]
    menu = ", ".join(f"[{word[0]}]{word[1:]}" for word in offered)
    choice = ""
    while choice not in offered:
        reply = input(f"    {menu}: ").strip().lower()
        reply = {"y": yes, "yes": yes, "n": no, "no": no}.get(reply, reply)
        choice = next((word for word in offered if reply and word.startswith(reply)), "")
    gate = view.waiting.gate
    if choice == "approve":
        asyncio.run(decisions.approve(workspace, todo, view.waiting.digest, say, gate))
    elif choice == "reject":
        asyncio.run(decisions.reject(workspace, todo, _typed("    What should be different?"), say, gate))
    elif choice == "grant":
        asyncio.run(grants.grant(workspace, todo, view.waiting.digest, say, gate))
    elif choice == "deny":
        asyncio.run(grants.deny(workspace, todo, input("    Why? (You may leave this empty.) "), say, gate))
    elif choice.endswith("happened"):
        asyncio.run(grants.reconcile(workspace, todo, choice == "happened", "", say, gate))
    elif choice == "cancel":
        asyncio.run(controls.stop(workspace, todo, Command.CANCEL))
    elif choice == "edit":
        external_editor.edit(workspace, asyncio.run(todos.reread(workspace, todo)).location, open_editor)
        if view.status == Status.NEEDS_HARNESS:
            asyncio.run(controls.resume(workspace, todo, say))
    return choice != "later"


def _typed(question: str, bold: bool = False) -> str:
    line((question, "bold" if bold else ""))
    while not (reply := input("    > ").strip()):
        pass
    return reply
