"""Markdown as HTML that runs nothing and fetches nothing. HTML but `<br>` stays text, and an image is a link."""

import posixpath
import re
import textwrap
from urllib.parse import quote, unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from fabr.notes.links import SCHEME
from fabr.notes.parser import parser

LONGEST = 200_000

_OUTSIDE = re.compile(r"(https?://|mailto:)", re.IGNORECASE)
_FRONTMATTER = re.compile(r"\A---\r?\n(.*?\n)---\r?\n", re.DOTALL)
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def parser_for_html() -> MarkdownIt:
    made = parser()
    made.inline.ruler.push("line_break", _line_break)
    return made


def _line_break(state: StateInline, silent: bool) -> bool:
    """A table's cell has no other way to break a line."""
    if not (found := _LINE_BREAK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = "<br>"
    state.pos = found.end()
    return True


_PARSER = parser_for_html()


def render(text: str, folder: str) -> str | None:
    """A link to a file counts from `folder`. None if the text is too long to be worth the wait."""
    if len(text) > LONGEST:
        return None
    tokens = _PARSER.parse(_FRONTMATTER.sub(lambda found: textwrap.indent(found[1], "    ") + "\n", text))
    for token in tokens:
        tidy(token, levels_down=2)
        if token.children:
            token.children = [safe for child in token.children for safe in made_safe(child, folder)]
    return str(_PARSER.renderer.render(tokens, _PARSER.options, {}))


def tidy(token: Token, levels_down: int) -> None:
    """Demotes headings below the app's own, and replaces `style`, which the content policy forbids."""
    if token.type in ("heading_open", "heading_close"):
        token.tag = f"h{min(int(token.tag[1]) + levels_down, 6)}"
    if style := token.attrs.pop("style", None):
        token.attrs["class"] = str(style).removeprefix("text-align:")


def made_safe(token: Token, folder: str) -> list[Token]:
    if token.type == "link_open":
        token.attrs = dict(link_to(str(token.attrs["href"]), folder))
    if token.type != "image":
        return [token]
    label = Token("text", "", 0, content=f"Image: {token.content or token.attrs['src']}")
    opening = Token("link_open", "a", 1, dict(link_to(str(token.attrs["src"]), folder)))
    return [opening, label, Token("link_close", "a", -1)]


def link_to(target: str, folder: str) -> dict[str, str]:
    if _OUTSIDE.match(target):
        return {"href": target, "title": target, "target": "_blank", "rel": "noopener noreferrer"}
    path = unquote(target.partition("#")[0])
    if SCHEME.match(target) or not path:
        return {}
    return {"href": f"#/file/{quote(posixpath.normpath(posixpath.join(folder, path)), safe='', errors='replace')}"}
