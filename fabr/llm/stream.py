"""Putting a reply together from its stream.

The SDK's own helper turns a tool call that was cut short into a plausible whole one, and fails on the
`content: null` of some local servers.
"""

import json
from collections import defaultdict
from dataclasses import dataclass, field, fields, replace
from typing import Any

from fabr.ledger.conversations import Block
from fabr.llm.prices import Usage

_CHARS_PER_TOKEN = 4


@dataclass
class Reply:
    estimated_input: int = 0
    started: bool = False
    stop_reason: str | None = None
    stop_details: dict[str, Any] = field(default_factory=dict)
    _usage: Usage = field(default_factory=Usage)
    _blocks: dict[int, Block] = field(default_factory=dict)
    _pieces: dict[tuple[int, str], list[str]] = field(default_factory=lambda: defaultdict(list))

    def take(self, event: Any) -> None:
        match event:
            case {"type": "message_start", "message": message}:
                self.started = True
                self._count(message.get("usage"))
            case {"type": "content_block_start", "index": index, "content_block": block}:
                self._blocks[index] = block
            case {"type": "content_block_delta", "index": index, "delta": delta}:
                for name in delta.keys() & {"text", "thinking", "signature", "partial_json"}:
                    self._pieces[index, name].append(delta[name] or "")
            case {"type": "message_delta", "delta": delta}:
                self.stop_reason = delta.get("stop_reason")
                self.stop_details = delta.get("stop_details") or {}
                self._count(event.get("usage"))

    @property
    def counted_tokens(self) -> int:
        """The tokens of the request and the reply, as the server counted them. 0 if it left out either count."""
        return self._usage.total if 0 < self._usage.output_tokens < self._usage.total else 0

    @property
    def usage(self) -> Usage:
        """The reported usage, with estimates for what a broken stream or a local server did not report."""
        usage = self._usage
        if self.started and usage.total == usage.output_tokens:
            usage = replace(usage, input_tokens=self.estimated_input)
        if self.stop_reason and usage.output_tokens:
            return usage
        received = sum(len(piece) for pieces in self._pieces.values() for piece in pieces)
        return replace(usage, output_tokens=received // _CHARS_PER_TOKEN)

    def content(self) -> list[Block]:
        """The blocks as they must be sent back. Raises ValueError if a tool call is not whole."""
        blocks = {index: dict(block) for index, block in self._blocks.items()}
        for (index, name), pieces in self._pieces.items():
            block, text = blocks.get(index, {}), "".join(pieces)
            if name == "partial_json":
                block["input"] = json.loads(text or "{}")
            else:
                block[name] = (block.get(name) or "") + text
        for block in blocks.values():
            whole = isinstance(block.get("input"), dict) and block.get("id") and isinstance(block.get("name"), str)
            if block["type"] == "tool_use" and not whole:
                raise ValueError("a tool call lacks its id, name or input")
        kept = [block for block in blocks.values() if block["type"] != "text" or (block.get("text") or "").strip()]
        # Half of a surrogate pair is valid JSON, but could be neither stored nor sent back.
        return list(json.loads(json.dumps(kept, ensure_ascii=False, allow_nan=False).encode(errors="replace")))

    def _count(self, usage: dict[str, Any] | None) -> None:
        reported = {known.name: (usage or {}).get(known.name) for known in fields(Usage)}
        self._usage = replace(self._usage, **{name: count for name, count in reported.items() if count})
