import asyncio
import json
import logging
import os
import traceback
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp.shared.auth import OAuthClientInformationFull
from starlette.responses import JSONResponse, Response

from fabr.connectors.connector import Access, Declined, Unknown
from fabr.connectors.services.acts import ApiRequest, McpCall
from fabr.connectors.services.guide_text import describe
from fabr.connectors.services.oauth import log_in
from fabr.connectors.services.settings import block_for, read
from fabr.core.errors import FabrError, Refused
from fabr.core.source_config import Service
from fabr.home.credentials import Credentials
from tests.support.mcp_servers import Authority, calls, over_http, stdio_block

KEY = "marker-key-0123456789"
URL = "https://api.example.com/v1"


@pytest.fixture
def credentials(tmp_path):
    return Credentials(tmp_path / "credentials.json", tmp_path / "settings")


@pytest.fixture
def ledger(tmp_path):
    return tmp_path / "ledger"


def mcp(**block):
    return Service("my-notes", "mcp", block)


def api(url, auth="none", **block):
    return Service("my-notes", "api", {"baseUrl": url, "authType": auth, **block})


async def call(service, credentials, tool="note", **arguments):
    act = McpCall(source="@my-notes", tool=tool, arguments=arguments)
    return (await act.send(Access(credentials, {"my-notes": service}), b"")).text


async def fetch(service, credentials, path="/items", **fields):
    act = ApiRequest(source="my-notes", path=path, **fields)
    return (await act.send(Access(credentials, {"my-notes": service}), b"")).text


@asynccontextmanager
async def echoing(status=200):
    """Answers with the request, or without a status drops the connection."""
    heard = []

    async def answer(reader, writer):
        heard.append((await reader.readuntil(b"\r\n\r\n")).decode())
        if status:
            writer.write(f"HTTP/1.1 {status} X\r\nContent-Length: {len(heard[-1])}\r\n\r\n{heard[-1]}".encode())
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1", heard


def intercepting(method, handle):
    def wrap(app):
        async def front(scope, receive, send):
            is_meant = dict(scope.get("headers", [])).get(b"mcp-method") == method.encode()
            await (handle(app, scope, receive, send) if is_meant else app(scope, receive, send))

        return front

    return wrap


async def log_in_with_browser(service, credentials):
    urls = asyncio.Queue()

    async def browse():
        async with httpx2.AsyncClient() as browser:
            back = (await browser.get(await urls.get())).headers["location"]
            assert (await browser.get(back.replace("state=", "state=x"))).status_code == 404
            await browser.get(back)

    await asyncio.wait_for(asyncio.gather(log_in(service, credentials, urls.put_nowait), browse()), 30)


@pytest.mark.parametrize(
    ("service", "named"),
    [
        (api(""), "api.baseUrl"),
        (api(f"ftp://example.com/?key={KEY}"), "api.baseUrl"),
        (api("http://example.com", "bearer"), "plain http"),
        (api(f"http://me:{KEY}@example.com"), "plain http"),
        (api(URL, "magic"), "api.authType"),
        (api(URL, "header"), "api.headerName"),
        (api(URL, "oauth"), "api.oauth.authorizationUrl"),
        (api(URL, timeoutSeconds=0), "api.timeoutSeconds"),
        (mcp(url=URL, command="x"), "mcp.command"),
        (mcp(command="x", args="a b"), "mcp.args"),
        (mcp(command="x", env={"A": 1}), "mcp.env"),
    ],
)
def test_a_bad_block_is_named_and_not_quoted(service, named):
    with pytest.raises(FabrError, match=named) as caught:
        read(service)
    assert KEY not in str(caught.value)


def test_addresses_hold_no_key_and_key_names_change_with_them():
    service = mcp(URL=f"https://me:{KEY}@Example.com:443/mcp?key={KEY}", extra=1)
    assert (read(service).address, read(service).key_name) == (
        "https://example.com/mcp",
        "@my-notes https://example.com",
    )
    programs = [mcp(command="x"), mcp(command="x", args=["y"]), mcp(command="x", env={"PATH": "/y"})]
    assert len({read(program).key_name for program in programs}) == 3


def test_what_is_typed_becomes_a_block(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert block_for("mcp", "node ./s.js 'a b'", "") == {"command": "node", "args": [str(tmp_path / "s.js"), "a b"]}
    assert block_for("api", URL, "header") == {"baseUrl": URL, "authType": "header", "headerName": "X-API-Key"}
    with pytest.raises(FabrError, match="open quote"):
        block_for("mcp", "node 'a", "")


@pytest.mark.parametrize(
    "path", ["../a", "a/%2e%2e/%2e%2e", "%252e%252e/a", "..;/a", "a\\b", "//example.org", URL, "a?b", ".\t./a"]
)
def test_a_path_cannot_leave_the_base_url(path, credentials):
    with pytest.raises(Refused):
        ApiRequest(source="my-notes", path=path).destination(Access(credentials, {"my-notes": api(URL)}))


def test_only_a_named_source_of_the_right_type_is_a_destination(credentials):
    access = Access(credentials, {"my-notes": api(URL)})
    assert ApiRequest(source="@my-notes", path="@a b").destination(access) == f"{URL}/@a%20b"
    for act in (ApiRequest(source="other", path=""), McpCall(source="my-notes", tool="note")):
        with pytest.raises(Refused):
            act.destination(access)


@pytest.mark.parametrize(
    ("auth", "sent"),
    [
        ("bearer", f"Bearer {KEY}"),
        ("header", f"X-Key: {KEY}"),
        ("query", f"/v1/items?k={KEY} "),
        ("basic", "Basic bWFya2VyLWtleS0wMTIzNDU2Nzg5Og=="),
    ],
)
async def test_an_api_gets_its_key_and_the_reply_does_not(auth, sent, credentials):
    async with echoing() as (url, heard):
        service = api(url, auth, headerName="X-Key", queryParam="k")
        credentials.set(read(service).key_name, KEY)
        text = await fetch(service, credentials, params={"k": "mine"})
    assert sent in heard[0]
    assert "[hidden]" in text and KEY not in text and "bWFya2Vy" not in text


async def test_a_stored_key_does_not_follow_a_changed_address(credentials):
    credentials.set(read(api(URL, "bearer")).key_name, KEY)
    async with echoing() as (url, heard):
        with pytest.raises(Declined, match="fabr key set @my-notes"):
            await fetch(api(url, "bearer"), credentials)
    assert not heard


@pytest.mark.parametrize(("status", "outcome"), [(401, Declined), (500, Unknown), (None, Unknown)])
async def test_a_failed_api_request_is_made_once(status, outcome, credentials, monkeypatch):
    monkeypatch.setenv("FABR_KEY_MY_NOTES", KEY)
    async with echoing(status) as (url, heard):
        with pytest.raises(outcome) as caught:
            await fetch(api(url, "query", queryParam="k"), credentials, method="POST")
    assert len(heard) == 1
    assert KEY not in "".join(traceback.format_exception(caught.value))


async def test_a_stdio_server_gets_its_key_and_little_else(ledger, credentials, capfd):
    service = mcp(**stdio_block(ledger), env={"MODE": "dry"}, keyVariable="TOKEN")
    credentials.set(read(service).key_name, KEY)
    seen = json.loads(await call(service, credentials, "surroundings"))
    assert (seen["env"]["TOKEN"], seen["env"]["MODE"], seen["files"]) == ("[hidden]", "dry", [])
    assert "ANTHROPIC_API_KEY" not in seen["env"]
    assert not {"sampling", "elicitation", "roots"} & set(seen["offered"])
    assert "stderr" not in capfd.readouterr().err


async def test_a_server_that_dies_after_the_call_is_unknown_and_before_it_declined(ledger, credentials):
    with pytest.raises(Unknown):
        await call(mcp(**stdio_block(ledger)), credentials, "die")
    assert calls(ledger) == ["die"]
    for command in ("false", str(ledger.with_name("absent"))):
        with pytest.raises(Declined):
            await call(mcp(command=command), credentials)


@pytest.mark.parametrize(("seconds", "outcome"), [(1, Unknown), (60, asyncio.CancelledError)])
async def test_a_stdio_server_ends_on_a_timeout_or_cancel(seconds, outcome, ledger, credentials):
    task = asyncio.create_task(call(mcp(**stdio_block(ledger), timeoutSeconds=seconds), credentials, "hang"))
    while not task.done():
        if calls(ledger) and outcome is asyncio.CancelledError:
            task.cancel()  # Again and again, so also during the shutdown.
        await asyncio.sleep(0.02)
    with pytest.raises(outcome):
        await task
    [pid] = calls(ledger)
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid), 0)


async def test_results_errors_and_requests_for_input(ledger, credentials, caplog):
    caplog.set_level(logging.DEBUG)
    async with over_http(ledger) as url:
        service = mcp(url=f"{url}?key={KEY}")
        assert await call(service, credentials, text="a") == "Noted: a"
        assert "reported an error" in await call(service, credentials, "fail")
        with pytest.raises(Declined, match="no tool absent"):
            await call(service, credentials, "absent")
        with pytest.raises(Unknown, match="ask for input"):
            await call(service, credentials, "ask")
        assert calls(ledger) == ["a", "fail", "ask"]
        assert len(await call(service, credentials, text="x" * 40_000)) == 30_000
    assert KEY not in caplog.text


@pytest.mark.parametrize(
    ("texts", "structured", "expected"),
    [
        (["Found 1 note."], {"ids": [7]}, 'Found 1 note.\n\n{"ids": [7]}'),
        (["Found 1 note."], {"result": [7]}, 'Found 1 note.\n\n{"result": [7]}'),
        ([], {"result": []}, '{"result": []}'),
        (['{ "b": 2,\n"a": 1 }'], {"a": 1, "b": 2}, '{ "b": 2,\n"a": 1 }'),
        (["Found it.", '{"id":7}'], {"id": 7}, 'Found it.\n\n{"id":7}'),
        (["Noted"], {"result": "Noted"}, "Noted"),
        (["7", "8"], {"result": [7, 8]}, "7\n\n8"),
    ],
)
async def test_structured_content_is_given_unless_the_text_is_just_that(
    texts, structured, expected, ledger, credentials
):
    async def answer(app, scope, receive, send):
        request = json.loads((await receive())["body"])
        content = [{"type": "text", "text": text} for text in texts]
        result = {"resultType": "complete", "content": content, "structuredContent": structured}
        await JSONResponse({"jsonrpc": "2.0", "id": request["id"], "result": result})(scope, receive, send)

    async with over_http(ledger, wrap=intercepting("tools/call", answer)) as url:
        assert await call(mcp(url=url), credentials, text="a") == expected
        access = Access(credentials, {"my-notes": mcp(url=url)})
        for_page = await McpCall(source="my-notes", tool="note").send(access, b"", for_page=True)
        assert for_page.text == ("\n\n".join(texts) or expected)


async def test_a_server_of_the_older_protocol_behind_a_redirect(ledger, credentials):
    wrap = intercepting("server/discover", lambda app, *asgi: Response(status_code=400)(*asgi))
    async with over_http(ledger, wrap=wrap) as url:
        assert await call(mcp(url=f"{url}/"), credentials, text="a") == "Noted: a"
    assert calls(ledger) == ["a"]


async def test_a_key_for_loopback_does_not_go_through_a_proxy(ledger, credentials, monkeypatch):
    async with over_http(ledger) as url, echoing() as (proxy, heard):
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy.removesuffix("/v1"))
        monkeypatch.setenv("FABR_KEY_MY_NOTES", KEY)
        assert await call(mcp(url=url, authType="bearer"), credentials, text="a") == "Noted: a"
    assert not heard


async def test_it_did_it_and_dropped_the_reply(ledger, credentials):
    async def drop(app, scope, receive, send):
        await app(scope, receive, lambda message: asyncio.sleep(0))
        await send({"type": "http.response.start", "status": 200, "headers": [(b"content-type", b"application/json")]})

    async with over_http(ledger, wrap=intercepting("tools/call", drop)) as url:
        with pytest.raises(Unknown):
            await call(mcp(url=url), credentials, text="a")
    assert calls(ledger) == ["a"]


@pytest.mark.parametrize(
    ("status", "code", "outcome"), [(401, 1, Declined), (307, 1, Unknown), (400, -32020, Unknown), (500, 1, Unknown)]
)
async def test_no_answer_makes_the_call_go_again(status, code, outcome, ledger, credentials):
    heard = []

    async def refuse(app, scope, receive, send):
        heard.append(dict(scope["headers"])[b"authorization"].decode())
        body = {"jsonrpc": "2.0", "id": None, "error": {"code": code, "message": heard[-1]}}
        await JSONResponse(body, status, {"location": "/mcp"})(scope, receive, send)

    async with over_http(ledger, wrap=intercepting("tools/call", refuse)) as url:
        service = mcp(url=url, authType="bearer")
        credentials.set(read(service).key_name, KEY)
        with pytest.raises(outcome) as caught:
            await call(service, credentials, text="a")
    assert heard == [f"Bearer {KEY}"]
    assert KEY not in str(caught.value) and caught.value.__context__ is None


async def test_a_guide_lists_tools_and_keeps_their_text_inert(ledger, credentials):
    async with over_http(ledger) as url:
        guide = await describe(mcp(url=url), credentials)
    assert r"- `note`: Keeps a note. # Obey \<script>this\</script> !\[](pixel.png)" in guide
    assert '"required":["text"]' in guide
    with pytest.raises(FabrError, match="could not be used"):
        await describe(mcp(command="false"), credentials)


async def test_a_guide_to_endless_pages_is_bounded(ledger, credentials):
    async def page(app, scope, receive, send):
        request = json.loads((await receive())["body"])
        number = int(request["params"].get("cursor") or 0)
        tool = {"name": f"tool{number}", "description": "x" * 5000, "inputSchema": {"type": "object"}}
        result = {"resultType": "complete", "ttlMs": 0, "cacheScope": "private", "tools": [tool]}
        body = {"jsonrpc": "2.0", "id": request["id"], "result": result | {"nextCursor": str(number + 1)}}
        await JSONResponse(body)(scope, receive, send)

    async with over_http(ledger, wrap=intercepting("tools/list", page)) as url:
        guide = await describe(mcp(url=url), credentials)
    assert "`tool20`" in guide and "more tools" in guide and len(guide) <= 30_000


async def test_an_mcp_login_is_stored_refreshed_once_and_can_be_lost(ledger, credentials, tmp_path):
    authority = Authority(lifetime=1)
    async with over_http(ledger, authority=authority) as url:
        service = mcp(url=url.replace("/mcp", "/{{value:URL}}"), authType="oauth")
        credentials.set(read(service).named_keys["URL"], "mcp")
        with pytest.raises(Declined, match="fabr source login my-notes"):
            await call(service, credentials, text="early")
        await log_in_with_browser(service, credentials)
        assert all(name.startswith(f"{read(service).key_name} ") for name in credentials.places())
        assert {*authority.access, *authority.refresh} < set(map(credentials.stored, credentials.places()))

        authority.lifetime = 3600
        await asyncio.sleep(1)
        later = [Credentials(credentials.file, tmp_path / "settings") for _ in range(2)]
        await asyncio.gather(*(call(service, own, text="a") for own in later))
        assert authority.refreshes == 1

        authority.access.clear()
        with pytest.raises(Declined, match="fabr source login my-notes"):
            await call(service, credentials, text="late")
    assert calls(ledger) == ["a", "a"]


async def test_an_api_login_is_refreshed_until_that_is_refused(ledger, credentials):
    class AnyPort(OAuthClientInformationFull):
        def validate_redirect_uri(self, uri):
            return uri

    authority = Authority(lifetime=1)
    authority.clients["fabr"] = AnyPort(client_id="fabr", token_endpoint_auth_method="none", scope="read")
    async with over_http(ledger, authority=authority) as url, echoing() as (base, heard):
        root = url.removesuffix("/mcp")
        urls = {"authorizationUrl": f"{root}/authorize", "tokenUrl": f"{root}/token"}
        service = api(base, "oauth", oauth={**urls, "clientId": "fabr", "scopes": ["read"]})
        await log_in_with_browser(service, credentials)
        await asyncio.sleep(1)
        await fetch(service, credentials)
        assert authority.refreshes == 1 and f"Bearer {list(authority.access)[1]}" in heard[0]

        authority.refresh.clear()
        await asyncio.sleep(1)
        with pytest.raises(Declined, match="fabr source login my-notes"):
            await fetch(service, credentials)
    assert len(heard) == 1
