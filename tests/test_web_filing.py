"""Deleting and moving todos, making folders and attaching files, in Chromium."""

from datetime import date

import pytest
from playwright.async_api import expect

from fabr.core import limits
from tests.support.browser import (
    button,
    chromium,
    from_menu,
    go,
    has_status,
    logged_in,
    serious_problems,
    serving_app,
    sheet,
)
from tests.support.person import files_in, put, soon
from tests.test_filing import HANDMADE, records

pytestmark = pytest.mark.slow

FILES = """files => {
    const data = new DataTransfer();
    for (const [name, size] of Object.entries(files)) data.items.add(new File(["x".repeat(size)], name));
    return data;
}"""
PASTE = (
    "clipboardData => document.activeElement.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}))"
)


@pytest.fixture
async def page(workspace):
    async with serving_app(workspace) as url, chromium() as context:
        yield await logged_in(context, workspace, url)


def line(page, path):
    return page.locator(f'[data-line="-{path}.todo.md"]')


def folder(page, path):
    return page.locator(f'[data-line="/{path}"]')


def item(page, name):
    return page.get_by_role("menuitem", name=name, exact=True)


async def test_todos_are_deleted_by_right_click_and_by_key_and_come_back(workspace, page):
    before = {"Trip/Book.todo.md": HANDMADE, "Trip/Fly.todo.md": b"", "Trip/Pack.todo.md": b"Socks"}
    put(workspace.root, before)
    await line(page, "Trip/Fly").click(button="right")
    await expect(item(page, "Move to…")).to_be_focused()
    await page.keyboard.press("Escape")
    await expect(line(page, "Trip/Fly")).to_be_focused()
    await line(page, "Trip/Book").click(button="right")
    await expect(item(page, "Move to…")).to_be_focused()
    assert not await serious_problems(page)
    await page.keyboard.press("ArrowUp")
    await page.keyboard.press("Enter")
    await expect(line(page, "Trip/Book")).to_be_hidden()
    await button(page, "Undo").click()
    await expect(line(page, "Trip/Book")).to_be_focused()
    assert records(workspace) == before

    await page.keyboard.press("Enter")
    await expect(sheet(page).get_by_role("heading", name="Book")).to_be_focused()
    await page.keyboard.press("Delete")
    await expect(line(page, "Trip/Fly")).to_be_focused()
    await expect(sheet(page)).to_be_hidden()
    await page.keyboard.press("Backspace")
    await expect(line(page, "Trip/Pack")).to_be_focused()
    assert list(records(workspace)) == ["Trip/Pack.todo.md"]
    await page.keyboard.press("Control+z")
    await page.keyboard.press("Meta+z")
    await expect(line(page, "Trip/Book")).to_be_focused()
    assert records(workspace) == before
    await page.keyboard.press("Control+z")
    await expect(page.get_by_text("There is nothing to undo.")).to_be_visible()
    await page.keyboard.press("?")
    await expect(page.get_by_role("dialog")).to_contain_text("Delete a todo")


async def test_a_todo_is_moved_by_dragging_and_by_keys_and_folders_are_made(workspace, page):
    before = {"Trip/Pack.todo.md": HANDMADE}
    put(workspace.root, before | {"Home/a.txt": ""})
    await expect(folder(page, "Home")).to_be_visible()
    await line(page, "Trip/Pack").drag_to(folder(page, "Home"))
    await expect(line(page, "Home/Pack")).to_be_focused()
    await line(page, "Home/Pack").drag_to(page.get_by_label("New todo in laptop"))
    await expect(line(page, "Pack")).to_be_focused()
    assert records(workspace) == {"Pack.todo.md": HANDMADE}

    await folder(page, "Home").click(button="right")
    await item(page, "New folder…").click()
    await page.get_by_label("Name").fill("A.txt")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("Home/a.txt exists already")
    await page.get_by_label("Name").fill("Attic")
    await page.keyboard.press("Enter")
    await expect(folder(page, "Home/Attic")).to_be_focused()
    await page.keyboard.press("Shift+N")
    await page.get_by_label("Name").fill("Boxes")
    await page.keyboard.press("Enter")
    await expect(folder(page, "Home/Attic/Boxes")).to_be_focused()

    await line(page, "Pack").click()
    await expect(sheet(page).get_by_role("heading", name="Pack")).to_be_focused()
    await page.keyboard.press("m")
    await page.keyboard.type("boxes")
    await page.keyboard.press("Enter")
    await expect(sheet(page)).to_contain_text("Home/Attic/Boxes/Pack.todo.md")
    await page.keyboard.press("Escape")
    await expect(line(page, "Home/Attic/Boxes/Pack")).to_be_focused()
    await folder(page, "Home/Attic").press("Delete")
    await expect(page.get_by_text("Home/Attic is not empty")).to_be_visible()

    for _ in range(5):
        await page.keyboard.press("Control+z")
    await expect(line(page, "Trip/Pack")).to_be_focused()
    assert records(workspace) == before and not (workspace.root / "Home/Attic").exists()
    await page.keyboard.press("g")
    await page.keyboard.press("m")
    await expect(page.get_by_role("heading", name="Memory", exact=True)).to_be_visible()


async def test_undoing_a_move_removes_the_folder_that_it_made(workspace, page):
    put(workspace.root, {"Trip/Pack.todo.md": HANDMADE})
    await line(page, "Trip/Pack").press("m")
    await page.keyboard.type("Money")
    await page.keyboard.press("Enter")
    await expect(line(page, "Money/Pack")).to_be_focused()
    await button(page, "Undo").click()
    await expect(folder(page, "Money")).to_be_hidden()
    assert list(records(workspace)) == ["Trip/Pack.todo.md"] and not (workspace.root / "Money").exists()


async def test_files_are_dropped_and_pasted_onto_a_todo(workspace, page):
    put(workspace.root, {"Trip/Pack.todo.md": "", "Trip/list.txt": "theirs"})
    trip, pack = workspace.root / "Trip", line(page, "Trip/Pack")
    files = await page.evaluate_handle(FILES, {"film.mov": limits.MEDIA_BYTES + 1, "list.txt": 3})
    sent = []
    page.on("request", lambda request: sent.append(request.url))
    await pack.dispatch_event("drop", {"dataTransfer": files})
    await expect(page.get_by_text("film.mov is over 50 MB")).to_be_visible()
    await expect(page.get_by_text("Attached list 2.txt to “Pack”.")).to_be_visible()
    assert files_in(trip) == {"list.txt": b"theirs", "list 2.txt": b"xxx"} and "film" not in "".join(sent)

    await pack.click()
    await expect(sheet(page).get_by_role("link", name="list 2.txt")).to_be_visible()
    await page.evaluate(PASTE, await page.evaluate_handle(FILES, {"image.png": limits.REQUEST_BYTES + 1}))
    await expect(sheet(page).get_by_role("link", name="Picture")).to_be_visible()
    await expect(page.get_by_text("Attached Picture")).to_be_visible()
    await page.keyboard.press("Control+z")
    await expect(page.get_by_text("is no longer attached")).to_be_visible()
    await expect(sheet(page).get_by_role("link", name="Picture")).to_be_hidden()
    await sheet(page).dispatch_event("drop", {"dataTransfer": await page.evaluate_handle(FILES, {"a.pdf": 1})})
    await expect(sheet(page).get_by_role("link", name="a.pdf")).to_be_visible()
    assert sorted(files_in(trip)) == ["a.pdf", "list 2.txt", "list.txt"]


async def test_a_line_of_today_is_moved_and_deleted_by_touch(workspace):
    put(workspace.root, {"Trip/Pack.todo.md": f"---\ndue: {date.today()}\n---\n", "Home/a.txt": ""})
    phone = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
    async with serving_app(workspace) as url, chromium(**phone) as context:
        page = await logged_in(context, workspace, url)
        await go(page, "today")
        await expect(page.get_by_role("list", name="Due today")).to_be_visible()
        await button(page, "Menu of Pack").tap()
        await item(page, "Move to…").tap()
        await page.get_by_role("option", name="Home").tap()
        await expect(page.get_by_role("link", name="Pack Home")).to_be_visible()
        await button(page, "Menu of Pack").tap()
        await item(page, "Delete").tap()
        await expect(page.get_by_role("heading", name="Nothing is due today")).to_be_visible()
        await button(page.locator(".toast", has_text="Deleted “Pack”."), "Undo").tap()
        await expect(page.get_by_role("link", name="Pack Home")).to_be_visible()


async def test_a_task_that_waits_is_suspended_first_if_the_person_agrees(person, page):
    put(person.workspace.root, {"Home/a.txt": ""})
    await person.run()
    await expect(line(page, "Trip/Make a list")).to_contain_text("Needs approval")
    await line(page, "Trip/Make a list").press("Delete")
    await expect(button(page, "Suspend and delete")).to_be_visible()
    await button(page, "Not now").click()
    assert (await person.view()).status == "needs-approval"

    await line(page, "Trip/Make a list").click()
    await from_menu(page, "Move to…")
    await page.get_by_role("option", name="Home").click()
    await button(page, "Suspend and move").click()
    await expect(line(page, "Home/Make a list")).to_be_visible()
    await has_status(page, "Suspended")
    assert (await person.resume()).status == "needs-approval"

    await from_menu(page, "Delete")
    await button(page, "Suspend and delete").click()
    await soon(lambda: not records(person.workspace))
    assert person.task.state.status == "suspended"
