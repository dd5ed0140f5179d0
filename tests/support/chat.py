"""The chat completions side of the scripted model: what it refuses, and its requests and replies as Messages."""

import json
import re

_FIELDS = {"model", "messages", "tools", "stream", "stream_options", "reasoning_effort"}
_ROOM_FIELDS = {"max_tokens", "max_completion_tokens"}
_MESSAGE_FIELDS = {"role", "content", "tool_calls", "tool_call_id", "reasoning_details"}
_FINISH_REASONS = {
    "tool_use": "tool_calls",
    "end_turn": "stop",
    "stop_sequence": "stop",
    "pause_turn": "stop",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "refusal": "content_filter",
}


def fault_in(body):
    if unknown := body.keys() - _FIELDS - _ROOM_FIELDS:
        return f"Unrecognized request argument: {unknown}"
    if not body.get("stream") or body.get("stream_options") != {"include_usage": True}:
        return "the request must be streamed, with its usage"
    if "max_tokens" in body and body["model"].startswith("gpt-"):
        return "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens'."
    if "cache_control" in json.dumps(body) and "claude" not in body["model"]:
        return "Unknown parameter: cache_control"
    for tool in body["tools"]:
        if tool["type"] != "function" or tool["function"].keys() != {"name", "description", "parameters"}:
            return "a tool must be a function"
    if [message["role"] for message in body["messages"][:2]] != ["system", "user"]:
        return "the conversation must start with the system and the user"
    unanswered = []
    for index, message in enumerate(body["messages"]):
        if fault := _fault_in_message(message, unanswered):
            return f"messages.{index}: {fault}"
    return "the last message must not be the assistant's" if body["messages"][-1]["role"] == "assistant" else None


def _fault_in_message(message, unanswered):
    if unknown := message.keys() - _MESSAGE_FIELDS:
        return f"unknown fields {unknown}"
    if not (message["content"] or message.get("tool_calls")):
        return "content must not be empty"
    allowed = ("text", "image_url") if message["role"] == "user" else ("text",)
    if isinstance(message["content"], list) and any(part["type"] not in allowed for part in message["content"]):
        return f"this role takes only {allowed}"
    if message["role"] == "tool":
        return None if unanswered and unanswered.pop(0) == message["tool_call_id"] else "it answers no call"
    if unanswered:
        return "each tool call needs its tool message, before anything else"
    for call in message.get("tool_calls", []):
        if len(call["id"]) > 40 or not isinstance(call["function"]["arguments"], str):
            return "a call needs a short id, and its arguments as a string"
        unanswered.append(call["id"])
    return None


def as_messages(body):
    system, *rest = body["messages"]
    messages = []
    for message in rest:
        role = "assistant" if message["role"] == "assistant" else "user"
        if not messages or messages[-1]["role"] != role:
            messages.append({"role": role, "content": []})
        messages[-1]["content"] += _blocks(message)
    tools = [
        {"name": tool["function"]["name"], "input_schema": tool["function"]["parameters"]} for tool in body["tools"]
    ]
    room = body.get("max_tokens") or body["max_completion_tokens"]
    return body | {"system": _blocks(system), "tools": tools, "messages": messages, "max_tokens": room}


def _blocks(message):
    content = message["content"] or []
    parts = [{"type": "text", "text": content}] if isinstance(content, str) else content
    if message["role"] == "tool":
        [part] = parts
        mark = {name: value for name, value in part.items() if name == "cache_control"}
        return [{"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": part["text"], **mark}]
    thinking = [
        {"type": "thinking", "thinking": detail["text"], "signature": detail["signature"]}
        for detail in message.get("reasoning_details", [])
    ]
    calls = [
        {"type": "tool_use", "id": call["id"], "name": function["name"], "input": json.loads(function["arguments"])}
        for call in message.get("tool_calls", [])
        for function in [call["function"]]
    ]
    return [*thinking, *(_picture(part) if part["type"] == "image_url" else part for part in parts), *calls]


def _picture(part):
    media_type, data = re.fullmatch(r"data:(image/\w+);base64,(.+)", part["image_url"]["url"]).groups()
    return {"type": "image", "source": {"media_type": media_type, "data": data}}


def chunk(delta=None, finish_reason=None):
    return event({"choices": [{"index": 0, "delta": delta or {}, "finish_reason": finish_reason}]})


def event(data):
    return f"data: {json.dumps(data)}\n\n"


def stream_of(blocks, usage, stop, details):
    """Its last four events are the last piece of the last block, the finish reason, the usage and the end."""
    yield chunk({"role": "assistant", "content": ""})
    for index, block in enumerate(blocks):
        yield from map(chunk, _deltas(block, sum(other["type"] == "tool_use" for other in blocks[:index])))
    if details:
        yield chunk({"refusal": f"{details['category']}: {details['explanation']}"})
    yield chunk(finish_reason=_FINISH_REASONS.get(stop, stop))
    sent = sum(usage.values()) - usage["output_tokens"]
    cached = {
        "cached_tokens": usage.get("cache_read_input_tokens"),
        "cache_write_tokens": usage.get("cache_creation_input_tokens"),
    }
    counts = {"prompt_tokens": sent, "completion_tokens": usage["output_tokens"], "prompt_tokens_details": cached}
    yield event({"choices": [], "usage": counts})
    yield "data: [DONE]\n\n"


def _deltas(block, position):
    if block["type"] == "text":
        return [{"content": block["text"]}]
    if block["type"] == "thinking":
        pieces = {"text": "Let me "}, {"text": "think."}, {"text": None, "signature": block["signature"]}
        return [{"reasoning_details": [{"type": "reasoning.text", "index": 0, **piece}]} for piece in pieces]
    text = json.dumps(block["input"])
    head = {"index": position, "id": block["id"], "type": "function", "function": {"name": block["name"]}}
    halves = text[: len(text) // 2], text[len(text) // 2 :]
    return [
        {"tool_calls": [piece]}
        for piece in (head, *({"index": position, "function": {"arguments": half}} for half in halves))
    ]
