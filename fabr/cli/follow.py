"""Following a task at the terminal, and asking the person what it needs."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress

import typer

from fabr.cli import render, render_work
from fabr.cli.edit import open_editor
from fabr.cli.output import line, say
from fabr.cli.stream import Spinner, Stream
from fabr.client.tasks import choices, controls, decisions, external_editor, grants, reports, task_watch, todos, views
from fabr.client.tasks.choices import Choice
from fabr.client.tasks.views import TaskView, Waiting
from fabr.core.errors import FabrError
from fabr.core.status import Command, Form, Status
from fabr.core.text import dollars, one_line
from fabr.ledger.events import Event, EventKind
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

# Decides the gate that the view shows, or returns False to leave it waiting.
Person = Callable[[Workspace, Todo, TaskView], bool]

# Each word of a menu starts with a letter of its own.
_WORDS = {
    Choice.APPROVE_AND_READ: "with-addresses",
    Choice.GRANT_EACH_TIME: "standing",
    Choice.DID_NOT_HAPPEN: "not-happened",
}
_NOT_IN_MENU = (Choice.RESUME, Choice.GRANT_WITHOUT_HITS)
_YES, _NO = ("approve", "grant", "happened"), ("reject", "deny", "not-happened")
_SYNONYMS = {"y": _YES, "yes": _YES, "n": _NO, "no": _NO}


def follow(
    workspace: Workspace, todo: Todo, person: Person | None, after: int = 0, detachable: bool = True
) -> TaskView:
    """It prompts only while no event loop runs, because inside one Ctrl-C would not interrupt a prompt."""
    try:
        while True:
            after = asyncio.run(_show_progress(workspace, todo, after))
            view = asyncio.run(views.current(workspace, todo))
            if view.status == Status.WORKING:
                continue
            if view.status != Status.QUEUED and (not view.waiting or view.waiting.form is Form.RESULT):
                render_work.outcome(view, reports.report(workspace, todo))
            if not view.waiting or view.status == Status.NEEDS_HELP:
                break
            render.request(view.waiting)
            if not (person and person(workspace, todo, view)):
                render.questions(view)
                break
    except (KeyboardInterrupt, EOFError):
        task = views.task_of(workspace, todo)
        state = "waits for you" if task and task.live_status().is_waiting else "goes on"
        line(f"\nDetached. The task {state}; come back to it with `fabr run {todo.id}`." if detachable else "")
        sys.exit(0)
    render.headline(view)
    render.timing(view)
    render.next_commands(view)
    return view


def come_back(workspace: Workspace, todo: Todo, view: TaskView, yes: bool) -> None:
    """A task may have ended since the person detached. This then shows its result, and ends the command."""
    has_ended = view.status == Status.DONE or (view.status == Status.FAILED and not yes)
    if not has_ended or not views.task_of(workspace, todo):
        return
    render_work.outcome(view, reports.report(workspace, todo))
    render.headline(view)
    if view.status == Status.FAILED and typer.confirm("Start it afresh?"):
        return
    finish(view)
    line((f"To do it again: fabr redo {view.id}", "dim"))
    raise typer.Exit


def finish(view: TaskView) -> None:
    """Exits with 1 if the task went wrong."""
    if view.status == Status.NEEDS_HELP and view.waiting:
        sys.exit(f"fabr: {one_line(view.waiting.message)}")
    if view.status == Status.FAILED:
        raise FabrError("The result still failed its check after two repairs", f"See why with `fabr show {view.id}`.")


async def _show_progress(workspace: Workspace, todo: Todo, after: int) -> int:
    with Stream("    ") as stream, Spinner() as spinner:
        async for progress in task_watch.progress(workspace, todo, after):
            for event in progress.events:
                if event.kind is EventKind.SAID:
                    spinner.hide()
                    stream.show(event.text, is_whole=True)
                elif not _is_report(workspace, todo, event):
                    stream.close()
                    render_work.event(event)
                after = event.seq
            if progress.files:
                stream.close()
                spinner.show(f"{progress.files.line} · Ctrl-C detaches")
                if progress.is_milestone and not sys.stdout.isatty():
                    line("    ", progress.files.line)
            elif progress.saying:
                spinner.hide()
                stream.show(progress.saying)
            elif not stream.is_open:
                spinner.show(f"{progress.step} · {dollars(progress.spent_usd)} · Ctrl-C detaches")
    return after


def _is_report(workspace: Workspace, todo: Todo, event: Event) -> bool:
    """The outcome shows the report, so its line in the story would only repeat it."""
    report = views.delegated(workspace, todo).report if event.kind is EventKind.STORY else ""
    return bool(report.strip()) and event.text.endswith(one_line(report))


def ask(workspace: Workspace, todo: Todo, view: TaskView) -> bool:
    with suppress(ImportError):
        import readline  # noqa: F401 - Importing it gives `input` line editing.
    assert view.waiting
    try:
        if view.waiting.form is Form.QUESTIONS:
            answers = [_typed(f"    {question}", bold=True) for question in view.waiting.questions]
            asyncio.run(decisions.answer(workspace, todo, answers, say, view.waiting.gate, view.waiting.questions))
            return True
        return _choose(workspace, todo, view.waiting)
    except FabrError as error:
        waiting = asyncio.run(views.current(workspace, todo)).waiting
        asks_again = waiting != view.waiting or view.waiting.form is not Form.QUESTIONS
        if not (asks_again and waiting and error.cause in waiting.message):  # Asking again would show it twice.
            line("    ", (str(error), "red"))
        return asks_again


def _choose(workspace: Workspace, todo: Todo, waiting: Waiting) -> bool:
    offered = {_WORDS.get(one, one.value): one for one in choices.offered(waiting) if one not in _NOT_IN_MENU}
    others = ["edit", "cancel", "later"] if Command.REJECT in waiting.commands else ["cancel", "later"]
    if waiting.all_may_stand:
        line("    ", ("`standing` also lets each later occurrence send exactly this once.", "dim"))
    word = _picked([*offered, *(["hits"] if waiting.has_search else []), *others])
    if choice := offered.get(word):
        why = ""
        if choice is Choice.REJECT:
            why = _typed("    What should be different?")
        elif choice is Choice.DENY:
            why = input("    Why? (You may leave this empty.) ")
        asyncio.run(choices.make(workspace, todo, waiting, choice, why, say))
    elif word == "hits":
        while not (number := _typed("    Grant it with how many hits of each search? (0 for none.)")).isdecimal():
            pass
        asyncio.run(grants.grant(workspace, todo, waiting.digest, say, waiting.gate, hits=int(number)))
    elif word == "cancel":
        asyncio.run(controls.stop(workspace, todo, Command.CANCEL))
    elif word == "edit":
        external_editor.edit(workspace, asyncio.run(todos.reread(workspace, todo)).location, open_editor)
        if Command.RESUME in waiting.commands:
            asyncio.run(controls.resume(workspace, todo, say))
    return word != "later"


def _picked(words: list[str]) -> str:
    menu = ", ".join(f"[{word[0]}]{word[1:]}" for word in words)
    while True:
        reply = input(f"    {menu}: ").strip().lower()
        for word in words:
            if reply and (word.startswith(reply) or word in _SYNONYMS.get(reply, ())):
                return word


def _typed(question: str, bold: bool = False) -> str:
    line((question, "bold" if bold else ""))
    while not (reply := input("    > ").strip()):
        pass
    return reply
