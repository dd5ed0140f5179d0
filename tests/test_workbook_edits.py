"""edit_workbook, and the values of a workbook that a command has saved."""

import io
import time
from datetime import datetime

import openpyxl
import pytest

from fabr.core.errors import Refused
from fabr.documents.values import SheetEdit
from fabr.documents.workbook_edits.edit import completed, edited
from tests.support.bench import Bench
from tests.support.documents import saved, xlsx
from tests.support.model import call, definition, finish, plan
from tests.support.office import parts_of
from tests.support.person import put
from tests.support.workbooks import harvest, made

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # Of what openpyxl does not read.
NOW = datetime(2026, 10, 1)
CHART, CACHE = "xl/charts/chart1.xml", "xl/pivotCache/cache.xml"


class Book:
    def __init__(self, data, remarks=()):
        self.data, self.remarks, self.parts = data, " ".join(remarks), parts_of(data)
        self.sheet = openpyxl.load_workbook(io.BytesIO(data)).worksheets[0]
        self.values = openpyxl.load_workbook(io.BytesIO(data), data_only=True)

    def __getitem__(self, cells):
        return [cell.value for row in self.values.worksheets[0][cells] for cell in row]


def edit(data, sheet="", new_sheet=False, delete_rows=(), rows=(), at_row=0, cells=None):
    asked = SheetEdit(sheet, new_sheet, delete_rows, rows, at_row, cells or {}, [], False)
    return Book(*edited("a.xlsx", data, asked, NOW)[:2])


def plain(*rows):
    return xlsx({"S": rows})


def test_one_cell_changes_its_dependants_and_the_copies_of_them_and_no_other_part():
    before, book = parts_of(harvest()), edit(harvest(), "crops", cells={"C2": 25, "D3": None})
    assert book["E2:E5"] == [50, 0, 12, 62] and book.sheet["D3"].font.italic and book["D3:D3"] == [None]
    assert b"<c:v>50</c:v>" in book.parts[CHART] and b'refreshOnLoad="1"' in book.parts[CACHE]
    changed = {part for part in before if before[part] != book.parts[part]}
    assert changed <= {"xl/worksheets/sheet1.xml", "xl/workbook.xml", CHART, CACHE}


def test_a_new_row_goes_above_the_total_looks_like_its_neighbour_and_all_that_ended_there_grows():
    book = edit(harvest(), "Crops", rows=[["2026-09-09", "Quince", "5", 3]])
    assert book["A5:E5"] == [datetime(2026, 9, 9), "Quince", 5, 3, 15] and book["E6:E6"] == [55]
    assert [cell.style_id for cell in book.sheet[5]] == [cell.style_id for cell in book.sheet[4]]
    assert book.sheet.auto_filter.ref == "A1:E5" and book.sheet.data_validations.dataValidation[0].sqref == "C2:C5"
    assert b"$E$2:$E$5" in book.parts[CHART] and b"Quince" in book.parts[CHART] and b"A1:E5" in book.parts[CACHE]
    assert not book.sheet["B5"].comment and "The new row is 5" in book.remarks


def test_rows_are_inserted_and_deleted_in_what_a_pivot_reads():
    book = edit(harvest(), "Crops", rows=[["2026-08-31", "Sloes", 1, 1]], at_row=2)
    assert book["E2:E6"] == [1, 20, 8, 12, 41] and not book.sheet["A2"].font.bold and b"A1:E5" in book.parts[CACHE]
    assert [cell.number_format for cell in book.sheet[2]] == [cell.number_format for cell in book.sheet[3]]
    book = edit(book.data, "Crops", delete_rows=[2, 4])
    assert book["E2:E4"] == [20, 12, 32] and b'ref="A1:E3" sheet="Crops"' in book.parts[CACHE]


def test_a_running_balance_stays_whole():
    rows = [[f"Item {row}", row, f"=C{row - 1}+B{row}", f"=SUM($B$2:B{row})"] for row in (3, 4, 5)]
    ledger = plain(["What", "Sum", "Balance", "So far"], ["Opening", 100, "=B2", "=SUM($B$2:B2)"], *rows)
    for change, balances in (
        ({"rows": [["New", 10]]}, [100, 103, 107, 112, 122]),
        ({"rows": [["New", 10]], "at_row": 4}, [100, 103, 113, 117, 122]),
        ({"delete_rows": [4]}, [100, 103, 108, None, None]),
    ):
        book = edit(ledger, **change)
        assert book["C2:C6"] == book["D2:D6"] == balances


@pytest.mark.parametrize(
    ("below", "row", "total"),
    [
        ([], 4, None),
        ([[], ["Prices include tax."]], 4, None),
        ([[], ["All", "=SUM(B2:B3)"]], 4, "B6"),
        ([[], [], [], ["All", "=SUM(B2:B6)"]], 4, "B7"),
        ([["All", "=SUM(B2:B3)"], ["Tax", "=B4/5"], ["Postage", 9]], 4, "B5"),
    ],
)
def test_the_end_of_a_list_is_found(below, row, total):
    book = edit(plain(["What", "Cost"], ["a", 1], ["b", 2], *below), rows=[["c", 4]])
    assert book[f"A{row}:B{row}"] == ["c", 4] and (not total or book[f"{total}:{total}"] == [7])


def test_a_new_total_is_no_entry_and_a_typed_total_is_pointed_out():
    start = [["What", "Cost", "Twice"], ["a", 1, "=B2*2"], ["b", 2, "=B3*2"]]
    assert edit(plain(*start), rows=[["c", 4], ["Total", "=SUM(B2:B4)"]])["B4:C5"] == [4, 8, 7, None]
    book = edit(plain(*start, ["Total", 3]), rows=[["c", 4]])
    assert book["A4:A5"] == ["c", "Total"] and "row 5 adds up no range" in book.remarks


@pytest.mark.parametrize("has_total", [False, True])
def test_a_table_grows(has_total):
    columns = [{"header": "N"}, {"header": "V", "total_function": "sum" if has_total else None}]
    table = {"data": [["a", 1], ["b", 2]], "columns": columns, "total_row": has_total, "name": "T"}
    data = made(lambda book: book.add_worksheet().add_table(0, 0, 2 + has_total, 1, table))
    book = edit(data, rows=[["c", 4]], cells={"D1": "=SUM(T[V])"})
    assert book.sheet.tables["T"].ref == f"A1:B{4 + has_total}" and book["D1:D1"] == [7]
    assert book["B5:B5"] == [7 if has_total else None]
    book = edit(data, cells={"C1": "Twice", "C2:C3": "=[@V]*2"})
    assert book["C2:C3"] == [2, 4] and book.sheet["C2"].value == "=T[[#This Row],[V]]*2"
    assert book.sheet.tables["T"].column_names == ["N", "V", "Twice"]


def test_text_stays_text_and_the_rest_is_typed():
    texts = ["02134", "+44 20 7946 0000", "+4420", "-see below", "1234567890123456789", "=cmd|'/c x'!A1", "@home"]
    book = edit(plain(["A"]), rows=[texts, ["12.5", "'12", "€3.50", "7%", "2026-02-03", True]])
    assert book["A2:G2"] == texts and book["A3:F3"] == [12.5, "12", 3.5, 0.07, datetime(2026, 2, 3), True]
    assert book.sheet.column_dimensions["E"].width >= 10
    assert edit(plain(["Code", "N"], ["1001", 1]), rows=[["1002", "2"]])["A3:B3"] == ["1002", 2]


def test_a_new_sheet_and_a_filled_range():
    cells = {"B2:B3": "=Crops!C2*2", "C2": "=SUM(Crops!C2:C4*Crops!D2:D4)"}
    book = edit(harvest(), "Jam jars", new_sheet=True, rows=[["Crop", "Jars"], ["Pears"], ["Plums"]], cells=cells)
    sheet = book.values["Jam jars"]
    assert [sheet[cell].value for cell in ("B2", "B3", "C2")] == [20, 8, 40] and sheet["A1"].font.bold
    assert any(b'<f t="array" ref="C2">' in part for part in book.parts.values())


def test_a_formula_may_start_with_a_name():
    def fill(book):
        book.add_worksheet().write("A1", 3)
        book.define_name("Rate", "=Sheet1!$A$1")

    assert edit(made(fill), cells={"B1": "=rate*2", "C1": "=see below"})["B1:C1"] == [6, "=see below"]


def linked():
    def fill(book):
        sheet = book.add_worksheet()
        sheet.write_row("A1", [5, 6])
        for row, (formula, value) in enumerate([("=MYRATE(B1)", 30), ("=A1+A2", 35), ("=MYRATE(A1)", 9)], 1):
            sheet.write_formula(row, 0, formula, None, value)

    return made(fill)


def test_a_value_that_cannot_be_computed_is_kept_unless_it_is_outdated():
    resaved = openpyxl.load_workbook(io.BytesIO(linked()))
    resaved.active["A1"] = 7
    for book in (edit(linked(), cells={"A1": 7}), Book(*completed("a.xlsx", saved(resaved), NOW, linked()))):
        assert book["A2:A4"] == [30, 37, None] and "Sheet1!A4 (formula uses an unsupported" in book.remarks
    assert edit(linked(), rows=[["New"]], at_row=1)["A3:A5"] == [30, 35, 9]


@pytest.mark.parametrize(("at_row", "row"), [(0, 4), (2, 2)])
def test_a_new_row_gets_the_merges_and_rules_of_its_neighbour(at_row, row):
    def fill(book):
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["N", "Note", "More"])
        for number in (1, 2):
            sheet.write(number, 0, number, book.add_format({"num_format": "0.0"}))
            sheet.merge_range(number, 1, number, 2, "text", book.add_format())
        sheet.conditional_format("A2:C3", {"type": "formula", "criteria": "=$A2>1"})

    sheet = edit(made(fill), rows=[[3, "new"]], at_row=at_row).sheet
    assert f"B{row}:C{row}" in map(str, sheet.merged_cells) and sheet[f"A{row}"].number_format == "0.0"
    assert [(one.sqref, one.rules[0].formula) for one in sheet.conditional_formatting] == [("A2:C4", ["$A2>1"])]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"sheet": "Crop", "cells": {"A1": 1}}, "one of: Crops, Pivot"),
        ({"sheet": "Pivot", "rows": [["x"]], "at_row": 1}, "would move a pivot"),
        ({"sheet": "Pivot", "cells": {"B4": 1}}, "part of a pivot"),
        ({"sheet": "Crops", "cells": {"F1": "=SUM(C2;C3)"}}, "with commas"),
        ({"sheet": "Crops", "cells": {"C2": "=E5"}}, "circular"),
        ({"sheet": "Crops", "cells": {"Crops!A1": 1}}, "no cell or range"),
        ({"sheet": "Crops", "cells": {"A1:Z99999": 1}}, "100,000 cells"),
        ({"sheet": "Crops", "delete_rows": [2, 3, 4]}, "#REF! in Crops!E2"),
        ({"sheet": "Crops", "delete_rows": [50]}, "nothing in or below row 50"),
    ],
)
def test_what_cannot_be_done_is_refused(change, why):
    with pytest.raises(Refused, match=why):
        edit(harvest(), **change)


def test_the_same_edit_gives_the_same_bytes_later():
    data, change = harvest(), {"new_sheet": True, "rows": [["a", "=NOW()"]]}
    first = edit(data, "More", **change).data
    time.sleep(2)  # A zip's clock counts in steps of two seconds.
    assert edit(data, "More", **change).data == first


async def test_the_tool_needs_a_reading_leaves_masked_values_alone_and_is_undone(workspace, home, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-ant-a-long-secret-1234")
    bench, data = await Bench.make(workspace), plain(["Key", "sk-ant-a-long-secret-1234"], ["Uses", 1])
    put(bench.folder, {"a.xlsx": data, "b.xls": b"<table><tr><td>1", "c.csv": "a,b"})
    assert "not read" in await bench.is_refused("edit_workbook", path="a.xlsx", cells={"B2": 2})
    assert "save it as xlsx" in await bench.is_refused("edit_workbook", path="b.xls", cells={"B2": 2})
    assert "edit_file" in await bench.is_refused("edit_workbook", path="c.csv", cells={"B2": 2})
    await bench.does("read_file", path="a.xlsx")
    for change in ({"cells": {"B1": "x"}}, {"cells": {"C1": "=LEFT(B1,20)"}}, {"delete_rows": [1]}):
        assert "masked value" in await bench.is_refused("edit_workbook", path="a.xlsx", **change)
    await bench.does("edit_workbook", path="a.xlsx", cells={"B2": 2})
    assert "C2 is 6" in await bench.does("edit_workbook", path="a.xlsx", cells={"C2": "=B2*3"})
    await bench.undo()
    assert (bench.folder / "a.xlsx").read_bytes() == data


async def test_a_commands_workbook_comes_back_with_its_values_but_a_copy_is_a_copy(workspace, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")
    bench, data = await Bench.make(workspace, requires=["shell"]), plain([2, "=A1*4"])
    put(bench.folder, {"a.xlsx": data, "padded": b"x" + plain([3, "=A1*4"])})
    told = await bench.does("run_command", command="cp a.xlsx backup.xlsx; tail -c +2 padded > a.xlsx")
    assert "a.xlsx: Fabr stored the values of 1 formula" in told
    assert Book((bench.folder / "a.xlsx").read_bytes())["B1:B1"] == [12]
    assert (bench.folder / "backup.xlsx").read_bytes() == data
    assert "changed" not in await bench.does("run_command", command="cmp -s a.xlsx padded || true")


async def test_an_edit_is_previewed_and_then_made(person, model):
    put(person.folder, {"crops.xlsx": harvest()})
    change = call("edit_workbook", path="crops.xlsx", sheet="Crops", rows=[["=NOW()", "Quince", 5, 3]])
    model.script(define=[[definition(), plan(["crops.xlsx"]), change, finish()]])
    await person.add("Add the quinces to crops.xlsx")
    assert "crops.xlsx" in (await person.run()).waiting.diff
    assert (await person.approve()).status == "done" and len(model.received) == 2
    assert Book((person.folder / "crops.xlsx").read_bytes())["E6:E6"] == [55]
