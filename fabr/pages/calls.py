"""Carrying out one action for an open page: approved, logged first, and sent once."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pydantic import Field, JsonValue

from fabr.connectors import http
from fabr.connectors.connector import Access, Declined, LoggedOut, Unknown
from fabr.connectors.services.acts import ApiRequest, McpCall
from fabr.core.errors import FabrError, Refused
from fabr.core.mask import Mask
from fabr.core.text import size
from fabr.pages import approvals, log, scripts
from fabr.pages.actions import ApiAction, McpAction, Method, Terms
from fabr.pages.formats import Camel, checked
from fabr.pages.page import Page
from fabr.pages.script_failures import ScriptFailed
from fabr.workspace import secrets

CALLS_A_MINUTE = 60
INPUT_BYTES = 100_000
REPLY_BYTES = 2_000_000
SCRIPT_SECONDS = 60

_NOT_SENT = "Nothing was sent."


class _ApiCall(Camel):
    method: Method
    path: str = Field(max_length=2_000)
    params: dict[str, JsonValue] | None = None


class _ToolCall(Camel):
    tool_name: str
    args: dict[str, JsonValue] | None = None


@dataclass(frozen=True)
class CallResult:
    ok: bool
    status: int | None = None
    body: Any = None
    error: str | None = None
    unknown: bool = False  # It may have happened.
    details: str | None = None  # What a script that failed had printed.
    source: str | None = None  # The source that was called.
    logged_out: bool = False  # That source needs its key or login again.


async def make(page: Page, grant: str, request: str, invocation: object, clicked: bool) -> CallResult:
    """`clicked` is true if the app saw the person just click in the page, or confirm the call."""
    mask = secrets.mask_of(page.workspace.home)
    try:
        terms = await _authorize(page, grant, request, invocation, clicked)
        log.add(page.workspace, page.slug, "call", request=request, does=terms.does, invocation=invocation)
        result = await _send(page, terms, invocation, mask)
        result = replace(result, source=terms.service.slug if terms.service else None)
    except (FabrError, Refused, Declined) as refusal:
        result = CallResult(False, error=mask(str(refusal)))
    except Unknown as doubt:
        result = _unknown(mask(str(doubt)))
    outcome = "unknown" if result.unknown else "done" if result.ok else "refused"
    log.add(page.workspace, page.slug, outcome, request=request, status=result.status, error=result.error)
    return result


def _unknown(why: str, details: str | None = None) -> CallResult:
    error = f"It is unknown whether this happened, and it is not sent again. {why}"
    return CallResult(False, error=error, unknown=True, details=details)


async def _authorize(page: Page, grant: str, request: str, invocation: object, clicked: bool) -> Terms:
    ledger = page.workspace.ledger.pages
    if ledger.calls_since(page.ref, time.time() - 60) >= CALLS_A_MINUTE:
        raise FabrError(f"The page has made {CALLS_A_MINUTE} calls within a minute", _NOT_SENT)
    if not ledger.claim_call(page.ref, request):
        raise FabrError("That request has been made before", "It was not sent again.")
    if len(json.dumps(invocation)) > INPUT_BYTES:
        raise FabrError(f"The call is over {size(INPUT_BYTES)}", _NOT_SENT)
    if not (approval := next((one for one in approvals.of(page) if one.id == grant and not one.for_refresh), None)):
        raise FabrError("The page has no such approval on this machine", _NOT_SENT)
    terms = await approvals.terms_now(page, approval)
    if not clicked and not (isinstance(terms.action, ApiAction) and terms.action.method == "GET"):
        raise FabrError("An action that may change something needs your click", _NOT_SENT)
    return terms


async def _send(page: Page, terms: Terms, invocation: object, mask: Mask) -> CallResult:
    if terms.script:
        return await _run(page, terms.script, mask)
    assert terms.service
    access = Access(page.workspace.home.credentials, {terms.service.slug: terms.service})
    try:
        if isinstance(terms.action, ApiAction):
            return await _request(terms.action, checked(_ApiCall, invocation, "The call", _NOT_SENT), access, mask)
        assert isinstance(terms.action, McpAction)
        return await _use_tool(terms.action, checked(_ToolCall, invocation, "The call", _NOT_SENT), access, mask)
    except LoggedOut as error:
        return CallResult(False, 401, error=mask(str(error)), logged_out=True)
    except http.Rejected as error:
        return CallResult(False, error.status, _body(mask(error.detail)[:REPLY_BYTES]), mask(str(error)))


async def _request(action: ApiAction, call: _ApiCall, access: Access, mask: Mask) -> CallResult:
    if not action.covers(call.method, call.path):
        raise FabrError(f"The approval is for {action.method} {action.path_pattern}, and not for this", _NOT_SENT)
    given = {"body": call.params} if call.method in ("POST", "PUT", "PATCH") else {"params": call.params or {}}
    fields = {"source": action.source_slug, "method": call.method, "path": call.path} | given
    response, key = await checked(ApiRequest, fields, "The call", _NOT_SENT).exchange(access)
    if len(response.body) > REPLY_BYTES:
        return CallResult(True, response.status, error=f"The reply is over {size(REPLY_BYTES)}, and is left out.")
    return CallResult(True, response.status, _body(mask(http.masked(response.text, key.secrets))))


async def _use_tool(action: McpAction, call: _ToolCall, access: Access, mask: Mask) -> CallResult:
    if call.tool_name != action.tool_name:
        raise FabrError(f"The approval is for the tool {action.tool_name}, and not for this", _NOT_SENT)
    act = McpCall(source=action.source_slug, tool=call.tool_name, arguments=call.args or {})
    reply = await act.send(access, b"", for_page=True)
    if reply.is_error:
        return CallResult(False, error=mask(reply.text), unknown=True)
    return CallResult(True, body=_body(mask(reply.text)))


async def _run(page: Page, script: scripts.Prepared, mask: Mask) -> CallResult:
    try:
        ran = await scripts.run(page, script, SCRIPT_SECONDS)
        if ran.left != ran.given:
            page.workspace.ledger.pages.note(page.ref, has_saves=True)
        await page.change_data(lambda data: data.with_changes(ran.given, ran.left).within_limits())
    except ScriptFailed as failure:
        return _unknown(failure.summary, failure.details)
    except FabrError as error:  # The script had the network, so it may have acted before it failed.
        raise Unknown(str(error)) from None
    return CallResult(True, 0, _body(mask(ran.printed.decode(errors="replace"))))


def _body(text: str) -> object:
    with suppress(ValueError, RecursionError):
        value = json.loads(text)
        json.dumps(value, allow_nan=False)  # Raises on NaN and Infinity, which a browser cannot parse.
        return value
    return text
