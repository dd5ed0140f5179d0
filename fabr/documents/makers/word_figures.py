"""The pictures and charts of a new Word document."""

import io

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.part import Part
from docx.shared import Emu, Inches, Mm
from docx.text.paragraph import Paragraph
from PIL import Image

from fabr.core.errors import Refused
from fabr.documents.kinds import Kind, kind_of
from fabr.documents.makers.charts import Chart
from fabr.documents.makers.word_charts import chart_xml
from fabr.documents.makers.word_template import TEXT_HEIGHT, TEXT_WIDTH, elements
from fabr.documents.makers.workbook import workbook_of_chart
from fabr.documents.pictures import frame

_CHART_HEIGHT = Mm(70)


def add_picture(paragraph: Paragraph, path: str, data: bytes, description: str, room: int) -> None:
    """It is saved anew, so it is upright, and does not tell the document's readers where it was taken."""
    if kind_of(path, data) is not Kind.IMAGE:
        raise Refused(f"{path} is not a picture that a document can hold. Use a PNG or a JPEG.")
    image, _ = frame(path, data, 1)
    dots_per_inch = max(float(image.info.get("dpi", (0,))[0]), 96)
    width = min(Inches(image.width / dots_per_inch), room, TEXT_HEIGHT * 0.8 * image.width / image.height)
    image.thumbnail((2_400, 2_400))
    image.info = {}
    is_drawing = data.startswith((b"\x89PNG", b"GIF")) or image.mode == "RGBA"
    add_image(paragraph, image, "png" if is_drawing else "jpeg", int(width), description)


def add_image(paragraph: Paragraph, image: Image.Image, form: str, width: int, description: str) -> None:
    saved, run = io.BytesIO(), paragraph.add_run()
    image.save(saved, form, quality=88)
    run.add_picture(saved, Emu(width))
    run.element.xpath(".//wp:docPr")[0].set("descr", description)
    run.element.xpath(".//wp:inline")[0].attrib.update({"distL": "0", "distR": "0"})  # LibreOffice would add a margin.


def add_chart(paragraph: Paragraph, chart: Chart, is_for_pdf: bool) -> None:
    """A chart that Word can edit, with its figures in a workbook inside the document."""
    xml, workbook = chart_xml(chart, is_for_pdf), workbook_of_chart(chart)
    package = paragraph.part.package
    assert package
    figures = Part(package.next_partname("/word/embeddings/figures%d.xlsx"), CONTENT_TYPE.SML_SHEET, workbook, package)
    part = Part(package.next_partname("/word/charts/chart%d.xml"), CONTENT_TYPE.DML_CHART, xml, package)
    part.load_rel(RELATIONSHIP_TYPE.PACKAGE, figures, "rId1")
    link = paragraph.part.relate_to(part, RELATIONSHIP_TYPE.CHART)
    (drawing,) = elements(
        f'<w:drawing><wp:inline distL="0" distR="0"><wp:extent cx="{TEXT_WIDTH}" cy="{_CHART_HEIGHT}"/>'
        f'<wp:docPr id="{paragraph.part.next_id}" name="Chart"/><a:graphic>'
        '<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/chart">'
        f'<c:chart r:id="{link}"/></a:graphicData></a:graphic></wp:inline></w:drawing>'
    )
    drawing[0][1].set("descr", chart.description)
    paragraph.add_run().element.append(drawing)
