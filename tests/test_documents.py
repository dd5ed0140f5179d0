"""Text and pictures from documents, and the child processes that make them."""

import asyncio
import io
import os
import random
import signal
import subprocess
import sys
import zipfile
from datetime import date, datetime

import pytest
import xlsxwriter
from PIL import Image

from fabr.core.errors import Refused
from fabr.documents import limits
from fabr.documents.kinds import COMPOUND, Kind
from fabr.documents.reader import kind_of, picture_of, query, text_of
from tests.support.documents import database, pdf, png, saved, scanned_pdf, slides, word, xlsx, zipped
from tests.support.workbooks import made

ROWS = [["item", "cost"], ["Tea", 3.5]]
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"


def edited(data, part, old, new):
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


@pytest.mark.parametrize(
    ("name", "make", "kind"),
    [
        ("misnamed.txt", lambda: pdf(["a"]), "PDF"),
        ("photo", lambda: png(["a"]), "image"),
        ("A.DOCX", lambda: word("a"), "Word document"),
        ("a.Xlsx", lambda: xlsx({"a": ROWS}), "spreadsheet"),
        ("a.pptx", lambda: slides(["a"]), "presentation"),
        ("a.bin", lambda: database({"a": ROWS}), "SQLite database"),
        ("a.zip", lambda: word("a"), Kind.ZIP),
        ("a.xlsx", lambda: b"item,cost\n", None),
        ("cars.csv", lambda: b"BMW,Audi,Seat\n1,2,3\n", None),
        ("a.pdf", lambda: b"A PDF starts with %PDF-", None),
    ],
)
def test_the_kind_comes_from_the_bytes(name, make, kind):
    assert kind_of(name, make()) == kind


async def test_a_pdf_keeps_its_pages_rows_and_columns():
    table = [["Item", "Debit", "Credit"], ["Café au lait", "3.50", ""], ["Refund", "", "9.00"]]
    lines = (await text_of("a.pdf", pdf(["A statement"], table))).splitlines()
    assert lines[:3] == ["--- Page 1 of 2 ---", "A statement", "--- Page 2 of 2 ---"]
    header, spent, refund = lines[3:]
    assert spent.startswith("Café au lait  ")
    assert (spent.index("3.50"), refund.index("9.00")) == (header.index("Debit"), header.index("Credit"))


async def test_a_scan_says_how_to_view_it_and_can_be_viewed():
    scan = scanned_pdf(["Receipt"])
    assert "Page 1 is mostly a picture" in await text_of("a.pdf", scan)
    picture = await picture_of("a.pdf", scan)
    assert (Image.open(io.BytesIO(picture.data)).height, picture.pages) == (1568, 1)
    assert Image.open(io.BytesIO(picture.data)).convert("L").getextrema()[0] < 100


async def test_the_page_asked_for_is_the_one_shown():
    data = pdf([], ["Ink"])
    pictures = [await picture_of("a.pdf", data, page) for page in (1, 2)]
    assert [Image.open(io.BytesIO(each.data)).convert("L").getextrema()[0] < 255 for each in pictures] == [False, True]
    for page in (0, 3):
        with pytest.raises(Refused, match=f"has 2 pages, so there is no page {page}"):
            await picture_of("a.pdf", data, page)


async def test_a_word_document_is_read_in_order():
    text = await text_of("a.docx", word("# Costs", "Before", ROWS, "- After"))
    assert text == "# Costs\nBefore\n\nitem | cost\nTea | 3.5\n\n- After\n"


async def test_a_stored_zero_that_is_right_is_not_called_missing():
    text = await text_of("a.xlsx", made(lambda book: book.add_worksheet().write_row(0, 0, [2, "=A1-2"])))
    assert "1: 2 | 0" in text and "lacks" not in text


async def test_sheets_show_row_numbers_dates_and_formulas_without_values():
    rows = [[], ["Tea", 3.0, date(2026, 3, 1), datetime(2026, 3, 1, 9, 30)], [None, "=B2*2"]]
    assert (await text_of("a.xlsx", xlsx({"Costs": rows, "Spare": []}))).splitlines() == [
        "--- Sheet Costs ---",
        "[Note: Fabr computed 1 value that the file lacks; it has 1 formula, which read_file shows if you pass "
        "`formulas`.]",
        "2: Tea | 3 | 2026-03-01 | 2026-03-01 09:30:00",
        "3:  | 6",
        "--- Sheet Spare (empty) ---",
    ]


async def test_a_formula_shows_its_stored_value_even_if_that_is_empty():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as workbook:
        workbook.add_worksheet("S").write_formula("A1", "=0.1+0.2", value=0.1 + 0.2)
    data = edited(file.getvalue(), "xl/worksheets/sheet1.xml", b"</row>", b'<c r="B1" t="str"><f>""</f><v/></c></row>')
    assert (await text_of("a.xlsx", data)).endswith("]\n1: 0.3\n")


async def test_an_open_document_spreadsheet_is_read():
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in ("office", "table")
    )
    content = (
        f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="S">'
        '<table:table-row><table:table-cell office:value-type="float" office:value="3.5"/></table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    parts = {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "META-INF/manifest.xml": "<manifest/>"}
    assert await text_of("a.ods", zipped(parts | {"content.xml": content})) == "--- Sheet S ---\n1: 3.5\n"


async def test_slides_come_with_tables_and_notes():
    text = await text_of("a.pptx", slides(["Plan", "First"], ["Costs", ROWS], notes="Be brief"))
    assert (
        text
        == "--- Slide 1 of 2 ---\nPlan\nFirst\nNotes: Be brief\n--- Slide 2 of 2 ---\nCosts\nitem | cost\nTea | 3.5\n"
    )


async def test_a_database_shows_its_schema_and_row_counts():
    assert await text_of("a.db", database({"costs": ROWS})) == "-- costs: 1 row\nCREATE TABLE costs (item, cost);\n"


async def test_a_photo_is_upright_small_and_without_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret camera"
    noise = Image.frombytes("RGB", (2000, 1600), random.Random(0).randbytes(2000 * 1600 * 3))
    picture = await picture_of("a.jpg", saved(noise, "JPEG", exif=exif))
    image = Image.open(io.BytesIO(picture.data))
    assert image.size == (1254, 1568)
    assert picture.media_type == image.get_format_mimetype()
    assert len(picture.data) < 1_000_000
    assert b"Secret" not in picture.data


@pytest.mark.parametrize(("mode", "colour", "grey"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 32768, 128)])
async def test_clear_and_deep_images_look_as_in_a_viewer(mode, colour, grey):
    picture = await picture_of("a.png", saved(Image.new(mode, (8, 8), colour), "PNG"))
    assert Image.open(io.BytesIO(picture.data)).getpixel((0, 0)) == (grey, grey, grey)


@pytest.mark.parametrize(
    ("read", "name", "make", "cause"),
    [
        (text_of, "a.pdf", lambda: pdf(["a"], locked=True), "encrypted"),
        (text_of, "a.xlsx", lambda: COMPOUND + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        (text_of, "a.doc", lambda: COMPOUND, "old binary Office format"),
        (text_of, "a.pdf", lambda: b"%PDF-1.4 and no more", "damaged"),
        (text_of, "a.docx", lambda: word("a")[:900], "damaged"),
        (text_of, "a.xlsx", lambda: word("a"), "damaged"),
        (text_of, "a.db", lambda: database({"a": ROWS})[:200], "damaged"),
        (text_of, "a.docx", lambda: zipped({"a": bytes(limits.UNPACKED_BYTES + 1)}), "unpacks to 200.0 MB"),
        (text_of, "a.pdf", lambda: b"%PDF-" + bytes(limits.INPUT_BYTES), "too large"),
        (text_of, "a.xlsx", lambda: xlsx({"a": [[1], *[[]] * 90_000, {"XFD": 1}]}), "too large"),
        (text_of, "a.png", lambda: png(["a"]), "is an image"),
        (picture_of, "a.png", lambda: png(["a"])[:200], "damaged"),
        (picture_of, "a.png", lambda: saved(Image.new("1", (12_000, 12_000)), "PNG"), "12,000 by 12,000"),
        (picture_of, "a.heic", lambda: b"\0\0\0\x18ftypheic", "damaged"),
        (picture_of, "a.docx", lambda: word("a"), "not an image or a PDF"),
    ],
)
async def test_a_bad_file_is_refused_with_its_cause_and_the_next_is_read(read, name, make, cause):
    with pytest.raises(Refused, match=f"{name}.*{cause}"):
        await read(name, make())
    assert Image.open(io.BytesIO((await picture_of("good.png", png(["a"]))).data)).width == 400


def test_concurrent_calls_in_several_event_loops_each_get_their_own_answer():
    async def read_all(labels):
        return await asyncio.gather(*(text_of("a.pdf", pdf([label])) for label in labels))

    for turn in range(2):
        labels = [f"Invoice {turn}-{number}" for number in range(100)]
        assert [text.splitlines()[1] for text in asyncio.run(read_all(labels))] == labels


def states(*selection):
    """The state of each chosen process that reads documents, by its id."""
    listing = subprocess.run(["ps", "-ww", "-o", "pid=,ppid=,stat=,args=", *selection], capture_output=True, text=True)
    rows = [line.split() for line in listing.stdout.splitlines() if line.endswith("fabr.documents.jobs")]
    return {int(pid): (int(parent), state[0]) for pid, parent, state, *_ in rows}


async def busy_child(parent):
    """Running at many looks in a row, so not one that is just finishing an earlier job."""
    looks = []
    while len(looks) < 10 or not set.intersection(*looks[-10:]):
        looks.append({pid for pid, state in states("-A").items() if state == (parent, "R")})
        await asyncio.sleep(0.05)
    return set.intersection(*looks[-10:]).pop()


async def gone(pid):
    while states("-p", str(pid)):
        await asyncio.sleep(0.05)


async def test_cancelling_a_call_ends_its_child():
    call = asyncio.create_task(query({"a.csv": b"a\n1"}, ENDLESS))
    child = await busy_child(os.getpid())
    call.cancel()
    await gone(child)
    assert "\n1\n" in await query({"a.csv": b"a\n1"}, "SELECT a FROM data")


@pytest.mark.parametrize(("ending", "cause"), [(signal.SIGSEGV, "crashed"), (signal.SIGALRM, "stopped after 30 s")])
async def test_a_child_that_dies_is_a_refusal(ending, cause):
    call = asyncio.create_task(query({"a.csv": b"a\n1"}, ENDLESS))
    os.kill(await busy_child(os.getpid()), ending)
    with pytest.raises(Refused, match=cause):
        await call


async def test_a_child_ends_with_its_parent():
    script = f"import asyncio, fabr.documents.reader as r; asyncio.run(r.query({{'a.csv': b'a'}}, {ENDLESS!r}))"
    with subprocess.Popen([sys.executable, "-c", script]) as parent:
        child = await busy_child(parent.pid)
        parent.kill()
    await gone(child)


def test_the_child_leaves_numpy_out_because_on_many_cores_it_would_pass_the_memory_limit(tmp_path):
    (tmp_path / "numpy.py").write_text("raise SystemExit")
    script = (
        "import asyncio; from fabr.documents.children import in_child;"
        "print(asyncio.run(in_child('a.xlsx', 'changed cells', 'a.xlsx', *[open('a.xlsx', 'rb').read()] * 2)))"
    )
    (tmp_path / "a.xlsx").write_bytes(xlsx({"Sheet": ROWS}))
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=os.environ | {"PYTHONPATH": "."}, check=True)


def test_the_caller_loads_no_parser_and_the_child_nothing_from_its_folder(tmp_path):
    (tmp_path / "csv.py").write_text("raise SystemExit")
    script = (
        "import asyncio, sys, fabr.documents.reader as r; asyncio.run(r.query({'a.csv': b'a'}, ''));"
        "print(sys.modules.keys() & {'PIL', 'pypdfium2', 'docx', 'pptx', 'openpyxl', 'python_calamine'})"
    )
    assert subprocess.check_output([sys.executable, "-P", "-c", script], cwd=tmp_path) == b"set()\n"
