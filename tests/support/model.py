"""A scripted model behind a server of both formats, which refuses what the real APIs refuse."""

import hashlib
import itertools
import json
import re
import threading
from collections import defaultdict, deque
from dataclasses import dataclass, field
from urllib.parse import unquote

from fabr.demo.wire import Response, stream_of
from tests.support import chat

KEY = "test-key-not-a-real-one"
MODEL = "claude-opus-5-6"
# For conversations that have one step, by their last tool.
STEPS = {"submit_definition": "define", "submit_plan": "plan", "finish": "execute", "submit_verdict": "evaluate"}
STEPS["get_weather"] = "trial"
PATHS = {"/v1/messages": "anthropic", "/v1/chat/completions": "openai"}


def call(name, **input):
    return {"type": "tool_use", "name": name, "input": input}


def text(words):
    return {"type": "text", "text": words}


def definition(assertions=("list.md names socks",), questions=()):
    return call("submit_definition", goal="A list exists", assertions=list(assertions), questions=list(questions))


def plan(writes=("list.md",), requires=(), steps=("Write the list",), **more):
    return call("submit_plan", steps=list(steps), writes=list(writes), requires=list(requires), **more)


def write(path="list.md", content="socks\n"):
    return call("write_file", path=path, content=content)


def read(path, **more):
    return call("read_file", path=path, **more)


def finish(summary="I wrote it."):
    return call("finish", summary=summary)


def verdict(*verdicts, **more):
    results = [{"assertion": n, "verdict": v, "evidence": f"seen {v}", **more} for n, v in enumerate(verdicts, 1)]
    return call("submit_verdict", results=results)


@dataclass
class Reply:
    blocks: list = field(default_factory=list)
    stop: str | None = None
    details: dict | None = None
    cut: bool = False  # The stream ends cleanly in the middle of its last block.
    error_event: str | None = None
    usage: dict | None = None
    thinks: bool = True


class Hold:
    """A reply that does not come until the test says so."""

    def __init__(self, reply):
        self.reached, self.release, self._reply = threading.Event(), threading.Event(), reply

    def __call__(self, request):
        self.reached.set()
        self.release.wait(170)
        return self._reply


class ScriptedModel:
    """Each step takes its scripted replies in order, and then the shortest one that ends it well.

    A reply is a block, a list of blocks, a Reply, a raw Response, or a function from the request to one of these.
    """

    def __init__(self):
        self.requests = defaultdict(list)
        self.violations = []
        self.context_bytes = None
        self.key = KEY
        self.names = {MODEL}
        self.formats = {"anthropic", "openai"}
        self.before = lambda request: None  # It may refuse a request, as some other server would.
        self.whole = None  # The last request, with the turns of earlier steps.
        self.received = []  # As they came. `requests` has those of both formats in the form of Messages.
        self._scripts = defaultdict(deque)
        self._ids = itertools.count()

    def script(self, **steps):
        for step, replies in steps.items():
            self._scripts[step].extend(replies)

    def brief(self, step, index=-1):
        return self.requests[step][index]["messages"][0]["content"][0]["text"]

    def results(self, step):
        """Every tool result that the step's last request carried."""
        blocks = [block for message in self.requests[step][-1]["messages"] for block in message["content"]]
        return [block for block in blocks if block["type"] == "tool_result"]

    def told(self, step):
        """What the step's last request ended with, outside any tool result. The person's words are there."""
        blocks = self.requests[step][-1]["messages"][-1]["content"]
        return "\n\n".join(block["text"] for block in blocks if block["type"] == "text")

    def results_so_far(self):
        """The text of every tool result in the last request, with those of earlier steps and of held calls."""
        blocks = [block for message in self.whole["messages"] for block in message["content"]]
        return [block["content"] for block in blocks if block["type"] == "tool_result"]

    def __call__(self, request):
        if request.headers.get("authorization") != f"Bearer {self.key}":
            return Response.error(401, "authentication_error", "invalid key")
        if refusal := self.before(request):
            return refusal
        body, is_look_up, format = request.body, request.path.startswith("/v1/models/"), PATHS.get(request.path)
        if not is_look_up and format not in self.formats:
            return Response.error(404, "not_found_error", "File Not Found")
        if (name := body.get("model") or unquote(request.path.removeprefix("/v1/models/"))) not in self.names:
            return Response.error(404, "not_found_error", f"model '{name}' not found")
        if is_look_up:
            return Response(body={"id": name, "type": "model"})
        self.received.append(request)
        fault = chat.fault_in(body) if format == "openai" else None
        if format == "openai" and not fault:
            body = chat.as_messages(body)
        if fault := fault or fault_in(body):
            self.violations.append(fault)
            return Response.error(400, "invalid_request_error", fault)
        if self.context_bytes and len(json.dumps(body["messages"])) > self.context_bytes:
            return Response.error(400, "invalid_request_error", "prompt is too long: 1000001 tokens > 1000000 maximum")
        step, view = step_of(body)
        self.requests[step].append(view)
        self.whole = body
        reply = self._scripts[step].popleft() if self._scripts[step] else _default(step, view)
        while callable(reply):
            reply = reply(view)
        if isinstance(reply, Response):
            return reply
        if not isinstance(reply, Reply):
            reply = Reply(reply if isinstance(reply, list) else [reply])
        return self._respond(body, reply, format)

    def _respond(self, body, reply, format):
        thinking = {"type": "thinking", "thinking": "", "signature": _signatures(body)[-1]}
        blocks = [
            {"id": f"toolu_{next(self._ids)}"} | block if block["type"] == "tool_use" else block
            for block in reply.blocks
        ]
        if reply.thinks:
            blocks.insert(0, thinking)
        stop = reply.stop or ("tool_use" if any(block["type"] == "tool_use" for block in blocks) else "end_turn")
        usage = reply.usage or {
            "input_tokens": 200,
            "cache_read_input_tokens": len(json.dumps(body)) // 4,
            "output_tokens": body["max_tokens"] if stop == "max_tokens" else 50,
        }
        events = list((chat.stream_of if format == "openai" else stream_of)(blocks, usage, stop, reply.details))
        if reply.cut:
            events = events[:-4]
        if reply.error_event:
            error = {"type": "error", "error": {"type": reply.error_event, "message": "Overloaded"}}
            events = [events[0], chat.event(error) if format == "openai" else error]
        return Response(events)


def step_of(body):
    """The step that a request is in, and the request as if that step had a conversation of its own.

    Its first message then holds the brief, and all that Fabr said as each step began.
    """
    messages, entries = body["messages"], []
    for index, message in enumerate(messages):
        for block in message["content"] if message["role"] == "user" else []:
            if found := re.search(r"^<step>(\w+)</step>$", block.get("text", ""), re.MULTILINE):
                entries.append((index, found[1], block["text"]))
    if not entries:
        if body["tools"][0]["name"] == "read_file":
            return "child", body
        return STEPS.get(body["tools"][-1]["name"], "ask"), body
    index, step, _ = entries[-1]
    if index == 0:
        return step, body
    brief = {"role": "user", "content": [text("\n\n".join(said for _, _, said in entries))]}
    return step, body | {"messages": [brief, *messages[index + 1 :]]}


def _default(step, body):
    if step == "evaluate":
        listed = body["messages"][0]["content"][0]["text"].partition("<assertions_to_check>")[2].partition("</")[0]
        return verdict(*["pass"] * len(re.findall(r"^\d+\. ", listed, re.MULTILINE)))
    if step == "child":
        return text("It is a file.")
    if step == "ask":
        return text("I do not know.")
    if step == "trial":
        return call("get_weather", city="Paris") if len(body["messages"]) == 1 else text("It is sunny.")
    return {"define": definition(), "plan": plan(), "execute": finish()}[step]


def fault_in(body):
    if forbidden := {"temperature", "top_p", "top_k"} & body.keys():
        return f"{forbidden} is not supported"
    if body.get("tool_choice", {}).get("type") in ("any", "tool"):
        return "forced tool use is not supported"
    if body.get("thinking", {}).get("type", "adaptive") != "adaptive":
        return "only adaptive thinking is supported"
    if not body.get("stream") or not 0 < body["max_tokens"] <= 128_000:
        return "the request must be streamed, with max_tokens from 1 to 128000"
    if json.dumps(body).count('"cache_control": {') > 4:
        return "at most 4 blocks may have cache_control"
    messages = body["messages"]
    if not messages or messages[0]["role"] != "user" or messages[-1]["role"] != "user":
        return "the conversation must start and end with the user"
    ids = [block["id"] for message in messages for block in message["content"] if block["type"] == "tool_use"]
    if len(set(ids)) < len(ids) or not all(re.fullmatch("[a-zA-Z0-9_-]+", one) for one in ids):
        return "tool_use ids must be unique, and match ^[a-zA-Z0-9_-]+$"
    for pattern in re.findall(r'"pattern": "(.*?)(?<!\\)"', json.dumps(body["tools"])):
        if not (pattern.startswith("^") and pattern.endswith("$")):
            return "Pattern must start with '^' and end with '$'"
    faults = (_fault_in_message(body, index, signature) for index, signature in enumerate(_signatures(body)[:-1]))
    return next(filter(None, faults), None)


def _fault_in_message(body, index, signature):
    blocks = body["messages"][index]["content"]
    if not blocks or any(block["type"] == "text" and not block["text"].strip() for block in blocks):
        return f"messages.{index}: content must not be empty"
    for thinking in (block for block in blocks if block["type"] == "thinking"):
        if thinking.keys() != {"type", "thinking", "signature"}:
            return f"messages.{index}: a thinking block has a text and a signature, and nothing else"
        if thinking["signature"] != signature:
            return f"messages.{index}: the thinking block is bound to a different conversation"
    before = body["messages"][index - 1]["content"] if index else []
    asked = sorted(block["id"] for block in before if block["type"] == "tool_use")
    answered = sorted(block["tool_use_id"] for block in blocks if block["type"] == "tool_result")
    if asked != answered or any(block["type"] != "tool_result" for block in blocks[: len(asked)]):
        return f"messages.{index}: each tool_use needs its tool_result, before anything else"
    return None


def _signatures(body):
    """For each message, and for the reply, a digest of all that comes before it."""

    def unmarked(blocks):
        return [{key: value for key, value in block.items() if key != "cache_control"} for block in blocks]

    # Of the JSON of [system, tools, messages], which the stored ledgers hold, but without reading a message twice.
    opening = json.dumps([unmarked(body["system"]), unmarked(body["tools"]), []], sort_keys=True)
    hasher = hashlib.sha256(opening.removesuffix("]]").encode())
    signatures = [hashlib.sha256(opening.encode()).hexdigest()]
    for index, message in enumerate(body["messages"]):
        text = json.dumps((message["role"], unmarked(message["content"])), sort_keys=True)
        hasher.update((f", {text}" if index else text).encode())
        (closed := hasher.copy()).update(b"]]")
        signatures.append(closed.hexdigest())
    return signatures
