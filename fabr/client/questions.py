"""Asking a question about a folder, following its answer, and making a todo of it."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass

from fabr.client.tasks import task_watch, todos
from fabr.client.tasks.guards import start_engine, typed
from fabr.core.errors import FabrError, Missing
from fabr.core.location import Location
from fabr.core.status import Status
from fabr.core.text import bullets, paragraphs, printable, shorten
from fabr.engine import engine
from fabr.files.boundary import Boundary
from fabr.files.folder import Kind
from fabr.ledger.events import EventKind
from fabr.questions.question import Answer, Problem, Question, Quote
from fabr.tasks import live_text
from fabr.todos.catalog import Todo
from fabr.workspace.person import acting_client
from fabr.workspace.workspace import Workspace

_TITLE_CHARS = 200


@dataclass(frozen=True)
class Line:
    kind: EventKind
    text: str


@dataclass(frozen=True)
class QuestionView:
    id: str
    question: str
    folder: str
    status: Status
    answer: str  # While it works, the text of the reply that is under way.
    files: list[str]  # From the folder, as are the paths of the quotes.
    quotes: list[Quote]  # Code has found each in its file.
    unchecked_quotes: list[str]
    progress: list[Line]
    problem: Problem | None
    spent_usd: float


def last_answered(workspace: Workspace) -> Question:
    for ref in workspace.ledger.tasks.questions(workspace.id, Status.DONE):
        if (question := Question.named(workspace, ref.task)).client == acting_client():
            return question
    raise FabrError(
        "No question has been answered in this workspace yet",
        "Ask it without --continue.",
        in_app="Ask it as a new question.",
    )


def own(workspace: Workspace, question_id: str) -> Question:
    """The person and each MCP client have threads of their own."""
    question = Question.named(workspace, question_id)
    if question.client != acting_client():
        raise Missing("Somebody else asked that question", "Ask a new one.")
    return question


async def ask(workspace: Workspace, folder: Location, text: str, say: engine.Say, follows: str | None = None) -> str:
    """Returns the question's id. A worker finds it in the ledger, and starts its workflow."""
    text = printable(typed(workspace, text)).strip()
    if not text:
        raise FabrError("The question is empty", "Say what you want to know.")
    if folder.source and folder.source not in workspace.ledger.sources.remote(workspace.id):
        raise FabrError(f"{folder} is not in an SSH source", "Ask in the workspace, and name the source.")
    entry = await workspace.folder_of(folder).stat(folder)
    boundary = Boundary(workspace.folder_of, folder.lineage[0])
    if not entry or entry.kind is not Kind.FOLDER or await boundary.hides(folder, is_folder=True):
        cause = f"{folder} is not a folder that Fabr may read"
        raise FabrError(cause, "Choose another with --in.", in_app="Choose another.")
    earlier = own(workspace, follows) if follows else None
    await start_engine(workspace, say)
    return Question.begin(workspace, folder, text, earlier).ref.task


def view(workspace: Workspace, question_id: str) -> QuestionView:
    question = Question.named(workspace, question_id)
    so_far = live_text.read(workspace.home, question.ref)
    status = question.state.status  # Before the rest, so that nothing is missed of a question that has ended.
    answer = question.answer or Answer(so_far if status is Status.WORKING else "")
    events = [event for event in workspace.ledger.events.after(question.ref, 0) if event.kind is not EventKind.STATUS]
    if events and events[-1].kind is EventKind.SAID:  # Unless a call follows it, it is the answer.
        events.pop()
    return QuestionView(
        id=question_id,
        question=question.text,
        folder=question.folder.in_tree,
        status=status,
        answer=answer.text,
        files=answer.files,
        quotes=answer.quotes,
        unchecked_quotes=answer.unchecked,
        progress=[Line(event.kind, event.text) for event in events],
        problem=question.problem,
        spent_usd=workspace.ledger.spend.by_task(question.ref),
    )


async def follow(workspace: Workspace, question_id: str) -> AsyncIterator[QuestionView]:
    """Yields the question each time that it changes, until it has ended."""
    shown, engine_watch = None, task_watch.EngineWatch(workspace)
    while True:
        if (now := view(workspace, question_id)) != shown:
            yield (shown := now)
        if now.status is not Status.WORKING:
            return
        if engine_watch.has_stopped():
            message = "The engine has stopped. Ask again, which starts it. If that fails, run `fabr doctor`."
            Question.named(workspace, question_id).end(Problem(message, message))
        await asyncio.sleep(task_watch.POLL_SECONDS)


def cancel(workspace: Workspace, question_id: str) -> None:
    """It needs no engine, because no activity acts for a question that has ended."""
    Question.named(workspace, question_id).end(None)


async def make_todo(workspace: Workspace, question_id: str) -> Todo:
    """A todo's text counts as the person's own words, so it gets their questions and none of the model's answers."""
    question = Question.named(workspace, question_id)
    title, earlier = shorten(question.text, _TITLE_CHARS), bullets(shorten(one.text, 500) for one in question.earlier)
    notes = paragraphs(question.text if title != question.text else "", earlier and f"I asked before:\n\n{earlier}")
    return await todos.add(workspace, question.folder, title, notes=notes, added_by=question.client)
