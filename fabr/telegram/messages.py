"""How waits and results read in the chat."""

import hashlib
from dataclasses import dataclass
from typing import assert_never

from fabr.client.tasks import reports
from fabr.client.tasks.reports import Report
from fabr.client.tasks.views import TaskView, Waiting
from fabr.core import clients
from fabr.core.status import Form, Status
from fabr.core.text import bullets, dollars, one_line, paragraphs, plain, printable, shorten
from fabr.telegram import actions, tasks
from fabr.telegram.actions import Action
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

_PART_UNITS = 4_080  # Of UTF-16. Telegram takes 4,096, and the rest is for the part's number.
_MOST_PARTS = 8
_EACH_TIME = "“Grant each time” lets each occurrence send exactly this once, until the standing approval ends."


@dataclass(frozen=True)
class Request:
    key: str  # A hash of the gate, the digest and the text, so that a button decides only what was shown.
    parts: list[str]
    actions: list[Action]
    workspace: Workspace
    todo: Todo
    title: str
    waiting: Waiting
    question: str

    @property
    def buttons(self) -> list[tuple[str, str]]:
        return [(action.button, f"{self.key}:{action.choice}") for action in self.actions if action.button]

    def action(self, name: str) -> Action | None:
        return next((action for action in self.actions if action.choice == name), None)


async def requests(workspace: Workspace, task_id: str) -> list[Request]:
    """Each question gets a message of its own, so that a reply says which one it answers."""
    todo, view = await tasks.read(workspace, task_id)
    if todo.offline and todo.problem:
        raise todo.problem
    if not (waiting := view.waiting):
        return []
    match waiting.form:
        case Form.QUESTIONS if waiting.questions:
            return [_request(workspace, todo, view, plain(question), question) for question in waiting.questions]
        case Form.CONTRACT:
            sources = "\n".join(f"Source: @{slug} is {one_line(path)}" for slug, path in waiting.sources.items())
            others = "\n".join(f"Outside its folder: {other}" for other in waiting.other_folders)
            skills = "\n".join(f"Skill: {name} is {pin.place}" for name, pin in waiting.skills.items())
            contract = paragraphs(
                plain(waiting.definition or ""),
                plain(waiting.plan or ""),
                others,
                sources,
                skills,
                waiting.own_addresses,
            )
            body = paragraphs(waiting.message, waiting.prepared, waiting.diff or "", waiting.afterwards, contract)
        case Form.RESULT:
            body = paragraphs(view.shown_report, _outcome(reports.report(workspace, todo)), waiting.message)
        case Form.QUESTIONS | Form.REQUEST | Form.LOST_CALL | Form.PROBLEM:
            body = paragraphs(waiting.message, waiting.diff or "", _EACH_TIME if waiting.all_may_stand else "")
        case _:
            assert_never(waiting.form)
    return [_request(workspace, todo, view, body)]


def result(workspace: Workspace, todo: Todo, view: TaskView, status: Status) -> list[str]:
    heading = _heading(workspace, view, view.shown_status if view.undone else status)
    outcome, cost = _outcome(reports.report(workspace, todo)), f"Cost: {dollars(view.spent_usd)}"
    text = paragraphs(heading, view.shown_report, outcome, cost)
    return split(text if _fits(text) else _cut(text, view))


def split(text: str) -> list[str]:
    """Splits at the end of a line if it can. Each part starts with its number, or Telegram would trim its indent."""
    parts, rest = [], printable(text)
    while rest:
        part = rest[:_PART_UNITS].encode("utf-16-le")[: 2 * _PART_UNITS].decode("utf-16-le", errors="ignore")
        if len(part) < len(rest) and (end := part.rfind("\n", len(part) // 2)) > 0:
            part = part[: end + 1]
        parts.append(part)
        rest = rest[len(part) :]
    return parts if len(parts) == 1 else [f"({n}/{len(parts)})\n{part}" for n, part in enumerate(parts, 1)]


def _request(workspace: Workspace, todo: Todo, view: TaskView, body: str, question: str = "") -> Request:
    assert view.waiting
    waiting, text = view.waiting, paragraphs(_heading(workspace, view, view.status), body)
    fits = _fits(text)
    is_unreadable = waiting.form is Form.CONTRACT and not waiting.plan
    offered = actions.offered(waiting, is_whole=fits and not is_unreadable)
    if waiting.form is Form.QUESTIONS and not question:
        offered = []
    if not fits:
        text = paragraphs(_cut(text, view), "It cannot be approved or granted from here.")
    typing = actions.taking_replies(offered)
    key = hashlib.sha256(ascii((waiting.gate, waiting.digest, question, text)).encode()).hexdigest()[:32]
    parts = split(paragraphs(text, typing.by_reply if typing else ""))
    return Request(key, parts, offered, workspace, todo, shorten(view.title, 200), waiting, question)


def _fits(text: str) -> bool:
    return len(text) <= _MOST_PARTS * _PART_UNITS and len(split(text)) <= _MOST_PARTS


def _cut(text: str, view: TaskView) -> str:
    return f"{text[:1_500]}…\n\nThis is too long to show whole. Read it with: fabr show {view.id}"


def _heading(workspace: Workspace, view: TaskView, status: str) -> str:
    author = view.added_by if clients.is_client(view.added_by or "") else "the agent"
    title = shorten(view.title, 200) + (f" (added by {author})" if view.added_by else "")
    return f"{title}: {status}\n{one_line(f'{workspace.root.name}: {view.path}')} ({view.id})"


def _outcome(report: Report) -> str:
    changes = report.first_changes()
    verdicts = [one_line(f"{found.verdict}: {found.assertion} ({found.evidence})") for found in report.verdicts]
    return paragraphs(
        f"Changed files\n{bullets(changes)}" if changes else "No file was changed.",
        "\n".join(f"Committed {commit}" for commit in report.commits),
        f"Verdicts\n{bullets(verdicts)}" if verdicts else "",
    )
