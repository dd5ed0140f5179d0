"""What came from a web address, as text. A page's main text is told from its margins: menus, sidebars and footers."""

import copy
import re
from collections import Counter
from email.message import Message
from itertools import accumulate
from typing import Any
from urllib.parse import urljoin

from lxml import etree

from fabr.core import charsets
from fabr.core.errors import Refused
from fabr.core.text import BOM, one_line, paragraphs, printable, size
from fabr.documents import limits
from fabr.documents.html_text import from_html, text_in
from fabr.documents.kinds import is_markup

_HTML = ("text/html", "application/xhtml+xml")
_UNSTATED = ("", "application/octet-stream")
_BYTE_ORDER_MARKS = (b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")
# A page in which this can be read is not in UTF-16, whatever it says.
_META_CHARSET = re.compile(rb"<meta\s[^<>]*?charset\s*=\s*[\"']?(?!utf-16)([\w-]+)", re.IGNORECASE)
_META_WITHIN = 65_536
# The parser stops at a stray </html>, and old pages open thousands of <font> tags that they never close.
_IN_THE_WAY = re.compile(r"</(?:html|body)\s*>|</?font\b[^<>]*>", re.IGNORECASE)
_DEEPEST = 1_000  # The converter leaves out what lies deeper.
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_MARGIN_ROLES = ("navigation", "banner", "contentinfo", "complementary", "search", "dialog")
# Whole ids and classes. "menu" is not among them, because a restaurant's page is about its menu.
_MARGIN_NAME = re.compile(
    r"(?:(?:site|main|top|global)[-_]?)?(?:nav|navbar|navigation|sidebar|footer)|(?:site|main|top|global)[-_]?menu"
    r"|site[-_]?header|breadcrumbs?|cookies?[-_]?(?:banner|bar|consent|notice)|ads?|advert(?:isement)?",
    re.IGNORECASE,
)


def text_and_margins(name: str, data: bytes, content_type: str, url: str) -> tuple[str, str]:
    media_type = content_type.partition(";")[0].strip().lower()
    if media_type not in _HTML and not media_type.startswith("text/") and data.strip() and not charsets.decode(data):
        raise Refused(f"{name} is not text ({media_type or 'no type given'}, {size(len(data))}), so it is not shown.")
    is_html = _is_html(media_type, data)
    text, margins = _decoded(data, content_type, is_html), ""
    if is_html:
        text, margins = _of_html(text, url)
    if len(text) > limits.TEXT_CHARS:
        text = f"{text[: limits.TEXT_CHARS]}\n[The rest is left out: only {limits.TEXT_CHARS:,} characters are read.]"
    return printable(text) if text.strip() else "The page is empty.", printable(margins[: limits.TEXT_CHARS])


def _decoded(data: bytes, content_type: str, is_html: bool) -> str:
    """As in a browser, a byte-order mark counts first, then the header, and then what the page says."""
    if data.startswith(_BYTE_ORDER_MARKS):
        return text_in(data, None).removeprefix(BOM)
    header = Message()
    header["content-type"] = content_type
    charset = header.get_content_charset()
    if charset in (None, "utf-8") and _is_mostly_sound(text := data.decode(errors="replace")):
        return text
    meta = _META_CHARSET.search(data[:_META_WITHIN]) if is_html else None
    return text_in(data, charset or (meta[1].decode().lower() if meta else None))


def _is_mostly_sound(text: str) -> bool:
    """Many sites cut a teaser in the middle of a character, which must not garble the whole page."""
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    return beyond_ascii > 3 * text.count("\ufffd")


def _is_html(media_type: str, data: bytes) -> bool:
    if media_type in _HTML:  # Many servers call all that they send HTML.
        return b"<" in data and not data.lstrip().startswith((b'{"', b"{\n", b"[{", b"[\n"))
    return media_type in _UNSTATED and is_markup(data) and b"<html" in data.lower()


def _of_html(html: str, url: str) -> tuple[str, str]:
    html = printable(_IN_THE_WAY.sub("", html.replace("\f", " ").replace("\v", " ")))
    root = etree.HTML(html.encode(), etree.HTMLParser(encoding="utf-8", huge_tree=True))
    if root is None:
        return "", ""
    title = one_line(root.xpath("string((//title[not(ancestor::svg)])[1])"))
    base, onward = root.xpath("string(//base/@href)"), _refresh_of(root)
    etree.strip_elements(root, "script", "style", "svg", "template", "title", "meta", with_tail=False)
    if _length(root) <= sum(_length(one) + 1 for one in root.iter("noscript")):  # With a space after each.
        etree.strip_tags(root, "noscript")  # Some forums give all their text only there.
    _open_layout_tables(root)

    def markdown(*elements: Any) -> str:
        parts = (etree.tostring(one, encoding="unicode", method="html", with_tail=False) for one in elements)
        return from_html("".join(f"<div>{part}</div>" for part in parts), _base_url(url, base)).strip()

    gap = "[Part of it is nested too deeply to be read.]" if _is_too_deep(root) else ""
    main, margins = _split(root)
    text, around = markdown(*main), markdown(*margins)
    if not text:
        text, around = around or "[It has no text. It may need JavaScript, which Fabr does not run.]", ""
    return paragraphs(f"Title: {title}" if title else "", onward, gap, text), around


def _open_layout_tables(root: Any) -> None:
    """A cell of a Markdown table is one line, so a page or a table that is laid out in one would run together."""
    for table in list(root.iter("table")):
        if next(table.iterdescendants("table", "h1", "pre"), None) is None:
            continue
        groups = [table, *table.iterchildren("thead", "tbody", "tfoot")]
        rows = [row for group in groups for row in group.iterchildren("tr")]
        cells = [cell for row in rows for cell in row.iterchildren("td", "th")]
        if all(cell.tag == "td" for cell in cells):
            for element in (*groups, *rows, *cells):
                element.tag = "div"


def _is_too_deep(root: Any) -> bool:
    steps = (1 if event == "start" else -1 for event, _ in etree.iterwalk(root, events=("start", "end")))
    return max(accumulate(steps)) > _DEEPEST


def _base_url(url: str, base: str) -> str:
    try:
        return urljoin(url, base)
    except ValueError:
        return url


def _refresh_of(root: Any) -> str:
    for meta in root.iter("meta"):
        is_refresh = meta.get("http-equiv", "").lower() == "refresh"
        if is_refresh and (target := re.search(r"url\s*=\s*['\"]?([^'\"]+)", meta.get("content", ""), re.IGNORECASE)):
            return f"[It sends a browser on to {one_line(target[1])}, which was not fetched.]"
    return ""


def _split(root: Any) -> tuple[list[Any], list[Any]]:
    """Goes by what the page says of its own parts. A guess from the amount of text would lose tables and lists."""
    marked = root.xpath("//main | //*[@role='main']")
    main = max(marked, key=_length, default=root)
    if not _length(main):
        main = root
    margins = _margins_in(main, _length(main) if main is root else 0, is_in_content=main is not root)
    for margin in margins:
        _take_out(margin)
    if main is root:
        return [root], margins
    _take_out(main)
    headline = [] if main.xpath(".//h1") else [copy.deepcopy(one) for one in root.xpath("(//h1)[1]")]
    return [*headline, main], [root, *margins]


def _margins_in(parent: Any, page_length: int, is_in_content: bool) -> list[Any]:
    found, waiting = [], [(child, is_in_content) for child in reversed(parent)]
    while waiting:
        element, is_inside = waiting.pop()
        if not isinstance(element.tag, str) or element.tag in ("pre", "code", "p", *_HEADINGS):
            continue
        if _is_margin(element, is_inside) and not _holds_content(element, page_length):
            found.append(element)
        else:
            waiting += [(child, is_inside or element.tag in ("article", "section")) for child in reversed(element)]
    alike = Counter(map(_place, found))
    return [one for one in found if not (alike[_place(one)] > 1 and _may_be_entry(one))]


def _place(element: Any) -> tuple[Any, ...]:
    return element.tag, element.get("class"), element.getparent().getparent()


def _may_be_entry(element: Any) -> bool:
    """If there are several, these are the authors of a forum's posts, or the offers on a page of small ads."""
    is_offer = "ad" in element.get("class", "").split() and next(element.iter(*_HEADINGS), None) is not None
    return is_offer or element.tag in ("header", "footer")


def _is_margin(element: Any, is_in_content: bool) -> bool:
    if element.tag == "nav" or element.get("role") == "navigation":
        return True
    if element.tag in ("body", "tr", "td", "th"):
        return False
    if any(map(_MARGIN_NAME.fullmatch, element.get("class", "").split())):
        return True
    if is_in_content:  # An article's own header and notes belong to it.
        return False
    if element.tag in ("header", "footer", "aside") or element.get("role") in _MARGIN_ROLES:
        return True
    return element.get("id") in ("header", "masthead") or bool(_MARGIN_NAME.fullmatch(element.get("id", "")))


def _holds_content(element: Any, page_length: int) -> bool:
    """Such as a wrapper with the class `sidebar`, or a `<nav>` that was never closed."""
    return bool(element.xpath(".//h1")) or bool(page_length and _length(element) > 0.8 * page_length)


def _length(element: Any) -> int:
    return int(element.xpath("string-length(normalize-space())"))


def _take_out(element: Any) -> None:
    gap = etree.Element("div")
    gap.tail, element.tail = element.tail, None
    element.getparent().replace(element, gap)
