"""Markdown as a model writes it for a document."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

from fabr.core.errors import Refused
from fabr.core.text import shorten

LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
TABLE_RULE = re.compile(r"(?=.*\|)[ |:]*-[ |:-]*")  # The line under a table's heading.

_PAGE_BREAK = re.compile(
    r"\\(?:pagebreak|newpage)|<!--\s*(?:page[ -]?break|newpage)\s*-->|<div[^>]*break-(?:after|before)[^>]*>(?:</div>)?",
    re.IGNORECASE,
)
_STARS_IN_FIGURES = re.compile(r"(?<=\d)\*+(?=\d)|(?<=[\d)%])\*(?=[\d($€£])")
_LINK_DEFINITION = re.compile(r"\[[^^\]][^\]]*\]:\s*<?(?:\w+://|mailto:|\S+\.(?:png|jpe?g|gif|webp)\b)")


def parse(text: str) -> SyntaxTreeNode:
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"]).disable("html_block")
    parser.block.ruler.before("table", "page_break", _page_break, {"alt": ["paragraph", "blockquote", "list"]})
    parser.block.ruler.at("reference", _link_definition)
    parser.inline.ruler.before("emphasis", "stars_in_figures", _stars_in_figures)
    text = text.replace("\f", "\n\\pagebreak\n")
    tree, lines = SyntaxTreeNode(parser.parse(text)), text.split("\n")
    for table in (node for node in tree.walk() if node.type == "table"):
        _require_room(table, lines)
    return tree


def picture_paths(text: str) -> list[str]:
    return list(dict.fromkeys(path_of(node) for node in parse(text).walk() if node.type == "image"))


def path_of(image: SyntaxTreeNode) -> str:
    return unquote(str(image.attrs["src"]))


def plain_text(node: SyntaxTreeNode) -> str:
    return "".join(inner.content for inner in node.walk() if inner.type in ("text", "code_inline"))


def rows_of(table: SyntaxTreeNode) -> Iterator[SyntaxTreeNode]:
    for group in table.children:
        yield from group.children


def split_row(line: str) -> list[str]:
    """A bar at either end gives an empty cell there."""
    return [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line)]


def _page_break(state: StateBlock, line: int, end: int, is_only_asking: bool) -> bool:
    if not _PAGE_BREAK.fullmatch(_line_at(state, line)):
        return False
    if not is_only_asking:
        state.push("page_break", "", 0)
        state.line = line + 1
    return True


def _link_definition(state: StateBlock, line: int, end: int, is_only_asking: bool) -> bool:
    """Markdown would also take a line such as `[1]: Smith` for one, and print nothing."""
    return bool(_LINK_DEFINITION.match(_line_at(state, line))) and reference(state, line, end, is_only_asking)


def _stars_in_figures(state: StateInline, is_only_asking: bool) -> bool:
    """Markdown would print `2*3*4` as 234, with the 3 in italics."""
    if not (stars := _STARS_IN_FIGURES.match(state.src, state.pos)):
        return False
    if not is_only_asking:
        state.pending += stars[0]
    state.pos = stars.end()
    return True


def _line_at(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] : state.eMarks[line]].strip()


def _require_room(table: SyntaxTreeNode, lines: list[str]) -> None:
    """Markdown drops the cells that have no heading."""
    for row in rows_of(table):
        line = lines[row.map[0]] if row.map else ""
        if any(split_row(line.lstrip("> \t").removeprefix("|"))[len(row.children) :]):
            raise Refused(
                f"This row has more cells than its heading. Write a bar in a cell as \\|: {shorten(line, 99)}"
            )
