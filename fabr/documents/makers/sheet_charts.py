"""A chart beside the table of a new sheet. It follows the cells when they change."""

from typing import Any

from fabr.core.errors import Refused
from fabr.documents.makers.charts import Chart, colour
from fabr.documents.makers.sheet_text import TOTAL, Sheet


def chart_of(book: Any, sheet: Sheet, chart: Chart) -> Any:
    """It shows the columns that its first line names, or else all that hold numbers, down to a gap or a total."""
    top = sheet.heading or 0
    names = [f"{cell.value:g}" if isinstance(cell.value, float) else cell.value for cell in [*sheet.rows, []][top]]
    end = top + 1
    wanted = chart.rows[0] if chart.rows else []
    labels = names.index(wanted[0]) if wanted and wanted[0] in names else 0
    while end < len(sheet.rows) and (label := str(sheet.rows[end][labels].value)) and not TOTAL.fullmatch(label):
        end += 1
    rows = range(top + 1, end)
    numbers = [at for at in range(len(names)) if any(isinstance(sheet.rows[row][at].value, float) for row in rows)]
    columns = [at for at in numbers if at != labels and (not wanted or names[at] in wanted)]
    if not columns or not set(wanted) <= set(names):
        raise Refused(
            f"A chart in {sheet.name} shows that sheet's table, which needs a heading, labels and numbers. "
            "In its block put only the headings of the columns to show, with the labels first."
        )
    number_format = sheet.rows[rows[0]][columns[0]].number_format or "General"
    return _drawn(book, chart, sheet.name, rows, [labels, *columns], number_format)


def _drawn(book: Any, chart: Chart, sheet: str, rows: range, columns: list[int], number_format: str) -> Any:
    """The chart of these cells, for xlsxwriter. The first column has the labels, and the row above has the names."""
    drawing = book.add_chart({"type": "column" if chart.kind == "bar" else chart.kind})
    for index, column in enumerate(columns[1:]):
        looks: dict[str, dict[str, object]] = {
            "bar": {"fill": {"color": colour(index)}, "gap": 60},
            "line": {"line": {"color": colour(index), "width": 2}},
            "pie": {
                "points": [{"fill": {"color": colour(point)}} for point in range(len(rows))],
                "data_labels": {"percentage": True, "position": "outside_end"},
            },
        }
        cells = {
            "name": [sheet, rows[0] - 1, column],
            "categories": [sheet, rows[0], columns[0], rows[-1], columns[0]],
            "values": [sheet, rows[0], column, rows[-1], column],
        }
        drawing.add_series(cells | looks[chart.kind])
    drawing.set_title({"name": chart.title, "name_font": {"size": 12}} if chart.title else {"none": True})
    drawing.set_legend({"none": chart.kind != "pie" and len(columns) == 2})
    drawing.set_chartarea({"border": {"none": True}})
    if chart.kind != "pie":
        lines = {"visible": True, "line": {"color": "#D9D9D9"}}
        drawing.set_x_axis({"label_position": "low"})
        drawing.set_y_axis({"major_gridlines": lines, "line": {"none": True}, "num_format": number_format})
    return drawing
