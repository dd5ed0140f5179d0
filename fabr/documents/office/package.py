"""The XML parts of a zipped document, and the links between them."""

import io
import posixpath
import zipfile
from collections.abc import Container, Iterator, Mapping
from functools import cache
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring

from fabr.documents.kinds import is_embedded


class Package:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._members = {part_key(member.filename): member for member in self._archive.infolist()}
        self._parsed: dict[str, Element] = {}
        self._links: dict[tuple[str, str], dict[str, str]] = {}

    def has(self, part: str) -> bool:
        return part_key(part) in self._members

    def embedded(self, part: str) -> str:
        """Its name as the zip spells it, if it is a file that can be read on its own."""
        return self._members[part_key(part)].filename if self.has(part) and is_embedded(part) else ""

    @property
    def parts(self) -> list[str]:
        """As `part_key` spells them."""
        return list(self._members)

    def read(self, part: str) -> bytes:
        return self._archive.read(self._members[part_key(part)])

    def saved_with(self, changed: Mapping[str, bytes]) -> bytes:
        """With these parts replaced. Each keeps its place and its date, so the same change gives the same bytes."""
        if not changed:
            return self._data
        saved, contents = io.BytesIO(), {part_key(part): content for part, content in changed.items()}
        with zipfile.ZipFile(saved, "w") as archive:
            for member in self._archive.infolist():
                content = contents.get(part_key(member.filename)) or self._archive.read(member)
                archive.writestr(zipfile.ZipInfo(member.filename, member.date_time), content, member.compress_type)
        return saved.getvalue()

    def xml(self, part: str) -> Element:
        """An empty element if there is no such part. Names lose their namespaces, which are all that sets Strict
        Open XML apart from the usual kind."""
        if not self.has(part):
            return Element("")
        if part not in self._parsed:
            root = self._parsed[part] = fromstring(self.read(part))
            for element in root.iter():
                element.tag = _short(element.tag)
                if attributes := element.items():
                    element.attrib = {_short(name): value for name, value in attributes}
        return self._parsed[part]

    def links(self, part: str, kind: str) -> dict[str, str]:
        """The parts of one kind that `part` links to, by the id of the link."""
        if (part, kind) not in self._links:
            folder, name = posixpath.split(part)
            self._links[part, kind] = {
                link.attrib["Id"]: part_key(posixpath.join(folder, link.attrib["Target"]))
                for link in self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
                if link.attrib["Type"].endswith(f"/{kind}")
            }
        return self._links[part, kind]

    def related(self, part: str, kind: str) -> str:
        return next(iter(self.links(part, kind).values()), "")


def part_key(part: str) -> str:
    return posixpath.normpath(unquote(part).replace("\\", "/")).lstrip("/").lower()


@cache
def _short(name: str) -> str:
    """The id of a link becomes `r:id`, because one element can have both that and an `id`."""
    return "r:id" if name.endswith("/relationships}id") else name.rpartition("}")[2]


def value(element: Element, path: str, attribute: str = "val") -> str | None:
    found = element.find(path)
    return None if found is None else found.get(attribute)


def is_on(element: Element, path: str) -> bool:
    """Whether a switch such as `<strike/>` is there, and not set to off."""
    found = element.find(path)
    return found is not None and found.get("val") not in ("0", "false", "off")


def outermost(element: Element, tags: Container[str], skipped: Container[str] = ()) -> Iterator[Element]:
    """The outermost elements with these tags, whatever wraps them. A `Fallback` is a second copy for old programs."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag != "Fallback" and child.tag not in skipped:
            yield from outermost(child, tags, skipped)
