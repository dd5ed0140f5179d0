"""The part of the tour in which each screen of the web app is busy, or has failed."""

import asyncio
import re

from playwright.async_api import expect

from fabr.client.pages import page_manager
from tests.support.browser import button, go
from tests.support.model import Hold, text
from tests.support.pages import GATED, approve, make_page

_SCREENS = (
    *("tasks", "today", "upcoming", "inbox", "ask", "pages", "notes", "notes/Garden%2FGarden.md", "search/tomato"),
    *("database", "planner", "graph", "memory", "sources", "settings", "pages/study-habits"),
)
_ALL_BUT_EVENTS = re.compile("/api/(?!events)")


async def troubled_screens(page, workspace, model):
    for scenes in (_refreshing(page, workspace), _asking(page, model), _waiting(page), _cut_off(page)):
        async for name in scenes:
            yield name


async def _refreshing(page, workspace):
    word = workspace.root / "word.txt"
    word.write_text("")
    make_page(workspace, script=GATED)
    await approve(workspace)
    await go(page, "pages", "board")
    await button(page, "Refresh now").click()
    await expect(page.get_by_text("Refreshing…")).to_be_visible()
    yield "page refreshing"
    word.write_text("ten")
    await expect(page.get_by_text("The last refresh failed")).to_be_visible()
    yield "page failed"
    await go(page, "pages")
    await expect(page.get_by_role("link", name="Board")).to_contain_text("failed")
    yield "pages with a failure"
    await page_manager.remove(workspace, "board")


async def _asking(page, model):
    model.script(ask=[hold := Hold(text("In March."))])
    await go(page, "ask")
    await page.get_by_label("Your question").fill("When does the work begin?")
    await button(page, "Ask").click()
    await expect(button(page, "Stop")).to_be_visible()
    yield "asking"
    hold.release.set()
    await expect(page.get_by_text("In March.")).to_be_visible()
    await button(page, "Start over").click()


async def _waiting(page):
    """No request gets its answer."""
    await page.route(_ALL_BUT_EVENTS, lambda route: None)
    await page.reload()
    await go(page, "sources")
    await expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    async for name in _each_screen(page):
        await expect(page.get_by_text(re.compile("0 rows|off everywhere"))).to_have_count(0)
        yield f"waiting for {name}"
    await page.unroute(_ALL_BUT_EVENTS)


async def _cut_off(page):
    await page.reload()
    async for _ in _each_screen(page):  # This fetches their scripts.
        pass
    await page.route("**/api/**", lambda route: route.abort())
    await page.evaluate("stop()")  # It ends the stream of events.
    await expect(page.get_by_text("this page reconnects")).to_be_visible()
    async for name in _each_screen(page):
        await expect(page.get_by_text("Fabr is not running")).to_have_count(2 if "search" in name else 1)
        yield f"cut off in {name}"
    await go(page, "today")
    await page.get_by_label("Add a todo for today").fill("Buy stamps")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert").first).to_be_visible()
    yield "unreachable"
    await page.unroute("**/api/**")


async def _each_screen(page):
    for route in _SCREENS:
        await go(page, route)
        await asyncio.sleep(0.7)  # What a screen shows while it has nothing is the thing to look at.
        yield route.replace("/", " ")
