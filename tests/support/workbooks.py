"""A workbook with much to lose."""

import io
from datetime import datetime

import xlsxwriter

from tests.support.documents import png, zipped
from tests.support.office import parts_of

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_RELS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>'


def made(fill):
    """`fill` is given an empty workbook of xlsxwriter's."""
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"in_memory": True}) as book:
        fill(book)
    return saved.getvalue()


def harvest():
    """Its sheet Crops has a list in rows 2 to 4 and a total in row 5. Its sheet Pivot has a pivot of that list."""
    parts = parts_of(made(_harvest))
    cache = f'<Relationship Id="p" Type="{_LINKS}/pivotCacheDefinition" Target="/xl/pivotCache/cache.xml"/>'
    return zipped(
        parts
        | {
            "xl/worksheets/_rels/sheet2.xml.rels": _RELS.format(
                f'<Relationship Id="p" Type="{_LINKS}/pivotTable" Target="../pivotTables/pivot.xml"/>'
            ),
            "xl/pivotTables/_rels/pivot.xml.rels": _RELS.format(cache),
            "xl/pivotTables/pivot.xml": f'<pivotTableDefinition xmlns="{_MAIN}" name="P" cacheId="1" dataCaption="v">'
            '<location ref="A3:B6" firstHeaderRow="1" firstDataRow="1" firstDataCol="1"/></pivotTableDefinition>',
            "xl/pivotCache/cache.xml": f'<pivotCacheDefinition xmlns="{_MAIN}"><cacheSource type="worksheet">'
            '<worksheetSource ref="A1:E4" sheet="Crops"/></cacheSource><cacheFields/></pivotCacheDefinition>',
            "xl/_rels/workbook.xml.rels": parts["xl/_rels/workbook.xml.rels"].replace(b"</R", f"{cache}</R".encode()),
            "xl/workbook.xml": parts["xl/workbook.xml"].replace(
                b"</workbook>", b'<pivotCaches><pivotCache cacheId="1" r:id="p"/></pivotCaches></workbook>'
            ),
        }
    )


def _harvest(book):
    sheet, bold = book.add_worksheet("Crops"), book.add_format({"bold": True})
    day, money = book.add_format({"num_format": "d mmm yy"}), book.add_format({"num_format": "£0.00", "italic": True})
    sheet.write_row(0, 0, ["Picked", "Crop", "Kilos", "Price", "Worth"], bold)
    for row, (crop, kilos) in enumerate([("Pears", 10), ("Plums", 4), ("Figs", 6)], 1):
        sheet.write_datetime(row, 0, datetime(2026, 9, row), day)
        sheet.write_row(row, 1, [crop, kilos])
        sheet.write(row, 3, 2, money)
        sheet.write_formula(row, 4, f"=C{row + 1}*D{row + 1}", money, kilos * 2)
    sheet.write(4, 0, "Total", bold)
    sheet.write_formula(4, 4, "=SUM(E2:E4)", bold, 40)
    sheet.autofilter("A1:E4")
    sheet.data_validation("C2:C4", {"validate": "decimal", "criteria": ">", "value": 0})
    sheet.write_comment("B4", "Late")
    sheet.add_sparkline("G1", {"range": "Crops!C2:C4"})
    sheet.insert_textbox("A9", "Weighed wet")
    sheet.insert_image("E9", "logo.png", {"image_data": io.BytesIO(png([], (20, 20)))})
    chart = book.add_chart({"type": "column"})
    chart.add_series({"categories": "=Crops!$B$2:$B$4", "values": "=Crops!$E$2:$E$4"})
    sheet.insert_chart("H2", chart)
    book.add_worksheet("Pivot").write_column("A3", ["Crop", "Figs", "Pears", "Plums"])


def patched(data, part, old, new):
    parts = parts_of(data)
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})
