"""Real Chromium on the real web app. `python -m tests.support.browser` installs it and Firefox, if missing."""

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
_FIREFOX_ON_A_MAC = "/Applications/Firefox.app/Contents/MacOS/firefox"
_FROM_CONDA = Path(sys.prefix, "browsers")
GECKODRIVER = _FROM_CONDA / "geckodriver/bin/geckodriver"

expect.set_options(timeout=30_000)


def installed_chromium():
    """None stands for Playwright's own."""
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def chromium_program():
    ask = "from playwright.sync_api import sync_playwright as s\nwith s() as p: print(p.chromium.executable_path)"
    return installed_chromium() or subprocess.check_output([sys.executable, "-c", ask], text=True).strip()


def firefox_program():
    places = ("firefox-esr", "firefox", _FROM_CONDA / "firefox/bin/FirefoxApp/firefox", _FIREFOX_ON_A_MAC)
    return next(filter(None, map(shutil.which, places)), None)


def install():
    if not installed_chromium() and not _install_from_debian("chromium", _SHELL):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    if not firefox_program() and not _install_from_debian("--no-install-recommends", "firefox-esr"):
        _install_from_conda("firefox")
    if not GECKODRIVER.exists():  # Debian has none.
        _install_from_conda("geckodriver", "0.37.*")


def _install_from_debian(*packages):
    """False if this is not Debian, or we are not root."""
    if not (os.geteuid() == 0 and shutil.which("apt-get") and "ID=debian" in Path("/etc/os-release").read_text()):
        return False
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", "-qq", "-y", *packages], check=True, stdout=subprocess.DEVNULL)
    return True


def _install_from_conda(name, version="*"):
    prefix, cache = _FROM_CONDA / name, _FROM_CONDA / "cache"
    subprocess.run([sys.executable, "-m", "fabr.home.conda", f"{name} {version}", prefix, cache], check=True)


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


async def hold_replies(page, url):
    """The server acts at once, but the page hears of it only when the event that this returns is set."""
    release = asyncio.Event()

    async def reply_late(route):
        response = await route.fetch()
        await release.wait()
        await route.fulfill(response=response)

    await page.route(url, reply_late)
    return release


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
