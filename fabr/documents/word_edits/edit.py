"""Changes, adds and removes the lines of a Word file."""

from copy import deepcopy
from datetime import datetime
from itertools import groupby

from fabr.core.errors import Refused
from fabr.core.text import printable
from fabr.documents.checks import check_container
from fabr.documents.makers.markdown import TABLE_RULE
from fabr.documents.office.marks import TRACKED_CHANGES
from fabr.documents.word_edits import rows, runs
from fabr.documents.word_edits.layouts import Layout, Layouts, shape_of
from fabr.documents.word_edits.nodes import around, fresh_copy, is_empty, name_of, named, new, remove
from fabr.documents.word_edits.pen import Pen
from fabr.documents.word_edits.source import Letter, Line, Node, Source
from fabr.documents.word_edits.steps import Step, steps_between
from fabr.documents.word_edits.words import NOTE_MARK


def edited(name: str, data: bytes, shown: str, wanted: str, tracked_at: datetime | None) -> bytes:
    check_container(name, data)
    source = Source(data)
    if source.package.xml(source.main).tag != "document":
        raise Refused(f"{name} is not a .docx file, so it cannot be edited. Ask for it as one, or write a new .docx.")
    lines = source.lines()
    old, new_lines = (text.removeprefix(TRACKED_CHANGES).split("\n") for text in (shown, printable(wanted)))
    old = [text for text in old if text.strip()]
    if not lines:
        raise Refused(f"{name} has no text to change. Use write_file.")
    if len(old) != len(lines):
        raise Refused(f"{name} is too long, or too unusual, to be edited safely. Tell the person what to change.")
    for line, text in zip(lines, old, strict=True):
        line.shown = text
    pen = Pen(source.trees, tracked_at)
    boxes = {box: _xml_of(box) for root in source.trees for box in root.iterfind(".//{*}Choice//{*}txbxContent")}
    _Editor(lines, pen, Layouts(lines, source.styles)).carry_out(steps_between(lines, new_lines))
    _update_old_copies(boxes)
    _remove_notes(source, pen.removed_notes)
    return source.saved()


class _Editor:
    def __init__(self, lines: list[Line], pen: Pen, layouts: Layouts) -> None:
        self._lines, self._pen, self._layouts = lines, pen, layouts
        self._marked = {line.node for line in lines if line.marks}
        self._added: dict[Node, Node] = {}  # The last thing that was put after each.

    def carry_out(self, steps: list[Step]) -> None:
        """What is new goes in first, while the lines that it takes its place and looks from are as they were."""
        for step in steps:
            if any(line.node is None for line in step.old):
                raise Refused("That is a remark on a picture, or a diagram's or watermark's text, and must stay.")
            if any("---" in text and TABLE_RULE.fullmatch(text) for text in step.new):
                raise Refused("edit_file adds rows to a table, with no line of dashes, but cannot add a table.")
        additions = [step for step in steps if not step.old]
        for step in additions:
            if not self._is_inside_paragraph(step):
                self._add(step)
        gone = {step.old[0] for step in steps if not step.new}
        whole = {node for node, lines in groupby(self._lines, lambda line: line.node) if gone.issuperset(lines)}
        for step in reversed(steps):
            if step.old and step.new:
                self._change(step)
            elif step.old:
                self._remove(step.old[0], step.old[0].node in whole)
            elif self._is_inside_paragraph(step):
                line_end = self._lines[step.at].break_after
                assert line_end
                runs.rewrite(self._pen, [line_end], f"\n{step.new[0]}\n", self._lines[step.at].node)

    def _is_inside_paragraph(self, step: Step) -> bool:
        return step.at >= 0 and self._lines[step.at].break_after is not None

    def _change(self, step: Step) -> None:
        first, text = step.old[0], step.new[0]
        if first.label:
            text = text.removeprefix(first.label).lstrip()
            first.shown = first.shown.removeprefix(first.label).lstrip()
        if first.cells:
            rows.rewrite(self._pen, first, text)
            return
        layout = None if first.break_before else self._other_layout(first, text, step.at + 1)
        own_marks = shape_of(first.marks).match(text)
        texts = [layout.text if layout else text[own_marks.end() if own_marks else 0 :]]
        for text in step.new[1:]:  # The parts of a paragraph that is split are laid out alike.
            marks = shape_of(first.marks).match(text)
            texts.append(text[marks.end() if marks else 0 :])
        letters = list(first.letters)
        for before, line in zip(step.old, step.old[1:], strict=False):
            letters += [line.break_before or runs.end_of(before.node, line.node, "\n"), *line.letters]
        if layout:
            self._pen.set_layout(first.node, layout.settings)
        runs.rewrite(self._pen, letters, "\n".join(texts), first.node)

    def _other_layout(self, line: Line, text: str, at: int) -> Layout | None:
        """If the new text has other marks than the line had. One that merely lacks them keeps its layout."""
        own = shape_of(line.marks).match(text)
        return None if line.marks and own else self._layouts.marked(text, at)

    def _remove(self, line: Line, is_whole: bool) -> None:
        if line.cells:
            self._pen.delete_row(line.node)
        elif not is_whole:
            letters = [*line.letters, line.break_after] if line.break_after else [line.break_before, *line.letters]
            present = [one for one in letters if isinstance(one, Letter) and _is_there(one)]
            runs.rewrite(self._pen, present, "", line.node)
        elif not line.break_after:
            if is_empty(line.node.getnext()) and is_empty(line.node.getprevious()):
                self._pen.delete_paragraph(line.node.getnext())
            # A line is in several paragraphs if an earlier tracked change has joined them.
            owners = [around(letter.item, "p") for letter in line.letters if letter.item is not None]
            for paragraph in dict.fromkeys([*owners, line.node]):
                self._pen.delete_paragraph(paragraph, paragraph in self._marked)

    def _add(self, step: Step) -> None:
        text, at = step.new[0], step.at
        if NOTE_MARK.search(text) or text.startswith(("[Page header]", "[Page footer]")):
            raise Refused("edit_file cannot add or move a note, a header or a footer. It changes those that are there.")
        before = self._lines[at] if at >= 0 else None
        after = self._lines[at + 1] if at + 1 < len(self._lines) else None
        if not self._add_row(step, before, after):
            self._add_paragraph(text, at, before, after)

    def _add_row(self, step: Step, before: Line | None, after: Line | None) -> bool:
        text = step.new[0]
        above = before if before and before.cells and not step.follows_gap else None
        below = after if after and after.cells and (len(after.cells) > 1 or above) else None
        if above and below and above.node.getparent() is not below.node.getparent():
            below = None
        is_under_heading = above and not any(True for _ in above.node.itersiblings(above.node.tag, preceding=True))
        for model in (below, above) if is_under_heading else (above, below):
            if model and (cells := rows.cells_in(text, model)) is not None:
                row = rows.like(self._pen, model, cells)
                if above:
                    last: Node = self._added.get(above.node, above.node)
                    last.addnext(row)
                    self._added[above.node] = row
                else:
                    model.node.addprevious(row)
                return True
        if above and (below or "|" in text):
            raise rows.misfit(above)
        return False

    def _add_paragraph(self, text: str, at: int, before: Line | None, after: Line | None) -> None:
        """It goes after the line before it. After a picture, it goes before the next line."""
        is_after = bool(before and before.node is not None)
        neighbour = before if is_after else after
        if not neighbour or neighbour.node is None or (before and before.story != neighbour.story):
            earlier = [line for line in self._lines[: at + 1] if line.node is not None]
            if not earlier:
                raise Refused("Put the new text beside text that the document has.")
            neighbour, is_after = earlier[-1], True
            place = [one for one in _block_of(neighbour).getparent() if name_of(one) != "sectPr"][-1]
            place = self._added.setdefault(_block_of(neighbour), place)
        else:
            place = self._added.get(_block_of(neighbour), _block_of(neighbour)) if is_after else _block_of(neighbour)
        layout = self._layouts.marked(text, at) or self._layouts.plain(text, at, neighbour.story, place)
        paragraph = new(place, "p")
        paragraph.extend([layout.settings] if len(layout.settings) else [])
        runs.append(self._pen, paragraph, layout.text, layout.looks)
        for node in (*_spacer_for(layout), paragraph) if is_after else (paragraph, *_spacer_for(layout)):
            self._pen.add_paragraph(node, place, is_after)
            if is_after:
                place = self._added[_block_of(neighbour)] = node


def _block_of(line: Line) -> Node:
    return around(line.node, "tbl") if line.cells else line.node


def _is_there(letter: Letter) -> bool:
    """Two lines that are removed may share the break between them."""
    item = letter.item
    return item is None or (around(item, "p") is not None and around(item, "del") is None)


def _spacer_for(layout: Layout) -> list[Node]:
    """An empty paragraph, if the document sets such paragraphs apart in that way."""
    if not layout.model or layout.model.marks:
        return []
    sides = [one for one in (layout.model.node.getprevious(), layout.model.node.getnext()) if name_of(one) == "p"]
    if not sides or not all(map(is_empty, sides)):
        return []
    spacer = new(sides[0], "p")
    spacer.extend(map(fresh_copy, sides[0].findall("{*}pPr")))
    return [spacer]


def _xml_of(node: Node) -> list[tuple[str, str]]:
    return [(one.tag, one.text) for one in node.iter()]


def _update_old_copies(boxes: dict[Node, list[tuple[str, str]]]) -> None:
    """A text box is saved twice, the second time for old programs."""
    for box, before in boxes.items():
        both = next(box.iterancestors("{*}AlternateContent"), None)
        if both is not None and _xml_of(box) != before:
            copies = both.findall("{*}Fallback//{*}txbxContent")
            for one, copy in zip(both.findall("{*}Choice//{*}txbxContent"), copies, strict=False):
                if one is box:
                    copy[:] = map(deepcopy, box)


def _remove_notes(source: Source, marks: list[Node]) -> None:
    """A note goes with its mark."""
    for mark in marks:
        part = source.package.related(source.main, f"{name_of(mark).removesuffix('Reference')}s")
        for note in source.tree(part) if part else []:
            if note.get(named(note, "id")) == mark.get(named(mark, "id")):
                remove(note)
