"""The database, the planner, the graph and canvases, in Chromium."""

import json
from datetime import date
from statistics import mean

import pytest
from playwright.async_api import expect

from fabr.client.tasks import todos
from fabr.core.location import Location
from fabr.notes.properties import Properties
from tests.support.browser import button, go
from tests.support.person import put, soon
from tests.support.vault import BOARD, GARDEN, TOMATO, open_note
from tests.test_web_notes import holds, link, page

__all__ = ["page"]

pytestmark = pytest.mark.slow


async def drag(page, start, end):
    await page.mouse.move(*start)
    await page.mouse.down()
    await page.mouse.move(*end, steps=8)
    await page.mouse.up()


async def middle_of(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def test_the_database_filters_sorts_and_edits_and_its_board_gives_commands(workspace, page):
    todo, names = await todos.add(workspace, Location(), "Weed"), page.get_by_role("rowheader")
    await open_note(page, "Garden.md")
    await link(page, "#home/garden").click()
    await expect(names).to_have_text(["Garden"])
    await page.get_by_role("button", name="tags of Garden").click()
    await page.get_by_role("textbox", name="tags of Garden").fill("plans\nsummer")
    await page.keyboard.press("Enter")
    await holds(workspace.root / "Garden.md", GARDEN.replace("outdoors", "summer"))
    await button(page, "Undo").click()
    await holds(workspace.root / "Garden.md", GARDEN)
    await page.get_by_label("Filter by text").fill("")
    await button(page, "Add a filter").click()
    await page.get_by_label("Property", exact=True).select_option("height")
    await page.get_by_label("Test").select_option("is over")
    await page.get_by_label("Value").fill("4")
    await button(page, "height").click()
    await expect(names).to_have_text(["Basil", "Tomato"])
    await button(page, "Descending").click()
    await expect(names).to_have_text(["Tomato", "Basil"])
    await button(page, "Remove the filter").click()

    async def move(card, column):
        await page.get_by_role("article").filter(has=link(page, card)).drag_to(page.get_by_role("region", name=column))

    await page.set_viewport_size({"width": 2200, "height": 860})
    await button(page, "Board").click()
    await move("Tomato", "growing")
    await holds(workspace.root / "Plants/Tomato.md", TOMATO.replace("sown", "growing"))
    await expect(link(page.get_by_role("region", name="growing"), "Tomato")).to_be_visible()
    await move("Weed", "Paused")
    await expect(page.get_by_text("does not apply")).to_be_visible()
    await move("Weed", "Done")
    await holds(workspace.root / todo.location.path, "status: done")
    await button(page, "Gallery").click()
    await expect(page.locator("article img")).to_be_visible()


async def test_the_database_reads_amounts_times_links_and_tags_as_people_type_them(workspace, page):
    typed = {
        "A": 'cost: $1,200\nat: 2027-01-05T14:30\nwho: "[[Bo|the boss]]"\ntags: one, two',
        "B": 'cost: $45.7\nat: 2026-12-31\nwho: "[[People/Bo]]"\ntags:\n  - one # mine',
        "C": "cost: 45,50 €\nat: 2027-01-06 09:00\nwho: bo",
        "D": "cost: n/a\nwho: Al",
    }
    put(workspace.root / "Typed", {f"{name}.md": f"---\n{front}\n---\n" for name, front in typed.items()})
    await go(page, "database", "Typed%2F")
    await button(page, "cost").click()
    await expect(names := page.get_by_role("rowheader")).to_have_text([*"CBAD"])
    before = (file := workspace.root / "Typed/B.md").read_text()
    await page.get_by_role("button", name="tags of B").click()
    await page.get_by_role("textbox", name="tags of B").fill("other")
    await page.keyboard.press("Enter")
    await holds(file, "other")
    await button(page, "Undo").click()
    await holds(file, before)

    await button(page, "Add a filter").click()
    for key, test, value, found in (
        ("cost", "is over", "100", "A"),
        ("cost", "is over", ".5", "CBA"),
        ("cost", "is under", "$100", "B"),
        ("at", "is", "2027-01-05", "A"),
        ("at", "is over", "2026", "CA"),
        ("at", "is over", "2027-01-05", "C"),
        ("who", "is", "Bo", "CBA"),
        ("who", "contains", "boss", "A"),
        ("tags", "is", "#one", "BA"),
    ):
        await page.get_by_label("Property", exact=True).select_option(key)
        await page.get_by_label("Test").select_option(test)
        await page.get_by_label("Value").fill(value)
        await expect(names).to_have_text([*found])


async def test_a_cards_box_is_ticked_and_the_arrow_keys_move_a_group_with_its_cards(workspace, page):
    put(workspace.root, {"Board.canvas": BOARD.replace("**Sow** in March", "- [ ] Sow")})
    await open_note(page, "Board.canvas")
    await page.get_by_role("checkbox", name="Sow").check()
    await page.locator("[data-id=beds]").click(position={"x": 10, "y": 10})
    await page.keyboard.press("ArrowRight")
    await page.keyboard.press("Control+s")
    await holds(workspace.root / "Board.canvas", '"text":"- [x] Sow","x":5,"y":0')


async def test_the_planner_has_daily_notes_and_due_todos(workspace, page):
    todo = await todos.add(workspace, Location(), "Sow", date(2027, 3, 9))
    await go(page, "planner", "2027-03-01")
    await button(page, "Start the daily note").click()
    await expect(page.get_by_role("heading", name="Monday, 1st March")).to_be_visible()
    await expect(page.get_by_role("group", name="1 March", exact=True)).to_contain_text("has a note")
    await link(page, "Sow").drag_to(page.get_by_role("group", name="12 March"))
    await holds(workspace.root / todo.location.path, "due: 2027-03-12")
    await page.get_by_label("Add a todo for this day").fill("Buy twine")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("group", name="1 March", exact=True)).to_contain_text("Buy twine")
    await link(page.get_by_role("region", name="Day"), "Buy twine").drag_to(page.get_by_role("group", name="13 March"))
    await holds(workspace.root / "Buy twine.todo.md", "due: 2027-03-13")


_PLACES_ONCE_STILL = """async () => {
    const canvas = document.querySelector("canvas"), box = canvas.getBoundingClientRect(), places = {};
    for (let before; before !== (before = canvas.toDataURL()); ) await new Promise((done) => setTimeout(done, 700));
    for (let clientX = box.left; clientX < box.right; clientX += 6) {
        for (let clientY = box.top; clientY < box.bottom; clientY += 6) {
            canvas.dispatchEvent(new PointerEvent("pointermove", {clientX, clientY}));
            await null;
            (places[document.querySelector(".hint").textContent.trim()] ??= []).push([clientX, clientY]);
        }
    }
    return places;
}"""


async def test_alt_dragging_in_the_graph_writes_a_link_and_a_click_opens_a_note(workspace, page):
    async def places_of(*paths):
        places = await page.evaluate(_PLACES_ONCE_STILL)
        return [[mean(axis) for axis in zip(*places[path], strict=True)] for path in paths]

    await go(page, "graph")
    await expect(page.get_by_text("4 notes, 5 links")).to_be_visible()
    start, end = await places_of("Plants/Tomato.md", "Plants/Basil.md")
    await page.keyboard.down("Alt")
    await drag(page, start, end)
    await page.keyboard.up("Alt")
    await holds(workspace.root / "Plants/Tomato.md", f"{TOMATO}\n[[Basil]]\n")
    await expect(page.get_by_text("4 notes, 6 links")).to_be_visible()
    await page.mouse.click(*(await places_of("Garden.md"))[0])
    await expect(page.get_by_role("heading", name="Garden", level=1)).to_be_visible()


async def test_a_canvas_is_edited_in_place_and_keeps_what_fabr_does_not_know(workspace, page):
    file, card = workspace.root / "Board.canvas", page.locator("[data-id=a]")

    async def saved():
        await page.keyboard.press("Control+s")
        await expect(page.get_by_text("Not saved yet")).to_have_count(0)
        return file.read_text()

    await open_note(page, "Board.canvas")
    await expect(page.get_by_text("Pinch it out.")).to_be_visible()
    await card.dblclick()
    await page.get_by_label("The card's text").fill('Sow "late"')
    await page.keyboard.press("Escape")
    assert await saved() == (edited := BOARD.replace("**Sow** in March", 'Sow \\"late\\"'))
    x, y = await middle_of(page.locator("[data-id=beds]"))
    await drag(page, (x, y + 65), (x, y + 265))
    group, inside, other = json.loads(await saved())["nodes"]
    assert inside["y"] - group["y"] == 30 and group["y"] > 100 and other["y"] == -30
    await page.keyboard.press("Control+z")
    assert await saved() == edited

    await page.locator(".svelte-flow__pane").dblclick(position={"x": 200, "y": 620})
    await page.get_by_label("The card's text").press_sequentially("Harvest")
    await page.keyboard.press("Escape")
    await page.keyboard.press("Control+z")
    assert not json.loads(await saved())["nodes"][3]["text"]
    await page.keyboard.press("Control+Shift+z")
    new = page.get_by_role("group", name="Harvest")
    await drag(page, await middle_of(new.locator("[data-handleid=top]")), await middle_of(card))
    await new.click()
    await button(page, "Red").click()
    board = json.loads(await saved())
    assert (board["nodes"][3]["color"], board["edges"][1]["toNode"], board["edges"][1]["toSide"]) == (
        "1",
        "a",
        "bottom",
    )
    await button(page, "Remove").click()
    assert await saved() == edited


async def test_a_boards_emptied_column_stays_commas_part_a_list_and_templates_are_no_rows(workspace, page):
    heat, alien = workspace.root / "Heat.md", workspace.root / "Alien.md"
    put(workspace.root, {"Heat.md": '---\ngenre: ["Cops, robbers"]\n---\n', "Alien.md": "---\ngenre:\n---\n"})
    await go(page, "database")
    await expect(page.get_by_role("rowheader")).to_have_text(["Alien", "Basil", "Garden", "Heat", "Tomato"])

    async def type_in(cell, more):
        await page.get_by_role("button", name=cell).click()
        await page.keyboard.press("Control+End")
        await page.keyboard.insert_text(more)
        await page.keyboard.press("Enter")

    def genres(file):
        return Properties.of(file.read_text()).values["genre"]

    await type_in("genre of Alien", "Noir, Thriller")
    await soon(lambda: genres(alien) == ["Noir", "Thriller"])
    await type_in("genre of Heat", ', [[Mann, M]],1,200 shots, "a, b",')
    await soon(lambda: genres(heat) == ["Cops, robbers", "[[Mann, M]]", "1,200 shots", "a, b"])

    await button(page, "Board").click()
    card, columns = page.get_by_role("article").filter(has=link(page, "Tomato")), page.locator(".board h2")
    await card.drag_to(page.get_by_role("region", name="growing"))
    await expect(columns).to_have_text(["growing3", "sown0", "No status2"])
    await card.drag_to(page.get_by_role("region", name="sown"))
    await expect(columns).to_have_text(["growing2", "sown1", "No status2"])
