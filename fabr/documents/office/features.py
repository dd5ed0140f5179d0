"""Counts the charts, pictures and the like in an Office file, and finds what would keep it from opening.

It follows the links from the main part and counts elements, because programs rename parts and leave unused ones behind.
"""

import posixpath
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from lxml import etree

from fabr.core.losses import Feature
from fabr.documents.checks import check_unpacked
from fabr.documents.office.package import part_key
from fabr.documents.workbooks.xml import elements, root_of

# Each is the last word of a namespace, or `*` for any, and an element's name.
_ELEMENTS = {
    Feature.CHARTS: "chart:chart chartex:chart",
    Feature.PIVOTS: "*:pivotTableDefinition table:data-pilot-table",
    Feature.PICTURES: "*:blip vml:imagedata main:picture richvaluerel:rel drawing:image",
    Feature.COMMENTS: "main:comment *:threadedComment main:cm *:annotation",
    Feature.SHAPES: "*:sp *:cxnSp *:wsp drawing:custom-shape drawing:line drawing:connector drawing:rect",
    Feature.DIAGRAMS: "diagram:relIds",
    Feature.SLICERS: "*:slicerCacheDefinition *:timelineCacheDefinition",
    Feature.SPARKLINES: "*:sparkline",
    Feature.VALIDATIONS: "*:dataValidation table:content-validation",
    Feature.CONDITIONAL_FORMATS: "*:cfRule calcext:conditional-format",
    Feature.TABLES: "main:tablePart",
    Feature.SHEETS: "main:sheet table:table",
    Feature.FORMULAS: "main:f table:table-cell",
    Feature.CONTROLS: "main:control main:ffData main:sdt drawing:control",
    Feature.OBJECTS: "main:oleObject main:oleObj office:OLEObject drawing:object-ole",
    Feature.RECORDINGS: "main:videoFile main:audioFile drawing:plugin",
    Feature.CONNECTIONS: "main:connection main:externalReference",
    Feature.FOOTNOTES: "main:footnoteReference main:endnoteReference text:note",
    Feature.EQUATIONS: "math:oMath MathML:math",
}
_FEATURES = {name: feature for feature, names in _ELEMENTS.items() for name in names.split()}
_USERS = ("drawing", "sldId", "headerReference", "footerReference", "object")  # Each puts another part to use.
_MANY = ("row", "si", "p", "table-row")  # They are met only so that they are dropped from memory.
_TAGS = {f"{{*}}{name.rpartition(':')[2]}" for name in (*_FEATURES, *_USERS, *_MANY)}
_ONLY_IF_USED = ("drawing", "slide", "header", "footer", "chart", "chartEx")
_NOT_READ = ("theme", "calcChain", "pivotCacheRecords", "customXml", "vmlDrawing", "diagramDrawing", "glossaryDocument")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, etree.XMLSyntaxError, KeyError, RuntimeError, NotImplementedError)


def survey(name: str, path: str) -> tuple[str, dict[Feature, int], list[str]]:
    """The file's kind, which is empty if it is no Office file, its counts and its faults. It reads no picture."""
    with suppress(*_DAMAGE), zipfile.ZipFile(path) as archive:
        check_unpacked(name, [one.file_size if one.filename.endswith(".xml") else 0 for one in archive.infolist()])
        found = _Survey(archive)
        return found.kind, dict(found.counts), found.faults
    return "", {}, []


class _Survey:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.kind = ""
        self.counts: Counter[Feature] = Counter()
        self.faults: list[str] = []
        self._archive = archive
        self._members = {part_key(member.filename): member for member in archive.infolist()}
        self._visited: set[str] = set()
        if len(self._members) < len(archive.infolist()):
            self.faults.append("two parts have the same name")
        if "mimetype" in self._members and "content.xml" in self._members:
            self._opendocument()
        else:
            self._open_xml()

    def _read(self, part: str) -> bytes:
        return self._archive.read(self._members[part])

    def _open_xml(self) -> None:
        root_of(self._read("[content_types].xml"))
        pending = [part for kind, part in self._links("").values() if kind == "officeDocument"]
        if pending and pending[0] in self._members:
            self.kind = pending[0].partition("/")[0]
        for part in pending:
            if part in self._visited:
                continue
            self._visited.add(part)
            used = set(self._count(part)) if part.endswith(".xml") else set()
            links = self._links(part)
            self.faults += [f"{part} uses a link that it does not have" for _ in used - links.keys() - {""}]
            for link, (kind, target) in links.items():
                is_unused = kind in _ONLY_IF_USED and part.endswith(".xml") and link not in used
                if not target or is_unused or kind in _NOT_READ or kind == "hyperlink":
                    continue
                if target not in self._members:
                    self.faults.append(f"{target} is missing")
                elif kind == "vbaProject":
                    self.counts[Feature.MACROS] += 1
                elif kind != "slide" or part == pending[0]:  # Notes and other slides also link to a slide.
                    pending.append(target)

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the target of each. A target outside the file is empty."""
        folder, name = posixpath.split(part)
        listing, links = posixpath.join(folder, "_rels", f"{name}.rels"), {}
        for link in root_of(self._read(listing)) if listing in self._members else ():
            target = part_key(posixpath.join(folder, link.get("Target", "")))
            kind = link.get("Type", "").rpartition("/")[2]
            links[link.get("Id")] = kind, "" if link.get("TargetMode") == "External" else target
        return links

    def _opendocument(self) -> None:
        self.kind = self._read("mimetype")[:100].decode(errors="replace").strip()
        if "meta-inf/manifest.xml" not in self._members:
            self.faults.append("its manifest is missing")
        for part, member in self._members.items():
            if part.startswith(("basic/", "scripts/")) and member.file_size and not part.endswith(("lb.xml", "lc.xml")):
                self.counts[Feature.MACROS] += 1
        for part in {"content.xml", "styles.xml"} & self._members.keys():
            for target in sorted(set(self._count(part)) - {""}):
                if (inner := part_key(f"{target}/content.xml")) in self._members:
                    list(self._count(inner))
                elif part_key(target) not in self._members and ":" not in target and not target.startswith(("..", "/")):
                    self.faults.append(f"{target} is missing")

    def _count(self, part: str) -> Iterator[str]:
        """Counts what a part holds, and yields the links that it uses."""
        try:
            for element in elements(self._read(part), *_TAGS):
                namespace, name = _name_of(element)
                if name in _MANY:
                    continue
                feature = _FEATURES.get(f"{namespace}:{name}") or _FEATURES.get(f"*:{name}")
                if name not in ("f", "table-cell"):
                    yield _link_of(element)
                if feature and self._counts(element, name, part):
                    self.counts[feature] += 1
        except _DAMAGE:
            self.faults.append(f"{part} is not well-formed XML")

    def _counts(self, element: etree._Element, name: str, part: str) -> bool:
        if name == "f":
            return "/spreadsheetml/" in element.tag
        if name == "table-cell":
            return any(key.endswith("}formula") for key in element.attrib)
        if name == "table":
            return "spreadsheet" in self.kind and part == "content.xml"
        if name == "chart":  # In Open XML, a chart's own part has an element of this name too.
            return bool(_link_of(element)) or "opendocument" in self.kind
        if name == "image" and "ObjectReplacements/" in _link_of(element):
            return False
        if name == "cfRule" and element.get("type") == "dataBar" and element.get("id"):  # The second half of a rule.
            return False
        if name == "sp" and self.kind == "ppt" and not _is_drawn(element):
            return False
        return next(element.iterancestors("{*}Fallback"), None) is None  # That is a second copy, for old programs.


def _name_of(element: etree._Element) -> tuple[str, str]:
    namespace, _, name = element.tag.rpartition("}")
    return namespace.removesuffix(":1.0").replace(":", "/").rpartition("/")[2], name


def _link_of(element: etree._Element) -> str:
    names = ("relationships}id", "relationships}embed", "xlink}href")
    return next((str(value) for key, value in element.items() if key.endswith(names)), "")


def _is_drawn(shape: etree._Element) -> bool:
    """The other shapes of a slide are its text, and a diff shows that."""
    return shape.find(".//{*}ph") is None and shape.find(".//{*}cNvSpPr[@txBox]") is None
