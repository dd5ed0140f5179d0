"""Keeping a conversation within what its model can hold, and noticing a server that has silently cut it."""

from dataclasses import asdict, dataclass

from fabr.llm import transcript
from fabr.llm.api_errors import Overflow
from fabr.llm.model import Model
from fabr.llm.prices import price_of
from fabr.llm.reply import Reply
from fabr.llm.transcript import Block, Request, picture_of
from fabr.tasks.task import Task

_USUAL_TOKENS = 200_000
_SHARE_OF_WINDOW = 0.75  # The rest is for the last results and the model's notes.
# Gemini takes requests of 20 MB, and some of Anthropic's models take 100 pictures.
_PICTURE_BYTES = 16_000_000
_PICTURES = 90
_NOT_SHOWN = "The picture is NOT shown, because this conversation holds too many. Note that you must read it again."
_UNSEEN = "You cannot see pictures, so this one is not shown. Do not guess what it holds."
_SMALLEST_WINDOW = 1_024


def full_at(task: Task, model: Model) -> float:
    """The size in tokens at which the model is asked for its notes."""
    window = task.ledger.tasks.noted(task.at, f"window of {model}") or price_of(model).window
    wanted = task.workspace.home.settings.context_tokens or _USUAL_TOKENS
    if not window or window < _Count.of(task, model).most_ever:  # The server has since taken more.
        return wanted
    return min(wanted, window * _SHARE_OF_WINDOW)


def note_window(task: Task, model: Model, tokens: int) -> None:
    task.ledger.tasks.note(task.at, f"window of {model}", tokens)


def with_pictures_that_fit(earlier: list[list[Block]], message: list[Block]) -> list[Block]:
    pictures = [picture for blocks in earlier for block in blocks if (picture := picture_of(block))]
    fitted = []
    for block in message:
        if picture := picture_of(block):
            pictures.append(picture)
            if len(pictures) > _PICTURES or sum(len(one["source"]["data"]) for one in pictures) > _PICTURE_BYTES:
                block = transcript.without_picture(block, _NOT_SHOWN)
        fitted.append(block)
    return fitted


def note_blind(task: Task, model: Model) -> None:
    task.ledger.tasks.note(task.at, f"no pictures for {model}", True)


def as_seen_by(task: Task, model: Model, messages: list[list[Block]]) -> list[list[Block]]:
    if not task.ledger.tasks.noted(task.at, f"no pictures for {model}"):
        return messages
    return [[transcript.without_picture(block, _UNSEEN) for block in message] for message in messages]


@dataclass(frozen=True)
class _Count:
    """The tokens that a server counted in the last request that it took whole."""

    visit: int = 0
    messages: int = 0
    tokens: int = 0
    most_ever: int = 0

    @classmethod
    def of(cls, task: Task, model: Model) -> "_Count":
        return cls(**task.ledger.tasks.noted(task.at, f"tokens sent to {model}") or {})


def require_uncut(task: Task, model: Model, request: Request, reply: Reply) -> None:
    """Raises Overflow if the count shows that the server cut the request.

    Ollama drops the start of one that is too long, brief and all, and nothing else shows that.
    """
    if _may_be_cut(model, reply.reported.sent):
        _require_whole(request, reply.reported.sent, _Count.of(task, model))


def _require_whole(request: Request, counted: int, before: _Count) -> None:
    if (window := _window_cut_to(counted)) and window >= before.most_ever:
        raise Overflow(window)
    if counted < transcript.fewest_tokens([request.system, request.tools, request.messages]):
        raise Overflow


def note_count(task: Task, model: Model, request: Request, reply: Reply) -> None:
    """Like `require_uncut`, and also compares the count with that of the conversation's last request."""
    if not _may_be_cut(model, reply.reported.sent):
        return
    counted, before = reply.reported.sent, _Count.of(task, model)
    _require_whole(request, counted, before)
    # At a message from the user, some servers rightly drop the model's earlier reasoning.
    is_only_results = all(block["type"] == "tool_result" and not picture_of(block) for block in request.messages[-1])
    if is_only_results and (before.visit, before.messages) == (task.at.visit, len(request.messages) - 2):
        fewest = before.tokens + transcript.fewest_tokens(request.messages[-2:])
        if counted < fewest:
            raise Overflow(fewest)
    count = _Count(task.at.visit, len(request.messages), counted, max(counted, before.most_ever))
    task.ledger.tasks.note(task.at, f"tokens sent to {model}", asdict(count))


def _may_be_cut(model: Model, counted: int) -> bool:
    return not model.is_hosted and counted >= _SMALLEST_WINDOW  # A smaller count is made up.


def _window_cut_to(counted: int) -> int | None:
    """Ollama's windows are powers of two. It cuts one long message to that size, or to two tokens over half of it."""
    if counted.bit_count() == 1:
        return counted
    return 2 * (counted - 2) if (counted - 2).bit_count() == 1 else None
