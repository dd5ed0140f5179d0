"""Putting a reply together from the pieces of its stream.

The SDKs' own helpers turn a tool call that was cut short into a plausible whole one, and fail on the
`content: null` of some local servers.
"""

import json
from collections import defaultdict
from dataclasses import dataclass, field, fields, replace
from typing import Any

from fabr.llm.transcript import Block

_CHARS_PER_TOKEN = 4


@dataclass(frozen=True)
class Usage:
    input_tokens: int = 0  # Those that were neither read from the cache nor written to it.
    output_tokens: int = 0
    cache_creation_input_tokens: int = 0
    cache_read_input_tokens: int = 0

    @property
    def sent(self) -> int:
        return self.input_tokens + self.cache_creation_input_tokens + self.cache_read_input_tokens


@dataclass
class Reply:
    estimated_input: int = 0
    started: bool = False
    stop_reason: str | None = None  # In the words of the Messages API. None if the stream broke off.
    why_refused: str = ""
    reported: Usage = field(default_factory=Usage)
    blocks: dict[int, Block] = field(default_factory=dict)  # By their place in the reply, without their pieces.
    _pieces: dict[tuple[int, str], list[str]] = field(default_factory=lambda: defaultdict(list))

    def add_piece(self, index: int, name: str, piece: str | None) -> None:
        """A piece of one field of a block. Those of a tool call's `input` are pieces of JSON."""
        if piece:
            self._pieces[index, name].append(piece)

    def count(self, usage: dict[str, Any] | None) -> None:
        counts = {known.name: (usage or {}).get(known.name) for known in fields(Usage)}
        self.reported = replace(self.reported, **{name: count for name, count in counts.items() if count})

    def text_so_far(self) -> str:
        texts = ("".join(pieces) for (_, name), pieces in sorted(self._pieces.items()) if name == "text")
        return "\n\n".join(text for text in texts if text.strip())

    @property
    def has_output(self) -> bool:
        return bool(self._pieces)

    @property
    def counted_tokens(self) -> int:
        """The tokens of the request and the reply, as the server counted them. 0 if it left out either count."""
        sent, written = self.reported.sent, self.reported.output_tokens
        return sent + written if sent and written else 0

    @property
    def usage(self) -> Usage:
        """The reported usage, with estimates for what a broken stream or a local server did not report."""
        usage = self.reported
        if self.started and not usage.sent:
            usage = replace(usage, input_tokens=self.estimated_input)
        if self.stop_reason and usage.output_tokens:
            return usage
        received = sum(len(piece) for pieces in self._pieces.values() for piece in pieces)
        return replace(usage, output_tokens=received // _CHARS_PER_TOKEN)

    def content(self) -> list[Block]:
        """Raises ValueError if a tool call is not whole."""
        blocks = {index: dict(block) for index, block in sorted(self.blocks.items())}
        for (index, name), pieces in self._pieces.items():
            block, text = blocks.get(index, {}), "".join(pieces)
            block[name] = json.loads(text) if name == "input" else (block.get(name) or "") + text
        for block in blocks.values():
            if block["type"] == "tool_use" and not (isinstance(block.get("input"), dict) and block.get("name")):
                raise ValueError("a tool call lacks its name or its input")
        kept = [block for block in blocks.values() if block["type"] != "text" or (block.get("text") or "").strip()]
        # Half of a surrogate pair is valid JSON, but could be neither stored nor sent back.
        return list(json.loads(json.dumps(kept, ensure_ascii=False, allow_nan=False).encode(errors="replace")))
