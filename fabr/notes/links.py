"""A link, and how each kind is spelled."""

import html
import posixpath
import re
import unicodedata
from dataclasses import dataclass, replace
from enum import Enum, auto
from urllib.parse import quote, unquote

from markdown_it.common.utils import unescapeAll

from fabr.notes.quotes import Quoted, Quotes

BLOCK_ID = re.compile(r"(?:^|\s)\^([A-Za-z0-9-]+)$")
WIKILINK = re.compile(r"\[\[(?P<inside>[^\[\]\r\n]{1,2000})\]\]")
SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)

_NOT_IN_A_WIKILINK = re.compile(r"[#|^\[\]`\r\n]")


class Style(Enum):
    WIKI = auto()
    MARKDOWN = auto()
    MARKDOWN_IN_ANGLES = auto()
    HTML = auto()
    CARD = auto()  # The file that a canvas's card shows. It and the rest are from the vault's root.
    PATH = auto()  # Of a file or a folder, in a setting or a query.
    NOTE_PATH = auto()  # The same, but a note's may lack its ending.
    MENTION = auto()  # It may be a path, a name or neither, so it is never rewritten.


@dataclass(frozen=True, slots=True)
class Link:
    target: str  # Empty for a place in the same note.
    anchor: str = ""  # A heading, or `^` and a block's id.
    style: Style = Style.WIKI
    start: int = 0  # Of the target's spelling, in the note's text.
    end: int = 0
    quotes: tuple[Quotes, ...] = ()  # Of the strings that it stands in, the innermost first.

    @classmethod
    def wiki(cls, inside: str, start: int = 0) -> "Link":
        """In a table, the bar before a label has a backslash."""
        spelled, _, anchor = re.split(r"\\?\|", inside, maxsplit=1)[0].partition("#")
        start += len(spelled) - len(spelled.lstrip())
        target = spelled.strip()
        return cls(target, anchor.strip(), Style.WIKI, start, start + len(target))

    @classmethod
    def markdown(cls, destination: str, start: int = 0) -> "Link | None":
        """None if it leads out of the vault."""
        in_angles = destination.startswith("<")
        spelled, _, anchor = (destination[1:-1] if in_angles else destination).partition("#")
        if SCHEME.match(spelled) or not (spelled or anchor):
            return None
        style, start = Style.MARKDOWN_IN_ANGLES if in_angles else Style.MARKDOWN, start + 1 if in_angles else start
        return cls(unquote(unescapeAll(spelled)), unquote(anchor), style, start, start + len(spelled))

    @classmethod
    def html(cls, address: str, start: int) -> "Link | None":
        spelled = re.split(r"\?|(?<!&)#", address, maxsplit=1)[0]
        if SCHEME.match(spelled) or not spelled or "{" in spelled:  # A brace is a template's placeholder.
            return None
        return cls(unquote(html.unescape(spelled)), "", Style.HTML, start, start + len(spelled))

    @classmethod
    def path(cls, typed: str, style: Style) -> "Link":
        """Slashes and spaces at its ends are no part of it, and so stay as they are."""
        start = len(typed) - len(re.sub(r"^\s*(?:\.?[/\\])*", "", typed))
        spelled = typed[start:].rstrip().rstrip("/\\")
        return cls(spelled and posixpath.normpath(spelled.replace("\\", "/")), "", style, start, start + len(spelled))

    def inside(self, string: Quoted) -> "Link":
        """For one that was found in a string's text: the same link, in the text that holds the string."""
        start, end = string.in_source(self.start), string.in_source(self.end)
        return replace(self, start=start, end=end, quotes=(*self.quotes, string.quotes))

    @property
    def is_markdown(self) -> bool:
        """HTML's count as such, because they are found in the same way."""
        return self.style in (Style.MARKDOWN, Style.MARKDOWN_IN_ANGLES, Style.HTML)

    @property
    def is_path(self) -> bool:
        return self.style in (Style.PATH, Style.NOTE_PATH)

    def spelling_of(self, target: str) -> str | None:
        """What to put in its place for it to name `target`. None if a link of its kind cannot."""
        spelling = self._unquoted_spelling_of(target)
        for quotes in self.quotes:
            spelling = spelling and quotes.escaped(spelling)
        return spelling

    def _unquoted_spelling_of(self, target: str) -> str | None:
        if self.style is Style.CARD or self.is_path:
            return target
        if self.is_markdown:
            also = {Style.MARKDOWN: " ()", Style.HTML: " \"'&="}.get(self.style, "")
            return re.sub(rf"[%#<>\\:|?`\x00-\x1f{also}]", lambda found: quote(found[0]), target)
        return None if _NOT_IN_A_WIKILINK.search(target) else target


def label_of(inside: str) -> str:
    """What a wikilink shows."""
    place, *label = re.split(r"\\?\|", inside, maxsplit=1)
    return "".join(label).strip() or " › ".join(filter(None, map(str.strip, place.split("#"))))  # noqa: RUF001


def folded(text: str) -> str:
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", text).casefold()
