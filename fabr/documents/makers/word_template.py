"""The empty Word document that Markdown is poured into: its page, styles and lists."""

import docx
from docx.document import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Mm

TEXT_WIDTH, TEXT_HEIGHT = Mm(160), Mm(247)
LIST_INDENT = 360  # In twentieths of a point.

_BLUE = "1F3864"
_MONOSPACE = '<w:rFonts w:ascii="Courier New" w:hAnsi="Courier New" w:cs="Courier New"/><w:sz w:val="19"/>'
_HEADING_HALF_POINTS = (36, 28, 24, 22, 22, 22)
_DEFAULTS = (
    '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" w:cs="Arial"/>'
    '<w:sz w:val="22"/><w:szCs w:val="22"/></w:rPr></w:rPrDefault><w:pPrDefault><w:pPr>'
    '<w:spacing w:after="140" w:line="259" w:lineRule="auto"/></w:pPr></w:pPrDefault></w:docDefaults>'
    '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>'
)


def elements(xml: str) -> list[BaseOxmlElement]:
    return list(parse_xml(f"<all {nsdecls('w', 'r', 'wp', 'a', 'c')}>{xml}</all>"))


def border(side: str, eighths: int = 4, space: int = 0) -> str:
    return f'<w:{side} w:val="single" w:sz="{eighths}" w:space="{space}" w:color="BFC5CE"/>'


def blank_document() -> Document:
    document = docx.Document()
    document.styles.element[:] = elements(_DEFAULTS + "".join(_styles()))
    document.part.numbering_part.element[:] = []
    for links in (document.part.rels, document.part.package.rels):  # The library's own thumbnail, styles and name.
        for name, link in list(links.items()):
            if link.reltype.endswith(("/thumbnail", "/stylesWithEffects", "/customXml", "/core-properties")):
                del links[name]
    mode = document.settings.element.find(f".//{qn('w:compatSetting')}[@{qn('w:name')}='compatibilityMode']")
    mode.set(qn("w:val"), "15")  # Otherwise Word opens it in "Compatibility Mode".
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(25)
    return document


def add_list(document: Document, number: int, depth: int, start: int | None) -> None:
    """Each list counts for itself. Without a start, it has bullets."""
    numbering = document.part.numbering_part.element
    levels = ""
    for level in range(depth + 1):
        form, label = ("bullet", "•\u2013"[level % 2]) if start is None else ("decimal", f"%{level + 1}.")
        levels += (
            f'<w:lvl w:ilvl="{level}"><w:start w:val="{start or 0}"/><w:numFmt w:val="{form}"/>'
            f'<w:lvlText w:val="{label}"/><w:lvlJc w:val="left"/>'
            f'<w:pPr><w:ind w:left="{LIST_INDENT * (level + 1)}" w:hanging="{LIST_INDENT}"/></w:pPr></w:lvl>'
        )
    definition, use = elements(
        f'<w:abstractNum w:abstractNumId="{number}">{levels}</w:abstractNum>'
        f'<w:num w:numId="{number}"><w:abstractNumId w:val="{number}"/></w:num>'
    )
    numbering.insert(0, definition)
    numbering.append(use)


def _styles() -> list[str]:
    sides = "".join(map(border, ("top", "left", "bottom", "right", "insideH", "insideV")))
    return [
        *(_heading(level, size) for level, size in enumerate(_HEADING_HALF_POINTS, 1)),
        _paragraph_style("List Bullet", '<w:spacing w:after="60"/>'),
        _paragraph_style("List Number", '<w:spacing w:after="60"/>'),
        _paragraph_style("Table Text", '<w:spacing w:before="40" w:after="40" w:line="240" w:lineRule="auto"/>'),
        _paragraph_style(
            "Quote", f'<w:pBdr>{border("left", 18, 8)}</w:pBdr><w:ind w:left="360"/>', '<w:color w:val="505050"/>'
        ),
        _paragraph_style(
            "Code",
            '<w:shd w:val="clear" w:color="auto" w:fill="F3F4F6"/><w:spacing w:line="240" w:lineRule="auto"/>',
            _MONOSPACE,
        ),
        _paragraph_style("Chart Title", '<w:keepNext/><w:spacing w:before="120"/><w:jc w:val="center"/>', "<w:b/>"),
        _paragraph_style("Rule", f"<w:pBdr>{border('bottom', 6, 1)}</w:pBdr>", '<w:sz w:val="8"/>'),
        _style("character", "Inline Code", f"<w:rPr>{_MONOSPACE}</w:rPr>"),
        _style("character", "Hyperlink", '<w:rPr><w:color w:val="0563C1"/><w:u w:val="single"/></w:rPr>'),
        _style(
            "table",
            "Table Grid",
            f"<w:tblPr><w:tblBorders>{sides}</w:tblBorders><w:tblCellMar>"
            '<w:left w:w="100" w:type="dxa"/><w:right w:w="100" w:type="dxa"/></w:tblCellMar></w:tblPr>',
        ),
    ]


def _heading(level: int, size: int) -> str:
    return _paragraph_style(
        f"heading {level}",
        f'<w:keepNext/><w:keepLines/><w:spacing w:before="240" w:after="100"/><w:outlineLvl w:val="{level - 1}"/>',
        f'<w:b/><w:bCs/><w:color w:val="{_BLUE}"/><w:sz w:val="{size}"/><w:szCs w:val="{size}"/>',
    )


def _paragraph_style(name: str, layout: str, font: str = "") -> str:
    following = '<w:next w:val="Normal"/>' if name.startswith("heading") else ""
    settings = f'<w:basedOn w:val="Normal"/>{following}<w:qFormat/><w:pPr>{layout}</w:pPr><w:rPr>{font}</w:rPr>'
    return _style("paragraph", name, settings)


def _style(kind: str, name: str, settings: str) -> str:
    return (
        f'<w:style w:type="{kind}" w:styleId="{name.title().replace(" ", "")}">'
        f'<w:name w:val="{name}"/>{settings}</w:style>'
    )
