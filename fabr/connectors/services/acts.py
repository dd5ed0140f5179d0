"""The two tools with which the model calls a source."""

import json
import re
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar, Literal
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from pydantic import Field, JsonValue

from fabr.connectors import http
from fabr.connectors.connector import Access, Act, LoggedOut, Reply
from fabr.connectors.services import keys, settings
from fabr.connectors.services.settings import Endpoint, Program
from fabr.core.errors import FabrError, Refused
from fabr.core.text import printable, shorten, size

if TYPE_CHECKING:
    from mcp.types import CallToolResult, ContentBlock

_TOOL_ERROR = "The tool reported an error, which does not show that it changed nothing:"
_CUT = "\n[The rest of the reply is left out.]"

Scalar = str | int | float | bool


class _SourceAct(Act):
    source_type: ClassVar[str]
    source: str = Field(description="The source's slug, as the task names it.")

    def require_key(self, access: Access) -> None:
        keys.stored_key(self._place(access), access.credentials)
        keys.named_keys(self._place(access), access.credentials)

    def _place(self, access: Access) -> Endpoint | Program:
        fitting = {slug: service for slug, service in access.services.items() if service.type == self.source_type}
        if service := fitting.get(self.source.strip().removeprefix("@").lower()):
            return settings.read(service)
        named = ", ".join(f"@{slug}" for slug in fitting) or "none"
        raise Refused(f"The task names no {self.source_type} source `{shorten(self.source, 70)}`. It names: {named}.")


class ApiRequest(_SourceAct):
    """Make one HTTP request to an API source that the task names. Its credential is added for you."""

    name = "api_request"
    source_type = "api"
    method: Literal["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"] = "GET"
    path: str = Field(description="Below the source's base URL, such as /items/7. It has no query.")
    params: dict[str, Scalar | list[Scalar]] = Field(default={}, description="The query.")
    body: JsonValue = Field(default=None, description="Sent as JSON.")

    def destination(self, access: Access) -> str:
        return _below(self._place(access).address, self.path)

    @property
    def effect(self) -> str:
        risk = "may be billed" if self.method in ("GET", "HEAD") else "may change data or be billed"
        return f"Sends one {self.method} request, which {risk}"

    async def send(self, access: Access, upload: bytes) -> Reply:
        response, key = await self.exchange(access)
        body = f"[{size(len(response.body))} that are not text]" if "\0" in response.text else response.text
        return _reply(f"HTTP {response.status}\n\n{body}", key)

    async def exchange(self, access: Access) -> tuple[http.Response, keys.Key]:
        """Makes the request. The caller must mask the key's secrets in the response."""
        endpoint = self._place(access)
        assert isinstance(endpoint, Endpoint)
        key = await _key(endpoint, access)
        base = urlsplit(endpoint.url)
        # What the config says comes last, so that the model cannot replace it.
        params = self.params | dict(parse_qsl(base.query, keep_blank_values=True))
        if endpoint.auth == "query":
            params[endpoint.key_field] = key.value
        try:
            response = await http.request(
                self.method,
                _below(base._replace(query="").geturl(), self.path),
                headers=keys.headers_for(endpoint, key),
                params=params,
                json=self.body,
                seconds=endpoint.seconds,
                secrets=key.secrets,
            )
        except http.Rejected as rejection:
            if rejection.status == 401:
                raise LoggedOut(f"{rejection} {endpoint.fix_for_401}") from None
            raise
        return response, key


class McpCall(_SourceAct):
    """Call one tool of an MCP source that the task names. The source's guide lists its tools and their inputs."""

    name = "mcp_call"
    source_type = "mcp"
    tool: str = Field(min_length=1)
    arguments: dict[str, JsonValue] = Field(default={}, description="As the tool's input schema asks.")

    def destination(self, access: Access) -> str:
        return self._place(access).address

    @property
    def effect(self) -> str:
        return f"Calls {shorten(self.tool, 100)} once, which may do anything that the server can"

    async def send(self, access: Access, upload: bytes, for_page: bool = False) -> Reply:
        from fabr.connectors.services.session import Session  # It loads the MCP SDK, which is slow.

        place = self._place(access)
        key = await _key(place, access)
        session = Session(place, key)
        result = await session.run(lambda client: session.call_tool(client, self.tool, dict(self.arguments)))
        if for_page and result.content:  # A page reads the text as JSON, so nothing may follow it.
            result.structured_content = None
        return _reply(_text_of(result), key, result.is_error)


async def _key(place: Endpoint | Program, access: Access) -> keys.Key:
    try:
        return await keys.key_for(place, access.credentials)
    except FabrError as error:
        raise LoggedOut(str(error)) from None


def _below(base: str, path: str) -> str:
    if re.match(r"[A-Za-z][\w+.-]*:/|//", path) or re.search("[?#]", path):
        raise Refused("`path` is only a path below the source's base URL. Put the query in `params`.")
    # A proxy and the server behind it may each decode the path, and some drop a `;` and what follows it.
    decoded = unquote(unquote(unquote(path)))
    steps = {step.partition(";")[0].strip() for step in decoded.split("/")}
    if ".." in steps or "\\" in decoded or not decoded.isprintable() or unquote(decoded) != decoded:
        raise Refused("`path` may not hold `..`, a backslash or a control character, however it is spelled.")
    return f"{base.rstrip('/')}/" + quote(path.lstrip("/"), safe="/%:@!$&'()*+,;=") if path else base


def _text_of(result: "CallToolResult") -> str:
    parts = [_text_of_block(block) for block in result.content]
    texts = [block.text for block in result.content if block.type == "text"]
    if result.structured_content is not None and not _only_repeats(result.structured_content, texts):
        parts.append(json.dumps(result.structured_content, ensure_ascii=False))
    return "\n\n".join(parts) or "[The result is empty.]"


def _only_repeats(structured: object, texts: list[str]) -> bool:
    """The SDK's servers put what is not an object under `result`, and give each item of a list a text of its own."""
    parsed = []
    for text in texts:
        with suppress(ValueError, RecursionError):
            parsed.append(json.loads(text))
    said = [*texts, *parsed]
    wrapped = [{"result": value} for value in (*said, texts, parsed)]
    return bool(texts) and structured in (*said, *wrapped)


def _text_of_block(block: "ContentBlock") -> str:
    if block.type == "text":
        return block.text
    if block.type == "resource_link":
        return f"[A link to {block.uri}]"
    if block.type == "resource":
        return str(getattr(block.resource, "text", f"[{block.resource.uri}, which is not text]"))
    return f"[Left out: {block.type}, {block.mime_type}]"


def _reply(text: str, key: keys.Key, is_error: bool = False) -> Reply:
    if is_error:
        text = f"{_TOOL_ERROR}\n{text}"
    text = printable(http.masked(text, key.secrets))  # Mask first, because cutting could leave half a key.
    if len(text) > http.REPLY_CHARACTERS:
        text = text[: http.REPLY_CHARACTERS - len(_CUT)] + _CUT
    return Reply(text, is_error=is_error)
