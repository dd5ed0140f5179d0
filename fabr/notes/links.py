"""A link, and how each kind is spelled."""

import json
import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from urllib.parse import quote, unquote

from markdown_it.common.utils import unescapeAll

WIKILINK = re.compile(r"\[\[(?P<inside>[^\[\]\r\n]{1,2000})\]\]")
NOT_IN_A_WIKILINK = re.compile(r"[#|^\[\]\r\n]")

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)


class Style(Enum):
    WIKI = auto()
    WIKI_IN_SINGLE_QUOTES = auto()  # These two are in frontmatter.
    WIKI_IN_DOUBLE_QUOTES = auto()
    MARKDOWN = auto()
    MARKDOWN_IN_ANGLES = auto()
    JSON = auto()  # A path from the vault's root, in a canvas or among the bookmarks.


@dataclass(frozen=True, slots=True)
class Link:
    target: str  # Empty for a place in the same note.
    anchor: str = ""  # A heading, or `^` and a block's id.
    style: Style = Style.WIKI
    start: int = 0  # Of the target's spelling, in the note's text.
    end: int = 0

    @classmethod
    def wiki(cls, inside: str, start: int = 0, style: Style = Style.WIKI) -> "Link":
        """In a table, the bar before a label has a backslash."""
        spelled, _, anchor = re.split(r"\\?\|", inside, maxsplit=1)[0].partition("#")
        start += len(spelled) - len(spelled.lstrip())
        target = spelled = spelled.strip()
        if style is Style.WIKI_IN_SINGLE_QUOTES:
            target = spelled.replace("''", "'")
        elif style is Style.WIKI_IN_DOUBLE_QUOTES:
            target = re.sub(r'\\(["\\])', r"\1", spelled)
        return cls(target, anchor.strip(), style, start, start + len(spelled))

    @classmethod
    def markdown(cls, destination: str, start: int = 0) -> "Link | None":
        """None if it leads out of the vault."""
        in_angles = destination.startswith("<")
        spelled, _, anchor = (destination[1:-1] if in_angles else destination).partition("#")
        if _SCHEME.match(spelled) or not (spelled or anchor):
            return None
        style, start = Style.MARKDOWN_IN_ANGLES if in_angles else Style.MARKDOWN, start + in_angles
        return cls(unquote(unescapeAll(spelled)), unquote(anchor), style, start, start + len(spelled))

    @property
    def is_markdown(self) -> bool:
        return self.style in (Style.MARKDOWN, Style.MARKDOWN_IN_ANGLES)

    def spelling_of(self, target: str) -> str | None:
        """What to put in its place for it to name `target`. None if a link of its kind cannot."""
        if self.style is Style.JSON:
            return json.dumps(target, ensure_ascii=False)[1:-1]
        if self.is_markdown:
            unsafe = r"[%#<>\\:|?`\x00-\x1f" + r" ()" * (self.style is Style.MARKDOWN) + "]"
            return re.sub(unsafe, lambda found: quote(found[0]), target)
        if NOT_IN_A_WIKILINK.search(target) or "`" in target:
            return None
        if self.style is Style.WIKI_IN_SINGLE_QUOTES:
            return target.replace("'", "''")
        return re.sub(r'["\\]', r"\\\g<0>", target) if self.style is Style.WIKI_IN_DOUBLE_QUOTES else target


def label_of(inside: str) -> str:
    """What a wikilink shows."""
    place, *label = re.split(r"\\?\|", inside, maxsplit=1)
    return "".join(label).strip() or " › ".join(filter(None, map(str.strip, place.split("#"))))  # noqa: RUF001


def folded(text: str) -> str:
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", text).casefold()
