"""Makes the totals, tables, filters, charts and names that end beside new rows take them in."""

import re
from dataclasses import dataclass, field

from lxml import etree
from openpyxl.utils import column_index_from_string, coordinate_to_tuple

from fabr.documents.workbook_edits.grid import moved
from fabr.documents.workbook_edits.parts import Parts

SHEET = r"'(?:[^']|'')+'|[\w.]+"
# Text in quotation marks is matched too, so that nothing inside it is taken for a range.
RANGE = re.compile(
    rf'"[^"]*"|(?<![\w.\]!$:])(?:(?P<sheet>{SHEET})!)?'
    r"\$?(?P<left>[A-Z]{1,3})\$?(?P<top>\d+):\$?(?P<right>[A-Z]{1,3})(?P<fixed>\$?)(?P<bottom>\d+)(?![\w(])"
)


def sheet_named(spelling: str) -> str:
    return spelling[1:-1].replace("''", "'") if spelling.startswith("'") else spelling


@dataclass
class Growth:
    sheet: str
    rows: range  # The new ones.
    columns: range
    is_upward: bool  # They are the first below a heading, and not the last.
    grown: list[str] = field(default_factory=list)

    def applied_to(self, data: bytes) -> bytes:
        parts = Parts(data)
        for sheet, part in parts.package.sheet_parts():
            if sheet == self.sheet or b"!" in parts.read(part):
                self._in_sheet(parts, part, sheet)
        for part, chart in parts.in_folder("charts"):
            if [source for source in chart.iter("{*}f") if self._grow(source, "", "a chart")]:
                parts.put(part, chart)
        workbook = parts.xml("xl/workbook.xml")
        if [name for name in workbook.iter("{*}definedName") if self._grow(name, "", _told(name.get("name")))]:
            parts.put("xl/workbook.xml", workbook)
        for part, cache in parts.in_folder("pivotcache"):
            for source in cache.iterfind("{*}cacheSource/{*}worksheetSource[@ref]"):
                if self._grow(source, source.get("sheet", ""), "a pivot's source"):
                    parts.put(part, cache)
        return parts.saved()

    def _in_sheet(self, parts: Parts, part: str, sheet: str) -> None:
        root, count = parts.xml(part), len(self.grown)
        for element in root.iter("{*}f", "{*}formula", "{*}formula1", "{*}autoFilter"):
            parent = element.getparent()
            if ":" not in (element.text or element.get("ref") or ""):
                continue
            if address := parent.get("r"):
                self._grow(element, sheet, f"{sheet}!{address}", coordinate_to_tuple(address)[0])
            else:
                self._grow(element, sheet, "the filter" if element.get("ref") else "a rule or a sparkline")
        if sheet == self.sheet:
            for rule in root.iter("{*}conditionalFormatting", "{*}dataValidation"):
                self._grow_rule(rule)
        if len(self.grown) > count:
            parts.put(part, root)

    def _grow_rule(self, rule: etree._Element) -> None:
        """Its formulas are written for its first cell, so they move with that."""
        inner = rule.find("{*}sqref")  # Newer rules have this in place of the attribute.
        old = rule.get("sqref") or rule.findtext("{*}sqref") or ""
        new = RANGE.sub(lambda found: self._range(found, self.sheet, 0), old)
        if new == old:
            return
        if inner is None:
            rule.set("sqref", new)
        else:
            inner.text = new
        if old.partition(":")[0] != new.partition(":")[0]:
            for formula in rule.iter("{*}f", "{*}formula", "{*}formula1", "{*}formula2"):
                if formula.text:
                    formula.text = moved(f"={formula.text}", -len(self.rows))[1:] or formula.text
        self.grown.append("a rule or a sparkline")

    def _grow(self, element: etree._Element, home: str, what: str, own_row: int = 0) -> bool:
        """`home` is the sheet of a range that names none."""
        old = element.text or element.get("ref") or ""
        fills_cells = element.get("t") == "array" and ":" in element.get("ref", "")
        if fills_cells or (own_row and not element.text):  # That is a copy of another cell's formula.
            return False
        new = RANGE.sub(lambda found: self._range(found, home, own_row if home == self.sheet else 0), old)
        if new == old:
            return False
        if element.text:
            element.text = new
        else:
            element.set("ref", new)
        self.grown.append(what)
        return True

    def _range(self, found: re.Match[str], home: str, own_row: int) -> str:
        if not found["top"] or sheet_named(found["sheet"] or home).lower() != self.sheet.lower():
            return found[0]
        top, bottom = int(found["top"]), int(found["bottom"])
        left, right = column_index_from_string(found["left"]), column_index_from_string(found["right"])
        if (top == bottom and left != right) or right < self.columns[0] or left > self.columns[-1]:
            return found[0]
        is_running = bottom <= own_row <= self.rows[-1] and not found["fixed"]  # It is meant to stop at its own row.
        if self.is_upward and top == self.rows[-1] + 1:
            return _with(found, "top", self.rows[0])
        if not self.is_upward and bottom == self.rows[0] - 1 and not is_running:
            return _with(found, "bottom", self.rows[-1])
        return found[0]


def _with(found: re.Match[str], group: str, row: int) -> str:
    return f"{found.string[found.start() : found.start(group)]}{row}{found.string[found.end(group) : found.end()]}"


def _told(name: str) -> str:
    return {"_xlnm._FilterDatabase": "the filter", "_xlnm.Print_Area": "the print area"}.get(name, f"the name {name}")
