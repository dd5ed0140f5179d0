"""A small Obsidian vault, and a walk through the web app's surfaces for notes."""

import json
from datetime import date
from io import BytesIO
from urllib.parse import quote

from PIL import Image
from playwright.async_api import expect

from fabr.client.files import texts
from fabr.core.location import Location
from tests.support.browser import button, go
from tests.support.person import put

GARDEN = """---
status: growing # since May
tags:
  - plans
  - outdoors
beds: 4
seeds: "[[Tomato]]"
---
# The plan

Grow [[tomato|tomatoes]] and [basil](Plants/Basil.md), and ==water early==. See [[Compost]]. #home/garden

## Jobs

- [ ] Order seeds for [[Tomato]] 📅 2027-02-01
- [x] Dig the beds

> [!warning] Frost
> Cover the beds in April.

![[Tomato#Care]]

![[bed.png|120]]

`[[Not a link]]`
"""
TOMATO = "---\naliases: [Love apple]\nstatus: sown\nheight: 180\n---\n# Care\n\nPinch it out. ^pinch\n"
TOMATO_AT = Location("Plants/Tomato.md")
BASIL = "---\nstatus: growing\nheight: 30\n---\nLikes the [[Love apple]], as in [the plan](../Garden.md).\n"
BOARD = """{
\t"nodes":[
\t\t{"id":"beds","type":"group","x":-30,"y":-30,"width":320,"height":170,"label":"Beds"},
\t\t{"id":"a","type":"text","text":"**Sow** in March","x":0,"y":0,"width":250,"height":100,"theirs":{"n":1.50}},
\t\t{"id":"b","type":"file","file":"Plants/Tomato.md","x":420,"y":-30,"width":300,"height":280,"color":"4"}
\t],
\t"edges":[
\t\t{"id":"e","fromNode":"a","fromSide":"right","toNode":"b","toSide":"left","label":"then"}
\t],
\t"metadata":{"big":12345678901234567890}
}"""
BOOKMARKS = {"items": [{"type": "group", "title": "Often", "items": [{"type": "file", "path": "Plants/Tomato.md"}]}]}


def make_vault(root):
    files = {
        "Garden.md": GARDEN,
        "Plants/Tomato.md": TOMATO,
        "Plants/Basil.md": BASIL,
        "Board.canvas": BOARD,
        "Templates/Plant.md": "---\nsown: {{date}}\n---\n# {{title}}\n",
        "Templates/Day.md": "# {{date:dddd, Do MMMM}}\n",
        "Archive/Old.md": "Once: [[Tomato]]\n",
        ".obsidian/app.json": '{"userIgnoreFilters": ["Archive/"]}',
        ".obsidian/daily-notes.json": '{"folder": "Days", "format": "YYYY/MM-DD", "template": "Templates/Day"}',
        ".obsidian/bookmarks.json": json.dumps(BOOKMARKS | {"theirs": 1}, indent=2),
    }
    put(root, files)
    Image.new("RGB", (240, 120), "olivedrab").save(picture := BytesIO(), "PNG")
    (root / "Plants/bed.png").write_bytes(picture.getvalue())


async def open_note(page, path):
    await go(page, "notes", quote(path, safe=""))


async def retype(workspace, location, old, new):
    opened = await texts.read(workspace, location)
    await texts.save(workspace, location, opened.digest, opened.text.replace(old, new))


def editor(page):
    return page.get_by_role("textbox", name="Text", exact=True)


async def from_file_menu(page, command):
    await button(page, "File menu").click()
    await page.get_by_role("menuitem", name=command).click()


async def note_screens(page, root=""):
    await open_note(page, f"{root}Garden.md")
    await expect(page.get_by_role("img", name="bed.png")).to_be_visible()
    yield "note"
    await button(page, "Edit").click()
    await expect(editor(page)).to_contain_text("water early")
    yield "note editor"
    await button(page, "Read").click()
    await from_file_menu(page, "Rename")
    yield "note renaming"
    await page.keyboard.press("Escape")
    await open_note(page, f"{root}Board.canvas")
    await expect(page.get_by_text("Pinch it out.")).to_be_visible()
    yield "canvas"
    await go(page, "search", "tomato")
    await expect(page.locator("mark").first).to_be_visible()
    yield "search"
    await go(page, "database")
    for view in ("Board", "Gallery", "Table"):
        await button(page, view).click()
        await expect(page.get_by_role("link", name="Basil", exact=True)).to_be_visible()
        yield f"database {view.lower()}"
    await go(page, "planner", date.today().isoformat())
    await expect(button(page, "Start the daily note")).to_be_visible()
    yield "planner"
    await go(page, "graph")
    await expect(page.get_by_text(" links")).to_be_visible()
    yield "graph"
