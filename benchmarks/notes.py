"""Search, backlinks and the graph on 1,000 and on 10,000 notes: `python -m benchmarks.notes`."""

import asyncio
import random
import shutil
import statistics
import time
from pathlib import Path

import httpx2
from playwright.async_api import Page, async_playwright

from benchmarks.report import Report, run
from benchmarks.rig import rig, timed
from benchmarks.rivals import ripgrep
from fabr.client import engine_control
from fabr.engine import webapp
from fabr.workspace.workspace import Workspace

RUNS = 9
RARE = "zebrafish"

_FRAMES = """window.gaps = [];
let last = performance.now();
requestAnimationFrame(function note() {
    gaps.push(performance.now() - last);
    last = performance.now();
    requestAnimationFrame(note);
});"""


def plant(root: Path, count: int) -> None:
    """Each has frontmatter, 2 KB of words and five links. One in five has code, and one in 200 the rare word."""
    chance = random.Random(1)
    words = ["".join(chance.choices("etaoinshrdlucm", k=chance.randint(2, 9))) for _ in range(5_000)]
    (root / ".obsidian").mkdir()
    for number in range(count):
        (folder := root / f"Topic {number // 100}").mkdir(exist_ok=True)
        targets = [
            *(chance.randrange(count) for _ in range(2)),
            *(chance.randrange(100) + number // 100 * 100 for _ in range(3)),
        ]
        body = "\n\n".join(
            f"{' '.join(chance.choices(words, k=60))} [[Note {target:05}]] #t{target % 9}" for target in targets
        )
        if number % 5 == 0:
            body += "\n\n```\n[[Code]]\n```"
        if number % 200 == 199:
            body += f"\n\n{RARE}"
        front = f"---\nrating: {number % 7}\ntags: [a, b]\n"
        if number % 10 == 0:
            front += f"aliases: [Other {number}]\n"
        (folder / f"Note {number:05}.md").write_text(f"{front}---\n# Note\n\n{body}\n")


async def search(web: httpx2.AsyncClient, count: int) -> tuple[float, float]:
    """Until the first hit, and until the end."""
    started, first, hits = time.perf_counter(), 0.0, 0
    async with web.stream("GET", "api/notes/search", params={"path": "", "text": RARE}) as response:
        async for line in response.aiter_lines():
            hits += line.count('"path"')
            first = first or (time.perf_counter() if hits else 0)
    assert hits == count // 200
    return 1000 * (first - started), 1000 * (time.perf_counter() - started)


async def asked(web: httpx2.AsyncClient, route: str, number: int = 0) -> float:
    started = time.perf_counter()
    (await web.get(f"api/notes/{route}", params={"path": f"Topic 0/Note {number:05}.md"})).raise_for_status()
    return 1000 * (time.perf_counter() - started)


async def graph_frames(page: Page, count: int) -> list[float]:
    """While the layout runs, and the pointer pans and zooms."""
    await page.evaluate("location.hash = '#/graph'")
    await page.get_by_text(f"{count:,} notes").wait_for()
    await page.evaluate(_FRAMES)
    for turn in range(6):
        await page.mouse.move(230, 130)
        await page.mouse.down()
        await page.mouse.move(260, 150, steps=15)
        await page.mouse.up()
        await page.mouse.move(740, 400, steps=15)
        await page.mouse.wheel(0, -300 if turn < 4 else 600)
    return sorted(await page.evaluate("gaps"))


async def measure(workspace: Workspace, page: Page, count: int) -> dict[str, float]:
    plant(workspace.root, count)
    await asyncio.sleep(2)  # Files this fresh are read again at every look.
    url, logins, peer = await webapp.ensure(workspace.home), engine_control.logins(workspace), await ripgrep()
    headers = {"Authorization": f"Bearer {logins.redeem(logins.new_ticket())}"}
    async with httpx2.AsyncClient(base_url=url, headers=headers, trust_env=False, timeout=120) as web:
        rounds = [(*await search(web, count), timed(peer, "-inF", RARE, workspace.root)) for _ in range(RUNS)]
        first, scan, rg = map(statistics.median, zip(*rounds, strict=True))
        times = {"first hit": first, "scan": scan, "ripgrep": rg, "first backlinks": await asked(web, "around")}
        times["backlinks"] = statistics.median([await asked(web, "around", number + 1) for number in range(RUNS)])
        times["first graph"] = await asked(web, "graph")
        for route in ("graph", "rows"):
            times[route] = statistics.median([await asked(web, route) for _ in range(RUNS)])
    await page.goto(engine_control.login_link(workspace, url))
    await page.get_by_role("heading", name="Tasks").wait_for()
    frames = await graph_frames(page, count)
    await page.goto("about:blank")
    return times | {
        "frame, median": statistics.median(frames),
        "frame, 95th percentile": frames[len(frames) * 95 // 100],
    }


async def main(report: Report) -> None:
    async with async_playwright() as playwright:
        page = await (await playwright.chromium.launch(executable_path=shutil.which("chromium"))).new_page()
        sizes = []
        for count in (1_000, 10_000):
            async with rig() as workspace:
                sizes.append(await measure(workspace, page, count))
    small, large = sizes
    for name, ms in large.items():
        report.figure(
            f"{name}: 1,000 notes {small[name]:.0f} ms, and 10,000",
            ms,
            "ms",
            {"first hit": 200, "backlinks": 100, "frame, 95th percentile": 100}.get(name),
        )
    report.figure("The scan, against ripgrep", large["scan"] / large["ripgrep"], "times", 3)
    worst = max(large[name] / small[name] for name in large)
    report.figure("Ten times the notes, at worst", worst, "times", 12)


if __name__ == "__main__":
    run(main)
