"""Serving replies on loopback in the streamed form of the Messages API."""

import json
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict[str, str]
    body: Json


@dataclass(frozen=True)
class Response:
    """A stream of `events`, or else a JSON `body`."""

    events: Iterable[Json | str] = ()  # A string is sent as it is.
    status: int = 200
    body: Json | None = None
    headers: dict[str, str] = field(default_factory=dict)

    @classmethod
    def error(cls, status: int, kind: str, message: str, headers: dict[str, str] | None = None) -> "Response":
        return cls((), status, {"type": "error", "error": {"type": kind, "message": message}}, headers or {})


def stream_of(blocks: list[Json], usage: Json, stop_reason: str, stop_details: Json | None = None) -> Iterator[Json]:
    head = {"id": "msg_replayed", "type": "message", "role": "assistant", "model": "replayed", "content": []}
    yield {"type": "message_start", "message": head | {"usage": usage | {"output_tokens": 1}}}
    for index, block in enumerate(blocks):
        empty, deltas = _as_deltas(block)
        yield {"type": "content_block_start", "index": index, "content_block": block | empty}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        yield {"type": "content_block_stop", "index": index}
    stop = {"stop_reason": stop_reason, "stop_sequence": None, "stop_details": stop_details}
    yield {"type": "message_delta", "delta": stop, "usage": {"output_tokens": usage["output_tokens"]}}
    yield {"type": "message_stop"}


def _as_deltas(block: Json) -> tuple[Json, list[Json]]:
    if block["type"] == "text":
        return {"text": ""}, [{"type": "text_delta", "text": block["text"]}]
    if block["type"] == "thinking":
        return {"signature": ""}, [{"type": "signature_delta", "signature": block["signature"]}]
    text = json.dumps(block["input"])
    halves = text[: len(text) // 2], text[len(text) // 2 :]
    return {"input": {}}, [{"type": "input_json_delta", "partial_json": half} for half in halves]


@contextmanager
def serving(answer: Callable[[Request], Response], port: int = 0) -> Iterator[str]:
    """Yields the server's base URL."""

    class Handler(BaseHTTPRequestHandler):
        disable_nagle_algorithm = True

        def do_POST(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
            response = answer(Request(self.path, {name.lower(): value for name, value in self.headers.items()}, body))
            kind = "application/json" if response.body else "text/event-stream"
            with suppress(ConnectionError):
                self.send_response(response.status)
                for name, value in {"Content-Type": kind, **response.headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                if response.body:
                    self.wfile.write(json.dumps(response.body).encode())
                for event in response.events:
                    sent = event if isinstance(event, str) else f"event: {event['type']}\ndata: {json.dumps(event)}\n\n"
                    self.wfile.write(sent.encode())

        do_GET = do_POST

        def log_message(self, format: str, *args: Any) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 512

    with Server(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
