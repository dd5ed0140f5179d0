"""The pictures, charts, diagrams and embedded objects of Word and PowerPoint."""

from xml.etree.ElementTree import Element

from fabr.documents.office.marks import Lines, labelled, unread
from fabr.documents.office.package import Package, outermost

# The first that a drawing holds says what it is, because an object also holds a picture of itself.
_THINGS = {
    "control": "An ActiveX form field",
    "OLEObject": "An embedded object",
    "objectEmbed": "An embedded object",
    "oleObj": "An embedded object",
    "chart": "A chart",
    "contentPart": "Handwriting",
    "videoFile": "A video",
    "audioFile": "A recording",
    "blip": "A picture",
    "imagedata": "A picture",
}


def drawing_lines(drawing: Element, package: Package, part: str) -> Lines:
    """All but the text in its boxes, which the caller reads."""
    things = list(outermost(drawing, _THINGS, ("txbxContent", "txBody")))
    tags = {thing.tag for thing in things} | {drawing.tag}
    if kind := next((name for tag, name in _THINGS.items() if tag in tags), None):
        named = outermost(drawing, ("docPr", "cNvPr", "shape"), ("txbxContent",))
        yield from unread(kind, next((one.get("descr") or one.get("alt", "") for one in named), ""))
    for element in outermost(drawing, ("relIds", "textpath"), ("txbxContent",)):
        if element.tag == "relIds":
            diagram = package.xml(package.links(part, "diagramData").get(element.get("dm", ""), ""))
            texts = ("".join(paragraph.itertext()).strip() for paragraph in diagram.iter("p"))
            yield from labelled("[Words in a diagram]", filter(None, texts))
        elif words := element.get("string"):  # A watermark, such as DRAFT.
            yield words
