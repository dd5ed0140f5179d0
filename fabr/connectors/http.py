"""One HTTP request, made once. Every failure says whether the service may have acted, and quotes no key."""

import asyncio
import json
import re
from collections.abc import Iterable, Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from email.message import Message
from typing import TYPE_CHECKING, Annotated, Any, TypeVar
from urllib.parse import quote, quote_plus, urlsplit

from pydantic import Field, TypeAdapter

from fabr.connectors.connector import Access, Declined, Unknown
from fabr.connectors.private_http import new_client, without_logging
from fabr.connectors.settings import Setting
from fabr.core.text import printable, shorten, size

if TYPE_CHECKING:
    import httpx2

REPLY_BYTES = 32_000_000
REPLY_CHARACTERS = 30_000
PAGE_CHARACTERS = REPLY_CHARACTERS - 500  # Leaves room for a heading, and for saying how to get the next page.

Shape = TypeVar("Shape")
Offset = Annotated[int, Field(ge=0, description="Only if a reply gives one to go on from.")]

_HEADER_VALUE = re.compile(r"(?:[!-~]+(?:[ \t]+[!-~]+)*)?")
_SHORTEST_KEY = 4  # Masking values such as `v1` and `10` would only garble a message.


@dataclass(frozen=True)
class Response:
    status: int
    headers: Mapping[str, str] = field(repr=False)  # Named in lower case.
    body: bytes = field(repr=False)

    @property
    def text(self) -> str:
        declared = Message()
        declared["content-type"] = self.headers.get("content-type", "")
        with suppress(LookupError, ValueError):
            return self.body.decode(declared.get_content_charset("utf-8"), "replace")
        return self.body.decode(errors="replace")

    def read_as(self, shape: type[Shape]) -> Shape:
        with suppress(ValueError, RecursionError):
            return TypeAdapter(shape).validate_python(json.loads(self.body))
        raise Unknown("The service answered, but not with the JSON that it documents.")


class Rejected(Declined):
    """A 4xx response. `detail` is its body, with any of the request's headers and query values masked."""

    def __init__(self, message: str, status: int, detail: str) -> None:
        super().__init__(message)
        self.status = status
        self.detail = detail


async def request(
    method: str,
    url: str,
    *,
    headers: Mapping[str, str] | None = None,
    params: Mapping[str, Any] | None = None,
    json: Any = None,
    data: Mapping[str, Any] | None = None,
    files: Mapping[str, Any] | None = None,
    seconds: float = 60,
    secrets: Iterable[str] = (),
) -> Response:
    """Returns a 2xx, or raises Declined or Unknown. `secrets` are keys that travel in the path or the body."""
    import httpx2  # Imported late, because most commands do not need it.

    for name, value in (headers or {}).items():
        if not _HEADER_VALUE.fullmatch(value):
            raise Declined(f"Nothing was sent: the {name} header has characters that no header can carry.")
    outgoing = None
    # Here and below, the library's errors are dropped and not chained, because they quote URLs and headers.
    with suppress(httpx2.InvalidURL, ValueError, TypeError):
        address = httpx2.URL(url).copy_merge_params(params) if params else httpx2.URL(url)
        outgoing = httpx2.Request(method, address, headers=headers, json=json, data=data, files=files)
    if outgoing is None:
        raise Declined("Nothing was sent: the address or the body is malformed.")
    if outgoing.url.scheme not in ("http", "https") or not outgoing.url.host:
        raise Declined("Nothing was sent: the address must begin with https:// or http:// and a host.")
    outgoing.headers.setdefault("User-Agent", "Fabr")

    response, failure = await _send(outgoing, seconds)
    if 200 <= response.status < 300 and not failure:
        return response
    words = [word for value in (headers or {}).values() for word in value.split()]
    hidden = [*secrets, *words, *(value for _, value in outgoing.url.params.multi_items())]
    raise _error(outgoing, response, failure, hidden)


async def _send(outgoing: "httpx2.Request", seconds: float) -> tuple[Response, str]:
    """As much of the response as came, and why the rest did not. Raises Declined if nothing was sent."""
    is_sent, status, headers, body, failure = False, 0, {}, bytearray(), ""

    async def on_trace(event: str, details: Mapping[str, Any]) -> None:
        nonlocal is_sent
        # A CONNECT goes only to a proxy, so the service has not been sent anything yet.
        if event.endswith("send_request_headers.started") and details["request"].method != b"CONNECT":
            is_sent = True

    outgoing.extensions["trace"] = on_trace
    try:
        with without_logging():
            async with asyncio.timeout(seconds), new_client(timeout=None, follow_redirects=False) as client:
                incoming = await client.send(outgoing, stream=True)
                status, headers = incoming.status_code, dict(incoming.headers)
                async with aclosing(incoming):
                    async for chunk in incoming.aiter_bytes():
                        body += chunk
                        if len(body) > REPLY_BYTES:
                            failure = f"it is over {size(REPLY_BYTES)}"
                            break
    except TimeoutError:
        failure = f"the limit of {seconds:g} seconds passed"
    except Exception as error:  # Proxies, TLS and decoders each raise their own types. Only `is_sent` matters.
        failure = reason_for(error)
    if not is_sent and not status:
        raise Declined(f"Nothing was sent: {outgoing.url.host} could not be reached ({failure}).")
    return Response(status, headers, bytes(body)), failure


def reason_for(error: Exception) -> str:
    """In our own words, because the library's may quote the address or a header."""
    import httpx2

    from fabr.llm.api_errors import is_untrusted_certificate

    if is_untrusted_certificate(error):
        return "its certificate is not trusted"
    reasons = {
        httpx2.ProxyError: "your own proxy refused it",
        httpx2.ConnectError: "no connection was made",
        httpx2.TimeoutException: "it took too long",
        httpx2.TransportError: "the connection broke",
        httpx2.DecodingError: "its reply is garbled",
    }
    return next((words for kind, words in reasons.items() if isinstance(error, kind)), type(error).__name__)


def _error(outgoing: "httpx2.Request", response: Response, failure: str, secrets: list[str]) -> Declined | Unknown:
    host, status = outgoing.url.host, response.status
    if status < 300:
        return Unknown(f"The request went to {host}, but no whole reply came back ({failure or status}).")
    if status < 400:
        elsewhere = masked(host_of(response.headers.get("location", "")), secrets) or host
        message = f"{host} answered {status}, a redirect to an address on {elsewhere}. It was not followed."
        return Declined(message) if outgoing.method == "GET" else Unknown(message)
    detail = "" if failure else masked(response.text, secrets)  # A body cut short may end in half a key.
    message = f"{host} answered {status}: {shorten(detail, 500) or 'no reason given'}"
    return Rejected(message, status, detail) if status < 500 and status != 408 else Unknown(message)


def host_of(url: str) -> str:
    with suppress(ValueError):
        return urlsplit(url).hostname or ""
    return ""


def masked(text: str, secrets: Iterable[str]) -> str:
    """Hides each secret, also in its URL and JSON spellings, because services repeat a bad key in their errors."""
    spellings = {
        spelling
        for secret in secrets
        if len(secret) >= _SHORTEST_KEY
        for spelling in (secret, quote(secret), quote(secret, safe=""), quote_plus(secret), json.dumps(secret)[1:-1])
    }
    for spelling in sorted(spellings, key=len, reverse=True):
        text = text.replace(spelling, "[hidden]")
    return text


def endpoint(access: Access, base_url: Setting, *segments: str) -> str:
    """A URL under `base_url`. Each segment is escaped, so that the model cannot reach another path."""
    if any(not segment.strip(".") for segment in segments):
        raise Declined("Nothing was sent: an id is empty, or nothing but dots.")
    return "/".join([access[base_url].rstrip("/"), *(quote(part, safe="", errors="replace") for part in segments)])


def compact(value: Any) -> str:
    return printable(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def excerpt(whole: str, offset: int = 0, how_to_go_on: str = "") -> str:
    """The part of `whole` from `offset` that fits in one reply, for a service that does not paginate."""
    whole = printable(whole)
    if offset and offset >= len(whole):
        return f"There is nothing at offset {offset}: the reply has {len(whole):,} characters."
    end = offset + PAGE_CHARACTERS
    if end >= len(whole):
        return whole[offset:]
    end = whole.rfind("\n", offset + PAGE_CHARACTERS // 2, end) + 1 or end
    how_to_go_on = how_to_go_on or f"For more, call again with offset={end}."
    return f"{whole[offset:end]}\n[Cut at character {end:,} of {len(whole):,}. {how_to_go_on}]"
