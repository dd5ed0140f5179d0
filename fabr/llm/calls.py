"""One call to a model, in whichever format, and the judgement of its reply."""

import asyncio
import json
import re
import secrets
import threading
from collections.abc import Callable
from functools import lru_cache
from typing import Protocol

import httpx2

from fabr.core.errors import FabrError, Transient, Unreachable
from fabr.core.text import shorten
from fabr.llm import api_errors
from fabr.llm.api_errors import CutOff, Declined, Overflow, choose_another
from fabr.llm.model import Format, Model
from fabr.llm.reply import Reply, Usage
from fabr.llm.transcript import AUTHOR, Block, Request, of_type

_FINISHED = ("tool_use", "end_turn", "stop_sequence", "pause_turn")
_PORTABLE_ID = re.compile(r"[\w-]{1,40}", re.ASCII)


class Client(Protocol):
    """A format. Both methods raise the errors of `api_errors`."""

    async def look_up(self) -> None:
        """Asks the server about the model, which costs nothing."""

    async def stream(self, request: Request, into: Reply) -> None: ...


async def send(model: Model, request: Request, reply: Reply) -> list[Block]:
    """Returns the blocks to store and act on. Even if it raises, `reply` holds the usage to pay for."""
    try:
        await client_for(model).stream(request, reply)
    except (httpx2.TransportError, json.JSONDecodeError):
        raise api_errors.broke_off(model) from None
    except Unreachable as outage:  # It is tried again without limit, so it must cost nothing.
        if reply.has_output:
            raise Transient(outage.cause, outage.fix, outage.delay) from None
        reply.started, reply.reported = False, Usage()
        raise
    _require_finished(model, request, reply)
    try:
        blocks = reply.content()
    except (ValueError, RecursionError):
        cause = "The model sent a tool call that cannot be read"
        raise Transient(cause, f"If it keeps doing so, {choose_another(model)}.") from None
    _make_portable(model, request, blocks)
    return blocks


def client_for(model: Model) -> Client:
    if model.lacks_key:
        raise api_errors.wrong_key(model)
    if not (model.key.isascii() and model.key.isprintable()):
        raise FabrError(f"{model.format.key_variable} holds characters that no key has", "Copy the key again.")
    return _clients.get(model, asyncio.get_running_loop())


class _Clients(threading.local):
    """One for all turns, because a new one would double the time of each. Each workspace's thread keeps its own."""

    def __init__(self) -> None:
        self.get = lru_cache(maxsize=8)(self._new)

    def _new(self, model: Model, _: asyncio.AbstractEventLoop) -> Client:
        return load_sdk(model.format)(model)


_clients = _Clients()


def load_sdk(format: Format) -> Callable[[Model], Client]:
    """Each takes a second to import, so only the one that is needed is."""
    if format is Format.OPENAI:
        from fabr.llm.openai_chat import OpenAIChat

        return OpenAIChat
    from fabr.llm.anthropic_messages import AnthropicMessages

    return AnthropicMessages


def _require_finished(model: Model, request: Request, reply: Reply) -> None:
    if not reply.stop_reason:
        raise api_errors.broke_off(model)
    if reply.stop_reason == "refusal":
        cause = f"The model declined to go on ({shorten(reply.why_refused, 300) or 'no reason given'})"
        raise Declined(cause, f"Try again, or {choose_another(model)}.")
    if reply.stop_reason == "model_context_window_exceeded":
        raise Overflow(reply.counted_tokens or None)
    if reply.stop_reason == "max_tokens":
        # That is also how llama.cpp and Ollama report a full context. A hosted API may only be capping its replies.
        is_far_short = reply.counted_tokens and reply.reported.output_tokens < request.room / 2
        if is_far_short and not (model.is_hosted and model.base_url.startswith("https:")):
            raise Overflow(reply.counted_tokens)
        raise CutOff
    if reply.stop_reason not in _FINISHED:
        cause = f"The model's reply ended as `{shorten(reply.stop_reason, 60)}`"
        raise Transient(cause, f"If it keeps doing so, {choose_another(model)}.")


def _make_portable(model: Model, request: Request, blocks: list[Block]) -> None:
    """Lets another model go on from this reply. Local models repeat the ids of their calls, and sign no thinking."""
    taken = {call["id"] for message in request.messages for call in of_type("tool_use", message)}
    for call in of_type("tool_use", blocks):
        if not _PORTABLE_ID.fullmatch(str(call.get("id") or "")) or call["id"] in taken:
            call["id"] = f"call_{secrets.token_hex(8)}"
        taken.add(call["id"])
    for thinking in of_type("thinking", blocks):
        if not thinking.get("signature"):
            thinking[AUTHOR] = str(model)
