"""No change takes a chart or the like from an Office file, or breaks it, unless the plan says so."""

import io
import re

import docx
import openpyxl
import pptx
import pytest

from fabr.client.tasks import controls
from fabr.core import losses
from tests.support.bench import Bench
from tests.support.documents import png, saved, zipped
from tests.support.model import call, definition, finish, plan
from tests.support.office import parts_of
from tests.support.person import put
from tests.support.workbooks import harvest, patched

SHEET, DRAWING = "xl/worksheets/sheet1.xml", "xl/drawings/drawing1.xml"


@pytest.fixture(autouse=True)
def with_shell(home, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")


def without(data, part, pattern):
    return patched(data, part, re.search(pattern, parts_of(data)[part], re.S)[0], b"")


def letter(has_logo):
    document = docx.Document()
    run = document.add_paragraph("Dear Sir").add_run()
    run.add_picture(io.BytesIO(png([], (9, 9))))
    if not has_logo:
        run.clear()  # The picture's part stays in the file.
    return saved(document)


def deck(slides):
    presentation = pptx.Presentation()
    for _ in range(2):
        shapes = presentation.slides.add_slide(presentation.slide_layouts[6]).shapes
        shapes.add_picture(io.BytesIO(png([], (9, 9))), 0, 0)
    data = saved(presentation)
    return data if slides == 2 else without(data, "ppt/presentation.xml", rb"<p:sldId [^>]*>")


def ods(body):
    spaces = " ".join(f'xmlns:{one}="urn:oasis:names:tc:opendocument:xmlns:{one}:1.0"' for one in ("table", "chart"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f'<content {spaces} xmlns:x="http://www.w3.org/1999/xlink">{body}</content>',
            "Object 1/content.xml": f"<content {spaces}><chart:chart/></content>",
        }
    )


def with_macros(data):
    link = b'<Relationship Id="v" Type="http://schemas.microsoft.com/office/2006/relationships/vbaProject" Target="v"/>'
    return zipped(parts_of(patched(data, "xl/_rels/workbook.xml.rels", b"</R", link + b"</R")) | {"xl/v": b"code"})


async def replacing(workspace, name, old, new, writes=("**",)):
    bench = await Bench.make(workspace, writes=writes, requires=["shell"])
    put(bench.folder, {name: old, "new": new})
    return bench


async def test_what_a_command_would_lose_or_break_is_named_and_nothing_changes(workspace):
    book = harvest()
    only_values = saved(
        openpyxl.load_workbook(io.BytesIO(without(book, SHEET, rb"<drawing .*</extLst>")), data_only=True)
    )
    cases = {
        "charts (1 of 1)": ("a.xlsx", book, without(book, DRAWING, rb"<xdr:graphicFrame.*</xdr:graphicFrame>")),
        "pivots (1 of 1)": (
            "b.xlsx",
            book,
            without(book, "xl/worksheets/_rels/sheet2.xml.rels", rb"<Relationship .*?>"),
        ),
        "shapes (1 of 1)": ("c.XLSX", book, without(book, SHEET, rb"<drawing [^>]*>")),
        "sparklines (1 of 1)": ("d.xlsx", book, without(book, SHEET, rb"<extLst>.*</extLst>")),
        "formulas (4 of 4)": ("e.xlsx", book, only_values),
        "macros (1 of 1)": ("f.xlsm", with_macros(book), book),
        "pictures (1 of 1)": ("g.docx", letter(True), letter(False)),
        "pictures (1 of 2)": ("h.pptx", deck(2), deck(1)),
        "pivots (1 of 1), charts": ("i.ods", ods('<object x:href="./Object 1"/><table:data-pilot-table/>'), ods("")),
        "not well-formed": ("j.xlsx", book, without(book, SHEET, rb"</sheetData>")),
        "not a file of that kind": ("k.docx", letter(True), book),
        "would not open": ("l.xlsx", book, book[:-200]),
        "is missing": ("m.xlsx", book, zipped({k: v for k, v in parts_of(book).items() if "media" not in k})),
    }
    bench = await Bench.make(workspace, requires=["shell"])
    for why, (name, old, new) in cases.items():
        put(bench.folder, {name: old, "new": new})
        assert why in await bench.is_refused("run_command", command=f"cp new {name}; echo > other.txt")
        assert (bench.folder / name).read_bytes() == old and not (bench.folder / "other.txt").exists()


async def test_parts_with_other_names_and_faults_that_were_there_are_no_damage(workspace):
    old = zipped({name: part for name, part in parts_of(harvest()).items() if "media" not in name})
    new = zipped({k.replace("chart1", "z"): v.replace(b"chart1", b"z") for k, v in parts_of(old).items()})
    bench = await replacing(workspace, "crops.xlsx", old, new)
    await bench.does("run_command", command="cp new crops.xlsx")
    assert "xl/charts/z.xml" in parts_of((bench.folder / "crops.xlsx").read_bytes())


async def test_a_file_that_is_moved_over_another_is_compared_with_it(workspace):
    bench = await replacing(workspace, "a.docx", letter(True), letter(False))
    assert "lose pictures" in await bench.is_refused("run_command", command="mv new a.docx")


async def test_a_plan_allows_only_the_loss_that_it_names_and_undo_is_never_blocked(workspace):
    old, new = letter(True), letter(False)
    bench = await replacing(workspace, "a.docx", old, new, ["a.docx (may lose pictures)", "b.docx (may lose charts)"])
    put(bench.folder, {"b.docx": old})
    assert "`b.docx (may lose pictures)`" in await bench.is_refused("run_command", command="cp new b.docx")
    await bench.does("run_command", command="cp new a.docx")
    await bench.undo()
    assert (bench.folder / "a.docx").read_bytes() == old
    await bench.restore()
    assert (bench.folder / "a.docx").read_bytes() == new


async def test_a_task_may_take_back_what_it_added_itself(workspace):
    bench = await replacing(workspace, "a.docx", letter(False), letter(True))
    await bench.does("run_command", command="cp a.docx plain; cp new a.docx; cp new b.docx")
    await bench.does("run_command", command="cp plain a.docx; cp plain b.docx")


@pytest.mark.parametrize(
    ("step", "term"),
    [
        ("Delete the old chart from a.xlsx", "a.xlsx (may lose charts)"),
        ("In b.docx, remove the logo and all comments.", "b.docx (may lose pictures and comments)"),
        ("Remove duplicates and update the chart", None),
        ("Delete rows from the sheet", None),
        ("Remove the chart title", None),
        ("Do not move, or delete the chart", None),
    ],
)
def test_a_step_that_removes_something_becomes_a_term(step, term):
    assert losses.terms_for([step], ["a.xlsx", "b.docx", "c.md"]) == ([term] if term else [])


async def test_yes_never_covers_a_loss_and_amend_adds_one(person, model):
    put(person.folder, {"a.docx": letter(True), "new": letter(False)})
    replace = call("run_command", command="cp new a.docx")
    amend = call("amend", writes=["a.docx (may lose pictures)"], reason="The logo must go too.")
    model.script(
        define=[[definition(), plan(["a.docx"], ["shell"], ["Drop the chart"]), replace]],
        execute=[[amend, replace, finish()]],
    )
    await person.add()
    await controls.run(person.workspace, person.todo, person.notices.append, yes=True)
    assert "it may remove something from `a.docx`" in (await person.wait()).waiting.message
    assert "Writes: `a.docx`, `a.docx (may lose charts)`" in person.record.read_text()
    assert "a.docx (may lose pictures)" in (await person.approve()).waiting.message
    assert "would lose pictures (1 of 1)" in str(model.received[-1])
    assert (await person.approve()).status == "done"
    assert (person.folder / "a.docx").read_bytes() == (person.folder / "new").read_bytes()
