"""Keeping a conversation within what its model can hold, and noticing a server that has silently cut it."""

from fabr.llm import transcript
from fabr.llm.api_errors import Overflow
from fabr.llm.model import Model
from fabr.llm.prices import price_of
from fabr.llm.reply import Reply
from fabr.llm.transcript import Block, Request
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
    return min(wanted, window * _SHARE_OF_WINDOW) if window else wanted


def note_window(task: Task, model: Model, tokens: int) -> None:
    task.ledger.tasks.note(task.at, f"window of {model}", tokens)


def with_pictures_that_fit(earlier: list[list[Block]], message: list[Block]) -> list[Block]:
    pictures = [picture for blocks in earlier for block in blocks if (picture := transcript.picture_of(block))]
    fitted = []
    for block in message:
        if picture := transcript.picture_of(block):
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


def require_uncut(task: Task, model: Model, request: Request, reply: Reply) -> None:
    """Ollama drops the start of a conversation that is too long, brief and all. Only its count of tokens shows that."""
    counted, note = reply.reported.sent, f"tokens last sent to {model}"
    if price_of(model).window or counted < _SMALLEST_WINDOW:  # A smaller count is made up.
        return
    if counted.bit_count() == 1:  # A single message is cut to the window's very size, which is a power of two.
        raise Overflow(counted)
    fewest = transcript.fewest_tokens([request.system, request.tools, request.messages])
    visit, length, before = task.ledger.tasks.noted(task.at, note) or (0, 0, 0)
    if (visit, length + 2) == (task.at.visit, len(request.messages)):
        fewest = max(fewest, before + transcript.fewest_tokens(request.messages[-2:]))
    if counted < fewest:
        raise Overflow
    task.ledger.tasks.note(task.at, note, [task.at.visit, len(request.messages), counted])
