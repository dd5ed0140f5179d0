"""The parts of a workbook, for the changes that are made in its XML."""

from collections.abc import Container, Iterator
from contextlib import contextmanager

from lxml import etree

from fabr.documents.office.package import part_key
from fabr.documents.workbooks.xlsx import WorkbookPackage
from fabr.documents.workbooks.xml import root_of

# cellrune takes the looks from a cell that it empties. So the cell is given this, and then `empty` is called.
NO_TEXT = {"kind": "text", "value": ""}


class Parts:
    def __init__(self, data: bytes) -> None:
        self.package = WorkbookPackage(data)
        self._changed: dict[str, bytes] = {}

    def read(self, part: str) -> bytes:
        """Empty if there is no such part."""
        return self._changed.get(part_key(part)) or (self.package.read(part) if self.package.has(part) else b"")

    def xml(self, part: str) -> etree._Element:
        return root_of(self.read(part))

    @contextmanager
    def changing(self, sheet: str) -> Iterator[etree._Element]:
        part = self.of_sheet(sheet)
        root = self.xml(part)
        yield root
        self.put(part, root)

    def of_sheet(self, sheet: str) -> str:
        return dict(self.package.sheet_parts())[sheet]

    def in_folder(self, folder: str) -> Iterator[tuple[str, etree._Element]]:
        for part in self.package.parts:
            if part.rpartition("/")[0] == f"xl/{folder}" and part.endswith(".xml"):
                yield part, self.xml(part)

    def put(self, part: str, root: etree._Element) -> None:
        xml = etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)
        self._changed[part_key(part)] = xml

    def saved(self) -> bytes:
        return self.package.saved_with(self._changed)


def child_of(parent: etree._Element, name: str, **attributes: str) -> etree._Element:
    """A new last child, in its parent's namespace."""
    return etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, name), attributes)


def empty(sheet: etree._Element, addresses: Container[str]) -> None:
    for cell in sheet.iterfind("{*}sheetData/{*}row/{*}c"):
        if cell.get("r") in addresses:
            cell.attrib.pop("t", None)
            del cell[:]
