"""The work of a turn, for both peers: a streamed call through the SDK, and writes that outlast a crash."""

import json
import os
from pathlib import Path
from typing import Any

import anthropic

Json = dict[str, Any]

OPENING: list[Json] = [{"role": "user", "content": [{"type": "text", "text": "Write files"}]}]

_CLIENT = anthropic.Anthropic(max_retries=0)


def ask(messages: list[Json]) -> list[Json]:
    body, calls = {"tools": [{"name": "finish"}], "messages": messages}, []
    for event in _CLIENT.messages.create(model="peer", max_tokens=1_000, messages=[], stream=True, extra_body=body):
        if event.type == "content_block_start":
            calls.append(event.content_block.to_dict() | {"input": ""})
        elif event.type == "content_block_delta":
            calls[-1]["input"] += event.delta.partial_json
    return [call | {"input": json.loads(call["input"])} for call in calls]


def write(call: Json) -> Json:
    with Path("draft").open("w") as file:
        file.write(call["input"]["content"])
        file.flush()
        os.fsync(file.fileno())
    Path("draft").rename(call["input"]["path"])
    os.fsync(folder := os.open(".", os.O_RDONLY))
    os.close(folder)
    return {"type": "tool_result", "tool_use_id": call["id"], "content": "Created."}
