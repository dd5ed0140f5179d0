"""Word, PowerPoint and OpenDocument files read as their pages show them."""

import io
import re

import pytest
from docx import Document
from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from fabr.core.errors import Refused
from fabr.documents.office.numerals import numeral
from fabr.documents.reader import document_of, text_of
from tests.support.bench import Bench
from tests.support.documents import png, saved, slides, word, xlsx
from tests.support.office import docx, open_document, paragraph, pptx, run, strict
from tests.support.person import put

RAISED, LOWERED = '<w:vertAlign w:val="superscript"/>', '<w:vertAlign w:val="subscript"/>'
CHANGED = "[It has tracked changes, and is shown as if all were accepted.]"
BY = 'w:id="7" w:author="A"'


async def lines(data, name="a.docx"):
    return [line for line in (await text_of(name, data)).splitlines() if line]


def style(name, inside, kind="paragraph"):
    return f'<w:style w:type="{kind}" w:styleId="{name}"><w:name w:val="{name}"/>{inside}</w:style>'


def table(*rows):
    return (
        "<w:tbl>"
        + "".join(f"<w:tr>{''.join(f'<w:tc>{cell}</w:tc>' for cell in row)}</w:tr>" for row in rows)
        + "</w:tbl>"
    )


async def test_struck_raised_lowered_and_hidden_text_is_marked():
    by_style = '<w:rStyle w:val="Older"/>'
    data = docx(
        paragraph("Fee ", run("4", "<w:dstrike/>"), run("5 ", "<w:b/><w:dstrike/>"), "40"),
        paragraph(run("Gone", by_style), run(" kept", by_style + '<w:strike w:val="0"/>')),
        paragraph("Void ", run("twice is not", by_style), settings='<w:pStyle w:val="Void"/>'),
        paragraph("10", run("3", RAISED), " l of CO", run("2", LOWERED), " by the 21", run("st", RAISED)),
        paragraph("75", run("2,14", '<w:position w:val="8"/>'), run(" nudged words", '<w:position w:val="8"/>')),
        paragraph("Offer 60", run("55 at the least", "<w:vanish/>")),
        paragraph(run("Once struck", f"<w:rPrChange {BY}><w:rPr><w:strike/></w:rPr></w:rPrChange>")),
        styles=style("Old", "<w:rPr><w:strike/></w:rPr>", "character")
        + style("Older", '<w:basedOn w:val="Old"/>', "character")
        + style("Void", '<w:basedOn w:val="Void"/><w:rPr><w:strike/></w:rPr>'),
    )
    assert await lines(data) == [
        "Fee [struck out: 45] 40",
        "[struck out: Gone] kept",
        "[struck out: Void] twice is not",
        "10^(3) l of CO_(2) by the 21st",
        "75^(2,14) nudged words",
        "Offer 60[hidden: 55 at the least]",
        "Once struck",
    ]


def field(instruction, state="", result=None):
    def mark(step, inside=""):
        return f'<w:r><w:fldChar w:fldCharType="{step}">{inside}</w:fldChar></w:r>'

    start = mark("begin", state and f"<w:ffData>{state}</w:ffData>")
    shown = "" if result is None else mark("separate") + run(result)
    return f"{start}<w:r><w:instrText> {instruction} </w:instrText></w:r>{shown}{mark('end')}"


def control(settings, content):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


async def test_a_form_shows_what_was_filled_in_and_what_was_not():
    ticked = '<w:checkBox><w:default w:val="1"/>{}</w:checkBox>'
    menu = '<w:ddList>{}<w:listEntry w:val="Fish"/><w:listEntry w:val="Beans"/></w:ddList>'
    wingdings = '<w:rFonts w:ascii="Wingdings" w:hAnsi="Wingdings"/>'
    data = docx(
        paragraph(field("FORMCHECKBOX", ticked.format("")), " Bus"),
        paragraph(field("FORMCHECKBOX", ticked.format('<w:checked w:val="0"/>')), " Train"),
        paragraph("Lunch: ", field("FORMDROPDOWN", menu.format(""))),
        paragraph("Dinner: ", field("FORMDROPDOWN", menu.format('<w:result w:val="1"/>'), "Beans")),
        paragraph("Room: ", field("FORMTEXT", "<w:textInput/>", "12")),
        paragraph("Phone: ", field("FORMTEXT", "<w:textInput/>", "\u2002" * 5)),
        paragraph(control('<w14:checkbox><w14:checked w14:val="1"/></w14:checkbox>', run("Y")), " Paid"),
        control("<w:showingPlcHdr/>", paragraph("0.00")),
        paragraph(control("<w:date/>", run("3 May"))),
        paragraph('<w:r><w:sym w:font="Wingdings 2" w:char="F052"/></w:r>', run("\uf0a8ü!", wingdings)),
        paragraph("50 ", run("m", '<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>'), "g"),
        paragraph(field(r"EQ \f(1,8)"), field('XE "Index"'), field("PAGE", result=" 3")),
    )
    assert await lines(data) == [
        "☒ Bus",
        "☐ Train",
        "Lunch: Fish",
        "Dinner: Beans",
        "Room: 12",
        "Phone: [not filled in]",
        "☒ Paid",
        "[not filled in: 0.00]",
        "3 May",
        "☑☐✓[wingdings character 33]",
        "50 μg",
        r"[field: EQ \f(1,8)] 3",
    ]


def level(depth, number_format, pattern, more="", start=1):
    settings = f'<w:start w:val="{start}"/><w:numFmt w:val="{number_format}"/>{more}<w:lvlText w:val="{pattern}"/>'
    return f'<w:lvl w:ilvl="{depth}">{settings}</w:lvl>'


def definition(name, *levels):
    return f'<w:abstractNum w:abstractNumId="{name}">{"".join(levels)}</w:abstractNum>'


def use(name, of, override=""):
    overrides = override and f'<w:lvlOverride w:ilvl="0">{override}</w:lvlOverride>'
    return f'<w:num w:numId="{name}"><w:abstractNumId w:val="{of}"/>{overrides}</w:num>'


def item(text, depth=0, name=1, more=""):
    return paragraph(text, settings=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{name}"/></w:numPr>{more}')


CLAUSES = definition(
    1,
    level(0, "upperRoman", "Part %1", start=3),
    level(1, "decimalZero", "%1.%2", "<w:isLgl/>"),
    level(2, "lowerLetter", "(%3)", '<w:lvlRestart w:val="1"/>'),
)


async def test_lists_count_restart_and_go_on_through_tables():
    data = docx(
        *(item("A"), item("B", 1), item("C", 2), item("D", 1), item("E", 2)),
        table([item(""), paragraph("F")], [item("G", 2), paragraph("H")]),
        *(item("Same list", name=2), item("Restarted", name=3), item("Next", name=3), item("Other look", name=4)),
        item("Plain", name=0),
        numbering=CLAUSES
        + use(1, 1)
        + use(2, 1)
        + use(3, 1, '<w:startOverride w:val="1"/>')
        + use(4, 1, level(0, "ordinal", "%1:")),
    )
    assert await lines(data) == [
        *("Part III A", "  3.01 B", "    (a) C", "  3.02 D", "    (b) E", "Part IV | F", "(a) G | H"),
        *("Part V Same list", "Part I Restarted", "Part II Next", "3rd: Other look", "Plain"),
    ]


async def test_numbers_come_from_styles():
    def styled(text, name, more=""):
        return paragraph(text, settings=f'<w:pStyle w:val="{name}"/>{more}')

    levels = level(0, "decimal", "%1"), level(1, "upperLetter", "%1-%2", '<w:pStyle w:val="Clause"/>')
    data = docx(
        *(styled("Scope", "Heading 1"), styled("Goods", "Clause"), styled("Work", "Small clause")),
        styled("Annex", "Heading 1", '<w:numPr><w:numId w:val="0"/></w:numPr>'),
        item("Linked", name=2),
        styles=style("Heading 1", '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>')
        + style("Clause", '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>')
        + style("Small clause", '<w:basedOn w:val="Clause"/>')
        + style("Outline", '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>', "numbering"),
        numbering=definition(1, *levels) + definition(2, '<w:numStyleLink w:val="Outline"/>') + use(1, 1) + use(2, 2),
    )
    assert await lines(data) == ["# 1 Scope", "  1-A Goods", "  1-B Work", "# Annex", "2 Linked"]


@pytest.mark.parametrize(
    ("number", "first", "text"), [(28, "a", "bb"), (1994, "I", "MCMXCIV"), (112, "1st", "112th"), (0, "i", "0")]
)
def test_numerals(number, first, text):
    assert numeral(number, first) == text


async def test_what_was_deleted_takes_no_number_and_no_row():
    gone = f"<w:del {BY}><w:r><w:delText>Old</w:delText></w:r></w:del>"
    data = docx(
        item(gone, more=f"<w:rPr><w:del {BY}/></w:rPr>"),
        item("Joined ", more=f"<w:rPr><w:del {BY}/></w:rPr>"),
        item(f"<w:ins {BY}>{run('up')}</w:ins>"),
        item(run("Hint", "<w:vanish/>"), more="<w:rPr><w:vanish/></w:rPr>"),
        f"<w:tbl><w:tr><w:trPr><w:del {BY}/></w:trPr><w:tc>{item('Row')}</w:tc></w:tr></w:tbl>",
        item("Last"),
        numbering=CLAUSES + use(1, 1),
    )
    assert await lines(data) == [CHANGED, "Part III Joined up", "[hidden: Hint]", "Part IV Last"]


async def test_text_boxes_merged_cells_margins_notes_and_comments_are_read():
    box = f"<w:pict><v:shape><v:textbox><w:txbxContent>{paragraph('20')}</w:txbxContent></v:textbox></v:shape></w:pict>"
    twice = f'<mc:Choice Requires="v">{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>'
    marks = [f'<w:r><w:rPr>{RAISED}</w:rPr><w:{kind}Reference w:id="9"/></w:r>' for kind in ("footnote", "endnote")]
    data = docx(
        paragraph("10", f"<w:r><mc:AlternateContent>{twice}</mc:AlternateContent></w:r>", *marks),
        table(['<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>' + paragraph("Wide"), paragraph("3")]),
        header=paragraph("Top", '<w:r><w:pict><v:shape><v:textpath string="DRAFT"/></v:shape></w:pict></w:r>'),
        footnotes=f'<w:footnote w:id="9">{paragraph("Net")}</w:footnote>',
        endnotes=f'<w:endnote w:id="9">{paragraph("Source")}</w:endnote>',
        comments=f'<w:comment w:id="0">{paragraph("Sure?")}</w:comment>',
    )
    assert await lines(data) == [
        *("10[Footnote 1][Endnote i]", "20", "Wide |  | 3", "[Page header] Top", "DRAFT"),
        *("[Footnote 1] Net", "[Endnote i] Source", "[Comment 0] Sure?"),
    ]


def math(tag, **parts):
    inside = "".join(
        f"<m:{name}>{part if part.startswith('<') else f'<m:r><m:t>{part}</m:t></m:r>'}</m:{name}>"
        for name, part in parts.items()
    )
    return f"<m:{tag}>{inside}</m:{tag}>"


HALF = math("f", num="1", den="2")


@pytest.mark.parametrize(
    ("equation", "text"),
    [
        (HALF, "2 1/2 3"),
        (math("f", num="a+b", den="2c"), "2 (a+b)/(2c) 3"),
        (math("f", num=HALF, den="5"), "2 (1/2)/5 3"),
        (math("sSubSup", e="x", sub="1", sup="2"), "2 x_(1)^(2) 3"),
        (math("rad", e="9"), "2 √(9) 3"),
        (math("rad", deg="3", e="8"), "2 (8)^(1/3) 3"),
        (math("func", fName="sin", e="30"), "2 sin 30 3"),
        (math("d", e=math("nary", sub="0", sup="1", e="x")), "2 (∫_(0)^(1) x) 3"),
    ],
)
async def test_an_equation_keeps_its_shape_and_runs_into_no_number(equation, text):
    assert await lines(docx(paragraph("2", f"<m:oMath>{equation}</m:oMath>", "3"))) == [text]


async def test_pictures_charts_and_objects_are_gaps():
    picture = '<w:r><w:drawing><wp:inline><wp:docPr descr="A receipt"/><a:blip/></wp:inline></w:drawing></w:r>'
    chart = "<w:r><w:drawing><c:chart/></w:drawing></w:r>"
    sheet = "<w:r><w:object><v:shape><v:imagedata/></v:shape><o:OLEObject/></w:object></w:r>"
    document = await document_of("a.docx", docx(paragraph(picture), table([paragraph(chart, sheet)]), "<w:altChunk/>"))
    things = [gap.why.partition(" is not read")[0] for gap in document.gaps]
    assert things == ["A picture", "A chart", "An embedded object", "An embedded document"]
    assert "[Its description] A receipt" in document.text


async def test_a_scan_in_a_document_and_the_figures_of_a_chart_can_be_opened(workspace):
    scan, deck, figures = Document(), Presentation(), CategoryChartData()
    scan.add_picture(io.BytesIO(png(["Paid 12.00"])))
    figures.categories = ["May"]
    figures.add_series("Sold", [417])
    deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_chart(XL_CHART_TYPE.PIE, 0, 0, 99, 99, figures)
    bench = await Bench.make(workspace)
    put(bench.folder, {"scan.docx": saved(scan), "deck.pptx": saved(deck)})

    async def path_in(name):
        return name + re.search(r"with (\S+) added", await bench.does("read_file", path=name))[1]

    assert "as a picture" in await bench.does("read_file", path=await path_in("scan.docx"))
    assert "May | 417" in await bench.does("read_file", path=await path_in("deck.pptx"))
    assert "A picture is not read" in await bench.does("search", pattern="Paid")
    assert "does not exist" in await bench.is_refused("read_file", path="scan.docx/word/document.xml")


@pytest.mark.parametrize("name", ["a.docx", "a.docm", "a.dotx", "renamed.odt"])
async def test_strict_files_and_other_endings_are_read(name):
    assert await lines(strict(word("# Rota", "- Bins")), name) == ["# Rota", "- Bins"]


async def test_strict_slides_and_sheets_are_read():
    assert (await lines(strict(slides(["Rota"], notes="Short")), "a.pptx"))[1:] == ["Rota", "Notes: Short"]
    assert "Bins | 4" in await text_of("a.xlsx", strict(xlsx({"Rota": [["Bins", 4]]})))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.rtf", rb"{\rtf1 Hello}", "Rich Text Format.*docx or PDF"),
        ("a.doc", rb"{\rtf1 Hello}", "Rich Text Format"),
        ("a.odt", open_document("", others={"META-INF/manifest.xml": "<m><encryption-data/></m>"}), "encrypted"),
    ],
    ids=["rtf", "rtf named doc", "locked"],
)
async def test_what_is_not_read_is_refused_by_name(name, data, cause):
    with pytest.raises(Refused, match=cause):
        await text_of(name, data)


async def test_slides_have_the_same_marks():
    def point(text, scheme='type="arabicPeriod" startAt="4"', depth=0):
        return f'<a:p><a:pPr lvl="{depth}"><a:buAutoNum {scheme}/></a:pPr><a:r><a:t>{text}</a:t></a:r></a:p>'

    looks = {"30": 'strike="dblStrike"', "25": 'strike="noStrike" baseline="0"', "1": 'baseline="30000"'}
    price = "".join(f"<a:r><a:rPr {look}/><a:t>{text}</a:t></a:r>" for text, look in looks.items())
    tick = '<a:r><a:rPr><a:sym typeface="Wingdings"/></a:rPr><a:t>\uf0fe Done</a:t></a:r>'
    points = point("A") + point("B", 'type="romanLcParenBoth"', 1) + point("") + point("C")
    equation = f"<p:sp><p:txBody><a:p><a14:m><m:oMath>{HALF}</m:oMath></a14:m></a:p></p:txBody></p:sp>"
    picture = "<p:pic><p:blipFill><a:blip/></p:blipFill></p:pic>"
    shapes = f"<mc:AlternateContent><mc:Choice>{equation}</mc:Choice><mc:Fallback>{picture}</mc:Fallback>"
    data = pptx(f"<a:p>{price}</a:p><a:p>{tick}</a:p>{points}", f"{shapes}</mc:AlternateContent>{picture}")
    document = await document_of("a.pptx", data)
    assert document.text.splitlines()[2:-1] == ["[struck out: 30]25^(1)", "☑ Done", "4. A", "  (i) B", "5. C", "1/2"]
    assert len(document.gaps) == 1


OPEN_STYLES = """
<style:style style:name="Old" style:family="text"><style:text-properties style:text-line-through-style="solid"/>
</style:style><style:style style:name="Older" style:family="text" style:parent-style-name="Old"/>
<style:style style:name="Up" style:family="text"><style:text-properties style:text-position="super 58%"/></style:style>
<text:list-style style:name="L">
<text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="." text:start-value="7"/>
<text:list-level-style-number text:level="2" style:num-format="a" text:display-levels="2"/></text:list-style>"""
OPEN_PRICE = (
    '<text:p><text:span text:style-name="Older">8</text:span>6<text:span text:style-name="Up">2</text:span></text:p>'
)


async def test_an_open_document_text_has_the_same_marks():
    body = f"""
    <office:forms><form:form><form:checkbox form:id="c" form:label="Keys" form:current-state="checked"/></form:form>
    </office:forms><text:tracked-changes><text:deletion><text:p>Deleted</text:p></text:deletion></text:tracked-changes>
    <text:h text:outline-level="1">Terms</text:h>{OPEN_PRICE}
    <text:list text:style-name="L"><text:list-item><text:p>One</text:p>
      <text:list><text:list-item><text:p>Inner</text:p></text:list-item></text:list></text:list-item></text:list>
    <text:p><draw:control draw:control="c"/><text:s/><text:placeholder>Name</text:placeholder><text:note
      text:note-class="footnote"><text:note-citation>1</text:note-citation>
      <text:note-body><text:p>In full</text:p></text:note-body></text:note></text:p>
    <text:list text:style-name="L" text:continue-numbering="true"><text:list-item><text:p>Two</text:p></text:list-item>
      <text:list-item text:start-value="20"><text:p>Far</text:p></text:list-item></text:list>
    <table:table><table:table-row><table:table-cell table:number-columns-repeated="2"><text:p>5</text:p>
      </table:table-cell><table:covered-table-cell/><table:table-cell><text:p>1<draw:frame>
      <draw:object xlink:href="./Object 1"/><draw:image/></draw:frame></text:p></table:table-cell></table:table-row>
    </table:table><text:p><draw:frame><draw:image/></draw:frame></text:p>"""
    shared = """<text:outline-style><text:outline-level-style text:level="1" style:num-format="I"/></text:outline-style>
    <office:master-styles><style:master-page><style:footer><text:p>Foot</text:p></style:footer></style:master-page>
    </office:master-styles>"""
    formula = "<math><semantics><mfrac><mn>2</mn><mn>3</mn></mfrac><annotation>2 over 3</annotation></semantics></math>"
    data = open_document(body, OPEN_STYLES, shared, others={"Object 1/content.xml": formula})
    assert await lines(data, "a.odt") == [
        *(CHANGED, "# I Terms", "[struck out: 8]6^(2)", "7. One", "  7.a Inner"),
        *("☒ Keys [not filled in: Name][Footnote 1]", "8. Two", "20. Far", "5 | 5 |  | 1 2/3"),
        "[A picture is not read. To see it, ask the person to send it on its own or in a PDF.]",
        *("[Page footer] Foot", "[Footnote 1] In full"),
    ]


async def test_open_document_slides_are_read_with_their_notes():
    frame = "<draw:frame><draw:text-box>{}</draw:text-box></draw:frame>"
    notes = f"<presentation:notes>{frame.format('<text:p>Smile</text:p>')}</presentation:notes>"
    data = open_document(f"<draw:page>{frame.format(OPEN_PRICE)}{notes}</draw:page>", OPEN_STYLES, kind="presentation")
    assert await lines(data, "a.odp") == ["--- Slide 1 of 1 ---", "[struck out: 8]6^(2)", "Notes: Smile"]
