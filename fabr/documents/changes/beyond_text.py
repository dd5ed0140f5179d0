"""What differs between two versions of an Office file that a diff of its text or its cells does not show."""

import re
from collections import Counter, defaultdict
from itertools import groupby

from lxml import etree

from fabr.core.text import printable
from fabr.documents.checks import check_container
from fabr.documents.kinds import ZIP
from fabr.documents.office.package import Package
from fabr.documents.workbooks.xml import elements, root_of

_FORMATTING = "formatting"
_BY_PART = {
    "charts": r".*/charts/chart[^/]*|object \d+/content\.xml",
    "pictures": r"(.*/media|pictures)/.+",
    "pivot tables": r"xl/pivottables/[^/]+",
    "comments": r"xl/(threaded)?comments.*\.xml",
    "macros": r".*/vbaproject\.bin",
    "embedded objects": r".*/embeddings/.+(?<!\.xlsx)",  # A workbook there holds a chart's figures.
    _FORMATTING: r"(\w+/)?(styles|numbering)\.xml|\w+/(theme|slidelayouts|slidemasters)/[^/]+",
}
_WITH_TEXT = re.compile(r"word/(document|header|footer|footnotes|endnotes)\d*\.xml|ppt/slides/[^/]+")
_WITH_CELLS = re.compile(r"xl/worksheets/[^/]+|xl/workbook\.xml")
_BY_ELEMENT = {
    "definedName": "named ranges",
    "dataValidation": "validation rules",
    "cfRule": "conditional formats",
    "sheetProtection": "protection",
    **dict.fromkeys(("col", "pane", "pageSetup", "mergeCell", "autoFilter"), _FORMATTING),
}
_LAYOUT = ("{*}rPr", "{*}pPr", "{*}sectPr", "{*}tblPr", "{*}tcPr", "{*}spPr", "{*}bg")
_REVISIONS = ("{*}ins", "{*}del", "{*}moveTo", "{*}moveFrom")
_NOT_LOOKS = re.compile(r"rsid\w*|ref|sqref|lang|dirty|err|id|embed|uid|min|max")  # Moving or saving changes these.

Tracked = tuple[str, str, str]  # The authors, and the whole paragraph without their changes and with them.


def beyond_text(name: str, before: bytes, after: bytes) -> tuple[list[str], list[Tracked], list[Tracked]]:
    """The kinds of things that differ, the tracked changes that are new, and those that are gone."""
    old, new = _Looks(name, before), _Looks(name, after)
    kinds = {kind for kind in old.things.keys() | new.things.keys() if old.things[kind] != new.things[kind]}
    if new.layouts - old.layouts or any(old.looks.get(key, looks) != looks for key, looks in new.looks.items()):
        kinds.add(_FORMATTING)
    if not before or not after:  # Every file has some.
        kinds.discard(_FORMATTING)
    return sorted(kinds), list((new.tracked - old.tracked).elements()), list((old.tracked - new.tracked).elements())


class _Looks:
    def __init__(self, name: str, data: bytes) -> None:
        self.things: dict[str, Counter[int]] = defaultdict(Counter)  # By kind, the hash of each.
        self.layouts: set[int] = set()  # Each way of formatting that the text uses.
        self.looks: dict[int, int] = {}  # By the hash of a paragraph's or a cell's content, that of its formatting.
        self.tracked: Counter[Tracked] = Counter()
        if not data.startswith(ZIP):
            return
        check_container(name, data)
        package = Package(data)
        for part in package.parts:
            if not (content := package.read(part)):
                continue
            if part.endswith(".rels"):
                links = root_of(content).iterfind("*[@TargetMode='External']")
                self.things["links"].update(hash(link.get("Target")) for link in links)
            elif _WITH_TEXT.fullmatch(part):
                self._add_text(root_of(content))
            elif _WITH_CELLS.fullmatch(part) and part.endswith(".xml"):
                self._add_cells(part, content)
            elif kind := next((kind for kind, names in _BY_PART.items() if re.fullmatch(names, part)), None):
                self.things[kind][_hash_of_part(part, content)] += 1

    def _add_cells(self, part: str, xml: bytes) -> None:
        for element in elements(xml, "{*}row", *(f"{{*}}{name}" for name in _BY_ELEMENT)):
            if kind := _BY_ELEMENT.get(etree.QName(element).localname):
                is_setting = element.get("name", "").startswith("_xlnm.")  # What is printed or filtered.
                self.things[_FORMATTING if is_setting else kind][_hash_of(element)] += 1
                continue
            if element.get("hidden") in ("1", "true"):
                self.things["hidden rows"][0] += 1
            for cell in element:
                if len(cell):
                    self.looks[hash((part, cell.get("r"), *cell.itertext()))] = hash(cell.get("s", "0"))

    def _add_text(self, root: etree._Element) -> None:
        self.layouts.update(_hash_of(one) for one in root.iter(*_LAYOUT) if _is_set(one))
        seen: Counter[str] = Counter()
        for paragraph in root.iter("{*}p"):
            runs = [(_hash_of(run.find("{*}rPr")), _text_of(run)) for run in paragraph.iter("{*}r")]
            runs = [run for run in runs if run[1]]
            if text := "".join(words for _, words in runs):
                seen[text] += 1
                stretches = [
                    (look, "".join(run[1] for run in same)) for look, same in groupby(runs, lambda run: run[0])
                ]
                self.looks[hash((text, seen[text]))] = hash((_hash_of(paragraph.find("{*}pPr")), *stretches))
            if revisions := list(paragraph.iter(*_REVISIONS)):
                authors = {value for one in revisions for key, value in one.items() if key.endswith("}author")}
                rejected, accepted = (
                    _without(paragraph, "{*}ins", "{*}moveTo"),
                    _without(paragraph, "{*}del", "{*}moveFrom"),
                )
                self.tracked[printable(", ".join(sorted(authors))), rejected, accepted] += 1


def _text_of(run: etree._Element) -> str:
    return "".join(child.text or " " for child in run.iterchildren("{*}t", "{*}delText", "{*}tab", "{*}br"))


def _without(paragraph: etree._Element, *tags: str) -> str:
    runs = [run for run in paragraph.iter("{*}r") if next(run.iterancestors(*tags), None) is None]
    return printable("".join(map(_text_of, runs)))


def _hash_of_part(part: str, content: bytes) -> int:
    if not part.endswith(".xml"):
        return hash(content)
    root = root_of(content)
    if part.startswith("xl/charts/"):  # Its copy of the cells follows them, and the diff has those.
        etree.strip_elements(root, "{*}numCache", "{*}strCache")
    return _hash_of(root)


def _is_set(element: etree._Element) -> bool:
    return _hash_of(element) != _hash_of(None)


def _hash_of(element: etree._Element | None) -> int:
    """It ignores how the XML was written, the marks of tracked changes, and properties that say nothing."""
    said = []
    for one in element.iter("{*}*") if element is not None else ():
        name = etree.QName(one).localname
        values = sorted((key, value) for key, value in one.items() if not _NOT_LOOKS.fullmatch(key.rpartition("}")[2]))
        is_empty = name.endswith("Pr") and not values
        if not is_empty and f"{{*}}{name}" not in _REVISIONS:
            said.append((name, (one.text or "").strip(), *values))
    return hash(tuple(said))
