"""Bar and pie charts for a PDF. Its library would give a real pie one colour, and print the labels of bars over each
other. So their shapes are pictures here, and their labels are ordinary text."""

from dataclasses import replace

from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph
from PIL import Image, ImageDraw

from fabr.documents.makers.charts import Chart, colour
from fabr.documents.makers.word_figures import add_image

_PIE_PIXELS = 1_000
_BAR_PIXELS = 900, 36
_BAR_COLUMNS = Mm(44), Mm(90), Mm(26)  # The label, the bar and its amount.
_AXIS_CHARS = 75


def draw_pie(paragraph: Paragraph, chart: Chart) -> None:
    image, angle = Image.new("RGB", (_PIE_PIXELS, _PIE_PIXELS), "white"), -90.0
    amounts = [amount or 0 for amount in chart.amounts(1)]
    shares = [amount / sum(amounts) for amount in amounts]
    for index, share in enumerate(shares):
        box = 0, 0, _PIE_PIXELS - 1, _PIE_PIXELS - 1
        ImageDraw.Draw(image).pieslice(box, angle, angle + 360 * share, colour(index))
        angle += 360 * share
    add_image(paragraph, image, "png", Mm(55), chart.description)
    paragraph.add_run("\n")
    _add_legend(paragraph, [f"{row[0]} {share:.0%}" for row, share in zip(chart.rows[1:], shares, strict=True)])


def draw_bars(document: Document, above: Paragraph, chart: Chart) -> None:
    series = [chart.amounts(column) for column in range(1, chart.width)]
    amounts = [0, *(amount for column in series for amount in column if amount)]
    least, (width, height) = min(amounts), _BAR_PIXELS
    scale = (width - 1) / (max(amounts) - least or 1)
    if len(series) > 1:
        _add_legend(above, chart.rows[0][1:])
    table = document.add_table(0, len(_BAR_COLUMNS))
    table.autofit = False
    for column, room in zip(table.columns, _BAR_COLUMNS, strict=True):
        column.width = room
    for row, texts in enumerate(chart.rows[1:]):
        for index, amounts_of_series in enumerate(series):
            label, bar, figure = (cell.paragraphs[0] for cell in table.add_row().cells)
            for paragraph in (label, bar, figure):
                paragraph.paragraph_format.space_after = Pt(5 if index == len(series) - 1 else 0)
            label.text, label.alignment = "" if index else texts[0], WD_ALIGN_PARAGRAPH.RIGHT
            if (amount := amounts_of_series[row]) is not None:
                image = Image.new("RGB", _BAR_PIXELS, "white")
                left, right = sorted((-least * scale, (amount - least) * scale))
                ImageDraw.Draw(image).rectangle((left, 0, right, height), colour(index))
                add_image(bar, image, "png", _BAR_COLUMNS[1] - Mm(4), "")
                figure.text, figure.alignment = texts[index + 1], WD_ALIGN_PARAGRAPH.RIGHT


def with_fewer_labels(chart: Chart) -> Chart:
    """As many as fit side by side under a line."""
    longest = max((len(row[0]) for row in chart.rows[1:]), default=0)
    step = 1 + (len(chart.rows) - 1) * (longest + 2) // _AXIS_CHARS
    rows = [["\u00a0", *row[1:]] if index % step else row for index, row in enumerate(chart.rows[1:])]
    return replace(chart, rows=chart.rows[:1] + rows)


def _add_legend(paragraph: Paragraph, names: list[str]) -> None:
    for index, name in enumerate(names):
        paragraph.add_run("    " if index else "")
        paragraph.add_run("●\u00a0").font.color.rgb = RGBColor.from_string(colour(index)[1:])
        paragraph.add_run(name.replace(" ", "\u00a0"))
