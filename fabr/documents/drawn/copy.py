"""The copy of an Office file that the renderer is given. It is only in memory, and refers to nothing outside itself."""

import io
import re
import zipfile
from datetime import datetime

from cellrune import CellRuneError
from lxml import etree

from fabr.core.errors import Refused
from fabr.documents import limits
from fabr.documents.office.package import part_key
from fabr.documents.workbook_edits.edit import completed
from fabr.documents.workbook_edits.parts import Parts, child_of
from fabr.documents.workbooks.xml import root_of

_FONT = re.compile(r".*\.(odttf|fntdata|ttf|otf)")  # The renderer would unpack these to disk.
_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml")


class Copy:
    def __init__(self, name: str, data: bytes, is_workbook: bool) -> None:
        self.notes: list[str] = []
        self._is_cut = False
        source = zipfile.ZipFile(io.BytesIO(self._up_to_date(name, data) if is_workbook else data))
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as copy:
            for member in source.infolist():
                part = part_key(member.filename)
                if not _FONT.fullmatch(part):
                    copy.writestr(member.filename, self._prepared(part, source.read(member)))
        self.data = file.getvalue()
        if self._is_cut:
            self.notes.append(f"Only the first {limits.DRAWN_ROWS} rows of a sheet are drawn.")

    def _up_to_date(self, name: str, data: bytes) -> bytes:
        """The renderer computes nothing, and draws a chart from its stored copy of the cells."""
        try:
            return completed(name, _with_text_labels(data), datetime.now(), b"")[0]
        except (Refused, CellRuneError):
            self.notes.append("Its formulas and charts could not be brought up to date, and may be blank or old.")
            return data

    def _prepared(self, part: str, content: bytes) -> bytes:
        if part.endswith(".rels"):
            root = root_of(content)
            for link in root.findall("*[@TargetMode='External']"):
                if not link.get("Type", "").endswith("/hyperlink"):
                    root.remove(link)
        elif part == "xl/workbook.xml":
            root = root_of(content)
            for area in root.findall("{*}definedNames/{*}definedName[@name='_xlnm.Print_Area']"):
                area.getparent().remove(area)
        elif _SHEET.fullmatch(part):
            root = root_of(content)
            self._cut(root)
            _as_on_screen(root)
        else:
            return content
        return bytes(etree.tostring(root, xml_declaration=True, encoding="UTF-8"))

    def _cut(self, sheet: etree._Element) -> None:
        for position, row in enumerate(sheet.findall("{*}sheetData/{*}row"), 1):
            if int(row.get("r") or position) > limits.DRAWN_ROWS:
                self._is_cut |= row.find("*/*") is not None
                row.getparent().remove(row)


def _with_text_labels(data: bytes) -> bytes:
    """openpyxl declares a chart's labels as numbers, so the renderer would show 1, 2, 3 in place of their text."""
    parts = Parts(data)
    for part, chart in list(parts.in_folder("charts")):
        for labels in chart.findall(".//{*}cat/{*}numRef"):
            if labels.find(".//{*}pt") is None:
                labels.tag = labels.tag.replace("numRef", "strRef")
                del labels[1:]
                parts.put(part, chart)
    return parts.saved()


def _as_on_screen(sheet: etree._Element) -> None:
    """With its grid and its addresses, and with no page break through its columns or a chart beside them."""
    for old in sheet.xpath("*[contains(' sheetPr printOptions pageSetup colBreaks ', concat(' ', local-name(), ' '))]"):
        sheet.remove(old)
    properties = child_of(sheet, "sheetPr")
    child_of(properties, "pageSetUpPr", fitToPage="1")
    sheet.insert(0, properties)
    has_grid = sheet.find("{*}sheetViews/{*}sheetView[@showGridLines='0']") is None
    child_of(sheet, "printOptions", headings="1", gridLines=str(int(has_grid)))
    child_of(sheet, "pageSetup", orientation="landscape", fitToWidth="1", fitToHeight="0")
