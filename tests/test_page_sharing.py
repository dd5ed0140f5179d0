"""Publishing pages: the share server and its links, and what may not be published."""

import asyncio
import json
import shutil

import httpx2
import pytest
from playwright.async_api import expect

from fabr.client.pages import bridge, page_manager, page_share
from fabr.core.errors import FabrError
from fabr.pages.page import Page, stamps
from fabr.share import copies
from tests.support import services
from tests.support.browser import button, chromium, go, logged_in, serious_problems, serving_app
from tests.support.pages import BRIDGE, SHARE_TOKEN, approve, make_page, share_server, snapshot_of
from tests.support.person import put

COUNTS = """import json, os
runs = json.load(open(os.environ["FABRIC_PAGE_DATA_DIR"] + "/snapshot.json"))["kv"].get("runs", 0)
print(json.dumps({"set": {"runs": runs + 1}}))"""
LONG = """<!doctype html><html lang="en"><title>Long</title><a href="#end">Down</a> <a href="APP">Out</a>
<p style="height: 5000px"></p><h2 id="end">The end</h2>"""


async def refreshing_page(workspace, html=BRIDGE):
    folder = make_page(workspace, html, script=COUNTS)
    await approve(workspace)
    await page_manager.refresh(workspace, "board")
    return folder


async def publish_stand_in(workspace, with_data=False):
    return (await page_share.publish_stand_in(workspace, "board", None, with_data, False)).url


@pytest.mark.slow
async def test_a_page_that_runs_a_script_says_so_first_and_is_shared_in_one_step(workspace, tmp_path, monkeypatch):
    await refreshing_page(workspace)
    async with serving_app(workspace) as url, chromium() as context, share_server(tmp_path / "share", monkeypatch):
        page, guest = await logged_in(context, workspace, url), await context.new_page()
        await go(page, "pages", "board")
        await button(page, "Share").click()
        await expect(page.get_by_role("dialog")).to_contain_text("so it is never published")
        await page.get_by_label("Include its data").check()
        await button(page, "Publish a view-only page").click()
        await guest.goto(await page.get_by_label("Link").input_value())
        await expect(guest.frame_locator("iframe").locator("output")).to_have_text('{"runs":1}')
        assert not await serious_problems(page)

        await page_manager.refresh(workspace, "board")
        async with page.expect_response("**/share/stand-in"):
            await button(page, "Update the copy").click()
        await guest.reload()
        await expect(guest.frame_locator("iframe").locator("output")).to_have_text('{"runs":2}')
        original, made = await page_manager.everything(workspace)
        assert original.approvals and not original.share and made.share and not (made.approvals or made.refresh)

        await button(page, "Unpublish").click()
        await expect(button(page, "Publish a view-only page")).to_be_visible()
        assert (await guest.reload()).status == 404


@pytest.mark.slow
async def test_a_copy_is_published_with_a_password_and_no_data_and_unpublished_with_sharing_off(
    workspace, tmp_path, monkeypatch
):
    make_page(workspace, name="</title><b>Board")
    await bridge.save(
        workspace, "board", (await Page.read(workspace, "board")).digest, {"set": {"salary": "</script>marker"}}
    )
    async with serving_app(workspace) as url, chromium() as context, share_server(tmp_path / "share", monkeypatch):
        page = await logged_in(context, workspace, url)
        await go(page, "pages", "board")
        await expect(page.frame_locator("iframe").locator("output")).not_to_be_empty()
        await button(page, "Share").click()
        await page.get_by_label("Password").fill("öpen sesame")
        await button(page, "Publish").click()
        link = await page.get_by_label("Link").input_value()
        stored = (tmp_path / "share/copies.sqlite").read_bytes()
        assert b"marker" not in stored and b"sesame" not in stored
        assert link.rpartition("/")[2] not in (workspace.root / "pages/board/page.json").read_text()

        guest = await (await page.context.browser.new_context()).new_page()
        await guest.goto(link)
        assert "Board" not in await guest.content()
        for typed in ("wrong", "öpen sesame"):
            await guest.get_by_label("Password").fill(typed)
            await button(guest, "Open").click()
        await expect(guest.frame_locator("iframe").locator("output")).to_have_text("{}")
        await expect(guest).to_have_title("</title><b>Board")

        await page.get_by_label("Include its data").check()
        await page.get_by_label("Take the password off").check()
        async with page.expect_download() as saving:
            await button(page, "Save as one file").click()
        await (await saving.value).save_as(tmp_path / "copy.html")
        await guest.goto((tmp_path / "copy.html").as_uri())
        await expect(guest.frame_locator("iframe").locator("output")).to_have_text('{"salary":"</script>marker"}')
        await expect(guest.get_by_text("view-only copy")).to_be_hidden()
        await guest.main_frame.child_frames[0].evaluate("send('save', {patch: {set: {tick: 1}}})")
        await expect(guest.get_by_text("view-only copy")).to_be_visible()

        monkeypatch.setenv("FABRIC_FEATURE_PAGES_SHARING", "0")
        with pytest.raises(FabrError, match="switches sharing off"):
            await page_share.publish(workspace, "board", None, False, False)
        await button(page, "Unpublish").click()
        await expect(button(page, "Publish")).to_be_hidden()
        await expect(page.get_by_label("Link")).to_be_hidden()
        assert (await guest.goto(link)).status == 404


async def test_a_stand_in_holds_no_more_than_is_shared_and_never_replaces_a_persons_work(
    workspace, home, tmp_path, monkeypatch
):
    home.bank.put("passport", "X9988776655")
    folder = await refreshing_page(workspace, BRIDGE + "X9988776655")
    with pytest.raises(FabrError, match="No share server"):
        await publish_stand_in(workspace)
    async with share_server(tmp_path / "share", monkeypatch):
        with pytest.raises(page_share.LooksSecret):
            await publish_stand_in(workspace)
        put(folder, {"index.html": BRIDGE})
        put(workspace.root, {".fabrignore": "pages/board/data/"})
        with pytest.raises(FabrError, match="hidden from the agent"):
            await publish_stand_in(workspace)
        assert list(stamps(workspace)) == ["board"]
        put(workspace.root, {".fabrignore": ""})

        links = [await publish_stand_in(workspace, with_data=True)]
        put(folder, {"index.html": BRIDGE + "<p>New"})
        assert await publish_stand_in(workspace) == links[0]
        made = await Page.read(workspace, "board-shared")
        assert made.text.endswith("New") and not (await snapshot_of(workspace, made.slug))["kv"]

        await bridge.save(workspace, made.slug, made.digest, {"set": {"mine": 1}})
        links.append(await publish_stand_in(workspace))
        put(workspace.root, {"pages/board-shared-2/index.html": "<p>Mine"})
        links.append(await publish_stand_in(workspace))
        action = {"kind": "script", "script": "scripts/refresh.py"}
        review = await bridge.review(workspace, "board-shared-3", made.digest, action)
        await bridge.approve(workspace, "board-shared-3", made.digest, action, review.pin)
        links.append(await publish_stand_in(workspace))
        assert len(set(links)) == 4 and (await snapshot_of(workspace, made.slug))["kv"] == {"mine": 1}
        assert (await Page.read(workspace, "board-shared-2")).text == "<p>Mine"
        with pytest.raises(FabrError, match="approval to run a script"):
            await page_share.publish(workspace, "board-shared-3", None, False, True)


@pytest.mark.slow
async def test_a_share_server_that_fails_leaves_no_page_that_seems_shared(workspace, monkeypatch):
    make_page(workspace)
    with services.Nessie() as server:
        monkeypatch.setenv("FABRIC_PAGES_SHARE_API_URL", server.url)
        monkeypatch.setenv("FABR_SHARE_TOKEN", SHARE_TOKEN)
        async with serving_app(workspace) as url, chromium() as context:
            page = await logged_in(context, workspace, url)
            await go(page, "pages", "board")
            await button(page, "Share").click()
            for status, words in ((401, "refused its token"), (502, "unknown whether the page was published")):
                server.answer_with(services.Answer({"detail": "marker"}, status))
                await button(page, "Publish").click()
                await expect(page.get_by_role("alert")).to_contain_text(words)
                assert "marker" not in await page.get_by_role("dialog").inner_text()
            await expect(page.get_by_text("There is no link yet")).to_be_visible()
            await expect(page.get_by_label("Link").or_(button(page, "Shared"))).to_have_count(0)
            await go(page, "pages")
            await expect(page.get_by_role("link", name="Board")).to_contain_text("Not confirmed")

            await go(page, "pages", "board")
            await button(page, "Share").click()
            for name in ("Unpublish", "Forget the copy"):
                server.answer_with(services.Answer({}, 502))
                await button(page, name).click()
            await expect(button(page, "Unpublish")).to_be_hidden()
    assert not (await page_manager.view(workspace, "board")).share
    assert "share" not in json.loads((workspace.root / "pages/board/page.json").read_text())


@pytest.mark.slow
async def test_a_link_to_a_section_goes_there_in_the_app_and_in_every_copy(workspace, tmp_path, monkeypatch):
    async def follow(tab):
        frame = tab.frame_locator("iframe")
        await frame.get_by_text("Down").click()
        await expect(frame.get_by_text("The end")).to_be_in_viewport()

    async with serving_app(workspace) as url, chromium() as context, share_server(tmp_path / "share", monkeypatch):
        page, guest = await logged_in(context, workspace, url), await context.new_page()
        for kind in ("static", "live"):
            make_page(workspace, LONG.replace("APP", url), slug=kind, kind=kind)
            await go(page, "pages", kind)
            await expect(page.locator("iframe[sandbox='']")).to_have_count(int(kind == "static"))
            await follow(page)

            await guest.goto((await page_share.publish(workspace, kind, None, False, True)).url)
            await guest.frame_locator("iframe").get_by_text("Out").click(force=True)
            await follow(guest)

            file = tmp_path / f"{kind}.html"
            file.write_text(await page_share.export(workspace, kind, False, True, "sesame" if kind == "live" else None))
            await guest.goto(file.as_uri())
            if kind == "live":
                await guest.get_by_label("Password").fill("sesame")
                await button(guest, "Open").click()
            await follow(guest)


async def test_the_share_server_wants_its_token_and_limits_guesses(workspace, tmp_path, monkeypatch):
    monkeypatch.setattr(copies, "GUESSES", 3)
    make_page(workspace)
    async with (
        share_server(tmp_path / "share", monkeypatch) as url,
        httpx2.AsyncClient(trust_env=False, timeout=60) as http,
    ):
        monkeypatch.setenv("FABR_SHARE_TOKEN", "another-token-altogether")
        with pytest.raises(FabrError, match="401"):
            await page_share.publish(workspace, "board", "right", False, False)
        monkeypatch.setenv("FABR_SHARE_TOKEN", SHARE_TOKEN)
        link = (await page_share.publish(workspace, "board", "right", False, False)).url
        again = await page_share.publish(workspace, "board", None, False, False)
        assert (again.url, again.has_password) == (link, True)
        await http.delete(f"{url}/api/copy", headers={"X-Share-Key": "0" * 48})
        guesses = await asyncio.gather(*(http.post(link, data={"password": str(n)}) for n in range(6)))
        assert sorted(guess.status_code for guess in guesses) == [403] * 3 + [429] * 3
        assert (await http.post(link, data={"password": "right"})).status_code == 429
        await page_manager.remove(workspace, "board")
        assert (await http.get(link)).status_code == 404


async def test_a_link_follows_its_page_and_is_not_handed_to_another(workspace, tmp_path, monkeypatch):
    folder = make_page(workspace, id="first")
    async with share_server(tmp_path / "share", monkeypatch), httpx2.AsyncClient() as guest:
        link = (await page_share.publish(workspace, "board", None, False, False)).url
        shutil.copytree(folder, folder.with_name("twin"))
        assert not (await page_manager.view(workspace, "twin")).share
        shutil.rmtree(folder)
        await page_manager.remove(workspace, "twin")
        assert (await guest.get(link)).status_code == 404

        make_page(workspace, id="first")
        await page_share.publish(workspace, "board", None, False, False)
        folder.rename(folder.with_name("Old board"))
        gone, odd = page_manager.oddities(workspace)
        assert "still published" in gone and "Old board is no page" in odd
        make_page(workspace, id="second")
        with pytest.raises(FabrError, match="earlier page named board"):
            await page_share.publish(workspace, "board", None, False, False)


async def test_secrets_and_script_approvals_stand_in_the_way_of_publishing(workspace, home, tmp_path, monkeypatch):
    home.bank.put("passport", "X9988776655")
    made_up = "AKIA" + "Q7" * 8
    make_page(workspace, f"<p>X9988776655\n{' ' * 100_000}\n<script>const id = '{made_up}'</script>", script="")
    async with share_server(tmp_path / "share", monkeypatch):
        with pytest.raises(page_share.LooksSecret, match=r"bank value: passport.*line 3: AWS") as warning:
            await page_share.publish(workspace, "board", None, False, False)
        assert made_up not in str(warning.value)
        await approve(workspace)
        with pytest.raises(FabrError, match="approval to run a script"):
            await page_share.publish(workspace, "board", None, False, True)
        await page_manager.revoke(workspace, "board")
        assert (await page_share.publish(workspace, "board", None, False, True)).url
