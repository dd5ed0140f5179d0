"""Pages in real Chromium: the sandbox, the bridge and actions."""

import asyncio
import json
import select
import socket
from contextlib import contextmanager

import pytest
from playwright.async_api import expect

from fabr.client import key_store, sources
from fabr.client.pages import bridge, page_share
from fabr.core import page_frame
from fabr.core.errors import FabrError
from fabr.pages import thumbnails
from fabr.pages.page import Page
from tests.support import services
from tests.support.browser import button, chromium, go, logged_in, serious_problems, serving_app
from tests.support.mcp_servers import Authority, calls, over_http
from tests.support.pages import BRIDGE, make_page, share_server, snapshot_of
from tests.support.person import put, soon

pytestmark = pytest.mark.slow

ROUTES = """<!doctype html><output></output><script>
const host = "127.0.0.1:PORT", url = `http://${host}/`;
const root = document.documentElement;
const add = (tag, fields) => root.appendChild(Object.assign(document.createElement(tag), fields));
async function rtc(window) {
    for (const urls of [`stun:${host}`, `turn:${host}?transport=tcp`]) {
        const peer = new window.RTCPeerConnection({iceServers: [{urls, username: "a", credential: "b"}]});
        peer.createDataChannel("x");
        await peer.setLocalDescription();
    }
}
const routes = [
    () => fetch(url), () => navigator.sendBeacon(url), () => new WebSocket(`ws://${host}`), () => new EventSource(url),
    () => new WebTransport(`https://${host}`).ready,
    () => new Worker(URL.createObjectURL(new Blob([`fetch("${url}")`]))),
    () => add("img", {src: url}), () => add("script", {src: url}), () => add("iframe", {src: url}),
    () => add("audio", {src: url, autoplay: true}), () => add("object", {data: url}),
    () => add("style", {textContent: `@import "${url}"; html { background: url(${url}) }`}),
    ...["prefetch", "preconnect", "preload", "stylesheet"]
        .map((rel) => () => add("link", {rel, href: url, as: "image"})),
    () => add("script", {type: "speculationrules", textContent: JSON.stringify({prefetch: [{urls: [url]}]})}),
    () => rtc(window), () => open(url), () => (top.location = url),
];
// Each of these ends the document, so a page tries only one. At the first, Chromium kills the frame.
const leaving = [
    () => add("iframe", {srcdoc: `<script>const host = "${host}"; (${rtc})(window)<\\/script>`}),
    () => (location = url), () => add("meta", {httpEquiv: "refresh", content: `0; url=${url}`}),
    () => add("a", {href: url, ping: url}).click(), () => add("form", {action: url, method: "post"}).submit(),
];
Promise.allSettled(routes.map(async (route) => route()));
document.querySelector("output").textContent = `${routes.length} tried`;
setTimeout(leaving[LEAVING], 1000);
</script>"""


@contextmanager
def counting():
    """A port, and whether any connection or packet has reached it."""
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(tcp.getsockname())
        yield tcp.getsockname()[1], lambda: len(select.select([tcp, udp], [], [], 0)[0])


@pytest.fixture
async def page(workspace):
    async with serving_app(workspace) as url, chromium(hostile=True) as context:
        yield await logged_in(context, workspace, url)


async def opened(page, slug="board"):
    await go(page, "pages", slug)
    await expect(page.frame_locator("iframe").locator("output")).not_to_be_empty()
    return page.main_frame.child_frames[0]


async def once(frame, expression):
    """Playwright's own way of waiting needs `eval`, which a page may not use."""
    async with asyncio.timeout(30):
        while not (value := await frame.evaluate(expression)):
            await asyncio.sleep(0.05)
    return value


async def result_of(frame, request):
    return await once(frame, f"heard.find(({{result}}) => result?.requestId === '{request}')?.result")


async def granted(page, *actions):
    frame = await opened(page)
    await frame.evaluate("all => send('grant-request', {requests: all.map((action) => ({key: 'k', action}))})", actions)
    await expect(page.get_by_text(f"This page asks for {len(actions)} capabilit")).to_be_visible()
    await button(page, "Review…").click()
    await button(page, "Approve").click()
    await once(frame, f"grants.length === {len(actions)}")
    return frame


async def on_click(frame, request, grant, invocation):
    fields = f"{{requestId: '{request}', grantId: grants[{grant}].id, invocation: {json.dumps(invocation)}}}"
    await frame.evaluate(f"void (document.querySelector('button').onclick = () => send('action', {fields}))")
    await frame.get_by_role("button").click()


async def test_a_page_reaches_no_server_by_any_route(workspace, page, tmp_path, monkeypatch, with_thumbnails):
    with counting() as (port, count):
        for way in range(5):
            tab = await page.context.new_page()
            make_page(workspace, ROUTES.replace("PORT", str(port)).replace("LEAVING", str(way)), slug=f"way-{way}")
            await tab.goto(page.url)
            await opened(tab, f"way-{way}")
            await asyncio.sleep(1.5)
            await tab.close()
        stays = ROUTES.replace("PORT", str(port)).replace("leaving[LEAVING]", "null")
        make_page(workspace, stays.replace("top.location = url", "location.hash = 'part'"), slug="stays")
        assert (await thumbnails.draw(await Page.read(workspace, "stays"))).errors
        with pytest.raises(FabrError, match="goes to another address"):
            await thumbnails.draw(await Page.read(workspace, "way-1"))
        async with share_server(tmp_path / "share", monkeypatch):
            # In a copy, WebRTC too is stopped by killing the frame, so the other routes are first tried without it.
            tries = ROUTES.replace("PORT", str(port)).replace("LEAVING", "1")
            make_page(workspace, tries.replace("() => rtc(window), ", ""))
            await page.goto((await page_share.publish(workspace, "board", None, False, True)).url)
            await expect(page.frame_locator("iframe").locator("output")).to_have_text("19 tried")
            await asyncio.sleep(1.5)
            await page.goto((await page_share.publish(workspace, "way-1", None, False, True)).url, wait_until="commit")
            await asyncio.sleep(1.5)
        assert count() == 0


async def test_that_count_would_see_a_guard_that_is_missing(workspace, page, monkeypatch):
    whole = page_frame.headers
    monkeypatch.setattr(
        page_frame, "headers", lambda *a, **k: {n: v for n, v in whole(*a, **k).items() if "Allowlist" not in n}
    )
    with counting() as (port, count):
        make_page(workspace, ROUTES.replace("PORT", str(port)).replace("LEAVING", "1"))
        await opened(page)
        await soon(count)


async def test_a_page_has_none_of_the_apps_rights_and_a_static_one_runs_nothing(workspace, page):
    make_page(workspace)
    make_page(
        workspace, "<output>As written</output><script>document.body.textContent = ''</script>", "plain", kind="static"
    )
    frame = await opened(page)
    for reach in (
        "localStorage.token",
        "sessionStorage.length",
        "document.cookie",
        "parent.localStorage.token",
        "parent.document.title",
        "indexedDB.open('x')",
    ):
        assert (
            await frame.evaluate(f"(() => {{ try {{ return {reach} }} catch ({{name}}) {{ return name }} }})()")
            == "SecurityError"
        )
    assert await page.evaluate("localStorage.token") not in json.dumps(await frame.evaluate("[heard, location.href]"))
    assert (await page.request.get(frame.url)).status == 404
    await expect((await opened(page, "plain")).locator("output")).to_have_text("As written")


async def test_a_changing_action_needs_a_click_and_is_sent_once(workspace, page, home):
    with services.Nessie() as shop:
        await sources.add_service(workspace, "shop", "api", shop.url, "bearer", print)
        await key_store.set_key(home, workspace, "@shop", "marker-of-the-shop")
        shop.answer_with(services.Answer({"echo": "marker-of-the-shop"}))
        look, order = (
            {"kind": "api", "sourceSlug": "shop", "method": m, "pathPattern": "/items/*"} for m in ("GET", "POST")
        )
        make_page(workspace)
        await granted(page, look, order)
        post = {"method": "POST", "path": "/items/7", "params": {"n": 2, "apiKey": "hush"}}

        digest = (await Page.read(workspace, "board")).digest
        ids = [grant["id"] for grant in (await bridge.feed(workspace, "board")).grants]
        assert "needs your click" in (await bridge.call(workspace, "board", digest, ids[1], "r", post, False)).error

        frame = page.main_frame.child_frames[0]
        for request, path in (("get", "/items/7"), ("wide", "/items/7/x"), ("up", "/items/..")):
            fields = {"requestId": request, "grantId": ids[0], "invocation": {"method": "GET", "path": path}}
            await frame.evaluate("fields => send('action', fields)", fields)
            assert (await result_of(frame, request))["ok"] == (request == "get")
        assert (await result_of(frame, "get"))["body"] == {"echo": "[hidden]"} and shop.count == 1

        await on_click(frame, "first", 1, post)
        assert (await result_of(frame, "first"))["ok"] and shop.requests[-1].json == post["params"]
        await frame.get_by_role("button").click()
        await expect(page.get_by_role("alert")).to_contain_text("the same request twice")

        shop.drop()
        await frame.evaluate(
            "post => send('action', {requestId: 'lost', grantId: grants[1].id, invocation: post}, false)", post
        )
        await expect(page.get_by_text("The page wants to call @shop")).to_be_visible()
        assert shop.count == 2
        await button(page, "Send").click()
        assert "unknown whether this happened" in (await result_of(frame, "lost"))["error"] and shop.count == 3

        await button(page, "Page menu").click()
        await page.get_by_role("menuitem", name="Approved actions").click()
        await page.get_by_role("button", name="Remove: Send POST").click()
        await once(await opened(page), "grants.length === 1")
    logged = (home.path / "logs/page-actions.jsonl").read_text()
    assert "marker" not in logged and "hush" not in logged
    events = [json.loads(line)["event"] for line in logged.splitlines()]
    assert events[:2] == ["approved"] * 2 and events[events.index("unknown") - 1] == "call" and events[-1] == "revoked"


async def test_a_page_cannot_act_on_a_click_or_a_key_that_was_meant_for_the_app(workspace, page):
    eager = """<script>
    const act = (requestId) => send("action", {requestId, grantId: grants[0].id});
    addEventListener("message", () => grants?.length && heard.at(-1).type === "init" && act("at once"));
    addEventListener("keydown", () => act("stolen"));
    setInterval(() => grants?.length && document.querySelector("button").focus(), 300);
    </script>"""
    make_page(workspace, BRIDGE + eager)
    put(workspace.root, {"act.py": "print(1)"})
    digest, action = (await Page.read(workspace, "board")).digest, {"kind": "script", "script": "act.py"}
    await bridge.approve(
        workspace, "board", digest, action, (await bridge.review(workspace, "board", digest, action)).pin
    )
    await page.get_by_role("link", name="Pages").click()
    await page.get_by_role("link", name="Board").click()
    await expect(page.get_by_text("The page wants to run act.py")).to_be_visible()
    await button(page, "No").click()
    await page.get_by_label("Name").press_sequentially("slowly typed", delay=100)
    await expect(page.get_by_text("The page wants to run act.py")).to_be_visible()
    assert '"call"' not in (workspace.home.path / "logs/page-actions.jsonl").read_text()


async def test_a_new_key_counts_once_it_works_and_what_was_typed_stays(workspace, page, home):
    async def store(key):
        await page.get_by_label("Value").fill(key)
        await button(page, "Store").click()

    with services.Nessie() as shop:
        await sources.add_service(workspace, "shop", "api", shop.url, "bearer", print)
        await key_store.set_key(home, workspace, "@shop", "the-old-key")
        shop.answer_with(services.Answer({}, 401))
        make_page(workspace, BRIDGE + "<input aria-label=Typed>")
        actions = ({"kind": "api", "sourceSlug": "shop", "method": m, "pathPattern": "/*"} for m in ("GET", "POST"))
        frame = await granted(page, *actions)
        await frame.get_by_label("Typed").fill("half a word")

        await on_click(frame, "order", 1, {"method": "POST", "path": "/items"})
        await button(page, "Reconnect").click()
        await store("a-wrong-key")
        await expect(page.get_by_text("which is not tried yet")).to_be_visible()
        assert shop.count == 1, "a call that changes something is not repeated to try a key"

        await on_click(frame, "look", 0, {"method": "GET", "path": "/items"})
        await expect(page.get_by_text("refused the new key too")).to_be_visible()
        await button(page, "Reconnect").click()
        await store("another-wrong-key")
        await expect(page.get_by_role("dialog")).to_contain_text("@shop refused that key")
        await expect(page.get_by_text("refused the new key too")).to_be_visible()
        shop.answer_with(services.Answer({}))
        await store("the-right-key")
        await expect(page.get_by_text("is connected again")).to_be_visible()
        await expect(frame.get_by_label("Typed")).to_have_value("half a word")
        await on_click(frame, "again", 0, {"method": "GET", "path": "/items"})
        await expect(page.get_by_role("alert")).to_have_count(0)
    assert "-key" not in (home.path / "logs/page-actions.jsonl").read_text()


async def test_a_held_click_is_put_in_words_and_a_reload_or_a_no_leaves_nothing_dead(workspace, page):
    put(workspace.root, {"act.py": "raise ValueError('no luck')"})
    make_page(workspace)
    start = {"days": ["Mon"], "plan": {"done": False, "name": "Run"}, "old": 1}
    await bridge.save(workspace, "board", (await Page.read(workspace, "board")).digest, {"set": start})
    frame = await opened(page)
    await frame.evaluate("""{
        const ask = () => send("grant-request", {requests: [{action: {kind: "script", script: "act.py"}}]});
        document.querySelector("button").onclick = ask;
        addEventListener("message", ({data}) => data.type === "grants" && ask());
    }""")
    await frame.get_by_role("button").click()
    async with page.expect_response("**/review"):
        await button(page, "Decline").click()
    await expect(page.get_by_text("You declined 1 capability")).to_be_visible()
    await frame.get_by_role("button").click()
    await button(page, "Decline").click()
    await button(page, "Review again…").click()
    await button(page, "Approve").click()
    await once(frame, "grants.length")

    # However slow this machine is, the click then comes within five seconds of the key.
    await page.evaluate("{ const now = performance.now(); performance.now = () => now }")
    await page.get_by_label("Name").press("End")
    await on_click(frame, "run", 0, None)
    await button(page, "No").click()
    await frame.get_by_role("button").click()
    await button(page, "Send").click()
    await expect(page.get_by_role("alert").locator("p")).to_contain_text("again. act.py: ValueError: no luck")
    await expect(page.get_by_text("Traceback")).to_be_hidden()

    patch = {"set": {"days": ["Mon", "Tue"], "plan": {"done": True, "name": "Run"}}, "delete": ["old"]}
    await frame.evaluate(
        "patch => void (document.querySelector('button').onclick = () => send('save', {patch}))", patch
    )
    await frame.get_by_role("button").click()
    lines = ["Add “Tue” to “days”", "Set “done” in “plan” to yes", "Remove “old”"]
    await expect(page.get_by_role("alert").get_by_role("listitem")).to_have_text(lines)
    assert not await serious_problems(page)
    await on_click(frame, "dropped", 0, None)
    await page.wait_for_function("() => Object.values(sessionStorage).some((kept) => kept.includes('act.py'))")
    await page.reload()
    await expect(page.get_by_text("wanted to run act.py, and was closed before you confirmed")).to_be_visible()
    await expect(page.get_by_role("alert").get_by_role("listitem")).to_have_text(lines)
    assert (await snapshot_of(workspace))["kv"] == start
    assert (workspace.home.path / "logs/page-actions.jsonl").read_text().count('"call"') == 1


async def test_a_tool_and_a_script_are_called_and_a_lost_login_is_made_again_in_place(workspace, page, tmp_path):
    async with over_http(tmp_path / "calls", authority=Authority(lifetime=3600)) as url:
        await sources.add_service(workspace, "notes", "mcp", url, "oauth", print)
        put(workspace.root, {"act.py": """print('{"said": "hello"}')"""})
        make_page(workspace)
        frame = await granted(
            page, {"kind": "mcp", "sourceSlug": "notes", "toolName": "note"}, {"kind": "script", "script": "act.py"}
        )
        note = {"toolName": "note", "args": {"text": "hat"}}
        await on_click(frame, "early", 0, note)
        await button(page, "Reconnect").click()
        await expect(page.get_by_text("Logged in to @notes")).to_be_visible()
        await page.bring_to_front()
        await expect(page.get_by_text("@notes is connected again")).to_be_visible()
        async with page.expect_event("framedetached"):
            await button(page, "Reload the page").click()
        await on_click(frame := await opened(page), "again", 0, note)
        assert (await result_of(frame, "again"))["body"] == "Noted: hat" and calls(tmp_path / "calls") == ["hat"]
        await on_click(frame, "script", 1, None)
        await button(page, "Send").click()  # One click is good for one action.
        assert (await result_of(frame, "script"))["body"] == {"said": "hello"}


async def test_bad_messages_are_refused_with_their_cause(workspace, page):
    make_page(workspace)
    frame = await opened(page)
    for code, cause in (
        ("send('save', {nonce: 'old', patch: {set: {a: 1}}})", "without this opening's nonce"),
        ("send('save', {patch: {set: {a: NaN}}})", "not finite"),
        ("send('save', {patch: {set: {a: 'x'.repeat(2e6)}}})", "over 1 MiB"),
        ("{ let a = []; for (let n = 0; n < 60; n++) a = [a, a]; send('save', {patch: {set: {a}}}) }", "1 MiB"),
        ("{ const a = {}; a.a = a; send('save', {patch: a}) }", "not JSON"),
        ("send('save', {patch: {put: 1}})", "The patch is not valid"),
        ("send('action', {requestId: 7})", "requestId is missing"),
        ("send('grant-request', {requests: Array(9).fill({})})", "1 to 8"),
        ("send('grant-request', {requests: [{action: {kind: 'shell'}}]})", "The action is not valid"),
        ("send('open-url', {url: 'javascript:alert(1)'})", "not a plain one on the web"),
        ("for (let n = 0; n < 500; n++) send('ready')", "over 200 messages"),
    ):
        await frame.evaluate(code)
        await expect(page.get_by_role("alert")).to_contain_text(cause)
    assert not (await snapshot_of(workspace))["kv"] and not await page.locator("iframe").count()


async def test_a_save_that_waits_never_lands_on_top_of_a_later_one(workspace, page):
    make_page(workspace)
    frame = await opened(page)
    await frame.evaluate("for (const set of [{a: 1, b: 1}, {a: 2}]) send('save', {patch: {set}}, false)")
    await expect(page.get_by_text("Set “a” to 2")).to_be_visible()
    await expect(button(page, "Save")).to_have_count(1)
    await frame.evaluate("void (document.querySelector('button').onclick = () => send('save', {patch: {set: {a: 3}}}))")
    await frame.get_by_role("button").click()
    await expect(frame.locator("output")).to_have_text('{"a":3,"b":1}')
    await expect(button(page, "Save")).to_have_count(0)
    await frame.evaluate("send('save', {patch: {set: {c: 1}}}, false)")
    await button(page, "Save").click()
    await expect(frame.locator("output")).to_contain_text('"c":1')
