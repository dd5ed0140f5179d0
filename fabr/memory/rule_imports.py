"""The `@path` imports in a rule file, as Claude Code writes them."""

import posixpath
import re
from pathlib import Path

from markdown_it import MarkdownIt

from fabr.core.location import Location
from fabr.system.disk import expanded

_MENTION = re.compile(r"(?<![\w/\\])@((?:\\ |(?![,;|]@)\S)+)")
_PUNCTUATION = ".,;:!?)]>*_`\"'"
# What may follow a path with no space: a heading, a link's address, a tag, a table's bar or other scripts' punctuation.
_AFTER_PATH = re.compile("\\]\\(|[#<|\u2014\u2019\u201d\u2026\u3001\u3002\uff09\uff0c\uff1a\uff1b]")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
# Just enough Markdown to tell prose from code and comments. The rest would split a name such as `__init__.py`.
_MARKDOWN = MarkdownIt("zero", {"html": True}).enable(
    ["blockquote", "list", "heading", "fence", "code", "backticks", "html_block", "html_inline"]
)


def prose_of(text: str) -> str:
    """Without code and comments, where an `@` imports nothing."""
    prose = []
    for block in _MARKDOWN.parse(text) if "@" in text else []:
        parts = block.children or []
        if block.type == "html_block":  # Rules are often put between tags, such as <important>.
            parts = _MARKDOWN.parseInline(_COMMENT.sub(" ", block.content))[0].children or []
        prose += [part.content for part in parts if part.type == "text"]
    return "\n".join(prose)


def paths_in(text: str) -> list[str]:
    """Each mention as it stands, and then bare."""
    paths = []
    for mention in filter(str.isprintable, _MENTION.findall(text)):
        paths += [mention, bare(mention)]
    return list(dict.fromkeys(path.replace("\\ ", " ") for path in paths if path))


def bare(mention: str) -> str:
    """Without a `#heading` or the punctuation of its sentence."""
    return _AFTER_PATH.split(mention)[0].rstrip(_PUNCTUATION)


def place_of(path: str, folder: Location, root: Path) -> Location | None:
    """Where an import in this folder leads, by its spelling. None if that is out of the workspace or source."""
    if folder.source:
        return None if path.startswith("~/") else folder.beside(path)
    absolute = expanded(Path(path)) if path.startswith("~/") else root / folder.path / path
    return Location().beside(posixpath.relpath(absolute, root))
