"""The text of a mail or a web page: its bytes in the character set that it names, and its HTML as Markdown."""

import re
from contextlib import suppress

from fabr.core import charsets

# Mail programs and web servers name a small character set and then write its larger successor.
_WIDER = {
    **dict.fromkeys(("iso-8859-1", "latin1"), "cp1252"),
    **dict.fromkeys(("gb2312", "gbk"), "gb18030"),
    **dict.fromkeys(("ks_c_5601-1987", "euc-kr"), "cp949"),
    **dict.fromkeys(("tis-620", "windows-874"), "cp874"),
    "shift_jis": "cp932",
}
_MARKS = {"sup": ("^(", ")"), "sub": ("_(", ")"), **dict.fromkeys(("s", "del", "strike"), ("[struck out: ", "]"))}
_ESCAPED_LINE_START = re.compile(r"^([ >]*\d*)\\(?=[-+*#>.)=])", re.MULTILINE)  # As in `1\. May`.


def text_in(data: bytes, charset: str | None) -> str:
    """In the character set that is named, unless that is unknown or does not fit the bytes."""
    with suppress(LookupError, UnicodeError):
        return data.decode(_WIDER.get(charset or "", charset or "ascii"))
    decoded = charsets.decode(data)
    return decoded.text if decoded else data.decode(errors="replace")


def from_html(html: str, base_url: str | None = None) -> str:
    from html_to_markdown import ConversionOptions, PreprocessingOptions, convert

    # Marks for bold and italics would stand in the way of a search or a quote.
    options = ConversionOptions(
        strip_tags=["b", "strong", "i", "em"],
        preprocessing=PreprocessingOptions(enabled=False),  # It drops forms and footers.
        extract_metadata=False,
        compact_tables=True,
        inline_data_media="alt_text_only",
        base_url=base_url,
        hidden_content="reachable" if base_url else "drop",  # A web page's other tabs are a click away.
    )
    markdown = convert(_with_marks(html), options).content or ""
    return _ESCAPED_LINE_START.sub(r"\1", markdown)


def _with_marks(html: str) -> str:
    """Marks struck, raised and lowered text as in a Word document, so that `<s>99</s>79` is not read as 9979."""
    if not re.search(r"line-through|<(?:sup|sub|s|del|strike)\b", html, re.IGNORECASE):
        return html
    from lxml import etree

    root = etree.HTML(html.encode(errors="replace"), etree.HTMLParser(encoding="utf-8", huge_tree=True))
    for element in root.iter("*"):
        tag = "s" if "line-through" in element.get("style", "") else element.tag
        if tag in _MARKS:
            opening, closing = _MARKS[tag]
            element.text = opening + (element.text or "")
            if len(element):
                element[-1].tail = (element[-1].tail or "") + closing
            else:
                element.text += closing
    etree.strip_tags(root, *_MARKS)
    return str(etree.tostring(root, encoding="unicode", method="html"))
