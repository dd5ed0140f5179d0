"""Pages written by hand, and a share server on loopback."""

import asyncio
import json
from contextlib import asynccontextmanager

from fabr.client.pages import page_manager
from fabr.pages.page import Page
from fabr.share.server import server
from tests.support.person import put

SHARE_TOKEN = "a-token-for-the-tests"

# It shows its data, keeps all that it hears in `heard`, and lets a test send for it.
BRIDGE = """<!doctype html><html lang="en"><title>Test</title><main><output></output> <button>Go</button></main><script>
var nonce, grants, heard = [];
var send = (type, fields, includeUserActivation = true) => parent.postMessage(
    {protocol: "craft-pages/v1", type, nonce, ...fields}, {targetOrigin: "*", includeUserActivation});
addEventListener("message", ({data: {type, payload}}) => {
    if (!payload) return;
    heard.push({type, ...payload});
    nonce = payload.nonce ?? nonce;
    grants = payload.grants ?? grants;
    if (payload.snapshot) document.querySelector("output").textContent = JSON.stringify(payload.snapshot.kv);
});
send("ready");
</script>"""
# It waits for a word, so that a test can look at it while it runs.
GATED = """import json, os, time
while not os.path.getsize("word.txt"):
    time.sleep(0.05)
print(json.dumps({"set": {"n": int(open("word.txt").read())}}))"""


def make_page(workspace, html=BRIDGE, slug="board", script=None, ending="py", **fields):
    if script is not None:
        put(workspace.root, {f"scripts/refresh.{ending}": script})
        fields["refresh"] = {"cron": "*/15 * * * *", "script": f"scripts/refresh.{ending}"} | fields.get("refresh", {})
    manifest = {"schemaVersion": 1, "name": "Board", "kind": "live"} | fields
    put(workspace.root / "pages" / slug, {"index.html": html, "page.json": json.dumps(manifest)})
    return workspace.root / "pages" / slug


def edit_manifest(folder, change):
    fields = json.loads((folder / "page.json").read_text())
    change(fields)
    (folder / "page.json").write_text(json.dumps(fields))


async def approve(workspace, slug="board"):
    await page_manager.approve_refresh(workspace, slug, (await page_manager.review_refresh(workspace, slug)).pin)


async def snapshot_of(workspace, slug="board"):
    return (await (await Page.read(workspace, slug)).data()).snapshot(0)


@asynccontextmanager
async def share_server(folder, monkeypatch):
    running = server(folder, SHARE_TOKEN, "127.0.0.1", 0)
    serving = asyncio.create_task(running._serve())  # Without its handlers for signals.
    while not running.started:
        await asyncio.wait([serving], timeout=0.01)
    url = f"http://127.0.0.1:{running.servers[0].sockets[0].getsockname()[1]}"
    monkeypatch.setenv("FABRIC_PAGES_SHARE_API_URL", url)
    monkeypatch.setenv("FABR_SHARE_TOKEN", SHARE_TOKEN)
    try:
        yield url
    finally:
        running.should_exit = True
        await serving


async def from_page_menu(page, command):
    await page.get_by_role("button", name="Page menu").click()
    await page.get_by_role("menuitem", name=command).click()
