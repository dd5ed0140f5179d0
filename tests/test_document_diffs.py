"""What a change to a Word file, a workbook, slides or a PDF looks like in a diff."""

import io

import docx
import openpyxl
import pptx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl.chart import BarChart, Reference

from fabr.core.mask import Mask
from fabr.documents.changes.diff import compared

ACCOUNT = "GB33BUKB20201555555555"
MASK = Mask({ACCOUNT: "{{bank:iban}}"})
SEEDS = [["Seed", "Packets", "Price", "Cost"], ["Leek", 2, 3], ["Kale", 4, 5], ["Chard", 6, 7], ["Beet", 8, 9]]


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def order(rows):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Seed order"
    sheet.append(rows[0])
    for number, row in enumerate(rows[1:], 2):
        sheet.append([*row, f"=B{number}*C{number}"])
    sheet.append(["Total", None, None, f"=SUM(D2:D{len(rows)})"])
    book.create_sheet("Summary")["A1"] = f"='Seed order'!D{len(rows)}"
    return book


def letter(*paragraphs):
    document = docx.Document()
    for text in paragraphs:
        document.add_paragraph(text)
    return document


async def lines(name, before, after):
    return (await compared(name, saved(before) if before else b"", saved(after), MASK)).splitlines()


async def test_a_changed_cell_is_given_with_the_formulas_that_it_changes():
    after = order(SEEDS)
    after.active["B3"] = 10
    assert await lines("a.xlsx", order(SEEDS), after) == [
        "-'Seed order'!B3: 4",
        "+'Seed order'!B3: 10",
        "-'Seed order'!D3: 20 [=B3*C3]",
        "+'Seed order'!D3: 50 [=B3*C3]",
        "-'Seed order'!D6: 140 [=SUM(D2:D5)]",
        "+'Seed order'!D6: 170 [=SUM(D2:D5)]",
    ]


async def test_an_inserted_row_leaves_out_the_cells_and_formulas_that_only_moved():
    after = order([*SEEDS[:2], ["Okra", 1, 11], ["Kale (red)", 4, 5], *SEEDS[3:]])
    assert await lines("a.xlsx", order(SEEDS), after) == [
        "(sheet 'Seed order': row 3 inserted; cells that only moved are not listed)",
        "+'Seed order'!A3: Okra",
        "+'Seed order'!B3: 1",
        "+'Seed order'!C3: 11",
        "+'Seed order'!D3: 11 [=B3*C3]",
        "-'Seed order'!A3: Kale",
        "+'Seed order'!A4: Kale (red)",
        "-'Seed order'!D6: 140 [=SUM(D2:D5)]",
        "+'Seed order'!D7: 151 [=SUM(D2:D6)]",
    ]


async def test_a_column_and_a_row_can_move_at_once():
    before, after = openpyxl.Workbook(), openpyxl.Workbook()
    for row in SEEDS:
        before.active.append(row[:3])
        after.active.append([row[0], "Bed" if row is SEEDS[0] else None, *row[1:3]])
    after.active.delete_rows(3)
    after.active.title = "Beds"
    found = await lines("a.xlsx", before, after)
    assert [line for line in found if line[0] != "("] == [
        "+Beds!B1: Bed",
        "-Sheet!A3: Kale",
        "-Sheet!B3: 4",
        "-Sheet!C3: 5",
    ]
    assert all(words in "".join(found) for words in ("now named Beds", "row 3 deleted", "column B inserted"))


async def test_a_formula_that_did_not_follow_its_cells_is_listed():
    after = order(SEEDS)
    after.active.insert_rows(2)  # openpyxl moves the cells, and leaves the formulas as they are.
    assert "+'Seed order'!D4: 6 [=B3*C3]" in await lines("a.xlsx", order(SEEDS), after)


async def test_a_chart_and_formatting_are_said_to_have_changed():
    after, chart = order(SEEDS), BarChart()
    chart.add_data(Reference(after.active, 2, 2, 2, 5))
    after.active.add_chart(chart)
    assert await lines("a.xlsx", order(SEEDS), after) == [
        "(the cells are the same; changed, and not shown here: charts)"
    ]
    bold = letter("Dear Council,", "The gate is mended.")
    bold.paragraphs[0].runs[0].bold = True
    found = await lines("a.docx", letter("Dear Council,", "The gate is broken."), bold)
    assert found[0] == "(also changed, and not shown here: formatting)"


async def test_word_files_and_slides_differ_by_their_text():
    found = await lines("a.docx", letter("Dear Council,", "It is broken."), letter("Dear Council,", "It is mended."))
    assert found == ["@@ -1,2 +1,2 @@", " Dear Council,", "-It is broken.", "+It is mended."]
    assert await lines("a.docx", None, letter("Hello")) == ["@@ -0,0 +1,1 @@", "+Hello"]
    decks = [pptx.Presentation(), pptx.Presentation()]
    for deck, titles in zip(decks, (["Sow"], ["Sow", "Reap"]), strict=True):
        for title in titles:
            deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text = title
    found = await lines("a.pptx", *decks)
    assert any(line[0] == "+" and "Reap" in line for line in found)
    assert not any(line[0] == "-" for line in found)


async def test_a_tracked_change_shows_and_does_not_uncover_a_masked_value():
    after = letter(f"Pay {ACCOUNT[:10]}")
    for tag, inner, text in (("del", "delText", f"{ACCOUNT[10:]} soon"), ("ins", "t", f"{ACCOUNT[10:]} today")):
        change = f'<w:{tag} {nsdecls("w")} w:id="1" w:author="Clerk"><w:r><w:{inner}>{text}</w:{inner}></w:r></w:{tag}>'
        after.paragraphs[0]._p.append(parse_xml(change))
    found = await lines("a.docx", letter(f"Pay {ACCOUNT} soon"), after)
    assert found[0] == "(tracked change, by Clerk: deleted “soon”, inserted “today”)"
    assert "+Pay {{bank:iban}} today" in found
    assert "5555" not in "".join(found)


async def test_what_cannot_or_may_not_be_read_gets_its_sizes():
    whole = saved(letter("Hello"))
    assert (await compared("a.docx", whole, whole[:900], MASK)).startswith("(not text: ")
    key = "-----BEGIN PRIVATE KEY-----"
    assert (await lines("a.docx", letter(key, "old"), letter(key, "new")))[0].startswith("(not text: ")
    books = [order([*SEEDS, [key, count, 1]]) for count in (1, 2)]
    assert (await lines("a.xlsx", *books))[0].startswith("(not text: ")
