"""The app as a window of its own, which Chromium installs."""

import asyncio
import os
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.browser import chromium_program
from tests.support.waits import failed_task

pytestmark = pytest.mark.slow


@asynccontextmanager
async def lasting_profile(folder):
    """Only the whole browser installs an app. Its launcher goes into the home folder, so that is a scratch one."""
    folder.mkdir(exist_ok=True)
    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")} | {"HOME": str(folder)}
    async with async_playwright() as playwright:
        context = await playwright.chromium.launch_persistent_context(
            folder / "profile", executable_path=chromium_program(), env=env
        )
        try:
            yield context, await context.new_cdp_session(context.pages[0])
        finally:
            await context.close()


async def has_badge(devtools, app, count):
    async with asyncio.timeout(30):
        while (await devtools.send("PWA.getOsAppState", app))["badgeCount"] != count:
            await asyncio.sleep(0.05)


async def test_an_installed_window_has_the_count_and_outlasts_restarts(terminal, workspace, tmp_path):
    async def fabr(*arguments):
        return await asyncio.to_thread(terminal.json, *arguments)

    opened = await fabr("open")
    app = {"manifestId": opened["web_url"]}
    async with lasting_profile(tmp_path / "browser") as (context, devtools):
        [tab] = context.pages
        await tab.goto(opened["url"])
        await expect(tab).to_have_title("laptop · Fabr")
        assert await devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        await devtools.send("PWA.install", app)
        await devtools.send("PWA.changeAppUserSettings", app | {"displayMode": "standalone"})

    await fabr("down")
    await fabr("up")
    async with lasting_profile(tmp_path / "browser") as (context, devtools):
        async with context.expect_page() as opening:
            await devtools.send("PWA.launch", app)
        window = await opening.value
        await expect(window).to_have_title("laptop · Fabr")
        assert await window.evaluate("matchMedia('(display-mode: standalone)').matches")

        failed = await failed_task(workspace, "Tar the hull")
        await expect(window).to_have_title("(1) laptop · Fabr")
        await has_badge(devtools, app, 1)
        await fabr("dismiss", failed.id)
        await has_badge(devtools, app, 0)
