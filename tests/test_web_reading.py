"""What a note shows, and going to a place in it, in Chromium."""

import asyncio

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.support.browser import button, chromium, go, logged_in, serious_problems, serving_app
from tests.support.person import put
from tests.support.vault import editor, open_note

pytestmark = pytest.mark.slow

FILLER = "".join(f"Paragraph {number}.\n\n" for number in range(40))
CODE = "".join(f"step({number})  # of many\n" for number in range(150))
ITEMS = "".join(f"    - item {number}\n" for number in range(150))
LONG = f"""---
topics:
  - first
  - winter pruning
---
[[#Far down]]

![[tall.png]]

![[tall.png]]

## Far down

So don\u2019t **trust** [[People/Bo|the boss]] today.

{FILLER}
```python
{CODE}return "in the code"  # of many
```

- top of the list
{ITEMS}
> [!note]- Folded
> Hidden away

| a | b |
|-|-|
| one | in a cell |

![[Other]] after the embed

{FILLER}"""


@pytest.fixture
async def page(workspace):
    async with serving_app(workspace) as url, chromium() as context:
        yield await logged_in(context, workspace, url)


async def follow_hit(page, phrase):
    await go(page, "search")
    await page.get_by_label("Search for").fill(phrase)
    await page.locator("a:has(mark)").first.click()


async def test_a_hit_and_a_heading_are_marked_and_stay_in_view_as_pictures_load(workspace, page):
    put(workspace.root, {"Long.md": LONG, "Other.md": "Another note."})
    Image.new("RGB", (400, 1500), "olivedrab").save(workspace.root / "tall.png")
    marks, may_load = page.locator("article mark"), asyncio.Event()

    async def held_back(route):
        await may_load.wait()
        await route.continue_()

    async def is_shown(text):
        await page.wait_for_function("() => [...document.images].filter((one) => one.height > 1000).length === 2")
        await expect(marks.first).to_be_in_viewport()
        assert "".join(await marks.all_text_contents()) == text

    await page.route("**/file/content?*", held_back)
    await follow_hit(page, "Don't trust the boss today")
    await expect(marks.first).to_be_in_viewport()
    may_load.set()
    await is_shown("don\u2019t trust the boss today")
    assert not await serious_problems(page)
    for phrase in ('return "in the code', "top of the list", "item 140", "Hidden away", "in a cell", "after the embed"):
        await follow_hit(page, phrase)
        await is_shown(phrase)
    await follow_hit(page, "winter pruning")
    await is_shown("winter pruning")

    for _ in range(2):
        await page.mouse.wheel(0, 1)
        await page.get_by_role("link", name="Far down").click()
        await is_shown("Far down")
    await button(page, "Edit").click()
    await follow_hit(page, "in the code")
    await expect(editor(page).locator("mark")).to_have_text("in the code")
    await expect(editor(page).locator("mark")).to_be_in_viewport()


async def test_marks_code_and_formulas_are_drawn_and_each_library_loads_only_when_needed(workspace, page):
    formulas = r"$\frac{a}{b}$ $\pmb{x}' \cancelto{0}{y} \mathscr{L}$ $\frac{$ $\href{https://a.test}{z}$"
    notes = {
        "Marks.md": "==**bold** with [[Code]]==^[An *aside*] a<br>b <b>c</b> costs $5\n\n```tasks\nnot done\n```",
        "Code.md": "```JS\nconst a = '<img src=x>';\n```\n\n```nosuch\nplain\n```",
        "Formulas.md": f"{formulas}\n\n$$\n\\sum_i x_i\n$$",
    }
    put(workspace.root, notes)
    asked, article = [], page.get_by_role("article")
    page.on("request", lambda request: asked.append(request.url))

    def libraries():
        return [name for name in ("code", "formulas") if any(f"/assets/{name}-" in url for url in asked)]

    await open_note(page, "Marks.md")
    await expect(article.locator("mark > strong, mark > a, small > em")).to_have_text(["bold", "Code", "aside"])
    await expect(article.locator("p:has(br)")).to_contain_text("ab <b>c</b> costs $5")
    assert libraries() == [] and not await serious_problems(page)
    await open_note(page, "Code.md")
    await expect(article.locator(".hljs-keyword, .hljs-string")).to_have_text(["const", "'<img src=x>'"])
    assert libraries() == ["code"] and not await serious_problems(page)
    await open_note(page, "Formulas.md")
    await expect(article.locator("math")).to_have_count(3)
    await expect(article.locator("math[display=block]")).to_contain_text("∑")
    await expect(article.locator(".formula[title]")).to_have_text([r"$\frac{$", r"$\href{https://a.test}{z}$"])
    await page.evaluate("document.fonts.ready")
    assert libraries() == ["code", "formulas"] and not await serious_problems(page)
