"""A parser for what Obsidian adds to Markdown. Each inline mark is a token of its kind, with its match as `found`."""

import re

from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from fabr.notes.link_scanner import TAG
from fabr.notes.links import WIKILINK
from fabr.notes.parser import parser

_LONGEST_MARK = 5_000
_MARKS = {
    "wikilink": re.compile(rf"!?{WIKILINK.pattern}"),
    "tag": TAG,
    "highlight": re.compile(r"==(?=\S)([^=\n]{1,1000})=="),
    "footnote": re.compile(r"\[\^([^\s\[\]]{1,50})\](:(?= ))?"),
    "comment": re.compile(rf"%%(?:[^%]|%(?!%)){{0,{_LONGEST_MARK}}}+%%"),
    "formula": re.compile(rf"\$\$[^$]{{1,{_LONGEST_MARK}}}\$\$|\$(?=\S)[^$\n`]{{1,1000}}(?<=\S)\$(?!\d)"),
}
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
        state.push("code_block", "code", 0).content = state.getLines(line, last + 1, state.blkIndent, True)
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


PARSER = parser()
PARSER.block.ruler.before("lheading", "obsidian", _comment_or_formula, {"alt": ["paragraph"]})
PARSER.inline.ruler.before("link", "obsidian", _mark)
PARSER.core.ruler.push("addresses", _bare_addresses)
