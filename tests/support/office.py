"""Word, PowerPoint and OpenDocument files, made from pieces of their XML."""

import io
import zipfile

from tests.support.documents import slides, zipped

_OFFICE = "http://schemas.openxmlformats.org"
_LINKS = f"{_OFFICE}/officeDocument/2006/relationships"
_SPACES = {
    "w": f"{_OFFICE}/wordprocessingml/2006/main",
    "m": f"{_OFFICE}/officeDocument/2006/math",
    "r": _LINKS,
    "a": f"{_OFFICE}/drawingml/2006/main",
    "c": f"{_OFFICE}/drawingml/2006/chart",
    "wp": f"{_OFFICE}/drawingml/2006/wordprocessingDrawing",
    "mc": f"{_OFFICE}/markup-compatibility/2006",
    "w14": "http://schemas.microsoft.com/office/word/2010/wordml",
    "a14": "http://schemas.microsoft.com/office/drawing/2010/main",
    "v": "urn:schemas-microsoft-com:vml",
    "o": "urn:schemas-microsoft-com:office:office",
}
_DECLARED = " ".join(f'xmlns:{prefix}="{space}"' for prefix, space in _SPACES.items())
_OPEN_DECLARED = 'xmlns:xlink="http://www.w3.org/1999/xlink" ' + " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{prefix}:1.0"'
    for prefix in ("office", "text", "style", "table", "draw", "form", "presentation", "field")
)


def parts_of(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def strict(data):
    """The same file in Strict Open XML."""
    parts = parts_of(data)
    for family in ("wordprocessingml", "presentationml", "spreadsheetml", "drawingml", "officeDocument"):
        usual, purl = f"{_OFFICE}/{family}/2006".encode(), f"http://purl.oclc.org/ooxml/{family}".encode()
        parts = {name: content.replace(usual, purl) for name, content in parts.items()}
    return zipped(parts)


def _links(targets):
    links = "".join(f'<Relationship Id="{kind}" Type="{_LINKS}/{kind}" Target="{to}"/>' for kind, to in targets.items())
    return f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">{links}</Relationships>'


def docx(*blocks, **others):
    """`others` are the contents of more parts, such as `styles` and `numbering`."""
    main = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
    return zipped(
        {
            "[Content_Types].xml": f'<Types xmlns="{_OFFICE}/package/2006/content-types">'
            f'<Override PartName="/word/document.xml" ContentType="{main}"/></Types>',
            "_rels/.rels": _links({"officeDocument": "/word/document.xml"}),
            "word/_rels/document.xml.rels": _links({kind: f"{kind}.xml" for kind in others}),
            "word/document.xml": f"<w:document {_DECLARED}><w:body>{''.join(blocks)}</w:body></w:document>",
            **{f"word/{kind}.xml": f"<w:{kind} {_DECLARED}>{xml}</w:{kind}>" for kind, xml in others.items()},
        }
    )


def run(text, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*pieces, settings=""):
    """A piece is XML or plain text."""
    runs = "".join(piece if piece.startswith("<") else run(piece) for piece in pieces)
    return f"<w:p><w:pPr>{settings}</w:pPr>{runs}</w:p>"


def pptx(paragraphs, shapes=""):
    """One slide, with these paragraphs in its body."""
    parts = parts_of(slides(["Title", "BODY"]))
    slide = parts["ppt/slides/slide1.xml"].decode().replace("<a:p><a:r><a:t>BODY</a:t></a:r></a:p>", paragraphs)
    slide = slide.replace("<p:spTree>", f"<p:spTree {_DECLARED}>").replace("</p:spTree>", f"{shapes}</p:spTree>")
    return zipped(parts | {"ppt/slides/slide1.xml": slide})


def open_document(body, styles="", shared="", kind="text", others=None):
    content = f"<office:automatic-styles>{styles}</office:automatic-styles>"
    content += f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
    return zipped(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "content.xml": f"<office:document-content {_OPEN_DECLARED}>{content}</office:document-content>",
            "styles.xml": f"<office:document-styles {_OPEN_DECLARED}>{shared}</office:document-styles>",
            **(others or {}),
        }
    )
