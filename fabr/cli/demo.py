"""`fabr demo`: one task on a copy of the sample workspace, through the real engine."""

import asyncio
import signal
import sys
from contextlib import ExitStack, redirect_stdout, suppress
from functools import partial

from fabr.cli import follow as terminal
from fabr.cli import undo
from fabr.cli.engine import show_app
from fabr.cli.output import at_terminal, line, print_json, say
from fabr.client import engine_control
from fabr.client.files import task_undo
from fabr.client.tasks import controls, decisions, todos
from fabr.client.tasks.views import TaskView
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.status import Command, Form, Status
from fabr.demo.recording import Recording
from fabr.demo.stage import stage
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

_ANSWER = "Use your own judgement."


def run_demo(live: bool, json: bool) -> None:
    recording, interactive = Recording.load(), at_terminal() and not json
    with ExitStack() as stack:
        if json:
            stack.enter_context(redirect_stdout(sys.stderr))
        if live:
            line("This demo calls your configured model, and spends from your budget.")
        else:
            line("This demo replays a recorded conversation, so it needs no key. The engine and the files are real.")
        if not interactive:
            line("There is no terminal, so the demo plays the person's part too.")
        workspace = stack.enter_context(stage(None if live else recording))
        line(f"The sample workspace is copied to {workspace.root}\n")
        line((f'$ fabr run "{recording.title}" --in {recording.folder}', "bold"))
        todo, _ = asyncio.run(todos.find_or_add(workspace, recording.title, workspace.root, Location(recording.folder)))
        asyncio.run(controls.run(workspace, todo, say))
        person = terminal.ask if live and interactive else partial(_play_the_person, interactive)
        view = terminal.follow(workspace, todo, person, detachable=False)
        if view.status == Status.DONE:
            _undo_and_restore(workspace, todo)
        line(f"\nThe result is in {workspace.root / recording.folder}, and its record is “{todo.location.name}”.")
    if json:
        print_json(vars(view) | {"workspace": str(workspace.root)})
    terminal.finish(view)
    if not interactive and view.status != Status.DONE:
        raise FabrError(f"The demo ended as {view.status}", "Run it at a terminal to decide for yourself.")


def serve_demo(live: bool, json: bool) -> None:
    recording = Recording.load()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with stage(None if live else recording) as workspace, suppress(KeyboardInterrupt):
        say(f"The sample workspace is copied to {workspace.root}. Ctrl-C ends the demo.")
        if not live:
            say(f"The model's replies are a recording, so only “{recording.title}” runs.")
        show_app(workspace, asyncio.run(engine_control.web_app(workspace, say)), json)
        sys.stdout.flush()
        signal.pause()


def _undo_and_restore(workspace: Workspace, todo: Todo) -> None:
    line((f"\n$ fabr undo {todo.id}", "bold"))
    undo.report(asyncio.run(task_undo.undo(workspace, todo, [], dry_run=False)), "undo", json=False)
    line(("\n$ fabr restore", "bold"))
    undo.report(asyncio.run(task_undo.restore_last(workspace, dry_run=False)), "restore", json=False)


def _play_the_person(interactive: bool, workspace: Workspace, todo: Todo, view: TaskView) -> bool:
    """It offers no rejection or edit, because the recorded replies would not fit them."""
    assert view.waiting
    if view.waiting.form is Form.QUESTIONS:
        for question in view.waiting.questions:
            line("    ", (question, "bold"))
            line(f"    > {_ANSWER}")
        asyncio.run(decisions.answer(workspace, todo, [_ANSWER] * len(view.waiting.questions), say))
    elif view.waiting.form is not Form.CONTRACT:
        return False
    elif interactive and input("    Approve? [Y/n] ").strip().lower().startswith("n"):
        asyncio.run(controls.stop(workspace, todo, Command.CANCEL))
    else:
        asyncio.run(decisions.approve(workspace, todo, view.waiting.digest, say))
    return True
