"""Changes and adds the rows of a table."""

from lxml import etree

from fabr.core.errors import Refused
from fabr.core.text import counted
from fabr.documents.makers.markdown import LINE_BREAK, split_row
from fabr.documents.word_edits import runs
from fabr.documents.word_edits.nodes import fresh_copy, name_of, new
from fabr.documents.word_edits.pen import Pen
from fabr.documents.word_edits.source import Letter, Line, Node, stripped


def cells_in(text: str, row: Line) -> list[str] | None:
    """None if the text has another number of cells than the row."""
    cells = split_row(text)
    if len(cells) == len(row.cells) + 2 and not cells[0] and not cells[-1]:  # It has outer bars, as in Markdown.
        cells = cells[1:-1]
    return [LINE_BREAK.sub("\n", cell) for cell in cells] if len(cells) == len(row.cells) else None


def misfit(row: Line) -> Refused:
    return Refused(
        f"Each row of that table is one line with {counted(len(row.cells), 'cell')}, and columns cannot be added or "
        "removed. Keep the bars between the cells. Inside a cell, write a bar as \\| and a line break as <br>."
    )


def rewrite(pen: Pen, row: Line, text: str) -> None:
    if (cells := cells_in(text, row)) is None:
        raise misfit(row)
    for (cell, lines), before, after in zip(row.cells, cells_in(row.shown, row) or [], cells, strict=False):
        if before != after:
            runs.rewrite(pen, _letters(lines), after, _paragraph_in(cell), is_cell=True)


def _paragraph_in(cell: Node) -> Node:
    if cell is None:
        raise Refused("That cell is merged with the one before it. Put the text there.")
    return next(cell.iter("{*}p"))


def _letters(lines: list[Line]) -> list[Letter]:
    """Those of a cell, which is shown on one line."""
    letters, last = list[Letter](), None
    for line in (line for line in lines if line.node is not None):
        if last and last.node is line.node:
            letters.append((line.break_before or Letter(" "))._replace(char=" "))
        elif last:
            letters.append(runs.end_of(last.node, line.node, " "))
        letters += map(Letter, line.marks.lstrip())
        letters += line.letters
        for index, (_, inner) in enumerate(line.cells):
            letters += [*map(Letter, " | " if index else ""), *_letters(inner)]
        last = line
    return stripped(letters)


def like(pen: Pen, model: Line, texts: list[str]) -> Node:
    """A new row that looks like `model`."""
    row = new(model.node, "tr")
    row.extend(fresh_copy(one) for one in model.node if name_of(one) in ("tblPrEx", "trPr"))
    for (cell, lines), text in zip(model.cells, texts, strict=True):
        if cell is None and not text:
            continue
        paragraph, copy = new(row, "p"), new(row, "tc")
        paragraph.extend(map(fresh_copy, _paragraph_in(cell).findall("{*}pPr")))
        runs.append(pen, paragraph, text, runs.usual_looks(_letters(lines)))
        copy.extend([*map(fresh_copy, cell.findall("{*}tcPr")), paragraph])
        if text:
            etree.strip_elements(copy, "{*}vMerge")
        row.append(copy)
    etree.strip_elements(row, "{*}tblHeader")
    pen.note_row(row, "ins")
    return row
