"""The files and folders that a query names: in Bases, and in the code blocks of plugins."""

import re

from fabr.notes.links import WIKILINK, Link, Style
from fabr.notes.quotes import Quoted, strings_in_code, strings_in_yaml

# What stands before a string's opening quote says what the string is.
_BEFORE_LINK = re.compile(r"\b(?:link|file|image|hasLink|linksTo)\(\s*.$")
_BEFORE_PATH = re.compile(r"(?:\binFolder\(|\.(?:path|folder)\s*(?:[=!]=|\.startsWith\())\s*.$")
_BEFORE_DOUBT = re.compile(r"\bfile\.(?:name|basename|path|folder)\b")
_LOOK_BACK_CHARS = 80
_SEARCH_TERM = re.compile(r'\b(?:path|file):\s*(?:"([^"\n]+)"|([^\s")]+))')
_TASKS_FILTER = re.compile(r"\b(?:path|folder|root|filename) (?:includes|does not include) ([^\r\n)]+)")


def links_in_base(text: str) -> list[Link]:
    links = []
    for value in strings_in_yaml(text):
        if WIKILINK.fullmatch(value.text):
            links.append(Link.wiki(value.text[2:-2], 2).inside(value))
        for string in strings_in_code(value.text):
            start = string.in_source(0)
            link = _link_in(string, value.text[max(start - _LOOK_BACK_CHARS, 0) : start])
            if link and link.target:
                links.append(link.inside(string).inside(value))
    return links


def _link_in(string: Quoted, before: str) -> Link | None:
    if WIKILINK.fullmatch(string.text):
        return Link.wiki(string.text[2:-2], 2)
    if _BEFORE_LINK.search(before):
        return Link.wiki(string.text)
    if _BEFORE_PATH.search(before):
        return Link.path(string.text, Style.PATH)
    return Link.path(string.text, Style.MENTION) if _BEFORE_DOUBT.search(before) else None


def search_terms(text: str) -> list[str]:
    """What follows `path:` and `file:` in one of Obsidian's searches."""
    return [quoted or bare for quoted, bare in _SEARCH_TERM.findall(text)]


def mentions_in_block(language: str, code: str) -> list[str]:
    """These languages match parts of paths, so Fabr cannot know what a new name should make of them."""
    if language == "query":
        return search_terms(code)
    if language not in ("tasks", "dataview", "dataviewjs"):
        return []
    strings = [string.text.strip('"') for string in strings_in_code(code)]
    return [*strings, *_TASKS_FILTER.findall(code), *(Link.wiki(one).target for one in WIKILINK.findall(code))]
