"""What a Word document's styles and list definitions add to its text: looks, headings and automatic numbers."""

import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from fabr.documents.office.marks import DEEPEST_STYLE, LOWERED, RAISED, Look, heading, is_nudged
from fabr.documents.office.numerals import numeral
from fabr.documents.office.package import is_on, value
from fabr.documents.office.symbols import bullet

_LEVELS = 9
_FIRST = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_FIRST |= {"decimalZero": "01", "ordinal": "1st", "none": "", "bullet": ""}


def word_numeral(number: int, number_format: str | None) -> str:
    return numeral(number, _FIRST.get(number_format or "", "1"))


def _first(holders: list[Element], path: str, attribute: str = "val") -> str | None:
    return next((found for holder in holders if (found := value(holder, path, attribute)) is not None), None)


class Styles:
    def __init__(self, styles: Element) -> None:
        self._by_id = {style.get("styleId"): style for style in styles.findall("style")}
        self._default = value(styles, "style[@type='paragraph'][@default='1']", "styleId")
        self._chains: dict[str | None, list[Element]] = {}

    def chain(self, name: str | None) -> list[Element]:
        """A style, then those that it is based on."""
        if name not in self._chains:
            chain, base = list[Element](), name
            while base in self._by_id and len(chain) < DEEPEST_STYLE:
                chain.append(self._by_id[base])
                base = value(chain[-1], "basedOn")
            self._chains[name] = chain
        return self._chains[name]

    def of_paragraph(self, paragraph: Element) -> list[Element]:
        return self.chain(value(paragraph, "pPr/pStyle") or self._default)

    def look(self, run: Element, paragraph_styles: list[Element]) -> tuple[Look, str]:
        """With the name of its font."""
        own, of_run, of_paragraph = map(_settings, ([run], self.chain(value(run, "rPr/rStyle")), paragraph_styles))
        settings = of_paragraph | of_run | own

        def has(switch: str) -> bool:
            if switch not in settings:
                return False
            if switch in own or switch == "dstrike":
                return is_on(settings[switch], ".")
            # A switch that is on in both styles is off.
            return sum(is_on(style[switch], ".") for style in (of_run, of_paragraph) if switch in style) == 1

        font = settings["rFonts"].get("ascii", "") if "rFonts" in settings else ""
        return Look(has("strike") or has("dstrike"), has("vanish"), shift=_shift(run, settings)), font


def _settings(holders: list[Element]) -> dict[str, Element]:
    return {
        setting.tag: setting for holder in reversed(holders) for group in holder.findall("rPr") for setting in group
    }


def _shift(run: Element, settings: dict[str, Element]) -> str:
    alignment = settings["vertAlign"].get("val") if "vertAlign" in settings else None
    if alignment in ("superscript", "subscript"):
        return RAISED if alignment == "superscript" else LOWERED
    if "position" in settings and not is_nudged(run.findtext("t", "")):
        position = settings["position"].get("val", "0")
        points = float(position.removesuffix("pt")) if position.endswith("pt") else float(position) / 2
        if abs(points) >= 2:
            return RAISED if points > 0 else LOWERED
    return ""


def heading_of(styles: list[Element]) -> str:
    for style in styles:
        if found := re.fullmatch(r"heading (\d)|title", (value(style, "name") or "").lower()):
            return heading(int(found[1] or 1))
    return ""


@dataclass
class _List:
    sequence: str  # Lists with the same definition count on from each other.
    levels: dict[int, Element]
    restarts: dict[int, int]  # The number that a level jumps to when this list first uses it.

    def start(self, depth: int) -> int:
        return self.restarts.get(depth, int(value(self.level(depth), "start") or 0))

    def level(self, depth: int) -> Element:
        return self.levels.get(depth, Element("lvl"))


def lists_of(numbering: Element, styles: Styles) -> dict[str, _List]:
    definitions = {one.get("abstractNumId"): one for one in numbering.findall("abstractNum")}
    uses = {one.get("numId", ""): one for one in numbering.findall("num")}
    lists = {}
    for name, use in uses.items():
        definition = definitions.get(value(use, "abstractNumId"), Element(""))
        if linked := value(definition, "numStyleLink"):
            shared = uses.get(_first(styles.chain(linked), "pPr/numPr/numId") or "", use)
            definition = definitions.get(value(shared, "abstractNumId"), definition)
        levels = [*definition.findall("lvl"), *use.findall("lvlOverride/lvl")]
        lists[name] = _List(
            definition.get("abstractNumId", ""),
            {int(level.get("ilvl", 0)): level for level in levels},
            {
                int(override.get("ilvl", 0)): int(start)
                for override in use.findall("lvlOverride")
                if (start := value(override, "startOverride"))
            },
        )
    return lists


@dataclass
class Numbers:
    """Counts the numbered paragraphs of the body, or of a header or the notes."""

    lists: dict[str, _List]
    _counts: dict[str, dict[int, int]] = field(default_factory=dict)
    _used: set[tuple[str, int]] = field(default_factory=set)

    def next(self, paragraph: Element, styles: list[Element]) -> tuple[int, str]:
        """A paragraph's depth, and its number or bullet, if it has one."""
        name = _first([paragraph, *styles], "pPr/numPr/numId") or ""
        if name not in self.lists:
            return 0, ""
        numbered = self.lists[name]
        depth = _depth(paragraph, styles, numbered)
        counts = self._counts.setdefault(numbered.sequence, {})
        if depth in numbered.restarts and (name, depth) not in self._used:
            counts.pop(depth, None)
        self._used.add((name, depth))
        for above in range(depth):
            counts.setdefault(above, numbered.start(above))
        counts[depth] = counts[depth] + 1 if depth in counts else numbered.start(depth)
        for below in range(depth + 1, _LEVELS):
            if depth < int(value(numbered.level(below), "lvlRestart") or below):
                counts.pop(below, None)
        return depth, _label(numbered, depth, counts)


def _depth(paragraph: Element, styles: list[Element], numbered: _List) -> int:
    tied = {value(level, "pStyle"): str(depth) for depth, level in numbered.levels.items()}
    depths = [value(paragraph, "pPr/numPr/ilvl")]
    depths += [tied.get(style.get("styleId")) or value(style, "pPr/numPr/ilvl") for style in styles]
    return min(int(next(filter(None, depths), 0)), _LEVELS - 1)


def _label(numbered: _List, depth: int, counts: dict[int, int]) -> str:
    level = numbered.level(depth)
    pattern = value(level, "lvlText") or ""
    if value(level, "numFmt") == "bullet":
        return bullet(pattern, value(level, "rPr/rFonts", "ascii") or "")

    def written(placeholder: re.Match[str]) -> str:
        wanted = int(placeholder[1]) - 1
        count, source = counts.get(wanted, numbered.start(wanted)), numbered.level(wanted)
        if custom := value(source, ".//numFmt", "format"):  # Such as "001, 002, 003, ..."
            return numeral(count, custom.partition(",")[0])
        number_format = value(source, "numFmt")
        is_legal = is_on(level, "isLgl") and number_format != "decimalZero"  # Article II has a section 2.01.
        return str(count) if is_legal else word_numeral(count, number_format)

    return re.sub(r"%([1-9])", written, pattern).strip()
