"""A request to a model. Its messages have the form of the Messages API, which is also how they are stored."""

import json
import re
from dataclasses import dataclass
from typing import Any

Block = dict[str, Any]

CACHE_MARK = {"cache_control": {"type": "ephemeral"}}
# A thinking block with no signature names the model that wrote it under this key, and is sent to no other.
AUTHOR = "author"

_BYTES_PER_TOKEN = 2.5  # Fewer than is usual, so that a budget errs on the safe side.
_PICTURE_TOKENS = 3_500
_PICTURE_LABEL = "The picture of call {id} follows. If you see none, say that you cannot see it, and do not guess."


@dataclass(frozen=True)
class Request:
    system: str
    tools: list[Block]
    messages: list[list[Block]]  # They alternate, and the first and the last are the user's.
    room: int = 16_000  # The most tokens that the reply may have.
    is_cached: bool = True


def text(words: str) -> Block:
    return {"type": "text", "text": words}


def result(call: Block, content: str | list[Block], failed: bool = False) -> Block:
    return {"type": "tool_result", "tool_use_id": call["id"], "content": content, "is_error": failed}


def of_type(kind: str, blocks: list[Block]) -> list[Block]:
    return [block for block in blocks if block["type"] == kind]


def text_in(blocks: list[Block]) -> str:
    return "\n\n".join(block["text"] for block in of_type("text", blocks))


def marked_for_caching(messages: list[list[Block]]) -> list[list[Block]]:
    """Marks where this request ends, and where the one before it did."""
    marked = list(messages)
    for index in range(0, len(messages), 2)[-2:]:
        *others, last = messages[index]
        marked[index] = [*others, last | CACHE_MARK]
    return marked


def picture_of(block: Block) -> Block | None:
    """A tool result holds either a text, or a list of a text and a picture."""
    has_picture = block["type"] == "tool_result" and isinstance(block["content"], list)
    return block["content"][1] if has_picture else None


def without_picture(block: Block, why: str = "") -> Block:
    if not picture_of(block):
        return block
    return block | {"content": f"{block['content'][0]['text']}\n{why}".strip()}


def pictures_after_results(message: list[Block]) -> list[Block]:
    """Only Claude takes a picture inside a tool result. Other servers refuse it, or drop it without a word."""
    moved = []
    for block in message:
        if picture := picture_of(block):
            moved += [text(_PICTURE_LABEL.format(id=block["tool_use_id"])), picture]
    return [*map(without_picture, message), *moved]


def most_tokens(content: object) -> int:
    """An estimate that is seldom too low."""
    match content:
        case {"type": "image"}:
            return _PICTURE_TOKENS
        case {"type": "tool_result", "content": list(blocks)} | list(blocks):
            return sum(map(most_tokens, blocks))
    return int(len(json.dumps(content, ensure_ascii=False).encode(errors="replace")) / _BYTES_PER_TOKEN)


def fewest_tokens(content: object) -> int:
    """An estimate that is not too high, because each word is at least one token."""
    match content:
        case str(words):
            return len(re.findall(r"\w+", words))
        case list(blocks):
            return sum(map(fewest_tokens, blocks))
        case {"input_schema": schema, "description": description}:
            return fewest_tokens([description, *schema.get("properties", {}), *schema.get("properties", {}).values()])
        case {"text": part} | {"content": part} | {"description": part}:
            return fewest_tokens(part)
        case {"input": dict(arguments)}:
            return fewest_tokens(list(arguments.values()))
    return 0
