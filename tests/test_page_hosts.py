"""Which hosts a page's script can reach."""

import pytest

from fabr.client.pages import page_manager
from fabr.core.errors import FabrError
from fabr.pages import actions, approvals, page_refresh
from fabr.pages.page import Page
from tests.support.indexes import Index
from tests.support.pages import approve, edit_manifest, make_page, snapshot_of

FETCHES = """import json, sys, urllib.request
print(json.dumps({"set": {"rate": urllib.request.urlopen("http" + "://" + sys.argv[1] + "/rate").read().decode()}}))"""
FETCHES_IN_NODE = """
const get = (url) => new Promise((done) => require(url.split(":")[0]).get(url, (reply) => reply.on("data", done)));
(async () => {
  const got = [];
  for (const url of process.argv.slice(2)) got.push(await (await fetch(url)).text(), String(await get(url)));
  console.log(JSON.stringify({set: {got}}));
})();"""


async def test_a_script_reaches_only_the_hosts_of_its_approval(workspace):
    with Index() as rates, Index() as other:
        rates.files["/rate"] = "text/plain", b"1.09"
        folder = make_page(workspace, script=FETCHES)

        async def refresh(**fields):
            edit_manifest(folder, lambda manifest: manifest["refresh"].update(fields))
            await approve(workspace)
            await page_refresh.refresh(workspace, "board")

        with pytest.raises(FabrError, match="its approval names no `hosts`"):
            await refresh(args=[rates.host])
        with pytest.raises(FabrError, match="FABR_PRIVATE_HOSTS does not name it"):
            await refresh(hosts=[rates.host])
        workspace.home.settings_file.write_text('FABR_PRIVATE_HOSTS="pkgs.test, 127.0.0.1"')
        with pytest.raises(FabrError, match=f"{other.host}, because it is not among the allowed hosts"):
            await refresh(args=[other.host])
        await refresh(args=[rates.host])
        assert (await snapshot_of(workspace))["kv"] == {"rate": "1.09"} and len(rates.seen) == 1 and not other.seen
        [approval] = (await page_manager.view(workspace, "board")).approvals
        assert f"can reach only {rates.host}" in approval.reach
        assert f"{rates.host}: 1 connection" in (workspace.home.path / "logs/page-actions.jsonl").read_text()

        edit_manifest(folder, lambda manifest: manifest["refresh"].update(hosts=[rates.host, other.host]))
        with pytest.raises(FabrError, match="has changed since it was approved"):
            await page_refresh.refresh(workspace, "board")


async def test_node_finds_the_proxy_for_the_urls_that_the_script_is_given(workspace, tmp_path):
    workspace.home.settings_file.write_text("FABR_PRIVATE_HOSTS=127.0.0.1")
    with Index() as plain, Index(tmp_path / "index.crt") as secure:
        plain.files["/a"], secure.files["/b"] = ("text/plain", b"a"), ("text/plain", b"b")
        trusts = 'process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";'  # The server's certificate is the test's own.
        folder = make_page(workspace, script=trusts + FETCHES_IN_NODE, ending="js")
        edit_manifest(folder, lambda manifest: manifest["refresh"].update(args=[f"{plain.url}/a", f"{secure.url}/b"]))
        await approve(workspace)
        await page_refresh.refresh(workspace, "board")
    assert (await snapshot_of(workspace))["kv"] == {"got": ["a", "a", "b", "b"]}


async def test_an_approval_from_when_a_script_reached_every_host_is_asked_for_again(workspace):
    make_page(workspace, script="print('{}')")
    page = await Page.read(workspace, "board")
    terms = await actions.refresh_terms(page)
    old_pin = terms.pin.replace(actions.SANDBOXED_PIN, actions.SCRIPT_PIN)
    await approvals.give(page, actions.Terms(terms.action, old_pin, "", ""), for_refresh=True)
    with pytest.raises(FabrError, match=r"names no hosts.*fabr page approve board"):
        await page_refresh.refresh(workspace, "board")
