"""What a search looked into and what it could not, so that no hits is never taken for proof."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from fabr.agent.tools.read import examples
from fabr.core.text import bullets, counted, shorten
from fabr.documents.values import Gap

_MOST_REASONS = 8
_REASON_CHARS = 240


class _Reasons:
    """Files by their reason. Reasons that differ only in a number count as one."""

    def __init__(self) -> None:
        self._files: dict[str, dict[str, list[str]]] = defaultdict(dict)  # By reason, the pages of each file.
        self._sentences: dict[str, list[str]] = defaultdict(list)

    def add(self, path: str, why: str, page: int | None = None) -> None:
        reason = re.sub(r"\d[\d,.]*", "", why)
        self._sentences[reason].append(why)
        self._files[reason].setdefault(path, []).extend([str(page)] if page else [])

    def under(self, heading: str) -> str:
        reasons = sorted(self._files, key=lambda reason: -len(self._files[reason]))
        lines = [self._line(reason) for reason in reasons[:_MOST_REASONS]]
        if others := list(dict.fromkeys(path for reason in reasons[_MOST_REASONS:] for path in self._files[reason])):
            lines.append(f"{files_named(others)}, for other reasons, which read_file gives.")
        return f"\n{heading}:\n{bullets(lines)}" if lines else ""

    def _line(self, reason: str) -> str:
        names = [f"{path} [page {examples(pages)}]" if pages else path for path, pages in self._files[reason].items()]
        sentences = self._sentences[reason]
        such_as = ", such as" if len(set(sentences)) > 1 else ""
        return f"{files_named(names)}{such_as}: {shorten(sentences[0], _REASON_CHARS)}"


@dataclass
class Coverage:
    searched: int = 0
    hidden: int = 0
    encodings: list[str] = field(default_factory=list)
    _unread: _Reasons = field(default_factory=_Reasons)
    _in_part: _Reasons = field(default_factory=_Reasons)

    def add_searched(self, path: str, gaps: Sequence[Gap]) -> None:
        self.searched += 1
        for gap in gaps:
            self._in_part.add(path, gap.why, gap.page)

    def add_unread(self, path: str, why: str) -> None:
        """Takes the file's name out of the reason, so that files with the same trouble share a line."""
        self._unread.add(path, re.sub(rf"(?<!\S){re.escape(path)}(?=[\s,.])", "it", why, count=1))

    @property
    def summary(self) -> str:
        hidden = f", but not {self.hidden:,} private or Fabr's own" if self.hidden else ""
        encodings = f" Not in UTF-8: {examples(self.encodings)}." if self.encodings else ""
        return f"Looked into {counted(self.searched, 'file')}{hidden}.{encodings}"

    @property
    def details(self) -> str:
        return self._unread.under("Searched by name only") + self._in_part.under("Searched only in part")


def files_named(paths: list[str]) -> str:
    return f"{counted(len(paths), 'file')} ({examples(paths)})"
