"""A page as one file: its password, and what its scripts can reach."""

import asyncio

import pytest
from playwright.async_api import expect

from fabr.client.pages import bridge, page_share
from fabr.pages.page import Page
from tests.support.browser import button, chromium, go, logged_in, serving_app
from tests.support.pages import BRIDGE, make_page, share_server
from tests.support.person import put
from tests.test_page_frames import ROUTES, counting

pytestmark = pytest.mark.slow


async def unlock(guest, password):
    await guest.get_by_label("Password").fill(password)
    await button(guest, "Open").click()


async def test_a_file_that_is_saved_with_a_password_is_encrypted_and_opens_from_disk(workspace, tmp_path, monkeypatch):
    make_page(workspace, BRIDGE + "<p>marker", name="Marker", description="marker")
    await bridge.save(workspace, "board", (await Page.read(workspace, "board")).digest, {"set": {"pay": "marker é"}})
    async with serving_app(workspace) as url, chromium() as context, share_server(tmp_path / "share", monkeypatch):
        page = await logged_in(context, workspace, url)
        await go(page, "pages", "board")
        await button(page, "Share").click()
        await page.get_by_label("Include its data").check()
        await page.get_by_label("Password").fill("öpen sesame")
        async with page.expect_download() as saving:
            await button(page, "Save as one file").click()
        await (await saving.value).save_as(tmp_path / "copy.html")
        assert "marker" not in (tmp_path / "copy.html").read_text().lower()

        guest = await context.new_page()
        await guest.goto((tmp_path / "copy.html").as_uri())
        await unlock(guest, "wrong")
        await expect(guest.get_by_text("That is not its password")).to_be_visible()
        await unlock(guest, "o\N{COMBINING DIAERESIS}pen sesame")
        await expect(guest.frame_locator("iframe").locator("output")).to_have_text('{"pay":"marker é"}')
        await expect(guest).to_have_title("Marker")

        # The link's password cannot be read back, so a file must not seem to have it.
        await button(page, "Publish").click()
        await expect(page.get_by_label("A new password")).to_be_empty()
        await button(page, "Save as one file").click()
        await expect(page.get_by_role("dialog")).to_contain_text("No file was saved")
        await page.get_by_label("A new password").fill("another")
        await page.get_by_label("Take the password off").check()
        await button(page, "Update the copy").click()
        await expect(page.get_by_role("dialog")).to_contain_text("not both")


async def test_an_exported_page_has_no_webrtc_in_itself_or_in_a_frame_that_it_makes(workspace, tmp_path):
    with counting() as (port, count):
        only_webrtc = ROUTES.replace("routes.map(", "[() => rtc(window), leaving[0]].map(")
        make_page(workspace, only_webrtc.replace("PORT", str(port)).replace("leaving[LEAVING]", "null"))
        (tmp_path / "copy.html").write_text(await page_share.export(workspace, "board", False, True))
        async with chromium(hostile=True) as context:
            guest = await context.new_page()
            await guest.goto((tmp_path / "copy.html").as_uri())
            await expect(guest.frame_locator("iframe").locator("output")).to_contain_text("tried")
            await asyncio.sleep(1.5)
        assert count() == 0


def test_the_export_command_takes_a_password(terminal, workspace, tmp_path):
    put(make_page(workspace), {"data/snapshot.json": '{"kv": {"pay": "marker"}}'})
    terminal.run("page", "export", "board", tmp_path / "copy.html", "--with-data", "--password", "sesame")
    assert "marker" not in (tmp_path / "copy.html").read_text()
    assert "password is empty" in terminal.fails("page", "export", "board", tmp_path / "none.html", "--password", "")
    assert not (tmp_path / "none.html").exists()
