"""Real Chromium on the real web app. `python -m tests.support.browser` installs a browser if there is none."""

import asyncio
import os
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright, expect

from fabr.client import engine_control
from fabr.engine import webapp
from fabr.web.server import Server

_AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
_SHELL = "chromium-headless-shell"  # The same engine with no browser around it, at half the cost.
_FAKE_MICROPHONE = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]

expect.set_options(timeout=30_000)


def installed_chromium():
    """None stands for Playwright's own."""
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def chromium_program():
    ask = "from playwright.sync_api import sync_playwright as s\nwith s() as p: print(p.chromium.executable_path)"
    return installed_chromium() or subprocess.check_output([sys.executable, "-c", ask], text=True).strip()


def install():
    if installed_chromium():
        return
    if os.geteuid() == 0 and shutil.which("apt-get") and Path("/etc/os-release").read_text().count("ID=debian"):
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-qq", "-y", "chromium", _SHELL], check=True, stdout=subprocess.DEVNULL)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


@asynccontextmanager
async def chromium(hostile=False, **options):
    """A profile of its own. Any error in a script or breach of a content policy fails the test.

    `hostile` pages may make both, and get the whole browser, which has more ways to reach the network.
    """
    program = installed_chromium() if hostile else shutil.which(_SHELL) or installed_chromium()
    faults = []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=_FAKE_MICROPHONE)
        context = await browser.new_context(**{"viewport": {"width": 1360, "height": 860}, "locale": "en-GB"} | options)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", note)
        try:
            yield context
        finally:
            await browser.close()
            assert hostile or not faults, faults


@asynccontextmanager
async def serving_app(workspace):
    """In this process, which saves starting one. Yields its address."""
    port = webapp.choose_port(workspace.home)
    server = Server(workspace.home, "127.0.0.1", port)
    serving = asyncio.create_task(server._serve())  # Without its handlers for signals.
    while not server.started:
        await asyncio.wait([serving], timeout=0.01)
    try:
        yield f"http://127.0.0.1:{port}/"
    finally:
        server.should_exit = True
        server.sites.close()
        await serving


async def logged_in(context, workspace, url):
    page = await context.new_page()
    await page.goto(engine_control.login_link(workspace, url))
    await expect(page.get_by_role("heading", name="Tasks")).to_be_visible()
    return page


async def go(page, *route):
    await page.evaluate("hash => location.hash = hash", "#/" + "/".join(route))


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def sheet(page):
    return page.get_by_role("region", name="Task", exact=True)


async def has_status(page, label):
    await expect(sheet(page).get_by_role("status").first).to_have_text(label)


async def from_menu(page, command):
    await button(page, "Task menu").click()
    await page.get_by_role("menuitem", name=command).click()


async def serious_problems(page):
    """What axe finds."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_AXE.read_text())
    found = await page.evaluate(
        "axe.run({resultTypes: ['violations'], iframes: false}).then(({violations}) => violations)"
    )
    return [
        f"{violation['id']}: {node['html']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


if __name__ == "__main__":
    install()
