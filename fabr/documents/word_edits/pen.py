"""Adds and removes runs, paragraphs and rows, either for good or as tracked changes."""

from datetime import datetime
from itertools import count

from fabr.core.errors import Refused
from fabr.documents.word_edits.nodes import (
    around,
    cut_before,
    fresh_copy,
    is_empty,
    name_of,
    named,
    new,
    remove,
    run_alone,
    settings_of,
)
from fabr.documents.word_edits.source import Node

_AUTHOR = "Fabr"
_INSERTED = ("ins", "moveTo")
_BEFORE_NUMBERING = ("pStyle", "keepNext", "keepLines", "pageBreakBefore", "framePr", "widowControl")
_NOT_TEXT = ("{*}drawing", "{*}pict", "{*}object", "{*}commentReference", "{*}footnoteRef", "{*}endnoteRef")


class Pen:
    def __init__(self, trees: list[Node], tracked_at: datetime | None) -> None:
        self.tracked_at = tracked_at
        used = (node.get(named(root, "id"), "") for root in trees for node in root.iter("{*}*"))
        self._ids = count(1 + max((int(one) for one in used if one.isdigit() and len(one) < 10), default=0))
        self.removed_notes: list[Node] = []  # The marks of footnotes and endnotes that are gone for good.

    def _revision(self, like: Node, name: str) -> Node:
        assert self.tracked_at
        # Word writes the local time with a Z, too.
        return new(like, name, id=str(next(self._ids)), author=_AUTHOR, date=f"{self.tracked_at.isoformat()}Z")

    def inserted(self, runs: list[Node]) -> list[Node]:
        if not self.tracked_at or not runs:
            return runs
        revision = self._revision(runs[0], "ins")
        revision.extend(runs)
        return [revision]

    def outside_insertion(self, run: Node, is_after: bool) -> Node:
        """What new text may be put beside. It must not become part of an earlier tracked insertion."""
        if name_of(run.getparent()) not in _INSERTED:
            return run
        first = run.getnext() if is_after else run
        if first is not None and first.getprevious() is not None:
            cut_before(first)
            first.getparent().set(named(run, "id"), str(next(self._ids)))
        return run.getparent()

    def delete_run(self, run: Node) -> None:
        parent = run.getparent()
        if not self.tracked_at:
            self.removed_notes += run.iter("{*}footnoteReference", "{*}endnoteReference")
            remove(run)
            if not len(parent) and name_of(parent) in ("hyperlink", "fldSimple", *_INSERTED):
                remove(parent)
            return
        before = run.getprevious()
        if name_of(before) != "del" or before.get(named(run, "date")) != f"{self.tracked_at.isoformat()}Z":
            run.addprevious(before := self._revision(run, "del"))
        before.append(run)
        for item in run.iterchildren("{*}t", "{*}instrText"):
            item.tag = named(run, "delText" if name_of(item) == "t" else "delInstrText")

    def note_end(self, paragraph: Node, change: str) -> None:
        """Marks the end of a paragraph as inserted (`ins`) or deleted (`del`)."""
        if self.tracked_at:
            settings = settings_of(settings_of(paragraph, "pPr"), "rPr")
            if settings.find(f"{{*}}{change}") is None:
                settings.insert(len(settings.findall("{*}ins")), self._revision(paragraph, change))

    def add_paragraph(self, paragraph: Node, beside: Node, is_after: bool) -> None:
        (beside.addnext if is_after else beside.addprevious)(paragraph)
        is_last = name_of(paragraph.getnext()) in ("", "sectPr") and name_of(beside) == "p"
        if is_last and beside.find("{*}pPr/{*}rPr/{*}ins") is None:
            self.note_end(beside, "ins")  # Word cannot take away the last end of all.
        else:
            self.note_end(paragraph, "ins")

    def split_paragraph(self, first_of_second: Node) -> None:
        """The old paragraph's end, with its tracked changes and its section break, becomes that of the second."""
        first = first_of_second.getparent()
        second, settings = new(first, "p"), first.findall("{*}pPr")
        second.extend([*settings, first_of_second, *first_of_second.itersiblings()])
        first[0:0] = map(fresh_copy, settings)
        first.addnext(second)
        self.note_end(first, "ins")

    def join_to_previous(self, second: Node) -> None:
        """The two become one, which is laid out as the first was. Empty paragraphs between them go."""
        between = []
        for first in second.itersiblings(second.tag, preceding=True):
            if not is_empty(first):
                break
            between.append(first)
        if self.tracked_at:
            for paragraph in (first, *between):
                self.note_end(paragraph, "del")
            return
        for section in second.findall("{*}pPr/{*}sectPr"):
            settings_of(first, "pPr").append(section)
        for paragraph in (*reversed(between), second):
            first.extend([one for one in paragraph if name_of(one) != "pPr"])
            remove(paragraph)

    def delete_paragraph(self, paragraph: Node, has_marks: bool = False) -> None:
        """Pictures, comments, bookmarks and the end of a section stay. Its marks may be a number or a bullet."""
        if self.tracked_at and paragraph.find(".//{*}oMath") is not None:
            raise Refused("Removing an equation cannot be tracked.")
        steps = [mark.get(named(paragraph, "fldCharType")) for mark in paragraph.iter("{*}fldChar")]
        kept = _NOT_TEXT if steps.count("begin") == steps.count("end") else (*_NOT_TEXT, "{*}fldChar", "{*}instrText")
        is_needed = paragraph.find("{*}pPr/{*}sectPr") is not None
        for run in self._runs_in(paragraph):
            if around(run, "p") is not paragraph:
                continue
            if next(run.iter(*kept), None) is None:
                self.delete_run(run)
            else:
                is_needed = True
                for text in run.findall("{*}t"):
                    self.delete_run(run_alone(text))
        neighbours = name_of(paragraph.getprevious()), name_of(paragraph.getnext())
        stays = is_needed or ("p" not in neighbours and neighbours[1] in ("", "sectPr", neighbours[0]))
        is_last = neighbours[1] in ("", "sectPr")  # Word cannot take away the last end of all.
        if has_marks and (stays or (is_last and self.tracked_at)):
            self._take_out_of_list(paragraph)
        if stays:
            return
        if self.tracked_at:
            self.note_end(paragraph, "del")
            return
        for mark in list(
            paragraph.iter("{*}bookmarkStart", "{*}bookmarkEnd", "{*}commentRangeStart", "{*}commentRangeEnd")
        ):
            paragraph.addprevious(mark)
        remove(paragraph)

    def _take_out_of_list(self, paragraph: Node) -> None:
        layout, numbering = fresh_copy(settings_of(paragraph, "pPr")), new(paragraph, "numPr")
        numbering.append(new(paragraph, "numId", val="0"))  # It overrides a list that the style gives.
        layout[:] = [one for one in layout if name_of(one) != "numPr"]
        layout.insert(sum(name_of(one) in _BEFORE_NUMBERING for one in layout), numbering)
        self.set_layout(paragraph, layout)

    def set_layout(self, paragraph: Node, layout: Node) -> None:
        own = settings_of(paragraph, "pPr")
        before = fresh_copy(own)
        kept = [one for one in own if name_of(one) in ("rPr", "sectPr", "pPrChange")]
        own[:] = [*(one for one in layout if name_of(one) != "rPr"), *kept]
        if self.tracked_at and own.find("{*}pPrChange") is None:
            before[:] = [one for one in before if name_of(one) != "rPr"]
            own.append(self._revision(own, "pPrChange"))
            own[-1].append(before)

    def note_row(self, row: Node, change: str) -> None:
        if self.tracked_at:
            settings = settings_of(row, "trPr")
            settings.insert(len(settings) - len(settings.findall("{*}trPrChange")), self._revision(row, change))
            for paragraph in row.iter(named(row, "p")):
                self.note_end(paragraph, change)

    def delete_row(self, row: Node) -> None:
        for run in self._runs_in(row):
            self.delete_run(run)
        if self.tracked_at:
            self.note_row(row, "del")
            return
        table = around(row, "tbl")
        remove(row)
        if table.find(".//{*}tr") is None:
            remove(table)

    def _runs_in(self, node: Node) -> list[Node]:
        return [run for run in node.iter(named(node, "r")) if name_of(run.getparent()) not in ("del", "moveFrom")]
