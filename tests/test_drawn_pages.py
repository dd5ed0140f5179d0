"""Word files, workbooks and slides as pictures, for the model and in the app."""

import base64
import io

import pptx
import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from openpyxl.chart import BarChart, Reference
from PIL import Image
from playwright.async_api import expect

from fabr.client.files import document_pages
from fabr.core.errors import FabrError, Refused
from fabr.documents.drawn.pages import RENDERER, pages_of
from fabr.home.program_installer import python_packages
from tests.support.bench import Bench
from tests.support.browser import button, chromium, go, logged_in, serious_problems, serving_app
from tests.support.model import call, definition, finish, plan, read, verdict, write
from tests.support.person import files_in
from tests.test_document_diffs import SEEDS, letter, order, saved

pytestmark = pytest.mark.slow  # The first one downloads the renderer.


def renderer():
    return python_packages(RENDERER, lambda: None)


def charted(title="Packets"):
    book, chart = order(SEEDS), BarChart()
    chart.add_data(Reference(book.active, 4, 1, 4, 5), titles_from_data=True)
    chart.set_categories(Reference(book.active, 1, 2, 1, 5))
    chart.title = title
    book.active.add_chart(chart, "G2")
    return saved(book)


def two_pages():
    document = letter("The gate is mended.")
    document.add_page_break()
    document.add_paragraph("The stile is next.")
    return saved(document)


async def looks_at(bench, name, data, page=1):
    (bench.folder / name).write_bytes(data)
    bench.store_call("read_file", path=name, page=page)
    return await bench.use()


async def test_read_file_gives_a_page_a_sheet_and_a_slide(workspace):
    bench, deck = await Bench.make(workspace), pptx.Presentation()
    deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text = "Sowing"
    for name, data, page, words in (
        ("a.docx", two_pages(), 2, "page 2 of 2"),
        ("a.xlsx", charted(), 1, "Seed order on page 1, Summary on page 2"),
        ("a.pptx", saved(deck), 1, "page 1 of 1"),
    ):
        result = await looks_at(bench, name, data, page)
        assert words in result.text
        assert "approximation" in result.text
        picture = Image.open(io.BytesIO(base64.b64decode(result.picture["source"]["data"])))
        assert picture.convert("L").getextrema()[0] < 100
    assert "no page 3" in (await looks_at(bench, "a.docx", two_pages(), 3)).text


async def test_formulas_and_charts_are_drawn_from_the_cells():
    first, second = (await pages_of("a.xlsx", charted(), renderer)).texts
    assert first.count("Chard") == 2  # In its cell, and under its bar.
    assert "72" in second


async def test_a_masked_value_keeps_the_picture_back_even_in_a_chart(workspace):
    bench, account = await Bench.make(workspace), "GB33BUKB20201555555555"
    workspace.home.bank.put("iban", account)
    for name, data in (("a.docx", saved(letter(f"Pay {account}"))), ("a.xlsx", charted(account))):
        result = await looks_at(bench, name, data)
        assert result.failed
        assert not result.picture
        assert "masked value" in result.text


async def test_a_linked_picture_is_not_fetched(tmp_path):
    Image.new("RGB", (90, 90), "red").save(tmp_path / "red.png")
    document = letter("A linked picture")
    blip = document.add_picture(str(tmp_path / "red.png"))._inline.find(f".//{qn('a:blip')}")
    document.part.rels.pop(blip.attrib.pop(qn("r:embed")))
    link = document.part.relate_to(str(tmp_path / "red.png"), RELATIONSHIP_TYPE.IMAGE, is_external=True)
    blip.set(qn("r:link"), link)
    picture = await (await pages_of("a.docx", saved(document), renderer)).picture(1)
    assert (255, 0, 0) not in {colour for _, colour in Image.open(io.BytesIO(picture.data)).getcolors(2**24)}


async def test_it_says_when_the_renderer_cannot_be_had():
    async def offline():
        raise FabrError("there is no network", "Try again.")

    with pytest.raises(Refused, match="renderer is not available: there is no network"):
        await pages_of("a.docx", saved(letter("Offline")), offline)


async def test_a_task_is_judged_by_its_diff_and_its_pages_and_shown_in_the_app(person, model, workspace, monkeypatch):
    folder, installs = await renderer(), []

    async def on_first_need(name, announce):
        announce()
        installs.append(name)
        return folder

    monkeypatch.setattr("fabr.agent.tools.pictures.python_packages", on_first_need)
    await person.add()
    (person.folder / "seeds.xlsx").write_bytes(charted())
    work = [read("seeds.xlsx"), call("edit_workbook", path="seeds.xlsx", sheet="Seed order", cells={"B3": 10})]
    model.script(
        plan=[plan(writes=["**"])],
        execute=[*work, write("note.pdf", "# Seeds\n\nMore kale."), finish()],
        evaluate=[read("seeds.xlsx", page=1), verdict("pass")],
    )
    await person.run()
    assert (await person.approve()).status == "done"
    assert "+'Seed order'!B3: 10" in model.brief("evaluate")
    assert "`page`" in model.brief("evaluate")
    assert "approximation" in str(model.results("evaluate"))
    assert installs == [RENDERER]

    async with serving_app(workspace) as url, chromium() as context:
        page = await logged_in(context, workspace, url)
        await go(page, "tasks", person.todo.id)
        await expect(page.locator(".added").filter(has_text="B3: 10")).to_be_visible()
        await expect(page.get_by_role("img", name="note.pdf: Page 1 of 1")).to_be_visible()
        await expect(page.get_by_role("img", name="sheet Seed order")).to_be_visible()
        assert not await serious_problems(page)
        await page.get_by_role("link", name="seeds.xlsx", exact=True).first.click()
        viewer = page.get_by_role("dialog")
        await expect(viewer.get_by_role("img", name="sheet Seed order")).to_be_visible()
        await button(viewer, "Next page").press("Enter")
        await expect(viewer.get_by_role("img", name="Page 2 of 2, sheet Summary")).to_be_visible()
        await expect(button(viewer, "Next page")).to_be_focused()
        await viewer.get_by_text("The text of this page").press("Enter")
        await expect(viewer.get_by_text("72")).to_be_visible()
        assert not await serious_problems(page)
        async with page.expect_download() as started:
            await button(viewer, "Download seeds.xlsx").click()
        assert (await (await started.value).path()).read_bytes() == (person.folder / "seeds.xlsx").read_bytes()


async def test_an_approval_shows_a_prepared_document_as_it_would_be(person, model, workspace):
    model.script(
        define=[[definition(), plan(["**"]), write("new/seeds.xlsx", "What,Sum\nKale,=6*7"), write(), finish()]]
    )
    await person.run()
    async with serving_app(workspace) as url, chromium() as context:
        page = await logged_in(context, workspace, url)
        await go(page, "tasks", person.todo.id)
        pages = page.get_by_role("group", name="The pages of")
        await expect(pages.get_by_role("img", name="seeds.xlsx: Page 1 of 1")).to_be_visible(timeout=120_000)
        await expect(pages).to_contain_text("42")
        assert not files_in(person.folder) and not await serious_problems(page)
    with pytest.raises(FabrError, match="has prepared no"):
        await document_pages.prepared_page(workspace, person.todo, "list.md", 1)


async def test_blank_or_thin_pages_are_not_passed_off_as_the_file(monkeypatch):
    texts = [" "]

    async def poor_renderer(*_):
        return "", [""], texts, []

    monkeypatch.setattr("fabr.documents.drawn.pages.in_child", poor_renderer)
    data = saved(letter("Hedges, ditches and gates"))
    with pytest.raises(Refused, match="blank pages"):
        await pages_of("a.docx", data, renderer)
    texts[0] = "Hedges"
    assert "not in the pictures" in (await pages_of("a.docx", data, renderer)).notes[-1]
