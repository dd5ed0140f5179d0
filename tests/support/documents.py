"""Small documents of each kind, made from lines or rows."""

import io
import sqlite3
import zipfile
from contextlib import closing

import docx
import openpyxl
import pptx
from PIL import Image, ImageDraw


def saved(document, *arguments, **options):
    file = io.BytesIO()
    document.save(file, *arguments, **options)
    return file.getvalue()


def pdf(*pages, locked=False):
    """Each page is a list of lines. A line that is a list is a row of a table, which is drawn column by column."""
    font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >> >> >>"
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
    for lines in pages:
        rows = [[line] if isinstance(line, str) else line for line in lines]
        cells = sorted((across, down, str(cell)) for down, row in enumerate(rows) for across, cell in enumerate(row))
        drawing = "\n".join(
            f"BT /F 11 Tf {50 + 130 * across} {790 - 16 * down} Td <{text.encode('cp1252').hex()}> Tj ET"
            for across, down, text in cells
        )
        contents = f"/Contents {len(objects) + 2} 0 R"
        objects.append(f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources {font} {contents} >>")
        objects.append(f"<< /Length {len(drawing)} >>\nstream\n{drawing}\nendstream")
    return pdf_of(objects, locked)


def pdf_of(objects, locked=False):
    """The first object is the catalog."""
    encryption = f"/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}> >>"
    lock = encryption if locked else ""
    text, index = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        index += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    trailer = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {lock} >>\nstartxref\n{len(text)}\n%%EOF\n"
    return (text + index + trailer).encode()


def _drawn(lines, size):
    image = Image.new("RGB", size, "white")
    ImageDraw.Draw(image).multiline_text((20, 20), "\n".join(lines), fill="black", font_size=20)
    return image


def png(lines, size=(400, 300)):
    return saved(_drawn(lines, size), "PNG")


def scanned_pdf(lines):
    """One page, with a picture of the lines and no text."""
    return saved(_drawn(lines, (595, 842)), "PDF")


def word(*blocks):
    """A block is a paragraph, a `# heading`, a `- list item`, or the rows of a table."""
    document = docx.Document()
    for block in blocks:
        if not isinstance(block, str):
            _fill(document.add_table(len(block), len(block[0])), block)
        elif style := {"# ": "Heading 1", "- ": "List Bullet"}.get(block[:2]):
            document.add_paragraph(block[2:], style)
        else:
            document.add_paragraph(block)
    return saved(document)


def _fill(table, rows):
    for down, row in enumerate(rows):
        for across, value in enumerate(row):
            table.cell(down, across).text = str(value)


def xlsx(sheets, merged=()):
    """From the rows of each sheet, by its name. A text that starts with `=` is a formula with no stored value."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    return saved(workbook)


def slides(*contents, notes=""):
    """Each slide is a title, then lines or the rows of a table. The notes go on the first."""
    deck = pptx.Presentation()
    for title, *blocks in contents:
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text = title
        slide.placeholders[1].text = "\n".join(block for block in blocks if isinstance(block, str))
        for rows in (block for block in blocks if not isinstance(block, str)):
            _fill(slide.shapes.add_table(len(rows), len(rows[0]), 0, 0, 4_000_000, 2_000_000).table, rows)
    if notes:
        deck.slides[0].notes_slide.notes_text_frame.text = notes
    return saved(deck)


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def database(tables):
    """From the rows of each table, by its name. The first row names the columns."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        for name, (header, *rows) in tables.items():
            connection.execute(f"CREATE TABLE {name} ({', '.join(header)})")
            connection.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(header))})", rows)
        return connection.serialize()
