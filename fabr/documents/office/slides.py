"""The text of a PowerPoint presentation: each slide with its tables, notes and comments."""

from xml.etree.ElementTree import Element

from fabr.documents.office.drawings import drawing_lines
from fabr.documents.office.equations import from_omml
from fabr.documents.office.marks import (
    APART,
    LOWERED,
    RAISED,
    Lines,
    Look,
    Paragraph,
    indent,
    labelled,
    row_lines,
    slide_heading,
)
from fabr.documents.office.numerals import numeral
from fabr.documents.office.package import Package, outermost, value
from fabr.documents.office.symbols import in_font, is_private

_FIRST = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}
_PATTERNS = {"ParenBoth": "({})", "ParenR": "{})", "Period": "{}."}


def slide_lines(package: Package, main: str) -> Lines:
    links = package.links(main, "slide")
    parts = [links[slide.attrib["r:id"]] for slide in package.xml(main).findall("sldIdLst/sldId")]
    for number, part in enumerate(parts, 1):
        if not package.has(part):
            raise ValueError(f"slide {number} is missing")
        yield slide_heading(number, len(parts), is_hidden=package.xml(part).get("show") in ("0", "false"))
        for shape in outermost(package.xml(part), ("bg", "sp", "pic", "graphicFrame", "contentPart", "control")):
            lines = _shape_lines(shape, package, part)
            yield from labelled("[Hidden]", lines) if value(shape, "*/cNvPr", "hidden") in ("1", "true") else lines
        for shape in outermost(package.xml(package.related(part, "notesSlide")), ("sp",)):
            if value(shape, "*/nvPr/ph", "type") == "body":
                yield from labelled("Notes:", _text_lines(shape, []))
        for comments in package.links(part, "comments").values():
            for comment in package.xml(comments):
                yield from labelled("[Comment]", [comment.findtext("text", ""), *_text_lines(comment, [])])


def _shape_lines(shape: Element, package: Package, part: str) -> Lines:
    yield from drawing_lines(shape, package, part)
    if shape.tag == "sp":
        yield from _text_lines(shape, _list_styles(shape, package, part))
    for row in outermost(shape, ("tr",)):
        yield from row_lines(_text_lines(cell, []) for cell in row.findall("tc"))


def _list_styles(shape: Element, package: Package, part: str) -> list[Element]:
    """Where a shape's paragraphs get their numbers and looks: itself, its slide's layout, then the master."""
    styles = shape.findall("txBody/lstStyle")
    if (placeholder := shape.find("*/nvPr/ph")) is None:
        return styles
    layout = package.related(part, "slideLayout")
    for model in package.xml(layout).iter("sp"):
        if (place := model.find("*/nvPr/ph")) is not None and place.get("idx") == placeholder.get("idx"):
            styles += model.findall("txBody/lstStyle")
    if placeholder.get("type", "body") in ("body", "obj", "subTitle"):
        styles += package.xml(package.related(layout, "slideMaster")).findall("txStyles/bodyStyle")
    return styles


def _text_lines(shape: Element, list_styles: list[Element]) -> Lines:
    counts: dict[int, tuple[dict[str, str], int]] = {}  # Each level's way of numbering, and its last number.
    for block in shape.iter("p"):
        depth = int(value(block, "pPr", "lvl") or 0)
        inherited = [level for style in list_styles for level in style.findall(f"lvl{depth + 1}pPr")]
        paragraph = _paragraph(block, [look for level in inherited for look in level.findall("defRPr")])
        if not paragraph.text():
            continue
        settings = (setting for level in [*block.findall("pPr"), *inherited] for setting in level)
        bullet = next((one for one in settings if one.tag in ("buAutoNum", "buNone", "buChar", "buBlip")), None)
        scheme, last = counts.get(depth, ({}, 0))
        counts = {above: count for above, count in counts.items() if above < depth}
        label = ""
        if bullet is not None and bullet.tag == "buAutoNum":
            wanted = {"startAt": "1"} | bullet.attrib
            number = last + 1 if wanted == scheme else int(wanted["startAt"])
            counts[depth] = wanted, number
            label = _label(number, bullet.get("type", ""))
        yield from paragraph.lines(indent(depth), label)


def _label(number: int, scheme: str) -> str:
    """A scheme has a name such as `romanUcPeriod`."""
    pattern = next((pattern for ending, pattern in _PATTERNS.items() if scheme.endswith(ending)), "{}")
    return pattern.format(numeral(number, _FIRST.get(scheme[:7], "1")))


def _paragraph(block: Element, defaults: list[Element]) -> Paragraph:
    paragraph = Paragraph()
    for run in outermost(block, ("r", "fld", "br", "oMath", "oMathPara")):
        if run.tag.startswith("oMath"):
            paragraph.add(APART + from_omml(run) + APART, Look())
            continue
        settings = {name: one for look in reversed([*run.findall("rPr"), *defaults]) for name, one in look.items()}
        baseline = float(settings.get("baseline", "0").removesuffix("%"))
        shift = RAISED if baseline > 0 else LOWERED if baseline < 0 else ""
        font, symbol_font = (value(run, f"rPr/{kind}", "typeface") or "" for kind in ("latin", "sym"))
        text = "\n" if run.tag == "br" else run.findtext("t", "")
        if symbol_font:
            text = "".join(in_font(one, symbol_font if is_private(one) else font) for one in text)
        else:
            text = in_font(text, font)
        paragraph.add(text, Look(struck=settings.get("strike", "noStrike") != "noStrike", shift=shift))
    return paragraph
