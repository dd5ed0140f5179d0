"""What the styles of an OpenDocument file add to its text: looks and automatic numbers."""

import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from fabr.documents.office.marks import DEEPEST_STYLE, LOWERED, RAISED, Look, is_nudged
from fabr.documents.office.numerals import numeral
from fabr.documents.office.symbols import bullet


class Styles:
    def __init__(self, *roots: Element) -> None:
        """A later root wins, because the automatic styles of two parts can have the same names."""
        self._styles = {(one.get("family"), one.get("name")): one for root in roots for one in root.iter("style")}
        self._fonts = {one.get("name"): one.get("font-family", "") for root in roots for one in root.iter("font-face")}
        self._known: dict[tuple[str, str | None], dict[str, str]] = {}
        self.lists = {one.get("name", ""): one for root in roots for one in root.iter("list-style")}
        self.outline = next((one for root in roots for one in root.iter("outline-style")), Element(""))

    def settings(self, family: str, name: str | None) -> dict[str, str]:
        """Those of a style, and of the styles that it is based on."""
        if (family, name) not in self._known:
            settings, base = dict[str, str](), name
            for _ in range(DEEPEST_STYLE):
                if (style := self._styles.get((family, base))) is None:
                    break
                for holder in [style, *style.findall("text-properties"), *style.findall("drawing-page-properties")]:
                    settings = holder.attrib | settings
                base = style.get("parent-style-name")
            self._known[family, name] = settings
        return self._known[family, name]

    def font(self, settings: dict[str, str]) -> str:
        name = settings.get("font-name", "")
        return (self._fonts.get(name) or name or settings.get("font-family", "")).strip("'")


def look_of(settings: dict[str, str], text: str) -> Look:
    position, _, size = settings.get("text-position", "0").replace("%", "").partition(" ")
    if size == "100" and is_nudged(text):
        position = "0"
    percent = float({"super": "33", "sub": "-33"}.get(position, position))
    return Look(
        struck=settings.get("text-line-through-style", "none") != "none",
        hidden=settings.get("display") == "none",
        is_prompt="prompt" in settings,
        shift=RAISED if percent >= 10 else LOWERED if percent <= -8 else "",
    )


@dataclass
class Numbers:
    """Counts the items of one list, or the headings."""

    counts: dict[int, int] = field(default_factory=dict)

    def next(self, style: Element, depth: int, restart: str | None) -> str:
        """The number or bullet of the next item. The outermost depth is 1."""
        levels = {int(level.get("level", 1)): level for level in style}
        level = levels.get(depth)

        def start(wanted: int) -> int:
            return int(levels[wanted].get("start-value", 1)) if wanted in levels else 1

        def written(wanted: int) -> str:
            first = levels[wanted].get("num-format", "") if wanted in levels else "1"
            return numeral(self.counts.get(wanted, 1), first.partition(",")[0])

        count = int(restart) if restart else self.counts.get(depth, start(depth) - 1) + 1
        self.counts = {above: self.counts.get(above, start(above)) for above in range(1, depth)} | {depth: count}
        if level is None:
            return "" if style.tag == "outline-style" else "-"
        if level.tag in ("list-level-style-bullet", "list-level-style-image"):
            fonts = [one.get("font-name") or one.get("font-family", "") for one in level.findall("text-properties")]
            return bullet(level.get("bullet-char", ""), "".join(fonts).strip("'"))
        if pattern := level.get("num-list-format"):  # LibreOffice's own, such as "%1%.%2%"
            return re.sub(r"%(\d+)%", lambda found: written(int(found[1])), pattern).strip()
        shown = range(max(1, depth + 1 - int(level.get("display-levels", 1))), depth + 1)
        number = ".".join(filter(None, map(written, shown)))
        return (level.get("num-prefix", "") + number + level.get("num-suffix", "")).strip()
