"""The command that asks a question about a folder."""

import asyncio
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from fabr.cli import first_run
from fabr.cli.common import Json, workspace_for, workspace_here
from fabr.cli.output import at_terminal, exit_if_json, line, say
from fabr.cli.stream import Spinner, Stream
from fabr.client import engine_control, questions
from fabr.client.questions import Line, QuestionView
from fabr.core.status import Status
from fabr.core.text import dollars, one_line, shorten
from fabr.ledger.events import EventKind
from fabr.workspace.workspace import Workspace

commands = typer.Typer()


@commands.command()
def ask(
    question: Annotated[str, typer.Argument(metavar="QUESTION")],
    folder: Annotated[Path | None, typer.Option("--in", metavar="FOLDER", help="The folder that it is about.")] = None,
    goes_on: Annotated[bool, typer.Option("--continue", help="Go on from the last question, in its folder.")] = False,
    json: Json = False,
) -> None:
    """Ask a question about a folder. It only reads, so it needs no approval; Ctrl-C ends it."""
    if goes_on and not folder:
        workspace_here()  # Outside a workspace there is nothing to go on from, so none is made.
    workspace, location = workspace_for(folder or Path())
    last = questions.last_answered(workspace) if goes_on else None
    if last and not folder:
        location = last.folder
    if at_terminal() and not json and engine_control.health(workspace).lacks_key:
        first_run.set_up_model(workspace.home)
    question_id = asyncio.run(questions.ask(workspace, location, question, say, last.ref.task if last else None))
    try:
        asyncio.run(_follow(workspace, question_id, json))
    finally:
        questions.cancel(workspace, question_id)  # Nobody is left to read an answer that has not come yet.
    view = questions.view(workspace, question_id)
    if view.status is not Status.DONE:
        sys.exit(f"fabr: {one_line(view.problem.message) if view.problem else 'The question was cancelled.'}")
    exit_if_json(json, view)
    _evidence(view)
    if at_terminal():
        _offer_todo(workspace, view)


async def _follow(workspace: Workspace, question_id: str, json: bool) -> None:
    told = 0
    with Stream() as stream, Spinner(is_wanted=not json) as spinner:
        async for view in questions.follow(workspace, question_id):
            for news in view.progress[told:]:
                if news.kind is EventKind.SAID and stream.is_open:
                    stream.show(news.text, is_whole=True)
                else:
                    stream.close()
                    _tell(news, json)
            told = len(view.progress)
            if view.answer and not json:
                spinner.hide()
                stream.show(view.answer, is_whole=view.status is Status.DONE)
            elif not stream.is_open:
                spinner.show("Looking · Ctrl-C ends it")


def _tell(news: Line, json: bool) -> None:
    """In a pipe, progress goes to standard error, so that standard output is the answer."""
    is_routine = news.kind in (EventKind.TOOL, EventKind.SAID)
    if sys.stdout.isatty() and not json:
        line((news.text, "dim" if is_routine else "yellow"))
    elif not (json and is_routine):
        say(news.text)


def _evidence(view: QuestionView) -> None:
    if view.files or view.unchecked_quotes:
        line()
    for path in view.files:
        line(("From ", "dim"), (one_line(path), "bold"))
        for quote in view.quotes:
            if quote.path == path:
                line("    ", ("checked", "green"), (f"  “{shorten(quote.text, 200)}”", "dim"))
    for text in view.unchecked_quotes:
        line(("Not found in its file", "yellow"), f"  “{shorten(text, 200)}”")


def _offer_todo(workspace: Workspace, view: QuestionView) -> None:
    line((f"{dollars(view.spent_usd)} · Press t to make it a todo, or any other key to leave.", "dim"))
    with suppress(KeyboardInterrupt, EOFError):
        if typer.getchar().lower() == "t":
            todo = asyncio.run(questions.make_todo(workspace, view.id))
            line(f"Added {todo.location}  ", (todo.id, "dim"))
            line((f"Hand it to the agent with `fabr run {todo.id}`.", "dim"))
