"""The demo's recorded conversation."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from fabr.demo.wire import Json, Request, Response, stream_of

_FILE = Path(__file__).with_name("recording.json")
_PICTURE, _CHARS_FOR_A_PICTURE = re.compile(r'"data": "[\w+/=]+"'), 6_000


@dataclass(frozen=True)
class Recording:
    about: str
    title: str
    folder: str
    replies: dict[str, list[Json]]  # In order, under the name of the last tool that their conversation offers.

    @classmethod
    def load(cls) -> "Recording":
        return cls(**json.loads(_FILE.read_text(encoding="utf-8")))

    def answer(self, request: Request) -> Response:
        """Token counts are estimated from the sizes of the request and the reply."""
        step = request.body["tools"][-1]["name"]
        turn = sum(message["role"] == "assistant" for message in request.body["messages"])
        if step == "finish" and self.title not in str(request.body["messages"][0]).partition("</todo>")[0]:
            return Response.error(400, "invalid_request_error", f"the demo has a recording only of “{self.title}”")
        if turn >= len(self.replies[step]):
            return Response.error(400, "invalid_request_error", "the demo's recording ends here")
        blocks = [
            {"type": "tool_use", "id": f"toolu_{turn}_{position}", **call}
            for position, call in enumerate(self.replies[step][turn]["calls"])
        ]
        sent = _PICTURE.sub("." * _CHARS_FOR_A_PICTURE, json.dumps(request.body))
        usage = {"input_tokens": len(sent) // 4, "output_tokens": len(json.dumps(blocks)) // 4}
        return Response(stream_of(blocks, usage, "tool_use"))
