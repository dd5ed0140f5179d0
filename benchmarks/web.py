"""The web app on a large workspace, in Chromium: `python -m benchmarks.web`."""

import asyncio
import gzip
import shutil
import statistics
import sys
import time
from pathlib import Path

from playwright.async_api import Page, async_playwright

from benchmarks.rig import plant, rig
from fabr.client import engine_control
from fabr.engine import processes, webapp
from fabr.workspace.workspace import Workspace

RUNS = 9

# Times are taken in the page, at the frame after the one that shows it.
_WHEN_SHOWN = """
window.whenShown = (text) => new Promise((resolve) => {
    const look = () => [...document.querySelectorAll("[data-line]")].some((line) => line.textContent.includes(text))
        ? requestAnimationFrame(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    look();
});
window.treeShown = whenShown("Area 0");
addEventListener("keydown", () => (window.pressedAt = performance.now()), true);
"""
# Playwright's own clock would also replace the one that times are taken by.
_ON_THE_DUE_DAY = """
window.Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : ["2027-03-01T12:00"])); }
};
"""


async def typed_todo(page: Page, title: str) -> float:
    await page.keyboard.type(title)
    await page.evaluate("title => { window.shown = whenShown(title) }", title)
    await page.keyboard.press("Enter")
    return float(await page.evaluate("shown.then((at) => at - pressedAt)"))


async def todo_from_disk(page: Page, root: Path, title: str) -> float:
    started = time.monotonic()
    (root / f"{title}.todo.md").touch()
    await page.evaluate("title => whenShown(title)", title)
    return (time.monotonic() - started) * 1000


def report(name: str, times: list[float], target: int) -> bool:
    print(f"{name:44} median {statistics.median(times):4.0f} ms, worst {max(times):4.0f} ms (target {target})")
    return statistics.median(times) <= target


async def from_fresh_servers(workspace: Workspace, page: Page, route: str = "") -> list[float]:
    times = []
    for _ in range(3):
        await page.goto("about:blank")
        await asyncio.gather(*(process.stop() for process in webapp.living(workspace.home)))
        # A stopped server first finishes reading the notes, and would take a core from the new one.
        await processes.comes_true(lambda: not processes.draining(workspace.home))
        url = await webapp.ensure(workspace.home)
        await page.goto(route or engine_control.login_link(workspace, url))
        times.append(await page.evaluate("treeShown"))
    return times


async def on_reload(page: Page) -> list[float]:
    times = []
    for _ in range(RUNS):
        await page.reload()
        times.append(await page.evaluate("treeShown"))
    return times


async def today(workspace: Workspace, page: Page) -> list[bool]:
    """All of the todos are due. A fresh server is also reading every note for its checkboxes."""
    await page.add_init_script(_ON_THE_DUE_DAY)
    cold = await from_fresh_servers(workspace, page, page.url.partition("#")[0] + "#/today")
    while not await page.evaluate("performance.getEntries().some(({name}) => name.endsWith('checkboxes'))"):
        await asyncio.sleep(0.2)
    return [
        report("Today, from a server that has just started", cold, 1000),
        report("Today, on a reload", await on_reload(page), 1000),
    ]


async def measure(workspace: Workspace, page: Page) -> bool:
    cold, warm = await from_fresh_servers(workspace, page), await on_reload(page)
    typed, from_disk = [], []
    await page.get_by_label("New todo in workspace").focus()
    for run in range(RUNS):
        await asyncio.sleep(0.4 + run / 23)
        typed.append(await typed_todo(page, f"Typed {run}"))
        await asyncio.sleep(0.4 + run / 23)
        from_disk.append(await todo_from_disk(page, workspace.root, f"Saved {run}"))
    met = [
        report("The tree, from a server that has just started", cold, 1000),
        report("The tree, on a reload", warm, 1000),
        report("A typed todo, from Enter", typed, 100),
        report("A todo saved by another program", from_disk, 1000),
    ]
    names = await page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    scripts = [await (await page.request.get(name)).body() for name in names if name.endswith(".js")]
    kilobytes = sum(len(gzip.compress(code)) for code in scripts) / 1000
    met += await today(workspace, page)
    print(f"Script in the first load: {kilobytes:.0f} KB, gzipped (target 150)")
    return all(met) and 0 < kilobytes < 150


async def main() -> bool:
    async with rig() as workspace, async_playwright() as playwright:
        plant(workspace.root)
        await asyncio.sleep(2)  # Files this fresh are read again at every look.
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page()
        await page.add_init_script(_WHEN_SHOWN)
        return await measure(workspace, page)


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else "A target is missed.")
