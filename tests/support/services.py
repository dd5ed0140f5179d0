"""Loopback stand-ins for the outside services, written from their documented wire formats.

with BrightData() as server:
    server.configure(monkeypatch)  # Or pass `server.environment()` to another process.
    server.drop()  # Also: refuse(), hold() and release(), empty(), paged(), answer_with(...), behave().
    ...
    assert server.count == 1
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit


@dataclass
class Seen:
    method: str
    target: str
    headers: dict[str, str]
    body: bytes

    @property
    def path(self):
        return [unquote(segment) for segment in urlsplit(self.target).path.split("/")[1:]]

    @property
    def query(self):
        return query_of(self.target)

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def form(self):
        message = message_from_bytes(f"Content-Type: {self.headers['content-type']}\r\n\r\n".encode() + self.body)
        parts = message.get_payload()
        return {part.get_param("name", header="content-disposition"): part.get_payload(decode=True) for part in parts}


@dataclass
class Answer:
    body: object = b""  # Bytes as they are, and anything else as JSON.
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


class Service:
    """`requests` has all that arrived. `acts` has those that it carried out, whether or not their replies left."""

    def __init__(self, key=None):
        self.key = key or f"marker-{type(self).__name__.lower()}-key"
        self.requests, self.acts = [], []
        self._changed = threading.Condition()
        self._released = threading.Event()
        self.behave()
        self.stock(2)

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.service = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.release()
        self._server.shutdown()
        self._server.server_close()

    @property
    def count(self):
        return len(self.requests)

    def configure(self, monkeypatch):
        for name, value in self.environment().items():
            monkeypatch.setenv(name, value)

    def empty(self):
        self.stock(0)

    def paged(self):
        """More than one reply can hold."""
        self.stock(self.plenty)

    def refuse(self):
        self.answer_with(self.refusal())

    def answer_with(self, answer):
        """From now on, and without acting."""
        self._fixed = answer

    def drop(self, times=1):
        """Acts on the next request and hangs up without a word. Later ones, such as a look back, are answered."""
        self._drops = times

    def hold(self):
        """Acts on each request, but keeps its reply until `release`."""
        self._released.clear()

    def release(self):
        self._released.set()

    def behave(self):
        self._fixed, self._drops = None, 0
        self.release()

    def wait_for(self, count=1, seconds=30):
        """Blocks until that many requests have been dealt with. In a coroutine, use `asyncio.to_thread`."""
        with self._changed:
            assert self._changed.wait_for(lambda: self.count >= count, seconds), f"Only {self.count} requests came."

    def handle(self, seen):
        with self._changed:
            self.requests.append(seen)
            answer = self._fixed or self.check_key(seen)
            if not answer:
                answer = self.act(seen)
                if answer.status < 300:
                    self.acts.append(seen)
            dropping, self._drops = self._drops > 0, max(self._drops - 1, 0)
            self._changed.notify_all()
        self._released.wait()
        return None if dropping else answer

    def bears_key(self, seen):
        return seen.headers.get("authorization") == f"Bearer {self.key}"


class _Handler(BaseHTTPRequestHandler):
    def respond(self):
        length = int(self.headers.get("Content-Length", 0))
        if len(body := self.rfile.read(length)) < length:
            return  # The client was killed while sending.
        headers = {name.lower(): value for name, value in self.headers.items()}
        if answer := self.server.service.handle(Seen(self.command, self.path, headers, body)):
            is_raw = isinstance(answer.body, bytes)
            payload = answer.body if is_raw else json.dumps(answer.body).encode()
            usual = {"Content-Type": "text/plain" if is_raw else "application/json", "Content-Length": len(payload)}
            self.send_response(answer.status)
            for name, value in (usual | answer.headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(payload)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = respond

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *arguments):
        pass


class BrightData(Service):
    """Set `hits` (none has a price), or `page`."""

    plenty = 25

    def environment(self):
        return {"BRIGHTDATA_API_KEY": self.key, "BRIGHTDATA_ZONE": "serp", "BRIGHTDATA_BASE_URL": self.url}

    def stock(self, count):
        self.hits = [
            {
                "rank": number + 1,
                "title": f"Standing desk {number}",
                "link": f"https://shop.example/desks/{number}",
                "display_link": "shop.example",
                "description": "An oak top on a steel frame.",
            }
            for number in range(count)
        ]
        self.page = "".join(f"Paragraph {number}. {'Oak and steel. ' * 100}\n" for number in range(count))

    def check_key(self, seen):
        return None if self.bears_key(seen) else Answer(b"Invalid token", 401)

    def refusal(self):
        cause = {"x-brd-error": "Too many requests", "x-brd-error-code": "sr_rate_limit"}
        return Answer(headers={"x-brd-status-code": "429", **cause})

    def act(self, seen):
        if (seen.method, seen.path) != ("POST", ["request"]):
            return Answer(b"Not found", 404)
        order = seen.json
        if order.get("zone") not in ("serp", "unlocker") or order.get("format") != "raw":
            return Answer(b"Unknown zone or format", 400)
        terms = query_of(order["url"])
        if terms.get("brd_json") != "1":
            return Answer(self.page.encode(), headers={"x-brd-status-code": "200"})
        hits = self.hits[int(terms.get("start", 0)) :][:10]
        return Answer({"general": {"results_cnt": len(self.hits)}} | ({"organic": hits} if hits else {}))


class Moss(Service):
    """Set `indexes`: documents by the name of their index. It starts with `notes`."""

    plenty = 400

    def environment(self):
        return {"MOSS_PROJECT_ID": "project-1", "MOSS_PROJECT_KEY": self.key, "MOSS_BASE_URL": self.url}

    def stock(self, count):
        notes = [{"id": f"note-{n}", "text": "Oak and steel. " * 6, "metadata": {"by": "Ana"}} for n in range(count)]
        self.indexes = {"notes": notes}

    def check_key(self, seen):
        known = seen.headers.get("x-project-key") == self.key and seen.json.get("projectId") == "project-1"
        return None if known else self.refusal()

    def refusal(self):
        return Answer({"error": "Invalid credentials"}, 403)

    def act(self, seen):
        if (seen.method, seen.path, seen.headers.get("x-service-version")) != ("POST", ["v1", "manage"], "v1"):
            return Answer({"error": "Not found"}, 404)
        match seen.json:
            case {"action": "listIndexes"}:
                sizes = {name: len(documents) for name, documents in self.indexes.items()}
                return Answer([{"id": f"id-{n}", "name": n, "status": "Ready", "docCount": sizes[n]} for n in sizes])
            case {"action": "getDocs", "indexName": name} if name in self.indexes:
                ids = seen.json.get("options", {}).get("docIds")
                return Answer([document for document in self.indexes[name] if ids is None or document["id"] in ids])
        return Answer({"error": "No such index or action"}, 404)


class Cartesia(Service):
    """Set `samples` (16-bit mono), or `transcript`."""

    plenty = 40

    def environment(self):
        return {"CARTESIA_API_KEY": self.key, "CARTESIA_BASE_URL": self.url}

    def stock(self, count):
        self.samples = b"\x10\x00\xf0\xff" * 6_000 * count
        self.transcript = " ".join(f"Minute {number}.{' We talked about desks.' * 40}" for number in range(count))

    def error(self, status, code, message):
        return Answer({"error_code": code, "title": "Error", "message": message, "request_id": "request-1"}, status)

    def check_key(self, seen):
        return None if self.bears_key(seen) else self.error(401, None, "Invalid API key")

    def refusal(self):
        return self.error(429, "concurrency_limited", "Too many requests at once")

    def act(self, seen):
        match seen.method, seen.path, seen.headers.get("cartesia-version"):
            case "POST", ["tts", "bytes"], "2026-08-14":
                complete = all(seen.json.get(name) for name in ("model_id", "transcript", "voice", "output_format"))
                if complete and seen.json["output_format"]["container"] == "raw":
                    return Answer(self.samples, headers={"Content-Type": "audio/pcm"})
            case "POST", ["stt"], "2026-08-14" if seen.form.get("file") and seen.form.get("model") == b"ink-whisper":
                return Answer({"type": "transcript", "text": self.transcript, "language": "en"})
        return self.error(400, None, "Invalid request")


class Apify(Service):
    """Set `items`, which every dataset holds, or the `status` of new runs. `runs` has those that it started."""

    plenty = 250
    status = "SUCCEEDED"

    def __init__(self, key=None):
        super().__init__(key)
        self.runs, self.inputs = [], {}

    def environment(self):
        return {"APIFY_TOKEN": self.key, "APIFY_BASE_URL": f"{self.url}/v2"}

    def stock(self, count):
        self.items = [{"title": f"Desk {number}", "text": "Oak and steel. " * 30} for number in range(count)]

    def error(self, status, kind):
        return Answer({"error": {"type": kind, "message": kind.replace("-", " ")}}, status)

    def check_key(self, seen):
        return None if self.bears_key(seen) else self.error(401, "user-or-token-not-found")

    def refusal(self):
        return self.error(402, "concurrent-runs-limit-exceeded")

    def start(self, actor, given, at=None):
        number = len(self.runs) + 1
        run = {
            "id": f"run{number}",
            "actId": actor,
            "status": self.status,
            "startedAt": (at or datetime.now(UTC)).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
            "defaultDatasetId": f"dataset{number}",
            "defaultKeyValueStoreId": f"store{number}",
        }
        self.runs.append(run)
        self.inputs[f"store{number}"] = {"aDefault": True} | given
        return run

    def act(self, seen):
        query, runs = seen.query, {run["id"]: run for run in self.runs}
        match seen.method, *seen.path:
            case "POST", "v2", "actors" | "acts", actor, "runs":
                return Answer({"data": self.start(actor, seen.json)}, 201)
            case "GET", "v2", "actors" | "acts", actor, "runs":
                since, moment = query.get("startedAfter", "2000-01-01T00:00Z"), datetime.fromisoformat
                found = [
                    run for run in self.runs if run["actId"] == actor and moment(run["startedAt"]) >= moment(since)
                ]
                page = (found[::-1] if query.get("desc") == "true" else found)[: int(query.get("limit", 1_000))]
                return Answer({"data": {"total": len(found), "offset": 0, "count": len(page), "items": page}})
            case "GET", "v2", "actor-runs", run if run in runs:
                return Answer({"data": runs[run]})
            case "GET", "v2", "key-value-stores", store, "records", "INPUT" if store in self.inputs:
                return Answer(self.inputs[store])
            case "GET", "v2", "datasets", dataset, "items" if dataset.startswith("dataset"):
                offset, limit = int(query.get("offset", 0)), int(query.get("limit", len(self.items)))
                page = self.items[offset : offset + limit]
                if "fields" in query:
                    page = [{name: item[name] for name in query["fields"].split(",") if name in item} for item in page]
                paging = {"total": len(self.items), "offset": offset, "count": len(page), "limit": limit}
                return Answer(page, headers={f"x-apify-pagination-{name}": value for name, value in paging.items()})
        return self.error(404, "record-not-found")


class Nessie(Service):
    """Set `accounts`."""

    plenty = 400

    def environment(self):
        return {"NESSIE_API_KEY": self.key, "NESSIE_BASE_URL": self.url}

    def stock(self, count):
        usual = {"type": "Checking", "nickname": "Everyday", "rewards": 0}
        self.accounts = [
            {"_id": f"account-{n}", **usual, "balance": 1_200 + n, "customer_id": f"customer-{n}"} for n in range(count)
        ]

    def check_key(self, seen):
        return None if seen.query.get("key") == self.key else self.refusal()

    def refusal(self):
        return Answer("unauthorized", 401)

    def act(self, seen):
        match seen.method, *seen.path:
            case "GET", "accounts":
                return Answer(self.accounts)
            case "GET", "customers", customer, "accounts":
                return Answer([account for account in self.accounts if account["customer_id"] == customer])
        return Answer({"code": 404, "message": "Not found"}, 404)


SERVICES = (Apify, BrightData, Cartesia, Moss, Nessie)
