"""A task's call to its model: which model, how much room the reply gets, and paying for it from the budget."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace

from fabr.agent import budget
from fabr.core import limits
from fabr.core.errors import Blocked, FabrError
from fabr.core.protocol import Step
from fabr.ledger.events import EventKind
from fabr.ledger.spend import Lane
from fabr.llm import calls, transcript
from fabr.llm.api_errors import CutOff, Overflow, TooMuchRoom
from fabr.llm.model import Model
from fabr.llm.prices import Price, price_of
from fabr.llm.reply import Reply
from fabr.llm.transcript import Block, Request
from fabr.tasks import live_text
from fabr.tasks.task import Task

_USUAL_ROOM = 16_000
_ROOM_FOR_HIGH_EFFORT = 64_000


def model_for(task: Task) -> Model:
    settings = task.workspace.home.settings
    if task.at.step is Step.EVALUATE and settings.own_evaluator:
        return settings.own_evaluator
    if task.own_model:
        return settings.model_named(task.own_model, f"`fabr resume {task.ref.task} --model NAME`")
    return settings.main_model


def reader_for(task: Task) -> Model:
    """The model that the children of `for_each` call."""
    return task.workspace.home.settings.own_reader or model_for(task)


async def ask(
    task: Task,
    model: Model,
    request: Request,
    tokens: int,
    keep: Callable[[list[Block], Reply], None],
    lane: Lane | None = None,
) -> None:
    """`tokens` estimates the request's size. A call in a `lane` is one of many, so its text is not shown.

    `keep` runs in the same transaction as the payment, so that no crash leaves a reply paid for and lost.
    """
    price, most = _price(task, model), task.workspace.home.settings.reply_tokens
    room, outgrown = _first_room(task, model, is_fresh=len(request.messages) == 1), 0
    if lane:  # Its reply is short, and what it reserves is kept from the other lanes.
        room, most = room // 4, min(most, room)
    while True:
        room = min(room, most)
        reservation = await budget.reserve(task, price, tokens, room, least_room=min(room, 2 * outgrown), lane=lane)
        reply = Reply(estimated_input=tokens)
        try:
            with nullcontext() if lane else live_text.shown(task, reply.text_so_far):
                blocks = await calls.send(model, replace(request, room=reservation.room), reply)
            if len(transcript.of_type("tool_use", blocks)) > limits.CALLS_PER_TURN:
                raise FabrError(f"The model made over {limits.CALLS_PER_TURN} calls at once", "Tell it to make fewer.")
            task.workspace.home.reserve.release_if_needed()
            with task.ledger.transaction():
                keep(blocks, reply)
                if not lane and (said := transcript.text_in(blocks)):
                    task.tell(EventKind.SAID, live_text.as_line(task.mask(said)))
                task.ledger.spend.settle(reservation.number, price.of(reply.usage))
            return
        except CutOff:
            outgrown, room = reservation.room, 4 * room
        except TooMuchRoom as refusal:
            room = most = reservation.room // 2
            if refusal.window and most <= outgrown:
                raise Overflow(refusal.window) from None
        finally:
            task.ledger.spend.settle(reservation.number, price.of(reply.usage))
        if most <= outgrown:
            fix = f'Steer it with `fabr resume {task.ref.task} --hint "Work in smaller parts."`.'
            cause = f"The model's reply was still not done at {outgrown:,} tokens"
            raise Blocked(cause, fix, in_app="Tell it in a hint to work in smaller parts.")
        if not lane:
            task.ledger.tasks.note(task.at, f"room for {model}", room)


def _first_room(task: Task, model: Model, is_fresh: bool) -> int:
    """The room that the task last needed or was allowed. A fresh context may allow more again."""
    usual = _ROOM_FOR_HIGH_EFFORT if model.effort in ("xhigh", "max") else _USUAL_ROOM
    last: int = task.ledger.tasks.noted(task.at, f"room for {model}") or usual
    return max(last, usual) if is_fresh else last


def _price(task: Task, model: Model) -> Price:
    price, note = price_of(model), f"told the price of {model}"
    if price.is_a_guess and not model.lacks_key and not task.ledger.tasks.noted(task.at, note):
        task.ledger.tasks.note(task.at, note, True)
        task.tell(EventKind.STORY, f"Fabr called {model}: {price}.")
    return price
