"""The pictures, charts, diagrams and embedded objects of Word and PowerPoint."""

from xml.etree.ElementTree import Element

from fabr.documents.office.marks import Lines, labelled, unread
from fabr.documents.office.package import Package, outermost

_PICTURE = "A picture"  # Beside any other thing, it is only a preview of that.
_THINGS = {
    "control": "An ActiveX form field",
    "OLEObject": "An embedded object",
    "objectEmbed": "An embedded object",
    "oleObj": "An embedded object",
    "chart": "A chart",
    "contentPart": "Handwriting",
    "videoFile": "A video",
    "audioFile": "A recording",
    "blip": _PICTURE,
    "imagedata": _PICTURE,
}


def drawing_lines(drawing: Element, package: Package, part: str) -> Lines:
    """All but the text in its boxes, which the caller reads."""
    things = [drawing] if drawing.tag in _THINGS else list(outermost(drawing, _THINGS, ("txbxContent", "txBody")))
    named = outermost(drawing, ("docPr", "cNvPr", "shape"), ("txbxContent",))
    description = next((one.get("descr") or one.get("alt", "") for one in named), "")
    for thing in [thing for thing in things if _THINGS[thing.tag] != _PICTURE] or things:
        yield from unread(_THINGS[thing.tag], description, _file_of(thing, package, part))
        description = ""  # It describes the whole group.
    for element in outermost(drawing, ("relIds", "textpath"), ("txbxContent",)):
        if element.tag == "relIds":
            diagram = package.xml(package.links(part, "diagramData").get(element.get("dm", ""), ""))
            texts = ("".join(paragraph.itertext()).strip() for paragraph in diagram.iter("p"))
            yield from labelled("[Words in a diagram]", filter(None, texts))
        elif words := element.get("string"):  # A watermark, such as DRAFT.
            yield words


def _file_of(thing: Element, package: Package, part: str) -> str:
    link = thing.get("embed") or thing.get("r:id", "")
    if thing.tag == "chart":  # The workbook that holds its figures.
        chart = package.links(part, "chart").get(link, "")
        return package.embedded(package.related(chart, "package"))
    kind = "image" if _THINGS[thing.tag] == _PICTURE else "package"
    return package.embedded(package.links(part, kind).get(link, ""))
