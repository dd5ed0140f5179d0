"""Workbooks as programs save them: formulas, number formats, hidden rows, and other formats under Excel's endings."""

import io
import struct
import zipfile
from datetime import date

import openpyxl
import pytest
import xlsxwriter

from fabr.core.errors import Refused
from fabr.documents import limits, sheets
from fabr.documents.reader import document_of, kind_of, query, text_of
from tests.support.bench import Bench
from tests.support.documents import saved, xlsx, zipped
from tests.support.person import put

SHEET = "xl/worksheets/sheet1.xml"


def written(fill, **options):
    """By XlsxWriter, which stores 0 for a formula unless it is given a value."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, options) as book:
        fill(book.add_worksheet("S"), lambda code: book.add_format({"num_format": code}))
    return file.getvalue()


def amounts(*cells):
    """A column of (value, number format) pairs, under the header `n`."""

    def fill(sheet, styled):
        sheet.write(0, 0, "n")
        for row, (value, code) in enumerate(cells, 1):
            sheet.write(row, 0, value, styled(code))

    return written(fill)


def parts_of(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def as_excel_saves(data):
    parts = parts_of(data) | {"xl/calcChain.xml": "<calcChain/>"}
    return zipped(parts | {"xl/workbook.xml": parts["xl/workbook.xml"].replace(b' fullCalcOnLoad="1"', b"")})


def rows_in(name, data):
    return [line for line in sheets.text_lines(name, data) if isinstance(line, str) and line[0].isdigit()]


async def answer(name, data, sql="SELECT sum(n) FROM data"):
    return (await query({name: data}, sql)).splitlines()[-2]


WAGES = [["hours", "rate", "n"], [8, 21.5, "=A2*B2"], [0, 30, "=A3*B3"], [2, 19, "=A4*B4"]]


def wages(sheet, _):
    for number, row in enumerate(WAGES):
        sheet.write_row(number, 0, row)


@pytest.mark.parametrize(
    "make", [lambda: written(wages), lambda: xlsx({"S": WAGES}), lambda: as_excel_saves(written(wages))]
)
async def test_formulas_with_stand_ins_or_no_values_are_computed(make):
    assert rows_in("a.xlsx", make())[1:] == ["2: 8 | 21.5 | 172", "3: 0 | 30 | 0", "4: 2 | 19 | 38"]
    assert await answer("a.xlsx", make()) == "210"


def test_stored_values_are_kept_and_a_zero_is_doubted_only_if_no_office_program_stored_it():
    def fill(sheet, _):
        sheet.write_formula("A1", "=1+1", value=7)
        sheet.write_formula("B1", "=[1]Rates!A1")

    assert rows_in("a.xlsx", as_excel_saves(written(fill))) == ["1: 7 | 0"]
    assert rows_in("a.xlsx", written(fill)) == ["1: 7 | [not computed: =[1]Rates!A1]"]


async def test_what_cannot_be_computed_is_said_with_its_reason():
    data = amounts(("=IFERROR(PAYROLL(1),0)", 0), ("='[other.xlsx]S'!A1", 0), ("=A2+1", 0), ("=2*3", 0))
    (gap,) = (await document_of("a.xlsx", data)).gaps
    assert "3 formulas" in gap.why and "PAYROLL" in gap.why and "A3: formula links to another file" in gap.why
    assert rows_in("a.xlsx", data)[-1] == "5: 6"
    with pytest.raises(Refused, match="not computed"):
        await answer("a.xlsx", data)


def test_a_workbook_with_too_many_formulas_is_read_without_them(monkeypatch):
    monkeypatch.setattr(limits, "COMPUTED_FORMULAS", 2)
    assert rows_in("a.xlsx", written(wages))[1] == "2: 8 | 21.5 | [not computed: =A2*B2]"


@pytest.mark.parametrize("date_1904", [False, True])
def test_computed_values_have_their_type_and_format(date_1904):
    def fill(sheet, styled):
        sheet.write("A1", "=DATE(2026,1,31)+30", styled("dd/mm/yyyy"))
        sheet.write("B1", "=1.25", styled("[h]:mm"))
        sheet.write("C1", "=3/4", styled("0%"))
        sheet.write_row("D1", ['="a"&"b"', "=1<2", "=1/0"])
        sheet.write_array_formula("G1:H1", "{={1,2}*4}")
        sheet.write("A2", "=TODAY()", styled(14))

    assert rows_in("a.xlsx", written(fill, date_1904=date_1904)) == [
        "1: 2026-03-02 | 30:00:00 | 75% | ab | TRUE | #DIV/0! | 4 | 8",
        f"2: {date.today()}",
    ]


async def test_read_file_shows_formulas_when_asked_and_masks_them(workspace):
    bench = await Bench.make(workspace)
    parts = parts_of(written(wages))
    parts[SHEET] = parts[SHEET].replace(b"<f>A2*B2", b'<f t="shared" ref="C2:C3" si="0">A2*B2')
    parts[SHEET] = parts[SHEET].replace(b"<f>A3*B3</f>", b'<f t="shared" si="0"/>')
    key = xlsx({"S": [['=LEN("-----BEGIN RSA PRIVATE KEY-----")']]})
    put(bench.folder, {"pay.xlsx": zipped(parts), "key.xlsx": key})
    plain = await bench.does("read_file", path="pay.xlsx")
    assert "3 formulas" in plain and "=A" not in plain
    assert "3: 0 | 30 | 0 [C3: =A3*B3]" in await bench.does("read_file", path="pay.xlsx", formulas=True)
    assert "private key" in await bench.is_refused("read_file", path="key.xlsx", formulas=True)
    assert (await bench.does("search", pattern="172", path="pay.xlsx")).startswith("1 hit")


FORMATS = [
    (1234.5, "#,##0.00\\ [$€-407];[Red]\\-#,##0.00\\ [$€-407]", "1234.50 €"),
    (-5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "-$5.00"),
    (12.345, "£0.00", "£12.345"),
    (12, "#,##0.00 CHF", "12.00 CHF"),
    (1_250_000, '$0.0,,"M"', "$1250000.0"),
    (12_345, '#,##0,"K"', "12345"),
    (1_234_567, "[$₹-4009]##\\,##\\,##0", "₹1234567"),
    (0.07, 9, "7%"),
    (0.125, "0%", "12.5%"),
    (7, '0"%"', "7%"),
    (3.5, '0.0" kg"', "3.5 kg"),
    (1067, "00000", "01067"),
    (42, '"INV-"0000', "INV-0042"),
    (2125550123, "[<=9999999]###-####;(###) ###-####", "(212) 555-0123"),
    (1234.5678, "#,##0.00", "1234.5678"),
    (0.75, "# ?/?", "0.75"),
    (9, ";;;", "9"),
]


def test_number_formats_are_shown_and_nothing_is_rounded():
    shown = rows_in("a.xlsx", amounts(*((value, code) for value, code, _ in FORMATS)))[1:]
    assert [row.partition(": ")[2] for row in shown] == [text for *_, text in FORMATS]


@pytest.mark.parametrize("codes", [("£0", "0 [$€-407]"), ("[$$-409]0", "[$$-C09]0"), ('0" kg"', '0" lb"')])
async def test_a_sum_over_mixed_units_is_refused_even_if_the_values_are_equal(codes):
    data = amounts(*((40, code) for code in codes))
    with pytest.raises(Refused, match="different units"):
        await answer("a.xlsx", data)


async def test_a_query_has_full_values_and_names_the_unit():
    result = await query({"a.xlsx": amounts((1.004, "[$€-407]0.00"), (2, "0 [$€-40C]"))}, "SELECT sum(n) FROM data")
    assert "in €" in result and "\n3.004\n" in result
    assert await answer("a.xlsx", amounts((0.125, "0%"), (0.5, "0%"))) == "0.625"
    assert await answer("a.xlsx", amounts((1067, "00000"), (80331, "00000")), "SELECT min(n) FROM data") == "01067"


async def test_hidden_rows_and_columns_are_named_and_can_be_left_out():
    book = openpyxl.Workbook()
    for row in [["what", "margin", "n"], *([f"job {number}", 1, number] for number in range(1, 41))]:
        book.active.append(row)
    for number in range(3, 42, 2):
        book.active.row_dimensions[number].hidden = True
    book.active.row_dimensions[90].hidden = True
    book.active.column_dimensions["B"].hidden = True
    data = saved(book)
    for text in (await text_of("a.xlsx", data), await query({"a.xlsx": data}, "SELECT sum(n) FROM data")):
        assert "rows 3, 5, 7" in text and "20 in all" in text and "column B (`margin`)" in text
    assert "\n820\n" in text and "WHERE rowid NOT IN hidden_in_Sheet" in text
    assert "Without the hidden rows, the result is: 400\n" in text
    grouped = "WITH t AS (SELECT * FROM sheet) SELECT n > 20, count(*) FROM t GROUP BY 1;"
    assert "the result is: 0 | 10; 1 | 10\n" in await query({"a.xlsx": data}, grouped)
    assert "Without" not in await query({"a.xlsx": data}, "SELECT min(n) FROM data")
    assert await answer("a.xlsx", data, "SELECT sum(n) FROM data WHERE rowid NOT IN hidden_in_Sheet") == "400"
    assert rows_in("a.xlsx", data)[1:3] == ["2: job 1 | 1 | 1", "3 (hidden): job 2 | 1 | 2"]


def ods(rows, columns=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    table = f'<table:table table:name="S">{columns}{rows}</table:table>'
    content = f"<office:document-content {spaces}><office:body><office:spreadsheet>{table}</office:spreadsheet>"
    parts = {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "META-INF/manifest.xml": "<manifest/>"}
    return zipped(parts | {"content.xml": f"{content}</office:body></office:document-content>"})


def ods_cell(value, text, kind="float", more=""):
    start = f'<table:table-cell office:value-type="{kind}" office:value="{value}" {more}>'
    return f"{start}<text:p>{text}</text:p></table:table-cell>"


def test_an_open_document_sheet_has_its_formats_formulas_and_hidden_rows():
    first = ods_cell(1200.5, "1.200,50 €", "currency") + ods_cell(0.2, "20 %", "percentage") + ods_cell(42, "0042")
    second = ods_cell(5, "$5", "currency", 'office:currency="CAD"') + '<table:table-cell table:formula="of:=[.A1]"/>'
    rows = (
        f"<table:table-row>{first}{ods_cell(1234.567, '1,234.57')}</table:table-row>"
        '<table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>'
        f'<table:table-row table:visibility="filter">{second}</table:table-row>'
        '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    )
    data = ods(rows, '<table:table-column/><table:table-column table:visibility="collapse"/>')
    assert rows_in("a.ods", data) == [
        "1: 1200.50 € | 20% | 0042 | 1234.567",
        "4 (hidden): 5 CAD | [not computed: =[.A1]]",
    ]
    assert "column B" in list(sheets.text_lines("a.ods", data))[1]


def xls(formula_result):
    """An Excel 97 file with 9.5 in euros, and a formula in a hidden row."""

    def record(kind, layout="", *fields):
        return struct.pack(f"<HH{layout}", kind, struct.calcsize(f"<{layout}"), *fields)

    def start(part):
        return record(0x809, "HH12x", 0x600, part)

    code = "0.00 €".encode("utf-16-le")
    styles = record(0x41E, "HHB12s", 164, 6, 1, code) + record(0xE0, "HH16x", 0, 0) + record(0xE0, "HH16x", 0, 164)
    head = start(5) + record(0x42, "H", 1200) + styles
    book = head + record(0x85, "IHBB1s", len(head) + 17, 0, 1, 0, b"S") + record(0x0A)
    cells = record(0x203, "HHHd", 0, 0, 1, 9.5) + record(6, "HHH8s6xHBH", 1, 0, 0, formula_result, 3, 0x1E, 2)
    stream = (book + start(0x10) + record(0x208, "H4xH4xI", 1, 255, 0x120) + cells + record(0x0A)).ljust(4096, b"\0")

    def entry(name, kind, child, sector, size):
        title = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBB3i36xiQ", title, len(title), kind, 1, -1, -1, child, sector, size)

    magic = bytes.fromhex("d0cf11e0a1b11ae1")
    header = struct.pack("<8s16x5H10x8i109i", magic, 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, -2, 0, -2, 0, 0, *[-1] * 108)
    sectors = struct.pack("<128i", -3, -2, *range(3, 10), -2, *[-1] * 118)
    folder = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, 4096)
    return header + sectors + folder.ljust(512, b"\0") + stream


async def test_an_old_workbook_has_its_formats_and_hidden_rows_and_flags_stand_ins():
    assert rows_in("a.xls", xls(struct.pack("<d", 2))) == ["1: 9.50 €", "2 (hidden): 2"]
    assert rows_in("a.xls", xls(b"\3\0\0\0\0\0\xff\xff"))[1] == "2 (hidden): [not computed: a formula]"
    assert "may never have been computed" in await text_of("a.xls", xls(bytes(8)))


PAGE = """<html><head><style>td {color: red}</style></head><body><table><tr><td><h1>Konto 4711</h1>
<table><thead><tr><th>Tag<th>Zweck<th>n</thead>
<tr><td rowspan=2>03.02.2026<td>Miete<br>B&uuml;ro<td>-1.200,00&nbsp;€
<tr><td><b>Gebühr</b><td>-4,50 €
<tr style="display: none"><td colspan=2>Storno<td>100,00 €</table></td></tr></table><p>Ohne Gewähr</body></html>"""

MIME_PART = f"--b\nContent-Type: text/html\n\n{PAGE}\n--b--\n"

XML = """<?xml version="1.0"?><?mso-application progid="Excel.Sheet"?>
<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
<Styles><Style ss:ID="e"><NumberFormat ss:Format="Euro Currency"/></Style></Styles><Worksheet ss:Name="Feb"><Table>
<Row><Cell><Data ss:Type="String">day</Data></Cell><Cell ss:Index="3"><Data ss:Type="String">n</Data></Cell></Row>
<Row ss:Index="3" ss:Hidden="1"><Cell ss:MergeAcross="1"><Data ss:Type="DateTime">2026-02-03T00:00:00.000</Data></Cell>
<Cell ss:StyleID="e"><Data ss:Type="Number">-1104.5</Data></Cell></Row></Table></Worksheet></Workbook>"""


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.xls", PAGE.encode),
        ("a.XLS", lambda: PAGE.encode("utf-16")),
        ("a.xls", lambda: PAGE.replace("<head>", '<head><meta charset="windows-1252">').encode("cp1252")),
        ("a.xls", lambda: f"Export\n{PAGE}".encode()),
        ("a.xls", lambda: b"<table><th>what<th>n</th><tr><td>rent<td>-1104.50</table>"),
        ("a.xls", lambda: f'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n{MIME_PART}'.encode()),
        ("a.html", PAGE.encode),
        ("a.xls", XML.encode),
        ("a.xml", XML.encode),
        ("a.xls", lambda: b"what\tn\nrent\t-1104.5\n"),
        ("a.xls", lambda: amounts((-1104.5, 0))),
        ("a.csv", lambda: amounts((-1104.5, 0))),
        ("download", lambda: xlsx({"S": [["n"], [-1104.5]]})),
    ],
)
async def test_a_table_is_queried_whatever_its_ending_says(name, make):
    assert await answer(name, make()) == "-1104.5"


def test_markup_is_read_as_its_tables_with_the_text_around_them():
    assert list(sheets.text_lines("a.xls", PAGE.encode())) == [
        "Konto 4711",
        "--- HTML table ---",
        "[Note: hidden or filtered out in the sheet: row 4.]",
        "1: Tag | Zweck | n",
        "2: 03.02.2026 | Miete Büro | -1.200,00 €",
        "3: 03.02.2026 | Gebühr | -4,50 €",
        "4 (hidden): Storno |  | 100,00 €",
        "Ohne Gewähr",
    ]
    assert rows_in("a.xls", XML.encode()) == ["1: day |  | n", "3 (hidden): 2026-02-03 |  | -€1104.50"]


async def test_a_page_without_a_table_is_refused_as_html():
    with pytest.raises(Refused, match="is HTML"):
        await answer("a.xls", b"<!DOCTYPE html><p>Your session has expired.")


async def test_a_query_refuses_a_page_whose_markup_hides_a_secret_from_the_mask(workspace, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-ant-made-up-0123456789")
    bench = await Bench.make(workspace)
    page = "<table><tr><td>key<tr><td>sk&#45;ant-<b>made</b>-up-0123456789</table>"
    put(bench.folder, {"a.html": page, "a.xls": page})
    for name in ("a.html", "a.xls"):
        assert "take apart" in await bench.is_refused("query", paths=[name], sql="SELECT substr(key, 2) FROM data")
    assert "0123456789" not in await bench.does("read_file", path="a.xls")


def test_pages_and_archives_keep_their_kind():
    assert kind_of("a.html", PAGE.encode()) is None
    assert kind_of("a.zip", zipped({"a.xlsx": xlsx({"S": [[1]]})})) == "zip archive"


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.xlsx", lambda: written(lambda sheet, _: (sheet.write("XFD1", 1), sheet.write("A900000", 1)))),
        (
            "a.ods",
            lambda: ods(f'<table:table-row table:number-rows-repeated="99999999">{ods_cell(1, 1)}</table:table-row>'),
        ),
        ("a.xls", lambda: XML.replace('Row ss:Index="3"', 'Row ss:Index="99999999"').encode()),
    ],
)
async def test_a_sheet_that_spans_too_much_is_refused_with_its_size(name, make):
    with pytest.raises(Refused, match="a sheet spans"):
        await text_of(name, make())


def test_a_vast_stated_range_with_few_cells_is_read():
    parts = parts_of(amounts((3, 0)))
    far = b'<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    parts[SHEET] = parts[SHEET].replace(b"A1:A2", b"A1:XFD1048576").replace(b"</sheetData>", far)
    assert rows_in("a.xlsx", zipped(parts)) == ["1: n", "2: 3"]
