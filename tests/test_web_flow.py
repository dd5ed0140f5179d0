"""The web app as a person meets it: `fabr open`, real processes, and Chromium."""

import asyncio
import json
import os
import signal
import subprocess

from playwright.async_api import expect

from fabr.engine import webapp
from tests.support import services
from tests.support.browser import button, chromium, has_status, sheet
from tests.support.model import call, definition, plan, verdict, write
from tests.support.person import FABR, put, soon, tree_of


async def tab_to(page, control):
    await expect(control).to_be_enabled()
    for _ in range(60):
        if await control.evaluate("control => control === document.activeElement"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {control}")


async def press(page, control):
    await tab_to(page, control)
    await page.keyboard.press("Enter")


async def test_from_typing_a_todo_to_undo_by_keyboard_alone(terminal, model, workspace):
    put(workspace.root, {"Trip/list.md": "hat\nboots\n", "Work/a.md": ""})
    before = tree_of(workspace.root / "Trip")
    model.script(
        define=[definition(questions=["How long?"])],
        plan=[plan(requires=["web_search"])],
        execute=[
            call("web_search", query="socks"),
            call("read_file", path="list.md"),
            [write(content="hat\nwool\nsocks\n"), write("extra.md", "more\n")],
        ],
        evaluate=[verdict("pass", quotes=[{"path": "list.md", "text": "wool socks"}])],
    )
    with services.BrightData() as web:
        terminal.env |= web.environment()
        link = (await asyncio.to_thread(terminal.json, "open"))["url"]
        async with chromium() as context:
            page, hosts = await context.new_page(), set()
            page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
            await page.goto(link)
            await expect(page.get_by_role("heading", name="What needs doing?")).to_be_visible()
            assert "login" not in page.url
            keys = page.keyboard

            await tab_to(page, button(page, "Trip"))
            await keys.press("n")
            await expect(page.get_by_label("New todo in Trip")).to_be_focused()
            await keys.type("Make a list\n")
            await expect(page.get_by_role("link", name="Make a list")).to_be_visible()
            await keys.press("ArrowDown")
            await keys.press("Enter")
            await press(page, button(page, "Edit Notes"))
            await keys.type("Wool, please.")
            await press(page, button(page, "Generate with AI"))

            await tab_to(page, page.get_by_label("How long?"))
            assert "Wool, please." in model.brief("define"), "notes that were not saved yet go along"
            await expect(page).to_have_title("(1) laptop · Fabr")
            await expect(button(page, "Answer")).to_be_enabled()
            await keys.type("Six nights\n")

            await press(page, button(page, "Edit Plan"))
            await expect(button(page, "Approve")).to_be_disabled()
            await keys.press("Control+a")
            await keys.insert_text("1. Write it my way\n\nWrites: list.md, extra.md\nRequires: web_search\nBudget: $2")
            await keys.press("Control+Enter")
            await expect(page.get_by_role("definition").first).to_have_text("list.md extra.md")
            await expect(page.get_by_role("definition").nth(2)).to_contain_text("$2.00")
            await press(page, button(page, "Approve"))

            await expect(page.get_by_role("group", name="Allow this to be sent?")).to_contain_text('query: "socks"')
            assert web.count == 0
            await press(page, button(page, "Grant"))
            await has_status(page, "Done")
            assert (
                web.count == 1 and "Write it my way" in model.brief("execute") and "Six nights" in model.brief("plan")
            )

            await expect(page.locator(".removed")).to_contain_text(["boots"])
            await expect(page.locator(".added")).to_contain_text(["wool", "socks", "more"])
            await press(page, page.locator("blockquote").get_by_role("link", name="list.md"))
            await expect(page.locator("mark")).to_have_text("wool socks")
            await keys.press("Escape")

            await tab_to(page, page.get_by_label("Choose extra.md"))
            await keys.press("Space")
            for undo, left in (("Undo 1", "extra.md"), ("Undo all", "list.md")):
                await press(page, button(page, undo))
                await expect(page.get_by_role("dialog")).to_contain_text(left)
                await press(page, button(page.get_by_role("dialog"), "Undo"))
                await expect(page.get_by_role("dialog")).to_be_hidden()
                assert not (workspace.root / "Trip/extra.md").exists()
                assert (tree_of(workspace.root / "Trip") == before) == (undo == "Undo all")
            await keys.press("Escape")
            await expect(page.get_by_role("link", name="Make a list")).to_be_focused()
            assert hosts == {link.split("/")[2]}


async def test_with_the_engine_down_it_says_so_keeps_what_was_typed_and_reconnects(terminal, model, workspace):
    async def fabr(*arguments):
        return await asyncio.to_thread(terminal.json, *arguments)

    model.script(define=[definition(questions=["How long?"])])
    task, opened = (await fabr("run", "Make a list"))["id"], await fabr("open")
    async with chromium() as context:
        page = await context.new_page()
        await page.goto(opened["url"])
        await page.get_by_role("link", name="Make a list").click()
        await page.get_by_label("How long?").fill("Six nights")
        await page.get_by_label("New todo in laptop").fill("Buy socks")

        await fabr("down")
        await expect(page.get_by_role("main")).to_contain_text("Fabr is not running.")
        await button(page, "Answer").click()
        await expect(sheet(page).get_by_role("alert")).to_contain_text("What you typed is kept")
        put(workspace.root, {"Meanwhile.todo.md": ""})

        assert (await fabr("up"))["web_url"] == opened["web_url"]
        await expect(page.get_by_role("link", name="Meanwhile")).to_be_visible()
        await expect(page.get_by_text("What you type is kept")).to_be_hidden()
        await expect(page.get_by_label("New todo in laptop")).to_have_value("Buy socks")

        await asyncio.sleep(1)  # For the keeper to see it alive.
        [first] = webapp.living(workspace.home)
        os.kill(first.pid, signal.SIGKILL)
        await soon(lambda: [one for one in webapp.living(workspace.home) if one.pid != first.pid])
        put(workspace.root, {"Later.todo.md": ""})
        await expect(page.get_by_role("link", name="Later")).to_be_visible()

        await page.reload()
        await expect(page.get_by_label("How long?")).to_have_value("Six nights")
        await button(page, "Answer").click()
        await has_status(page, "Needs approval")
        assert "Answer: Six nights" in (await fabr("show", task))["body"]

        await fabr("open", "--log-out-others")
        await page.reload()
        await expect(page.get_by_role("heading", name="This browser is not logged in")).to_be_visible()


async def test_the_demo_runs_in_the_browser_with_no_key(terminal, tmp_path):
    env = terminal.env | {"ANTHROPIC_API_KEY": "", "TMPDIR": str(tmp_path)}
    demo = await asyncio.create_subprocess_exec(FABR, "demo", "--web", "--json", env=env, stdout=subprocess.PIPE)
    try:
        async with chromium() as context:
            page = await context.new_page()
            await page.goto(json.loads(await demo.stdout.readuntil(b"}"))["url"])
            await page.get_by_role("link", name="Compare the three quotes").click()
            await button(page, "Generate with AI").click()
            await button(page, "Approve").click()
            await has_status(page, "Done")
            await page.get_by_role("link", name="File the receipts").click()
            await button(page, "Generate with AI").click()
            await expect(sheet(page)).to_contain_text("a recording only of “Compare the three quotes”")
    finally:
        demo.terminate()
        assert await demo.wait() == 0
