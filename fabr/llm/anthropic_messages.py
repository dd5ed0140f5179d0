"""Anthropic's Messages API, which OpenRouter, Ollama, llama.cpp and others also serve."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import anthropic
from anthropic.types import Message, RawMessageStreamEvent
from pydantic import TypeAdapter

from fabr.llm import api_errors, transcript
from fabr.llm.model import Model
from fabr.llm.reply import Reply
from fabr.llm.transcript import AUTHOR, CACHE_MARK, Block, Request

_PIECES = {"text": "text", "thinking": "thinking", "signature": "signature", "partial_json": "input"}
_BODY = TypeAdapter(Block)


class AnthropicMessages:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._sdk = anthropic.AsyncAnthropic(
            api_key=model.key or "none",
            base_url=re.sub(r"/v1(/messages)?$", "", model.base_url.rstrip("/")),  # The SDK adds that itself.
            default_headers={"anthropic-workspace-id": model.workspace_id} if model.workspace_id else None,
            timeout=anthropic.Timeout(model.silence_seconds, connect=10),
            max_retries=0,
            open_telemetry=False,
        )

    async def look_up(self) -> None:
        with self._explained():
            await self._sdk.models.with_raw_response.retrieve(self._model.name, timeout=10)

    async def stream(self, request: Request, into: Reply) -> None:
        body: Block = {
            "model": self._model.name,
            "max_tokens": request.room,
            "stream": True,
            "system": [transcript.text(request.system) | (CACHE_MARK if request.is_cached else {})],
            "tools": request.tools,
            "messages": self._messages(request),
        }
        if self._model.effort:
            body["output_config"] = {"effort": self._model.effort}
        with self._explained(request.room, into):
            # `messages.create` would copy the whole transcript on every turn, and encode it more slowly.
            events = await self._sdk.post(
                "/v1/messages",
                content=_BODY.dump_json(body),
                cast_to=Message,
                stream=True,
                stream_cls=anthropic.AsyncStream[RawMessageStreamEvent],
            )
            async with events:
                api_errors.require_stream(self._model, events.response)
                async for event in events:
                    if event.type == "message_stop":  # What OpenRouter sends after it is not JSON.
                        break
                    _take(event.to_dict(warnings=False), into)

    def _messages(self, request: Request) -> list[Block]:
        stored = request.messages
        if not self._model.is_claude:
            stored = [transcript.pictures_after_results(message) for message in stored]
        messages = []
        for index, message in enumerate(transcript.marked_for_caching(stored) if request.is_cached else stored):
            content = [_without_author(block) for block in message if self._can_read(block)]
            if content:  # The API refuses an empty message. It merges the two messages around the gap.
                messages.append({"role": "assistant" if index % 2 else "user", "content": content})
        return messages

    def _can_read(self, block: Block) -> bool:
        return block["type"] != "thinking" or bool(block.get("signature")) or block.get(AUTHOR) == str(self._model)

    @contextmanager
    def _explained(self, room: int = 0, reply: Reply | None = None) -> Iterator[None]:
        try:
            yield
        except anthropic.APIStatusError as error:
            raise api_errors.explain(self._model, error.status_code, error.body, error.response.headers, room) from None
        except anthropic.APIConnectionError as error:
            raise api_errors.explain_connection(self._model, error, bool(reply and reply.started)) from None


def _without_author(block: Block) -> Block:
    return {key: value for key, value in block.items() if key != AUTHOR} if AUTHOR in block else block


def _take(event: dict[str, Any], reply: Reply) -> None:
    match event:
        case {"type": "message_start", "message": message}:
            reply.started = True
            reply.count(message.get("usage"))
        case {"type": "content_block_start", "index": index, "content_block": block}:
            reply.blocks[index] = block
        case {"type": "content_block_delta", "index": index, "delta": {"citation": citation}}:
            block = reply.blocks[index]
            block["citations"] = [*(block.get("citations") or []), citation]
        case {"type": "content_block_delta", "index": index, "delta": delta}:
            for name in delta.keys() & _PIECES:
                reply.add_piece(index, _PIECES[name], delta[name])
        case {"type": "message_delta", "delta": delta}:
            reply.stop_reason = delta.get("stop_reason")
            details = delta.get("stop_details") or {}
            reply.why_refused = ": ".join(filter(None, (details.get("category"), details.get("explanation"))))
            reply.count(event.get("usage"))
