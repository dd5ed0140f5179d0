"""After an undo, no view says that the result is there and has passed. After a restore, all do again."""

import asyncio

import pytest
from playwright.async_api import expect

from fabr.client.files import task_undo
from fabr.client.tasks import views
from fabr.demo.wire import serving
from fabr.telegram import pairing
from tests.support.browser import button, chromium, go, has_status, logged_in, serving_app, sheet
from tests.support.model import definition, plan, verdict, write
from tests.support.telegram import TOKEN, BotApi


@pytest.fixture
async def finished(person, model):
    model.script(
        define=[definition(["list.md names socks", "more.md exists"])],
        plan=[plan(["*.md"])],
        execute=[[write(content="woollen socks\n"), write("more.md")]],
        evaluate=[verdict("pass", "pass", quotes=[{"path": "list.md", "text": "woollen socks"}])],
    )
    assert (await person.run_approved()).status == "done"


async def test_the_record_and_the_command_line_follow_undo_and_restore(finished, person, terminal):
    async def shown():
        task = await asyncio.to_thread(terminal.json, "show", person.todo.id)
        assert task["status"] == "done" and "status: done" in person.record.read_text()
        is_claimed = "**pass**" in task["body"] or "woollen" in str(task)
        return task.get("undone"), [found["verdict"] for found in task["verdicts"]], is_claimed

    await task_undo.undo(person.workspace, person.todo, ["list.md"])
    assert await shown() == ("some", ["unknown", "unknown"], False)
    assert "partly undone" in (await asyncio.to_thread(terminal.run, "list", "--all")).stdout
    await task_undo.undo(person.workspace, person.todo)
    assert await shown() == ("all", ["unknown", "unknown"], False)
    await task_undo.restore(person.workspace, person.todo)
    assert await shown() == (None, ["pass", "pass"], True)


async def test_a_redo_after_an_undo_is_a_whole_result(finished, person, model):
    await task_undo.undo(person.workspace, person.todo)
    model.script(execute=[write()])
    await person.redo()
    assert (await person.approve()).undone is None and "**pass**" in person.record.read_text()


async def test_a_todo_after_an_undone_task_waits_until_that_is_restored(finished, person):
    first = person.todo
    await task_undo.undo(person.workspace, first)
    await person.add("Later", after=[first])
    view = await person.run()
    assert view.status == "queued" and "“Make a list”, which was undone" in view.problem
    await task_undo.restore(person.workspace, first)
    await person.until("needs-approval")


async def test_the_chat_is_told_of_an_undo(finished, person, home, monkeypatch):
    bot = BotApi()
    with serving(bot) as url:
        monkeypatch.setenv("TELEGRAM_BASE_URL", url)
        home.credentials.set(pairing.TOKEN, TOKEN)
        bot.type(pairing.begin(home).code)
        await bot.message("Paired")
        await task_undo.undo(person.workspace, person.todo)
        assert "pass:" not in (await bot.message("Make a list: undone"))["text"]
        await task_undo.restore(person.workspace, person.todo)
        assert "pass:" in (await bot.message("Make a list: done"))["text"]


async def test_the_app_follows_undo_and_restore(finished, person, workspace):
    async with serving_app(workspace) as url, chromium() as context:
        page = await logged_in(context, workspace, url)
        await go(page, "tasks", person.todo.id)
        line = page.locator("[data-line$='.todo.md']")
        await button(page, "Undo all").click()
        await button(page.get_by_role("dialog"), "Undo").click()
        await has_status(page, "Undone")
        await expect(line).to_contain_text("Undone")
        for claim in ("2 of 2 passed", "woollen socks", "I wrote it."):
            await expect(sheet(page).get_by_text(claim).filter(visible=True)).to_have_count(0)
        await expect(page.locator(".good")).to_have_count(0)

        await task_undo.restore(workspace, person.todo, ["more.md"])
        await has_status(page, "Partly undone")
        await task_undo.restore(workspace, person.todo)
        await has_status(page, "Done")
        await expect(sheet(page)).to_contain_text("2 of 2 passed")
        await expect(line).not_to_contain_text("ndone")


async def test_text_typed_for_a_todo_with_no_id_follows_its_rename(workspace):
    record = workspace.root / "By hand.todo.md"
    record.write_text("Mine\n")
    [todo] = await views.everything(workspace)
    async with serving_app(workspace) as url, chromium() as context:
        page = await logged_in(context, workspace, url)
        await go(page, "tasks", todo.id)
        await button(page, "Edit Notes").click()
        await page.get_by_role("textbox", name="Notes").fill("Mine, and more")
        await page.wait_for_timeout(500)
        renamed = record.rename(record.with_name("Renamed.todo.md"))
        await expect(page.get_by_label("Title")).to_have_value("Renamed")
        await button(page, "Save").click()
        await expect(page.get_by_role("textbox", name="Notes")).to_be_hidden()
    assert renamed.read_text().endswith("Mine, and more\n")
