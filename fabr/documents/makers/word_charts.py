"""The XML of a chart in a Word document. It spells out each switch, because programs differ in their defaults."""

from xml.sax.saxutils import escape, quoteattr

from docx.oxml.ns import nsdecls

from fabr.documents.makers.charts import Chart, colour
from fabr.documents.makers.typed_cells import typed_rows
from fabr.documents.workbooks.sheet import column_letters

_GREY_LINE = '<c:spPr><a:ln><a:solidFill><a:srgbClr val="D9D9D9"/></a:solidFill></a:ln></c:spPr>'
_FONT = (
    '<c:txPr><a:bodyPr/><a:p><a:pPr><a:defRPr sz="900"><a:latin typeface="Calibri"/></a:defRPr></a:pPr></a:p></c:txPr>'
)


def chart_xml(chart: Chart, is_for_pdf: bool) -> bytes:
    """Its figures are those of the workbook that is its link `rId1`."""
    series = "".join(_series(chart, column) for column in range(1, chart.width))
    if chart.kind == "pie":
        plot = f"<c:pieChart>{_set(varyColors=1)}{series}</c:pieChart>"
    else:
        start = _set(barDir="col", grouping="clustered") if chart.kind == "bar" else _set(grouping="standard")
        end = _set(gapWidth=60) if chart.kind == "bar" else _set(marker=1)
        plot = f"{start}{_set(varyColors=0)}{series}{end}{_set(axId=1)}{_set(axId=2)}"
        # The library that makes PDFs draws no chart whose numbers have a format.
        number_format = "" if is_for_pdf else typed_rows(chart.rows)[1][1].number_format
        plot = f"<c:{chart.kind}Chart>{plot}</c:{chart.kind}Chart>{_axes(number_format or 'General')}"
    legend = f"<c:legend>{_set(legendPos='r', overlay=0)}</c:legend>" if chart.kind == "pie" or chart.width > 2 else ""
    return (
        f'<?xml version="1.0" encoding="UTF-8"?><c:chartSpace {nsdecls("c", "a", "r")}>{_set(roundedCorners=0)}'
        f"<c:chart>{_set(autoTitleDeleted=1)}<c:plotArea>{plot}</c:plotArea>{legend}{_set(dispBlanksAs='gap')}</c:chart>"
        f'<c:spPr><a:ln><a:noFill/></a:ln></c:spPr>{_FONT}<c:externalData r:id="rId1"/></c:chartSpace>'
    ).encode()


def _set(**switches: object) -> str:
    return "".join(f'<c:{name} val="{value}"/>' for name, value in switches.items())


def _fill(index: int) -> str:
    return f'<a:solidFill><a:srgbClr val="{colour(index)[1:]}"/></a:solidFill>'


def _series(chart: Chart, column: int) -> str:
    amounts, letter, last = chart.amounts(column), column_letters(column), len(chart.rows)
    name = _cells("str", f"${letter}$1", chart.rows[0][column : column + 1])
    labels = _cells("str", f"$A$2:$A${last}", [row[0] for row in chart.rows[1:]])
    values = _cells("num", f"${letter}$2:${letter}${last}", ["" if one is None else str(one) for one in amounts])
    look, end = f"<c:spPr>{_fill(column - 1)}</c:spPr>{_set(invertIfNegative=0)}", ""
    if chart.kind == "line":
        look = f'<c:spPr><a:ln w="25400">{_fill(column - 1)}</a:ln></c:spPr><c:marker>{_set(symbol="none")}</c:marker>'
        end = _set(smooth=0)
    elif chart.kind == "pie":
        look = "".join(f"<c:dPt>{_set(idx=at)}<c:spPr>{_fill(at)}</c:spPr></c:dPt>" for at in range(len(amounts)))
        shown = _set(showLegendKey=0, showVal=0, showCatName=0, showSerName=0, showPercent=1, showBubbleSize=0)
        look += f"<c:dLbls>{_set(dLblPos='outEnd')}{shown}</c:dLbls>"
    return (
        f"<c:ser>{_set(idx=column - 1, order=column - 1)}<c:tx>{name}</c:tx>{look}"
        f"<c:cat>{labels}</c:cat><c:val>{values}</c:val>{end}</c:ser>"
    )


def _cells(kind: str, place: str, texts: list[str]) -> str:
    points = "".join(f'<c:pt idx="{at}"><c:v>{escape(text)}</c:v></c:pt>' for at, text in enumerate(texts) if text)
    number_format = "<c:formatCode>General</c:formatCode>" if kind == "num" else ""
    cache = f"<c:{kind}Cache>{number_format}{_set(ptCount=len(texts))}{points}</c:{kind}Cache>"
    return f"<c:{kind}Ref><c:f>Sheet1!{place}</c:f>{cache}</c:{kind}Ref>"


def _axes(number_format: str) -> str:
    scale = f"<c:scaling>{_set(orientation='minMax')}</c:scaling>"
    ticks = _set(majorTickMark="none", minorTickMark="none", tickLblPos="low") + _GREY_LINE
    return (
        f"<c:catAx>{_set(axId=1)}{scale}{_set(delete=0, axPos='b')}{ticks}"
        f"{_set(crossAx=2, crosses='autoZero')}</c:catAx>"
        f"<c:valAx>{_set(axId=2)}{scale}{_set(delete=0, axPos='l')}<c:majorGridlines>{_GREY_LINE}</c:majorGridlines>"
        f'<c:numFmt formatCode={quoteattr(number_format)} sourceLinked="0"/>{ticks}'
        f"{_set(crossAx=1, crosses='autoZero', crossBetween='between')}</c:valAx>"
    )
