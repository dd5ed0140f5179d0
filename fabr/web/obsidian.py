"""A parser for what Obsidian adds to Markdown. Each inline mark is a token of its kind, with its match as `found`."""

import re

from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from fabr.notes.link_scanner import TAG
from fabr.notes.links import WIKILINK
from fabr.web.markdown import parser_for_html

_LONGEST_MARK = 5_000
_MARKS = {
    "wikilink": re.compile(rf"!?{WIKILINK.pattern}"),
    "tag": TAG,
    "footnote": re.compile(r"\[\^([^\s\[\]]{1,50})\](:(?= ))?"),
    "comment": re.compile(rf"%%(?:[^%]|%(?!%)){{0,{_LONGEST_MARK}}}+%%"),
    "formula": re.compile(rf"\$\$[^$]{{1,{_LONGEST_MARK}}}\$\$|\$(?=\S)[^$\n`]{{1,1000}}(?<=\S)\$(?!\d)"),
}
_HIGHLIGHT = re.compile(rf"==(?![\s=])(?:`[^`]{{1,1000}}`|{WIKILINK.pattern}|\\.|[^=]|=(?!=)){{1,{_LONGEST_MARK}}}+==")
# A closing bracket is the address's own only if it opened one.
_ADDRESS = re.compile(r"""(\bhttps?://(?:[^\s<>()"]|\([^\s<>()]{0,200}\)){1,2000}(?<![.,;:!?'\]]))""")


def _mark(state: StateInline, silent: bool) -> bool:
    for kind, pattern in _MARKS.items():
        if found := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                state.push(kind, "", 0).meta = {"found": found}
            state.pos = found.end()
            return True
    return False


def _highlight(state: StateInline, silent: bool) -> bool:
    if not (found := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        _wrap(state, "mark", found.start() + 2, found.end() - 2)
    state.pos = found.end()
    return True


def _inline_note(state: StateInline, silent: bool) -> bool:
    """`^[A footnote that is written in its place.]`"""
    if not state.src.startswith("^[", state.pos) or WIKILINK.match(state.src, state.pos + 1):
        return False
    if (end := parseLinkLabel(state, state.pos + 1)) <= state.pos + 2:
        return False
    if not silent:
        _wrap(state, "small", state.pos + 2, end)
    state.pos = end + 1
    return True


def _wrap(state: StateInline, tag: str, start: int, end: int) -> None:
    """Parses a stretch of the text as the inside of an element, so that it may hold other marks."""
    outer_end = state.posMax
    state.push(f"{tag}_open", tag, 1)
    state.pos, state.posMax = start, end
    state.md.inline.tokenize(state)
    state.posMax = outer_end
    state.push(f"{tag}_close", tag, -1)


def _comment_or_formula(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Parses a `%%` or `$$` block on lines of its own. It may hold lists and empty lines."""

    def text_of(number: int) -> str:
        return state.src[state.bMarks[number] : state.eMarks[number]].strip()

    fence, start = text_of(line)[:2], state.bMarks[line]
    if fence not in ("%%", "$$") or fence in text_of(line)[2:]:
        return False
    last = next((number for number in range(line + 1, end) if fence in text_of(number)), None)
    if last is None or text_of(last).partition(fence)[2]:
        return False
    if silent:  # It ends a paragraph, unless it closes a mark that the paragraph opened.
        return state.src.count(fence, max(state.bMarks[state.line], start - _LONGEST_MARK), start) % 2 == 0
    if fence == "$$":
        token = state.push("code_block", "code", 0)
        token.content, token.map = state.getLines(line, last + 1, state.blkIndent, True), [line, last + 1]
        token.attrs["class"] = "formula"
    state.line = last + 1
    return True


def _bare_addresses(state: StateCore) -> None:
    for block in (block for block in state.tokens if block.children and "://" in block.content):
        tokens, links_open = list[Token](), 0
        for token in block.children or ():
            if token.tag == "a":
                links_open += token.nesting
            if token.type != "text" or links_open:
                tokens.append(token)
                continue
            for at, piece in enumerate(_ADDRESS.split(token.content)):
                tokens.append(Token("address" if at % 2 else "text", "", 0, content=piece))
        block.children = tokens


PARSER = parser_for_html()
PARSER.block.ruler.before("lheading", "obsidian", _comment_or_formula, {"alt": ["paragraph"]})
PARSER.inline.ruler.before("link", "obsidian", _mark)
PARSER.inline.ruler.before("link", "highlight", _highlight)
PARSER.inline.ruler.before("link", "inline_note", _inline_note)
PARSER.core.ruler.push("addresses", _bare_addresses)
