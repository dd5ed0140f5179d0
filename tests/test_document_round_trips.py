"""The tools for documents, used one after another, keep figures right and secrets out of sight."""

import random
from datetime import datetime

import docx
import pytest

from fabr.client.files import task_undo
from fabr.core.mask import Mask
from fabr.documents import limits
from fabr.documents.changes.diff import compared
from fabr.documents.makers.word import word_document
from fabr.documents.makers.workbook import workbook
from fabr.documents.reader import query
from tests.support.bench import Bench
from tests.support.documents import pdf, saved, xlsx
from tests.support.model import call, definition, finish, plan
from tests.support.person import put
from tests.test_word_edits import edit, lines_of, settled, text_of

ACCOUNT = "GB33BUKB20201555555555"
NOW = datetime(2026, 10, 1)


async def test_a_masked_value_past_the_limit_on_text_is_kept_from_a_query_and_a_formula(workspace):
    bench, count = await Bench.make(workspace), limits.TEXT_CHARS // 30_000 + 1
    workspace.home.bank.put("iban", ACCOUNT)
    rows = [["Note", "Number"], *([random.Random(row).randbytes(15_000).hex(), row] for row in range(count))]
    put(bench.folder, {"long.xlsx": xlsx({"S": [*rows, [ACCOUNT, 1]]}), "clean.xlsx": xlsx({"S": rows})})
    sql = "SELECT max(substr(Note, 3, 9)), count(*) FROM data"
    assert "bank value: iban" in await bench.is_refused("query", paths=["long.xlsx"], sql=sql)
    assert f"| {count}\n" in await bench.does("query", paths=["clean.xlsx"], sql=sql)
    await bench.does("read_file", path="long.xlsx")
    cells = {"C2": f"=LEFT(A{count + 2},12)"}
    assert "masked value" in await bench.is_refused("edit_workbook", path="long.xlsx", cells=cells)


async def test_no_page_of_a_pdf_with_a_masked_value_is_shown(workspace):
    bench = await Bench.make(workspace)
    workspace.home.bank.put("iban", ACCOUNT)
    put(bench.folder, {"a.pdf": pdf(f"Pay {ACCOUNT}"), "b.pdf": pdf("Pay soon")})
    assert "masked value" in await bench.is_refused("read_file", path="a.pdf", page=1)
    assert "as a picture" in await bench.does("read_file", path="b.pdf", page=1)


async def test_files_in_the_brief_are_edited_twice_each_in_one_reply_and_undone(person, model):
    files = {
        "note.docx": word_document("We meet on Monday at noon.", {}),
        "costs.xlsx": workbook("Item,Cost\nTea,4\nTotal,=SUM(B2:B2)", [], NOW)[0],
    }
    put(person.folder, files)
    edits = [
        call("edit_file", path="note.docx", old="Monday", new="Friday", track=True),
        call("edit_workbook", path="costs.xlsx", rows=[["Jam", 3]]),
        call("edit_file", path="note.docx", old="noon", new="ten", track=True),
        call("edit_workbook", path="costs.xlsx", cells={"B2": 5}),
    ]
    model.script(define=[[definition(), plan(list(files)), *edits, finish()]])
    waiting = (await person.run()).waiting
    assert "+We meet on Friday at ten." in waiting.diff and "+Sheet1!B4: 8 [=SUM(B2:B3)]" in waiting.diff
    assert (await person.approve(waiting.digest)).status == "done" and len(model.received) == 2
    assert "\n8\n" in await query({"a.xlsx": (person.folder / "costs.xlsx").read_bytes()}, "SELECT sum(Cost) FROM data")
    await task_undo.undo(person.workspace, person.todo, ())
    assert {name: (person.folder / name).read_bytes() for name in files} == files


async def test_a_heading_for_printing_is_no_named_range():
    assert "not shown" not in await compared("a.xlsx", b"", workbook("Item,Cost\nTea,4", [], NOW)[0], Mask({}))


async def test_a_tracked_change_is_no_news_when_other_words_of_its_paragraph_change():
    before = edit(word_document("Ann pays 90 a week.", {}), "90", "95", track=True)
    assert "tracked change," not in await compared("a.docx", before, edit(before, "Ann", "Bea"), Mask({}))


@pytest.mark.parametrize("track", [False, True])
def test_a_paragraph_that_word_needs_loses_its_number_with_its_text(track):
    document = docx.Document()
    document.add_table(1, 1).cell(0, 0).text = "Keys"
    document.add_paragraph("Hand them back", style="List Number")
    after = edit(saved(document), "1. Hand them back", "", track)
    assert lines_of(text_of(after)) == ["Keys"]
    assert not track or settled(after, "reject_all") == ["Keys", "1. Hand them back"]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("A box of 20*30*45 cm, at 2*$5*(1+7%)", None),
        ("Card 41**77**90", None),
        ("3. Mai\n17. Mai\n18. Mai\n1. Juni", None),
        ("1. Wash\n1. Dry", "1. Wash\n2. Dry"),
        ("Pay *20* or **30** by the **21**st", "Pay 20 or 30 by the 21st"),
    ],
)
def test_markdown_changes_no_figure(written, read):
    assert lines_of(text_of(word_document(written, {}))) == (read or written).split("\n")


async def test_a_figure_that_is_saved_as_text_or_in_another_unit_is_pointed_out(workspace):
    bench = await Bench.make(workspace)
    table = 'Day,Hours,Rate,Tax\n2026-05-04,3,$20,7%\n2026-05-05,"2,5",$20,7%\nTotal,=SUM(B2:B3)'
    assert "a sum leaves it out: Sheet1!B3." in await bench.does("write_file", path="a.xlsx", content=table)
    told = await bench.does("edit_workbook", path="a.xlsx", cells={"A2": "6.5.2026", "C2": "€25", "D2": 19})
    assert "a sum leaves it out: A2." in told and "C2 shows $25" in told and "D2 shows 1900%" in told
    fitting = {"A3": "2026-05-07", "C2": "$25", "C3": 30, "D2": "19%", "D3": 0.19}
    assert await bench.does("edit_workbook", path="a.xlsx", cells=fitting) == "Edited a.xlsx."


@pytest.mark.parametrize(("ending", "encoding"), [("\r\n", "utf-8-sig"), ("\r", "utf-8"), ("\n", "utf-16")])
async def test_a_long_table_keeps_its_rows_and_their_numbers(ending, encoding):
    rows = ["Note,Cost", *(f'"{"茶" * (90 + row % 7)}{ending}more",2' for row in range(4_000))]
    result = await query({"a.csv": ending.join(rows).encode(encoding)}, "SELECT sum(Cost), max(rowid) FROM data")
    assert "\n8000 | 4001\n" in result


async def test_a_dot_that_may_mark_thousands_is_pointed_out(workspace):
    bench = await Bench.make(workspace)
    table = "Rent;Weight;Fee\n1.200 €;1.250;1.200\n950 €;0.5;3,50"
    assert "decimal point in Sheet1!A2." in await bench.does("write_file", path="a.xlsx", content=table)
    assert "point in A3." in await bench.does("edit_workbook", path="a.xlsx", cells={"A3": "1.300 €", "B3": 1.125})


async def test_a_word_file_is_edited_across_its_no_break_spaces_and_keeps_them(workspace):
    bench = await Bench.make(workspace)
    await bench.does("write_file", path="a.docx", content="The fee is 1\u202f200\u00a0€ by card.")
    await bench.does("edit_file", path="a.docx", old="is 1 200 € by", new="is 1 350 € by")
    await bench.does("edit_file", path="a.docx", old="card.", new="card 41**77**90.")
    assert text_of((bench.folder / "a.docx").read_bytes()) == "The fee is 1\u202f350\u00a0€ by card 41**77**90.\n"
