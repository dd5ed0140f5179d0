"""What the tools return. Each result has a bounded size."""

from datetime import date

from pydantic import BaseModel, Field

from fabr.client.questions import QuestionView
from fabr.client.tasks.views import TaskView
from fabr.core.errors import FabrError
from fabr.core.status import Command, Form, Status
from fabr.core.text import shorten

PAGE_CHARS = 16_000
LISTED = 50
_LINE_CHARS = 300
_REPORT_CHARS = 4_000
_QUOTES = 20
_ARGUMENTS = {Command.REJECT: ' --why "…"'}


class Row(BaseModel):
    id: str
    title: str
    path: str
    status: str
    due: date | None


class Rows(BaseModel):
    todos: list[Row]
    total: int
    next_offset: int | None


class TaskState(Row):
    next: str = Field(description="What has to happen now, and who has to do it.")
    notices: list[str]
    questions: list[str]
    report: str
    spent_usd: float


class TaskRecord(TaskState):
    record: str = Field(description="The todo's Markdown, with its plan and its log.")
    next_offset: int | None


class Diff(BaseModel):
    applied: bool = Field(description="False for changes that still wait for the person.")
    changes: list[str]
    diff: str
    next_offset: int | None


class Quote(BaseModel):
    text: str
    path: str


class Answer(BaseModel):
    id: str
    status: str
    answer: str
    quotes: list[Quote] = Field(description="Fabr found each in its file.")
    unchecked_quotes: list[str]
    next_offset: int | None
    spent_usd: float


def row(view: TaskView) -> Row:
    title = shorten(view.title, _LINE_CHARS)
    return Row(id=view.id, title=title, path=view.path, status=view.shown_status, due=view.due)


def state(view: TaskView, notices: list[str]) -> TaskState:
    report, rest = page(view.shown_report, 0, _REPORT_CHARS)
    return TaskState(
        **dict(row(view)),
        next=_next(view),
        notices=notices,
        questions=lines(view.waiting.questions if view.waiting else []),
        report=f"{report}… (`show` has the rest in the record)" if rest else report,
        spent_usd=round(view.spent_usd, 4),
    )


def answer(view: QuestionView, offset: int) -> Answer:
    text, next_offset = page(view.answer if view.status is Status.DONE else "", offset)
    return Answer(
        id=view.id,
        status=view.status,
        answer=text,
        quotes=[Quote(text=shorten(one.text, _LINE_CHARS), path=one.path) for one in view.quotes[:_QUOTES]],
        unchecked_quotes=lines(view.unchecked_quotes, _QUOTES),
        next_offset=next_offset,
        spent_usd=round(view.spent_usd, 4),
    )


def page(text: str, offset: int, size: int = PAGE_CHARS) -> tuple[str, int | None]:
    """The text from `offset`, and where its next page starts."""
    if offset > len(text):
        raise FabrError(f"The text has only {len(text):,} characters", "Start again from offset 0.")
    return text[offset : offset + size], offset + size if offset + size < len(text) else None


def lines(texts: list[str], most: int = LISTED) -> list[str]:
    shown = [shorten(text, _LINE_CHARS) for text in texts[:most]]
    return shown if len(texts) <= most else [*shown, f"and {len(texts) - most:,} more"]


def _next(view: TaskView) -> str:
    if view.problem:
        return f"The person has to mend this: {shorten(view.problem, _REPORT_CHARS)}"
    if view.elsewhere:
        return "It runs on another machine, where the person has to look after it."
    if waiting := view.waiting:
        if waiting.form is Form.QUESTIONS:
            return f"Answer the first question with `reply` if you know, or the person runs `fabr answer {view.id}`."
        commands = " or ".join(f"`fabr {one} {view.id}{_ARGUMENTS.get(one, '')}`" for one in waiting.commands)
        why = f" {shorten(waiting.message, _REPORT_CHARS)}" if waiting.form is Form.PROBLEM else ""
        return (
            f"It waits for the person: {waiting.title.rstrip('.')}{'.' if why else ''}{why} Tell them to read "
            f"`fabr show {view.id}` and run {commands or '`fabr redo`'}, or to use `fabr open`. Do not run those "
            "yourself. `show` with `through_person` waits for their decision."
        )
    if view.status in (Status.PAUSED, Status.SUSPENDED):
        return f"It is stopped. Only the person can go on with it, by `fabr resume {view.id}`."
    by_status: dict[str, str] = {
        Status.TODO: "Nothing has started. `run` starts it.",
        Status.QUEUED: "It starts when the todos before it are done.",
        Status.WORKING: f"{view.outage or 'It is working.'} `show` with `wait` returns when that changes.",
        Status.SCHEDULED: "It is a routine. `list` shows each occurrence as a task of its own.",
        Status.DONE: "It has ended. `diff` shows its changes, and `reply` asks for more.",
        Status.FAILED: "It did not pass its check. `show` says why, and `reply` has it plan again.",
    }
    return by_status.get(view.status, "It has ended.")
