"""Translating a stored transcript into chat completions, and the chunks of a reply back into stored blocks.

Each server has its own fields for reasoning, and wants them back. A thinking block keeps them as they came.
"""

import json
from typing import Any

from fabr.llm import transcript
from fabr.llm.model import Model
from fabr.llm.reply import Reply, Usage
from fabr.llm.transcript import AUTHOR, CACHE_MARK, Block, Request, of_type

_STOP_REASONS = {"stop": "end_turn", "tool_calls": "tool_use", "length": "max_tokens", "content_filter": "refusal"}
_REASONING_TEXTS = ("reasoning_content", "reasoning")
_REASONING_DETAILS = "reasoning_details"  # OpenRouter's list, which may be signed.
_CALL_EXTRA = "extra_content"  # Where Gemini signs a tool call.
_THINKING, _TEXT, _FIRST_CALL = range(3)  # The places of the blocks in a reply.


def tools(request: Request) -> list[Block]:
    functions = [
        {"name": tool["name"], "description": tool["description"], "parameters": tool["input_schema"]}
        for tool in request.tools
    ]
    return [{"type": "function", "function": function} for function in functions]


def messages(model: Model, request: Request) -> list[Block]:
    stored = [transcript.pictures_after_results(message) for message in request.messages]
    system = transcript.text(request.system)
    if (
        model.is_claude and request.is_cached
    ):  # Other models cache by themselves, and their servers may refuse the marks.
        stored, system = transcript.marked_for_caching(stored), system | CACHE_MARK
    translated = [{"role": "system", "content": _content([system])}]
    for index, message in enumerate(stored):
        translated += [_from_the_model(model, message)] if index % 2 else _to_the_model(message)
    return translated


def _to_the_model(message: list[Block]) -> list[Block]:
    translated = []
    for result in of_type("tool_result", message):
        part = transcript.text(f"Error: {result['content']}" if result["is_error"] else result["content"])
        content = _content([part | _mark_of(result)])
        translated.append({"role": "tool", "tool_call_id": result["tool_use_id"], "content": content})
    if others := [block for block in message if block["type"] != "tool_result"]:
        translated.append({"role": "user", "content": _content(others)})
    return translated


def _content(blocks: list[Block]) -> str | list[Block]:
    """A plain string where that will do, because every server takes it."""
    if all(block.keys() == {"type", "text"} for block in blocks):
        return "\n\n".join(block["text"] for block in blocks)
    return [_picture(block) if block["type"] == "image" else block for block in blocks]


def _picture(block: Block) -> Block:
    url = "data:{media_type};base64,{data}".format(**block["source"])
    return {"type": "image_url", "image_url": {"url": url}} | _mark_of(block)


def _mark_of(block: Block) -> Block:
    return CACHE_MARK if "cache_control" in block else {}


def _from_the_model(model: Model, reply: list[Block]) -> Block:
    thinking = next((block for block in reply if block.get(AUTHOR) == str(model)), {})
    message = {name: thinking[name] for name in (*_REASONING_TEXTS, _REASONING_DETAILS) if name in thinking}
    calls = []
    for position, block in enumerate(of_type("tool_use", reply)):
        function = {"name": block["name"], "arguments": json.dumps(block["input"], ensure_ascii=False)}
        calls.append({"id": block["id"], "type": "function", "function": function})
        if extra := thinking.get(_CALL_EXTRA, {}).get(str(position)):
            calls[-1][_CALL_EXTRA] = extra
    said = "\n\n".join(block["text"] for block in of_type("text", reply))
    if calls:
        return message | {"role": "assistant", "content": said or None, "tool_calls": calls}
    return message | {"role": "assistant", "content": said or "(no reply)"}


class ChunkReader:
    def __init__(self, reply: Reply) -> None:
        self._reply = reply
        self._calls: list[Block] = []
        self._position_of: dict[int | None, int] = {}  # Of the latest call with each of the server's indexes.

    def take(self, chunk: dict[str, Any]) -> None:
        self._reply.started = True
        if usage := chunk.get("usage"):
            self._count(usage)
        for choice in chunk.get("choices") or []:
            self._take_delta(choice.get("delta") or {})
            if reason := choice.get("finish_reason"):
                self._reply.stop_reason = "refusal" if self._reply.why_refused else _STOP_REASONS.get(reason, reason)

    def _take_delta(self, delta: dict[str, Any]) -> None:
        reply = self._reply
        reply.why_refused += delta.get("refusal") or ""
        if isinstance(delta.get("content"), str):
            reply.blocks.setdefault(_TEXT, transcript.text(""))
            reply.add_piece(_TEXT, "text", delta["content"])
        for name in _REASONING_TEXTS:
            if delta.get(name):
                self._thinking()
                reply.add_piece(_THINKING, name, delta[name])
        for detail in delta.get(_REASONING_DETAILS) or []:
            _add_detail(self._thinking().setdefault(_REASONING_DETAILS, []), detail)
        for piece in delta.get("tool_calls") or []:
            self._take_call(piece)

    def _take_call(self, piece: dict[str, Any]) -> None:
        index, function = piece.get("index"), piece.get("function") or {}
        position = self._position_of.get(index)
        # Gemini gives all its calls the same index, or none, so a name with a new id also starts a call.
        if position is None or (function.get("name") and self._is_new_id(piece.get("id"), position)):
            position = self._position_of[index] = len(self._calls)
            self._calls.append({"type": "tool_use", "id": piece.get("id"), "name": function.get("name"), "input": {}})
            self._reply.blocks[_FIRST_CALL + position] = self._calls[-1]
        self._reply.add_piece(_FIRST_CALL + position, "input", function.get("arguments"))
        if extra := piece.get(_CALL_EXTRA):
            self._thinking().setdefault(_CALL_EXTRA, {})[str(position)] = extra

    def _is_new_id(self, call_id: str | None, position: int) -> bool:
        return not self._calls[position]["id"] or call_id not in (None, "", self._calls[position]["id"])

    def _thinking(self) -> Block:
        return self._reply.blocks.setdefault(_THINKING, {"type": "thinking", "thinking": ""})

    def _count(self, usage: dict[str, Any]) -> None:
        sent, details = usage.get("prompt_tokens") or 0, usage.get("prompt_tokens_details") or {}
        read, written = details.get("cached_tokens") or 0, details.get("cache_write_tokens") or 0
        # Gemini counts its reasoning in the total alone.
        output = max(usage.get("completion_tokens") or 0, (usage.get("total_tokens") or 0) - sent)
        self._reply.reported = Usage(max(0, sent - read - written), output, written, read)


def _add_detail(details: list[Block], piece: Block) -> None:
    """A text or a summary is streamed in pieces, with its signature in the last. It must go back whole."""
    last = details[-1] if details else {}
    if "data" in piece or (last.get("type"), last.get("index")) != (piece.get("type"), piece.get("index")):
        details.append(dict(piece))
        return
    for name, value in piece.items():
        if value:
            last[name] = (last.get(name) or "") + value if name in ("text", "summary") else value
