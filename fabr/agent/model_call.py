"""Calls to the Messages API: streamed, paid for from the budget, and judged by their stop reason."""

import json
from collections.abc import Callable
from functools import lru_cache

import anthropic
import httpx2

from fabr.agent import budget
from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.text import shorten
from fabr.home.settings import Settings
from fabr.ledger.conversations import Block, Conversation
from fabr.llm.api_errors import Overflow, Transient, explain, host_of
from fabr.llm.prices import price_of
from fabr.llm.stream import Reply
from fabr.tasks.task import Task

_ROOMS = (16_000, 64_000, 128_000)  # Limits on a reply's tokens. A reply that is cut off is tried with the next.
CACHE_MARK = {"cache_control": {"type": "ephemeral"}}


async def ask(
    task: Task, conversation: Conversation, messages: str, tokens: int, keep: Callable[[list[Block], int], None]
) -> None:
    """`messages` is JSON, and `tokens` estimates its size. `keep` gets the reply, and the context's size after it.

    A reply is kept in the same transaction as its cost, so that no crash leaves it paid for and lost.
    """
    settings = task.workspace.home.settings
    client, price, outgrown = client_for(settings), price_of(settings), 0
    for room in _ROOMS:
        reservation = await budget.reserve(task, price, tokens, room, least_room=min(room, 2 * outgrown))
        reply = Reply(estimated_input=tokens)
        try:
            await _stream(client, settings, conversation, messages, reservation.room, into=reply)
            if reply.stop_reason != "max_tokens":
                task.workspace.home.reserve.release_if_needed()
                with task.ledger.transaction():
                    keep(_accepted(reply), reply.counted_tokens)
                    task.ledger.spend.settle(reservation.number, price.of(reply.usage))
                return
        finally:
            task.ledger.spend.settle(reservation.number, price.of(reply.usage))
        outgrown = reservation.room
    raise FabrError(f"The model's reply was still not done at {outgrown:,} tokens", "Tell it to work in smaller parts.")


async def probe(settings: Settings) -> str:
    """Checks the key and the model's name with a request that costs nothing."""
    client, where = client_for(settings), f"{settings.model} at {host_of(settings)}"
    try:
        await client.models.retrieve(settings.model, timeout=10)
    except anthropic.APIError as error:
        if getattr(error, "status_code", 0) in (404, 405, 501) and getattr(error, "type", None) != "not_found_error":
            return f"{where}, which does not list its models"
        raise explain(error, settings) from None
    return where


@lru_cache(maxsize=1)
def client_for(settings: Settings) -> anthropic.AsyncAnthropic:
    """One client for all turns, because a new one would double the time of each."""
    key = settings.api_key.get_secret_value() if settings.api_key else ""
    if not key:
        raise FabrError(
            "There is no key for the model's API", "Set ANTHROPIC_API_KEY.", in_app="Set the key in Settings."
        )
    if not (key.isascii() and key.isprintable()):
        raise FabrError("ANTHROPIC_API_KEY holds characters that no key has", "Copy the key again.")
    return anthropic.AsyncAnthropic(api_key=key, base_url=settings.base_url, max_retries=0, open_telemetry=False)


async def _stream(
    client: anthropic.AsyncAnthropic,
    settings: Settings,
    conversation: Conversation,
    messages: str,
    room: int,
    into: Reply,
) -> None:
    # It is posted as bytes. Given values, the SDK would copy and encode the whole transcript on every turn.
    head = {
        "model": settings.model,
        "max_tokens": room,
        "stream": True,
        "system": [{"type": "text", "text": conversation.system, **CACHE_MARK}],
        "tools": conversation.tools,
        **({"output_config": {"effort": settings.effort}} if settings.effort else {}),
    }
    body = f'{json.dumps(head).removesuffix("}")}, "messages": {messages}}}'.encode()
    try:
        events = await client.post(
            "/v1/messages", cast_to=object, content=body, stream=True, stream_cls=anthropic.AsyncStream[object]
        )
        async with events:
            async for event in events:
                into.take(event)
    except anthropic.APIError as error:
        raise explain(error, settings) from None
    except (httpx2.TransportError, json.JSONDecodeError):
        into.stop_reason = None


def _accepted(reply: Reply) -> list[Block]:
    """Raises for a reply that must be neither stored nor acted on."""
    if reply.stop_reason == "refusal":
        details = filter(None, (reply.stop_details.get("category"), reply.stop_details.get("explanation")))
        reason = shorten(": ".join(details), 300) or "no reason given"
        raise FabrError(f"The model declined to go on ({reason})", "Cancel the task, or reword it with a hint.")
    if reply.stop_reason == "model_context_window_exceeded":
        raise Overflow
    if reply.stop_reason not in ("tool_use", "end_turn", "stop_sequence", "pause_turn"):
        ending = f"ended as `{reply.stop_reason}`" if reply.stop_reason else "broke off"
        raise Transient(f"The model's reply {ending}", "Check the network and ANTHROPIC_BASE_URL.")
    try:
        blocks = reply.content()
    except (ValueError, RecursionError):
        raise Transient("The model sent a tool call that cannot be read", "Try another FABR_MODEL.") from None
    calls = sum(block["type"] == "tool_use" for block in blocks)
    if calls and reply.stop_reason != "tool_use":
        raise Transient(f"The model's tool calls ended as `{reply.stop_reason}`", "Try another FABR_MODEL.")
    if calls > limits.CALLS_PER_TURN:
        raise FabrError(f"The model made over {limits.CALLS_PER_TURN} calls at once", "Tell it to make fewer.")
    return blocks
