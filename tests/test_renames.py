"""A rename stays in its folder, and a move keeps its name. Neither is ever taken for the other."""

from playwright.async_api import expect

from fabr.client.notes.library import Library
from fabr.client.tasks import record_fields, todos
from tests.support.bench import Bench, moves
from tests.support.browser import button, chromium, go, logged_in, serving_app
from tests.support.person import put, soon, tree_of

FILES = {"Sub/a.md": "a", "Work/Sub/b.md": "b", "Band.md": "", "scan.001": ""}


async def test_the_app_refuses_a_name_that_is_taken_or_is_a_path(workspace):
    put(workspace.root, FILES)
    before = tree_of(workspace.root)
    async with serving_app(workspace) as url, chromium() as context:
        page = await logged_in(context, workspace, url)

        def row(path):
            return page.locator(f'[data-path="{path}"]')

        async def is_refused(name, why):
            await page.get_by_label("Name", exact=True).fill(name)
            await page.keyboard.press("Enter")
            await expect(page.get_by_role("dialog")).to_contain_text(why)

        await go(page, "notes")
        await row("Sub").press("F2")
        await is_refused("Work", "Work exists already")
        await is_refused("..", "cannot be a name")
        await page.keyboard.press("Escape")
        await row("Band.md").press("F2")
        await is_refused("AC/DC", "slash")
        await page.keyboard.press("Escape")
        for choice in ("New note", "New folder"):
            await button(page, "Notes menu").click()
            await page.get_by_role("menuitem", name=choice).click()
            await is_refused("AC/DC", "slash")
            await page.keyboard.press("Escape")
        await row("Sub").drag_to(row("Work"))
        await expect(page.get_by_text("Work/Sub exists already")).to_be_visible()
        assert tree_of(workspace.root) == before

        await row("scan.001").drag_to(row("Work"))
        await soon(lambda: (workspace.root / "Work/scan.001").exists())

        put(workspace.root, {"view.md": "```tasks\npath includes Band\n```"})
        await row("Band.md").press("F2")
        await page.get_by_label("Name", exact=True).fill("Work")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("dialog", name="Some links may be broken")).to_contain_text("view.md")
        assert (workspace.root / "Work.md").is_file()


def test_the_command_moves_a_folder_into_another_only_with_a_slash(terminal):
    put(terminal.folder, FILES | {"Old/c.md": "c"})
    assert "Work/Sub exists already" in terminal.fails("note", "move", "Sub", "Work/")
    assert "Old/" in terminal.fails("note", "move", "Sub", "Old")
    assert terminal.json("note", "move", "Sub", "Old/")["path"] == "Old/Sub"
    assert terminal.json("note", "move", "scan.001", "Old")["path"] == "Old/scan.001"


async def test_the_agent_moves_a_folder_into_another_only_with_a_slash(workspace):
    bench = await Bench.make(workspace)
    put(bench.folder, FILES | {"Old/c.md": "c"})
    for destination in ("Old", "Work/Sub"):
        assert f"`{destination}/`" in await bench.is_refused("move", **moves(("Sub", destination)))
    assert "Work/Sub exists" in await bench.is_refused("move", **moves(("Sub", "Work/")))
    assert "Sub → Old/Sub" in await bench.does("move", **moves(("Sub", "Old/")))


async def test_a_new_title_mends_the_links_to_its_todo(workspace):
    put(workspace.root, {"Old.todo.md": "", "index.md": "[[Old.todo]] and [it](Old.todo.md)\n"})
    await record_fields.retitle(Library(workspace), await todos.find(workspace, "Old.todo.md", workspace.root), "New")
    assert (workspace.root / "index.md").read_text() == "[[New.todo]] and [it](New.todo.md)\n"
