"""Browsing, reading and editing notes, in Chromium."""

import asyncio
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from fabr.client.files import file_actions
from fabr.core.location import Location
from tests.support.bench import Bench
from tests.support.browser import button, chromium, go, logged_in, serious_problems, serving_app
from tests.support.person import put, soon, tree_of
from tests.support.vault import (
    BASIL,
    BOARD,
    GARDEN,
    TOMATO,
    editor,
    from_file_menu,
    make_vault,
    note_screens,
    open_note,
)

pytestmark = pytest.mark.slow


@pytest.fixture
async def page(workspace):
    make_vault(workspace.root)
    async with serving_app(workspace) as url, chromium() as context:
        yield await logged_in(context, workspace, url)


def link(within, name):
    return within.get_by_role("link", name=name, exact=True)


async def holds(file, text):
    await soon(lambda: file.exists() and text in file.read_text())


async def test_looking_changes_nothing_and_bad_files_say_what_is_wrong(workspace, page):
    bad = {
        "yaml.md": ("---\na: [\n---\nStill here", "not valid YAML"),
        "latin.md": (b"caf\xe9", "not UTF-8"),
        "huge.md": ("A line of words.\n" * 1_200_000, "only its start"),
        "script.md": ("<script>document.title = 'ran'</script> ![](http://127.0.0.1:9/a.png)", "<script>document"),
        "cut.canvas": (BOARD[:300], "is not valid JSON"),
        "loose.canvas": (BOARD.replace('"toNode":"b"', '"toNode":"gone"'), "1 of its cards and arrows"),
    }
    put(workspace.root, {name: content for name, (content, _) in bad.items()})
    before, asked = tree_of(workspace.root), []
    page.on("request", lambda request: asked.append(request.url))
    assert len([name async for name in note_screens(page)]) == 10
    for name, (_, told) in bad.items():
        await open_note(page, name)
        await expect(page.get_by_text(told)).to_be_visible()
        await page.keyboard.press("Control+s")
    assert tree_of(workspace.root) == before and not [url for url in asked if ":9/" in url]
    assert await page.title() != "ran"


async def test_files_are_made_renamed_dragged_bookmarked_trashed_and_restored(workspace, page):
    root, files = workspace.root, page.get_by_role("group", name="Files")
    await go(page, "notes")
    await button(page, "New note").click()
    await page.get_by_label("Name", exact=True).fill("C# kale")
    await expect(page.get_by_text("No wikilink can lead to")).to_be_visible()
    await page.get_by_label("Name", exact=True).fill("Kale")
    await page.get_by_label("Template").select_option(label="Plant")
    await button(page, "Create").click()
    await expect(editor(page)).to_be_focused()
    await page.keyboard.press("Control+k")
    await page.keyboard.press("Escape")
    await page.keyboard.type("going in")
    await page.keyboard.press("Control+Enter")
    await holds(root / "Kale.md", "# Kale\n- [ ] going in")
    await button(page, "Bookmark").click()
    await holds(root / ".obsidian/bookmarks.json", "Kale.md")
    await expect(button(page, "Bookmark")).to_have_attribute("aria-pressed", "true")  # Its row moves the tree down.
    await link(files, "Kale").drag_to(button(files, "Plants"))
    await holds(root / ".obsidian/bookmarks.json", "Plants/Kale.md")

    await link(files, "Tomato").click()
    await link(files, "Tomato").press("F2")
    await page.get_by_label("Name", exact=True).fill("Red fruit")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("region", name="Backlinks")).to_contain_text("[[Red fruit|tomatoes]]")
    await from_file_menu(page, "Move to the trash")
    await expect(link(files, "Red fruit")).to_have_count(0)
    await button(page, "Notes menu").click()
    await page.get_by_role("menuitem", name="Show the trash").click()
    await button(page, "Restore Plants/Red fruit.md").click()
    await holds(root / "Plants/Red fruit.md", TOMATO)
    await page.keyboard.press("Escape")
    put(root, {"From outside.md": ""})
    await expect(link(files, "From outside")).to_be_visible()
    await expect(button(files, "Archive")).to_have_count(0)


async def test_search_leads_to_a_note_whose_links_boxes_and_tasks_work(workspace, page):
    bench = await Bench.make(workspace, folder="Plants", title="Tend the basil")
    await bench.rewrites("Basil.md", f"{BASIL}More.\n")
    await page.keyboard.type("gf")
    await page.get_by_label("Search for").fill("WATER early")
    await expect(page.locator("mark")).to_have_text("water early")
    await page.keyboard.press("Enter")
    await page.get_by_role("checkbox", name="Dig the beds").uncheck()
    await holds(workspace.root / "Garden.md", GARDEN.replace("[x]", "[ ]"))
    await button(page, "Make this a todo").first.click()
    await holds(workspace.root / "Order seeds for Tomato.todo.md", "due: 2027-02-01")
    await page.get_by_text("water early").select_text()
    await button(page, "Make the selection a todo").click()
    await holds(workspace.root / "water early.todo.md", "From [`Garden.md`](Garden.md)")
    await link(page, "Compost").click()
    await button(page, "Create it").click()
    await expect(editor(page)).to_be_focused()
    await link(page.get_by_role("region", name="Backlinks"), "Garden").click()
    await link(page.get_by_role("article"), "basil").click()
    await link(page, "Tend the basil").click()
    await expect(page.get_by_label("Title")).to_have_value("Tend the basil")


async def test_callouts_fold_and_footnotes_are_raised(workspace, page):
    text = "> [!faq]- Why *so*?\n> Frost.[^1]\n>\n> - Hail\n\n> [!tip]+\n> Mulch\n\n[^1]: In April"
    put(workspace.root, {"Asked.md": text})
    await open_note(page, "Asked.md")
    await expect(page.locator(".callout > summary")).to_have_text(["Why so?", "Tip"])
    await expect(page.get_by_text("Mulch")).to_be_visible()
    await expect(page.get_by_text("Hail")).to_be_hidden()
    await page.get_by_text("Why so?").click()
    await expect(page.get_by_text("Hail")).to_be_visible()
    await expect(page.locator("p:has(sup)")).to_have_text(["Frost.1", "1 In April"])
    assert not await serious_problems(page)


async def test_the_editor_completes_links_saves_by_itself_follows_the_disk_and_restores(workspace, page):
    file = workspace.root / "Plants/Basil.md"
    file.write_bytes(original := BASIL.replace("\n", "\r\n").encode())
    await open_note(page, "Plants/Basil.md")
    await button(page, "Edit").click()
    await expect(editor(page)).to_be_focused()
    await page.keyboard.type("not g [[tomat")
    await page.get_by_role("option", name="Tomato").click()
    await page.keyboard.type(" [[Tomato#^")
    await page.get_by_role("option", name="^pinch").click()
    await page.keyboard.type(" #gar")
    await page.get_by_role("option", name="home/garden").click()
    await soon(lambda: file.read_bytes() == original + b"not g [[Tomato]] [[Tomato#^pinch]] #home/garden")
    file.write_bytes(file.read_bytes().replace(b"Likes", b"Loves"))
    await expect(editor(page)).to_contain_text("Loves")
    await from_file_menu(page, "Versions")
    await button(page, "Compare version 1").click()
    await expect(page.locator(".added")).to_contain_text("Likes the")
    assert not await serious_problems(page)
    await button(page, "Restore version 1").click()
    await expect(page.get_by_text("before a restore changed it")).to_be_visible()
    await page.keyboard.press("Escape")
    await expect(editor(page)).not_to_contain_text("pinch")
    assert file.read_bytes() == original
    await editor(page).get_by_text("Love apple").click(modifiers=["Control"])
    await expect(page.get_by_role("heading", name="Tomato", level=1)).to_be_visible()


async def test_a_save_over_a_changed_file_asks_and_loses_neither_text(workspace, page):
    file, dialog = workspace.root / "n.md", page.get_by_role("dialog", name="This file has changed on disk")
    file.write_text("one\n\ntwo\n")
    # The editor must not hear of a change. A route that came later would miss a request that is on its way.
    await page.route("**/notes/text?*unless*", lambda route: route.fulfill(body="null"))
    await open_note(page, "n.md")
    await button(page, "Edit").click()

    async def clash(typed, on_disk):
        await expect(page.get_by_text("Saved", exact=True)).to_be_visible()
        file.write_text(on_disk)
        await editor(page).press("Control+End")
        await page.keyboard.type(typed)
        await page.keyboard.press("Control+s")
        await expect(dialog).to_contain_text(typed)

    await clash("three", "ONE\n\ntwo\n")
    assert not await serious_problems(page)
    await button(dialog, "Merge both").click()
    await holds(file, "ONE\n\ntwo\nthree")
    await clash(" mine", "ONE\n\ntwo\ntheirs")
    await expect(button(dialog, "Merge both")).to_have_count(0)
    page.on("dialog", lambda leaving: leaving.accept())
    await page.reload()
    await button(dialog, "Save mine as a copy").click()
    await expect(editor(page)).to_contain_text("theirs")
    assert [copy.read_text() for copy in workspace.root.glob("n (my copy *).md")] == ["ONE\n\ntwo\nthree mine"]
    await clash(" again", "ONE\n\ntwo\nnewer")
    await button(dialog, "Save mine over it").click()
    await holds(file, "theirs again")
    await from_file_menu(page, "Versions")
    await button(page, "Restore version 3").click()
    await holds(file, "newer")


async def test_undoing_a_trashing_replaces_nothing_and_a_menu_at_the_bottom_is_in_view(workspace, page):
    put(workspace.root, {f"Z{number:02}.md": "old" for number in range(40)})
    await go(page, "notes")
    await link(page, "Z39").hover()
    await page.get_by_role("button", name="Z39").click()
    await expect(choice := page.get_by_role("menuitem", name="Move to the trash")).to_be_in_viewport(ratio=1)
    await choice.click()
    await expect(button(page, "Undo")).to_be_visible()
    put(workspace.root, {"Z39.md": "new"})
    await button(page, "Undo").click()
    await holds(workspace.root / "Z39 (restored).md", "old")
    assert (workspace.root / "Z39.md").read_text() == "new"


async def test_each_of_the_seven_themes_is_its_own_and_legible(page):
    colours = set()
    for name in ("Light", "Paper", "Meadow", "Dark", "Fjord", "Ember", "High contrast"):
        await go(page, "settings")
        await page.get_by_role("radio", name=name).check()
        await open_note(page, "Garden.md")
        await expect(link(page, "Compost")).to_be_visible()
        colours.add(await page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert not await serious_problems(page), name
    assert len(colours) == 7


async def test_a_long_note_keeps_its_place_between_reading_and_editing_and_on_going_back(workspace, page):
    put(workspace.root, {"Long.md": "".join(f"Paragraph {number}.\n\n" for number in range(200))})
    middle = page.get_by_text("Paragraph 120.")
    await open_note(page, "Long.md")
    await middle.scroll_into_view_if_needed()
    for turned in ("Read", "Edit"):
        await page.keyboard.press("Control+e")
        await expect(button(page, turned)).to_be_visible()
        await expect(page.get_by_text("Paragraph 117.")).to_be_in_viewport()
    await link(page, "Garden").click()
    await expect(link(page, "Compost")).to_be_visible()
    await page.go_back()
    await expect(page.get_by_text("Paragraph 117.")).to_be_in_viewport()


async def test_a_missing_link_leads_to_one_place_from_reading_and_from_editing(workspace, page):
    put(workspace.root, {"Plants/Ask.md": "Ask [[People/Nobody]]"})
    await open_note(page, "Plants/Ask.md")
    await link(page, "People/Nobody").click()
    await expect(button(page, "Create it")).to_be_visible()
    from_reading = page.url
    await page.go_back()
    await button(page, "Edit").click()
    await editor(page).get_by_text("People/Nobody").click(modifiers=["Control"])
    await expect(page).to_have_url(from_reading)
    await button(page, "Create it").click()
    await soon((workspace.root / "People/Nobody.md").exists)


async def test_a_double_click_does_a_buttons_work_once(workspace, page):
    sent = []
    page.on("request", lambda request: request.method != "GET" and sent.append(urlsplit(request.url).path))

    async def double_click(target, until):
        """The second half comes only once the first has done its work, as it does with a quick server."""
        await target.hover()
        for count in (1, 2):
            await page.mouse.down(click_count=count)
            await page.mouse.up(click_count=count)
            await expect(until).to_be_visible()

    for name in ("One.md", "Two.md"):
        put(workspace.root, {name: name})
        await file_actions.trash(workspace, Location(name))
    await open_note(page, "Garden.md")
    await double_click(button(page, "Make this a todo").first, page.get_by_text("Made the todo “Order"))
    await page.get_by_text("water early").select_text()
    await button(page, "Make the selection a todo").dblclick()
    await expect(page.get_by_text("Made the todo “water")).to_be_visible()
    await double_click(button(page, "Bookmark"), page.get_by_role("button", name="Bookmark", pressed=True))
    await button(page, "Notes menu").click()
    await page.get_by_role("menuitem", name="Show the trash").click()
    await double_click(page.get_by_role("button", name="Restore").first, page.get_by_text("is back."))
    await page.keyboard.press("Escape")
    await open_note(page, "Compost.md")
    await button(page, "Create it").dblclick()
    await expect(editor(page)).to_be_focused()
    await open_note(page, "Board.canvas")
    await button(page, "Group").dblclick()
    await page.keyboard.press("Escape")
    await expect(page.locator(".svelte-flow__node")).to_have_count(4)
    changes = [path.rpartition("/")[2] for path in sent if not path.endswith(("/reading", "/text"))]
    assert changes == ["todo", "todo", "bookmark", "restore", "file"]


_GIVE_FILE = """(editor, [how, name, bytes, texts]) => {
    const data = new DataTransfer(), {left, top} = editor.getBoundingClientRect();
    data.items.add(new File([new Uint8Array(bytes)], name));
    for (const [type, text] of Object.entries(texts)) data.setData(type, text);
    editor.dispatchEvent(how === "paste"
        ? new ClipboardEvent(how, {clipboardData: data, cancelable: true})
        : new DragEvent(how, {dataTransfer: data, clientX: left + 1, clientY: top + 8, cancelable: true}));
}"""


async def test_a_pasted_or_dropped_picture_is_saved_and_embedded_where_it_was_put(workspace, page):
    root, picture, may_save = workspace.root, (workspace.root / "Plants/bed.png").read_bytes(), asyncio.Event()
    put(root, {".obsidian/app.json": '{"attachmentFolderPath": "./Files"}', "Plants/n.md": "See "})

    async def give(how, name, texts=None):
        await editor(page).evaluate(_GIVE_FILE, [how, name, list(picture), texts or {}])

    async def held_back(route):
        await may_save.wait()
        await route.continue_()

    await page.route("**/notes/attachment?*", held_back)
    await open_note(page, "Plants/n.md")
    await button(page, "Edit").click()
    await expect(editor(page)).to_be_focused()
    await give("paste", "image.png")
    await page.keyboard.press("Home")
    await page.keyboard.type("Now: ")
    may_save.set()
    await expect(editor(page)).to_contain_text("Now: See ![[Picture ")
    [saved] = (root / "Plants/Files").iterdir()
    await give("paste", "image.png", {"text/plain": "cells ", "text/html": "<td>cells</td>"})
    await give("drop", "bed.png")
    await holds(root / "Plants/n.md", f"![[bed 2.png]]Now: cells See ![[{saved.name}]]")
    assert [file.read_bytes() for file in saved.parent.iterdir()] == [picture, picture]
    await give("drop", "setup.exe")
    await expect(page.get_by_text("is not a picture")).to_be_visible()
    await button(page, "Read").click()
    await expect(page.locator("article img")).to_have_count(2)
