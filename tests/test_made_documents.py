"""write_file makes Word files, PDFs and workbooks."""

import asyncio
import io
from datetime import datetime

import docx
import openpyxl
import pytest
from PIL import Image
from pypdf import PdfReader

from fabr.documents.makers.workbook import workbook
from tests.support.bench import Bench
from tests.support.model import call, definition, finish, plan, verdict, write
from tests.support.person import files_in, put

REPORT = """# Allotment report
Dear all,
it was a **dry** year for <name>. See [the rota](https://example.org/rota).

- Beans
  - Runner

3. Dig
4. Sow

| Bed | Kilos |
|---|---|
| North<br>end | 12.5 |

```
if dry:
    water()
```
\\pagebreak
[1]: Minutes
Привет, Łódź
"""
CHART = "```chart {} Harvest\nBed,Kilos\nNorth,12.5\nSouth,30\n```\n"


@pytest.fixture
async def bench(workspace):
    return await Bench.make(workspace)


def photo():
    saved, exif = io.BytesIO(), Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Secret camera"})
    Image.new("RGB", (4_000, 1_000), "green").save(saved, "jpeg", exif=exif)
    return saved.getvalue()


async def sheet_from(bench, content, **options):
    said = await bench.does("write_file", path="t.xlsx", content=content)
    return openpyxl.load_workbook(bench.folder / "t.xlsx", **options), said


async def test_a_word_file_has_real_headings_lists_tables_and_links(bench):
    await bench.does("write_file", path="r.docx", content=REPORT)
    document = docx.Document(bench.folder / "r.docx")
    heading, greeting, *rest = document.paragraphs
    assert (heading.style.name, heading.text) == ("Heading 1", "Allotment report")
    assert greeting.text == "Dear all,\nit was a dry year for <name>. See the rota."
    assert [run.text for run in greeting.runs if run.bold] == ["dry"]
    assert greeting.hyperlinks[0].url == "https://example.org/rota"
    assert [cell.text for cell in document.tables[0].rows[1].cells] == ["North\nend", "12.5"]
    assert [one.text for one in rest[-3:]] == ["if dry:\n    water()", "", "[1]: Minutes\nПривет, Łódź"]
    assert "- Beans\n  - Runner\n3. Dig\n4. Sow" in await bench.does("read_file", path="r.docx")


async def test_a_pdf_has_the_pages_and_no_box_for_a_missing_letter(bench):
    await bench.does("write_file", path="r.pdf", content=REPORT + "\nשלום עולם")
    first, second = (page.extract_text() for page in PdfReader(bench.folder / "r.pdf").pages)
    assert "Allotment report" in first and "Привет, Łódź" in second
    assert (await bench.does("read_file", path="r.pdf")).count("עולם") == 1
    assert "\U0010fffd" in await bench.is_refused("write_file", path="s.pdf", content="Fine \U0010fffd")
    assert not (bench.folder / "s.pdf").exists()
    assert "Replaced" in await bench.does("write_file", path="r.pdf", content="Shorter")


@pytest.mark.parametrize("kind", ["bar", "line", "pie"])
async def test_a_chart_needs_no_command(bench, kind):
    await bench.does("write_file", path="c.docx", content=CHART.format(kind))
    assert "South | 30" in await bench.does("read_file", path="c.docx/word/embeddings/figures1.xlsx")
    await bench.does("write_file", path="c.pdf", content=CHART.format(kind))
    text = PdfReader(bench.folder / "c.pdf").pages[0].extract_text()
    assert "Harvest" in text and "South" in text and "Unsupported" not in text
    book, _ = await sheet_from(bench, f"Bed,Kilos\nNorth,1\nSouth,2\nTotal,=B2+B3\n```chart {kind}\n```")
    assert book.active._charts[0].series[0].val.numRef.f == "Sheet1!$B$2:$B$3"


async def test_a_picture_is_upright_fits_and_follows_the_privacy_rules(bench):
    put(bench.folder, {"out/my bed.jpg": photo(), "hidden.jpg": photo(), ".fabrignore": "hidden.jpg", "a.txt": "a"})
    put(bench.folder.parent, {"outside.jpg": photo()})
    await bench.does("write_file", path="out/r.docx", content="![Bed](my%20bed.jpg) ![](<out/my bed.jpg>)")
    document = docx.Document(bench.folder / "out/r.docx")
    assert all(shape.width < shape.height < document.sections[0].page_height for shape in document.inline_shapes)
    assert [b"Secret" in part.blob for part in document.part.package.image_parts] == [False]
    refusals = {"hidden.jpg": "private", "../outside.jpg": "outside", "no.png": "not a file", "a.txt": "not a picture"}
    for path, why in refusals.items():
        assert why in await bench.is_refused("write_file", path="r.pdf", content=f"![]({path})")


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *[("12", 12), ("-0.50", -0.5), ("$1,200.50", 1200.5), ("7.5%", 0.075), ("(3.00)", -3), ("1.234,50 €", 1234.5)],
        *[("2031-02-03", datetime(2031, 2, 3)), ("'=1+1", "=1+1"), ("'12", "12")],
        *[(text, text) for text in ("00742", "+33 1 23 45 67", "+33123456789", "555-0100", "-ask Bo", "@desk")],
        *[(text, text) for text in ("2031-02-30", "1.2.3", "10.0.0.100", "4" * 16, "3 kg", "==>", "=see over", "1E5")],
        *[(text, text) for text in ('=WEBSERVICE("http://localhost/")', "='[other.xlsx]S'!A1", "'Tis", "1.")],
    ],
)
def test_a_cell_is_typed_by_how_it_is_written(written, value):
    data, _ = workbook(f"What\tWhy\n{written}\tx", [], datetime(2031, 1, 1))
    cell = openpyxl.load_workbook(io.BytesIO(data)).active["A2"]
    assert cell.value == value and cell.data_type != "f"


async def test_sheets_have_formulas_with_values_under_a_frozen_heading(bench):
    content = """# Seeds
Plant,Plot,Price,Dear
Broad beans of the early kind,007,£2.50,=IF(C2>2,"yes, very","no")
"Leek
# late",112,£1.25,

# Sums
| What | Sum |
|---|--:|
| **All** | =SUM(Seeds!C2:C3)*2*1 |
| - | - |
"""
    book, _ = await sheet_from(bench, content, data_only=True)
    seeds, sums = book["Seeds"], book["Sums"]
    assert list(seeds.values)[1:] == [
        ("Broad beans of the early kind", "007", 2.5, "yes, very"),
        ("Leek\n# late", "112", 1.25, None),
    ]
    assert seeds["A1"].font.b and seeds.freeze_panes == "A2" and seeds.column_dimensions["A"].width > 29
    assert (sums["A2"].value, sums["B2"].value, sums["B2"].number_format) == ("All", 7.5, '"£"#,##0.00')
    assert list(sums.values)[2:] == [("-", "-")]
    assert openpyxl.load_workbook(bench.folder / "t.xlsx")["Sums"]["B2"].value == "=SUM(Seeds!C2:C3)*2*1"


async def test_a_cell_that_is_copied_from_a_csv_file_is_no_formula(bench):
    put(bench.folder, {"bank.csv": "Memo;Sum\n=2+3;4\n"})
    await bench.does("read_file", path="bank.csv")
    book, said = await sheet_from(bench, "Memo,Sum\n=2+3,4\nTwice,=B2*2")
    assert (book.active["A2"].data_type, book.active["B3"].data_type) == ("s", "f") and "Sheet1!A2" in said


@pytest.mark.parametrize(
    ("path", "content", "why"),
    [
        ("a.pptx", "x", "page for each slide"),
        ("a.XLS", "x", "Write an .xlsx"),
        ("a.odt", "x", "Write a .docx"),
        ("a.png", "x", "command"),
        ("a.pdf", "%PDF-1.4", "Markdown"),
        ("a.xlsx", "A\n=A2+1", "Sheet1!A2 cannot be computed"),
        ("a.xlsx", "# In/out\nA", "cannot name a sheet"),
        ("a.docx", "| a |\n|---|\n| b | c |", "more cells"),
        ("a.docx", "```chart bar\nA,B\nx,many\n```", "must hold numbers"),
    ],
)
async def test_what_cannot_be_made_is_refused_with_the_way_forward(bench, path, content, why):
    assert why in await bench.is_refused("write_file", path=path, content=content)
    assert not (bench.folder / path).exists()


async def test_a_document_is_replaced_only_once_read_and_never_with_a_masked_value(bench):
    for name, text in {"plain.docx": "Hello", "secret.docx": "IBAN GB29NWBK60161331926819"}.items():
        document = docx.Document()
        document.add_paragraph(text)
        document.save(bench.folder / name)
    bench.task.workspace.home.bank.put("iban", "GB29NWBK60161331926819")
    bench.enter_execute()
    before = files_in(bench.folder)
    assert "not seen" in await bench.is_refused("write_file", path="plain.docx", content="Bye {{bank:iban}}")
    await bench.does("read_file", paths=list(before))
    assert "masked" in await bench.is_refused("write_file", path="secret.docx", content="Bye")
    assert "must type" in await bench.does("write_file", path="plain.docx", content="Bye {{bank:iban}}")
    assert "must type" in await bench.is_refused("fill_in", path="plain.docx", value="iban")
    await bench.undo()
    assert files_in(bench.folder) == before


async def test_documents_are_previewed_and_then_made_as_shown(person, model):
    contents = {"r.docx": REPORT + CHART.format("bar"), "r.pdf": REPORT, "r.xlsx": "When\n=NOW()"}
    writes = [call("write_file", path=path, content=content) for path, content in contents.items()]
    edit = call("edit_file", path="r.docx", old="a dry year", new="a wet year", track=True)
    model.script(define=[[definition(), plan(["r.*"]), *writes, edit, finish()]])
    waiting = (await person.run()).waiting
    assert waiting.changes == [f"created {path}" for path in contents] and not waiting.later
    await asyncio.sleep(2)  # A zip's clock counts in steps of two seconds.
    assert (await person.approve(waiting.digest)).status == "done" and set(files_in(person.folder)) == set(contents)


async def test_a_sum_that_binary_numbers_blur_is_shown_in_cents(bench):
    book, _ = await sheet_from(bench, "What,Sum\nLeft,=500-803.05\nA third,=1/3", data_only=True)
    assert [cell.number_format for cell in book.active["B"][1:]] == ["0.00", "0.00##"]


async def test_the_evaluator_is_given_a_new_workbooks_formulas_and_may_quote_them(person, model):
    model.script(
        define=[[definition(), plan(["t.xlsx"]), write("t.xlsx", "What,Sum\nSeeds,4\nTwice,=B2*2"), finish()]],
        evaluate=[verdict("pass", quotes=[{"path": "t.xlsx", "text": "8 [B3: =B2*2]"}])],
    )
    assert (await person.run_approved()).status == "done"
    assert "Twice | 8 [B3: =B2*2]" in model.brief("evaluate") and len(model.requests["evaluate"]) == 1
