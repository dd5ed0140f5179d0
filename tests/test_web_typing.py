"""Text that is typed into a note or a canvas is never lost. In Chromium."""

import json

import pytest
from playwright.async_api import expect

from fabr.client.files import versions
from fabr.core.location import Location
from tests.support.browser import button, chromium, go, logged_in, serving_app
from tests.support.person import put, soon
from tests.support.vault import BOARD, editor, open_note

pytestmark = pytest.mark.slow


@pytest.fixture
async def context(workspace):
    put(workspace.root, {"n.md": "one\n\ntwo\n", "Other.md": "Something else\n", "Board.canvas": BOARD})
    async with chromium() as context:
        yield context


@pytest.fixture
async def page(workspace, context):
    async with serving_app(workspace) as url:
        yield await logged_in(context, workspace, url)


async def start_editing(page):
    await open_note(page, "n.md")
    await button(page, "Edit").click()
    await expect(editor(page)).to_be_focused()


async def type_and_save(page, file, words):
    await page.keyboard.type(words)
    await page.keyboard.press("Control+s")
    await soon(lambda: words in file.read_text())
    await expect(page.get_by_text("Saved", exact=True)).to_be_visible()


async def open_other_note(page):
    await open_note(page, "Other.md")
    await expect(page.get_by_role("heading", name="Other")).to_be_visible()


def copies(workspace):
    return [copy.read_text() for copy in workspace.root.glob("* (my copy *)*")]


async def test_leaving_a_note_merges_what_was_typed_with_another_programs_line(workspace, page):
    file = workspace.root / "n.md"
    await start_editing(page)
    await page.keyboard.press("Control+Home")
    await page.keyboard.type("my ")
    file.write_text(file.read_text() + "appended\n")
    await open_other_note(page)
    await soon(lambda: file.read_text() == "my one\n\ntwo\nappended\n")
    assert not copies(workspace)


@pytest.mark.parametrize("meanwhile", ["same line", "renamed", "read-only"])
async def test_leaving_a_note_that_cannot_take_the_text_saves_a_copy(workspace, page, meanwhile):
    file = workspace.root / "n.md"
    await start_editing(page)
    await page.route("**/notes/text?*unless*", lambda route: route.fulfill(body="null"))  # It has not looked yet.
    if meanwhile == "same line":
        file.write_text("their one\n\ntwo\n")
    elif meanwhile == "renamed":
        file = file.rename(workspace.root / "renamed.md")
    else:
        file.chmod(0o444)
    theirs = file.read_text()
    await page.keyboard.press("Control+Home")
    await page.keyboard.type("my ")
    await open_other_note(page)
    await expect(page.get_by_text("Your text is in n (my copy")).to_be_visible()
    assert copies(workspace) == ["my one\n\ntwo\n"] and file.read_text() == theirs


async def test_what_is_typed_while_fabr_is_stopped_outlasts_the_tab(workspace, context):
    async with serving_app(workspace) as url:
        note, canvas = await logged_in(context, workspace, url), await logged_in(context, workspace, url)
        await start_editing(note)
        await open_note(canvas, "Board.canvas")
        await canvas.locator("[data-id=a]").dblclick()
    await canvas.get_by_label("The card's text").fill("Sow late")
    await note.keyboard.type("three")
    await open_other_note(note)
    for tab in (note, canvas):
        async with tab.expect_event("dialog") as asked:
            await tab.close(run_before_unload=True)
        async with tab.expect_event("close"):
            await (await asked.value).accept()
    (board := workspace.root / "Board.canvas").write_text(BOARD.replace("then", "later"))
    async with serving_app(workspace) as url:
        page = await logged_in(context, workspace, url)
        await soon(lambda: (workspace.root / "n.md").read_text() == "one\n\ntwo\nthree")
        await soon(lambda: "Sow late" in board.read_text())
        await page.wait_for_function("() => !JSON.stringify(localStorage).includes('Sow late')")
    assert json.loads(board.read_text())["edges"][0]["label"] == "later" and not copies(workspace)


async def test_an_older_copy_that_another_program_saves_does_not_take_the_words_away(workspace, page):
    file, notice = workspace.root / "n.md", page.get_by_text("your text is not saved")
    await start_editing(page)
    await type_and_save(page, file, "first words")
    older = file.read_text()
    await type_and_save(page, file, " and the later ones")
    file.write_text(older.replace("one", "ONE"))
    await expect(notice).to_be_visible()
    await expect(editor(page)).to_contain_text("and the later ones")
    await expect(page.get_by_text("Saved", exact=True)).to_have_count(0)
    await button(page, "Choose…").click()
    await button(page, "Merge both").click()
    await soon(lambda: file.read_text() == "ONE\n\ntwo\nfirst words and the later ones")

    await expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    file.write_text(file.read_text().replace("later", "latest"))  # An edit of the newest text is simply followed.
    await expect(editor(page)).to_contain_text("the latest ones")
    await versions.restore(workspace, Location("n.md"), 1)  # And so is going back on purpose.
    await expect(editor(page)).not_to_contain_text("first words")
    await expect(notice).to_have_count(0)


async def test_a_cell_that_cannot_be_saved_keeps_its_text_when_the_focus_leaves(workspace, page):
    put(workspace.root, {"n.md": "---\nmood: fine\n---\n"})
    (workspace.root / "n.md").chmod(0o444)
    await go(page, "database")
    await page.get_by_role("button", name="mood of n:").click()
    await (cell := page.get_by_role("textbox", name="mood of n")).fill("very good")
    await page.get_by_label("Filter by text").click()
    await expect(page.get_by_text("It is read-only")).to_be_visible()
    await expect(cell).to_have_value("very good")
    await expect(page.get_by_label("Filter by text")).to_be_focused()
