"""A PDF's forms, marks, scans and columns."""

import base64
import io
import textwrap

import pypdf
import pytest
from PIL import Image, ImageDraw

from fabr.agent import briefs
from fabr.agent.tools.pictures import PagesToView
from fabr.core import limits
from fabr.core.mask import Mask
from fabr.documents.limits import PICTURE_EDGE
from fabr.documents.reader import document_of, picture_of, text_of
from fabr.ledger.conversations import Result
from tests.support.bench import Bench
from tests.support.documents import pdf, pdf_of, saved
from tests.support.person import put

FONTS = "/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >> >>"
PROSE = (
    "Members may borrow the boats at any time between dawn and dusk, provided that they sign the book in the shed, "
    "wear a life jacket and bring back the oars, which belong to the club and are costly to replace."
)
OTHER_PROSE = PROSE.replace("boats", "canoes").replace("oars", "paddles")


def stream(content, entries=""):
    return f"<< {entries} /Length {len(content)} >>\nstream\n{content}\nendstream"


def page_of(drawing, annotations=(), image=None, catalog="", more=()):
    """A PDF of one page. Object 5 is the image `/I`, which the form object `/X` draws, and `more` start at 8."""
    image = image or Image.new("L", (1, 1))
    shape = f"/Subtype /Image /Width {image.width} /Height {image.height} /ColorSpace /DeviceGray /BitsPerComponent 8"
    resources = f"/Resources << {FONTS} /XObject << /I 5 0 R /X 6 0 R >> >>"
    numbers = " ".join(f"{8 + len(more) + index} 0 R" for index in range(len(annotations)))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog} >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] {resources} /Contents 4 0 R /Annots [{numbers}] >>",
        stream(drawing),
        stream(saved(image, "JPEG", quality=90).hex() + ">", f"{shape} /Filter [/ASCIIHexDecode /DCTDecode]"),
        stream("/I Do", "/Subtype /Form /BBox [0 0 1 1] /Resources << /XObject << /I 5 0 R >> >>"),
        stream("", "/Subtype /Form /BBox [0 0 12 12]"),
        *more,
        *(f"<< /Type /Annot {annotation} >>" for annotation in annotations),
    ]
    return pdf_of(objects)


def at(x, y, text):
    return f"BT /F 11 Tf {x} {y} Td ({text}) Tj ET\n"


def paragraph(x, y, text, width=38):
    return [at(x, y - 14 * row, line) for row, line in enumerate(textwrap.wrap(text, width))]


def widget(x, y, entries, width=12):
    return f"/Subtype /Widget /Rect [{x} {y - 2} {x + width} {y + 11}] {entries}"


def states(on, drawn):
    return f"/AP << /N << /{on} 7 0 R /Off 7 0 R >> >> /AS /{drawn}"


def squeezed(text):
    return [" ".join(line.split()) for line in text.splitlines()[1:]]


def ink(picture, x, y, width=12):
    """How many dark pixels there are inside the widget."""
    scale = PICTURE_EDGE / 800
    box = [round(scale * edge) for edge in (x + 2, 800 - y - 9, x + width - 2, 800 - y)]
    return sum(Image.open(io.BytesIO(picture.data)).convert("L").crop(box).histogram()[:128])


@pytest.mark.parametrize("catalog", ["", "/AcroForm << /Fields [8 0 R] >>"])
async def test_a_form_gives_its_stored_values_by_their_labels_however_they_are_drawn(catalog):
    labels = at(50, 700, "Owner: ______________ Pet: ________") + at(50, 670, "Neutered?")
    labels += at(136, 670, "Yes") + at(196, 670, "No") + at(66, 640, "Chipped") + at(166, 640, "Insured")
    font = "/DA (/Helv 10 Tf 0 g)"
    fields = [
        widget(120, 670, f"/Parent 8 0 R {states('Y', 'Y')}"),
        widget(180, 670, f"/Parent 8 0 R {states('N', 'Off')}"),
        widget(88, 700, f"/FT /Tx /T (a) /V (Ren\\351e Holt) {font} /AP << /N 7 0 R >>", 85),
        widget(198, 700, f"/FT /Ch /Ff 131072 /T (b) /V (2) /Opt [[(1) (Cat)] [(2) (Dog)]] {font}", 60),
        widget(50, 640, "/FT /Btn /T (c) /V /Yes"),
        widget(150, 640, f"/FT /Btn /T (d) {states('On', 'Off')}"),
        widget(50, 300, "/FT /Tx /T (e) /TU (Vet) /V (Mill Lane)", 80),
        widget(50, 200, "/FT /Tx /T (f) /V (unseen) /F 2"),
        widget(50, 100, "/FT /Tx /T (Code) /V (hunter2) /Ff 8192"),
    ]
    group = "<< /FT /Btn /Ff 32768 /T (neutered) /V /N /Kids [9 0 R 10 0 R] >>"
    data = page_of(labels, fields, catalog=catalog, more=[group])
    document = await document_of("pet.pdf", data)
    assert not document.gaps
    assert squeezed(document.text) == [
        "Owner: [Renée Holt] Pet: [Dog]",
        "Neutered? ( ) Yes (x) No",
        "[x] Chipped [ ] Insured",
        "Vet: [Mill Lane]",
        "Code: [a password]",
    ]
    picture = await picture_of("pet.pdf", data)
    assert [ink(picture, *box) > 20 for box in [(120, 670), (180, 670), (50, 640), (150, 640)]] == [0, 1, 1, 0]
    assert ink(picture, 88, 700, 85) > 100


async def test_an_xfa_form_gives_its_values_and_says_what_is_missing():
    xml = '<x:datasets xmlns:x="urn:x"><x:data><visa><days>30</days></visa></x:data></x:datasets>'
    catalog = "/NeedsRendering true /AcroForm << /Fields [] /XFA [(datasets) 8 0 R] >>"
    document = await document_of("a.pdf", page_of(at(50, 700, "Please wait"), catalog=catalog, more=[stream(xml)]))
    assert "visa.days: [30]" in document.text and "XFA" in document.gaps[0].why


async def test_comments_typed_text_and_struck_words_are_read():
    def on(left, right, y):
        top, bottom = y + 10, y - 3
        corners = f"{left} {top} {right} {top} {left} {bottom} {right} {bottom}"
        return f"/Rect [{left} {bottom} {right} {top}] /QuadPoints [{corners}]"

    drawing = at(50, 700, "7580 a week") + at(50, 680, "No pets") + at(50, 660, "Signed") + at(50, 640, "Old rule here")
    drawing += "50 643.5 m 89 643.5 l S 50 658 m 84 658 l S 0 683.5 m 600 683.5 l S 0.5 w 54 670 m 54 697 l S"
    marks = [
        f"/Subtype /StrikeOut {on(50, 62, 700)}",
        f"/Subtype /Highlight {on(66, 88, 680)} /T (Agent) /Contents (Fish are fine)",
        "/Subtype /FreeText /Rect [100 657 200 671] /Contents (3 May)",
    ]
    assert squeezed(await text_of("a.pdf", page_of(drawing, marks))) == [
        "[struck out: 75]80 a week",
        "No pets",
        "Signed [3 May]",
        "[struck out: Old rule] here",
        "[Comment by Agent on “pets”: Fish are fine]",
    ]


async def test_drawings_and_attached_files_are_gaps():
    drawn = page_of(at(50, 700, "Yes / No"), ["/Subtype /Ink /Rect [40 690 70 715] /InkList [[40 690 70 715]]"])
    writer, file = pypdf.PdfWriter(clone_from=io.BytesIO(drawn)), io.BytesIO()
    writer.add_attachment("costs.csv", b"1,2")
    writer.write(file)
    attached, marked = (await document_of("a.pdf", file.getvalue())).gaps
    assert "costs.csv" in attached.why and (attached.page, marked.page) == (None, 1)


LINES = textwrap.wrap(PROSE, 45)
STAMP = at(400, 20, "Received 4 May, page 1")
WHOLE_PAGE = "q 600 0 0 800 0 0 cm /I Do Q\n"


def scan():
    image = Image.new("L", (600, 800), 245)
    for row, line in enumerate(LINES):
        ImageDraw.Draw(image).text((50, 100 + 14 * row), line, font_size=11, anchor="ls")
    return image


def letterhead():
    image = Image.linear_gradient("L").resize((600, 800)).point(lambda grey: 255 - grey // 6)
    ImageDraw.Draw(image).text((400, 30), "Boat Club", font_size=24)
    return image


def outlines():
    letter = "{} {} m " + "{} {} l " * 9 + "f\n"
    corners = [(0, 0), (0, 9), (6, 9), (6, 7), (2, 7), (2, 5), (5, 5), (5, 3), (2, 3), (2, 0)]
    places = [(50 + 9 * across, 700 - 14 * down) for across in range(30) for down in range(3)]
    return "".join(letter.format(*(one for dx, dy in corners for one in (x + dx, y + dy))) for x, y in places)


@pytest.mark.parametrize(
    ("drawing", "image", "is_picture"),
    [
        (WHOLE_PAGE + STAMP, scan, True),
        (WHOLE_PAGE + at(300, 400, "PAID 4 May"), lambda: scan().point(lambda grey: 170 + grey // 4), True),
        ("q 600 0 0 800 0 0 cm /X Do Q\n" + at(300, 400, "COPY"), scan, True),
        ("".join(f"q 0 {y} 600 20 re W n {WHOLE_PAGE} Q\n" for y in range(0, 800, 20)) + STAMP, scan, True),
        (WHOLE_PAGE + "".join(paragraph(20, 50, PROSE * 2, 110)), scan, True),
        (outlines() + STAMP, scan, True),
        (WHOLE_PAGE + "3 Tr " + "".join(paragraph(50, 700, PROSE, 45)), scan, False),
        (WHOLE_PAGE + "".join(paragraph(50, 600, PROSE[:80])), letterhead, False),
        ("q 60 0 0 40 500 740 cm /I Do Q\n" + STAMP, letterhead, False),
        ("", scan, False),
    ],
    ids=["stamped", "faint", "nested", "strips", "footer", "outlines", "recognised", "background", "logo", "blank"],
)
async def test_only_a_page_whose_content_is_a_picture_is_a_gap(drawing, image, is_picture):
    document = await document_of("a.pdf", page_of(drawing, image=image()))
    assert [gap.page for gap in document.gaps] == ([1] if is_picture else [])
    assert ("Received" in document.text, "life" in document.text) == ("Received" in drawing, "life" in drawing)


def joined(*files):
    writer, file = pypdf.PdfWriter(), io.BytesIO()
    for data in files:
        writer.append(io.BytesIO(data))
    writer.write(file)
    return file.getvalue()


async def test_reading_gives_the_first_scanned_page_of_the_part_and_names_the_others(workspace):
    bench, scanned = await Bench.make(workspace), page_of(WHOLE_PAGE + STAMP, image=scan())
    long = pdf(*[[PROSE[:90]] * 45] * 10)
    put(bench.folder, {"a.pdf": joined(pdf(["Cover"]), scanned, scanned, long, scanned), "b.pdf": scanned})

    async def read(**input):
        bench.store_call("read_file", **input)
        return await bench.use()

    first, later = await read(path="a.pdf"), await read(path="a.pdf", offset=limits.PAGE_CHARS)
    assert "Cover" in first.text and first.text.endswith("a.pdf: 3.\n\na.pdf, page 2 of 14, as a picture:")
    assert base64.b64decode(first.picture["source"]["data"]) == (await picture_of("b.pdf", scanned)).data
    assert later.picture and "page 14 of 14, as a picture" in later.text and "not shown" not in later.text
    both = await read(paths=["b.pdf", "a.pdf"])
    assert both.picture and "Cover" in both.text and both.text.endswith("a.pdf: 2, 3.\n\nb.pdf, as a picture:")
    failed = await read(paths=["b.pdf", "missing.pdf"])
    assert not failed.picture and failed.text.endswith("b.pdf: 1.")


async def test_a_page_with_a_masked_key_is_not_shown_unasked():
    data, to_view = page_of(WHOLE_PAGE + at(50, 20, "Key: opensesame123"), image=scan()), PagesToView()
    await to_view.note("a.pdf", data, 0, Mask({"opensesame123": "[key]"}))
    result = await to_view.added_to(Result("text"))
    assert not result.picture and result.text.endswith("no picture of it is given.")


async def test_a_brief_does_not_pass_a_scan_off_as_read(workspace):
    bench = await Bench.make(workspace)
    put(bench.folder, {"scan.pdf": page_of(WHOLE_PAGE + STAMP, image=scan()), "typed.pdf": pdf(["Hello"])})
    brief = (await briefs.opening(bench.task)).text
    assert "lacks parts of scan.pdf" in brief and "Hello" in brief and "lacks parts of typed.pdf" not in brief


@pytest.mark.parametrize("is_drawn_across", [False, True])
async def test_columns_of_prose_follow_each_other_and_a_table_below_keeps_its_rows(is_drawn_across):
    left, right = paragraph(50, 700, PROSE), paragraph(310, 700, OTHER_PROSE)
    columns = [line for pair in zip(left, right, strict=True) for line in pair] if is_drawn_across else left + right
    table = at(50, 600, "Hire of a boat for a day") + at(310, 600, "12.00") + at(50, 586, "Oars") + at(310, 586, "3.00")
    lines = squeezed(await text_of("a.pdf", page_of("".join(columns) + table)))
    assert " ".join(filter(None, lines[:-2])) == f"{PROSE} {OTHER_PROSE}"
    assert lines[-2:] == ["Hire of a boat for a day 12.00", "Oars 3.00"]


@pytest.mark.parametrize(
    "rows",
    [
        [[f"paper for room {name}", f"paid by the {name} team"] for name in ("north", "south", "east", "west")],
        [[f"contact for the {name}", f"{name}@example.org"] for name in ("north", "south", "east")],
    ],
)
async def test_a_table_of_phrases_is_not_taken_for_columns(rows):
    assert squeezed(await text_of("a.pdf", pdf(rows))) == [" ".join(row) for row in rows]


async def test_a_page_on_its_side_keeps_its_rows_and_a_split_word_its_hyphen():
    cells = at(50, -50, "Tea") + at(50, -64, "Rye") + at(200, -50, "3.50") + at(200, -64, "2.10")
    turned = page_of("0 1 -1 0 0 0 cm\n" + cells + at(50, -90, "paid in ad-") + at(50, -104, "vance"))
    assert squeezed(await text_of("a.pdf", turned)) == ["Tea 3.50", "Rye 2.10", "paid in ad-", "vance"]
