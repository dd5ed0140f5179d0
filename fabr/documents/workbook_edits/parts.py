"""The parts of a workbook, for the changes that are made in its XML."""

import io
import zipfile
from collections.abc import Container, Iterator
from contextlib import contextmanager

from lxml import etree

from fabr.documents.workbooks.xlsx import Package
from fabr.documents.workbooks.xml import root_of

# cellrune takes the looks from a cell that it empties. So the cell is given this, and then `empty` is called.
NO_TEXT = {"kind": "text", "value": ""}


class Parts:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._names = {name.lower(): name for name in self._archive.namelist()}
        self._changed: dict[str, bytes] = {}

    def read(self, part: str) -> bytes:
        """Empty if there is no such part."""
        name = self._names.get(part.lower())
        return self._changed.get(name) or self._archive.read(name) if name else b""

    def xml(self, part: str) -> etree._Element:
        return root_of(self.read(part))

    @contextmanager
    def changing(self, sheet: str) -> Iterator[etree._Element]:
        part = self.of_sheet(sheet)
        root = self.xml(part)
        yield root
        self.put(part, root)

    def of_sheet(self, sheet: str) -> str:
        return dict(Package(self._data).sheet_parts())[sheet]

    def in_folder(self, folder: str) -> Iterator[tuple[str, etree._Element]]:
        for part in self._names:
            if part.rpartition("/")[0] == f"xl/{folder}" and part.endswith(".xml"):
                yield part, self.xml(part)

    def put(self, part: str, root: etree._Element) -> None:
        xml = etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)
        self._changed[self._names[part.lower()]] = xml

    def saved(self) -> bytes:
        """Each part keeps its place and its date, so the same changes give the same bytes."""
        if not self._changed:
            return self._data
        saved = io.BytesIO()
        with zipfile.ZipFile(saved, "w") as archive:
            for member in self._archive.infolist():
                info = zipfile.ZipInfo(member.filename, member.date_time)
                archive.writestr(info, self.read(member.filename), member.compress_type)
        return saved.getvalue()


def child_of(parent: etree._Element, name: str, **attributes: str) -> etree._Element:
    """A new last child, in its parent's namespace."""
    return etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, name), attributes)


def empty(sheet: etree._Element, addresses: Container[str]) -> None:
    for cell in sheet.iterfind("{*}sheetData/{*}row/{*}c"):
        if cell.get("r") in addresses:
            cell.attrib.pop("t", None)
            del cell[:]
