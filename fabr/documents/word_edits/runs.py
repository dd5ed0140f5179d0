"""Rewrites text inside paragraphs. New words look like those that they replace, or else like those before them."""

import re
from itertools import groupby

from lxml import etree

from fabr.core.errors import Refused
from fabr.documents.office.marks import NOT_FILLED_IN, Look, box
from fabr.documents.office.symbols import in_font
from fabr.documents.word_edits import nodes
from fabr.documents.word_edits.nodes import around, name_of, named, new, run_alone, set_text
from fabr.documents.word_edits.pen import Pen
from fabr.documents.word_edits.source import Letter, Node
from fabr.documents.word_edits.words import MARKED, NOTE_MARK, Difference, differences

_SWITCHES = {
    "bold": ("b", {}),
    "struck": ("strike", {}),
    "hidden": ("vanish", {}),
    "raised": ("vertAlign", {"val": "superscript"}),
    "lowered": ("vertAlign", {"val": "subscript"}),
}
_BOXES = (box(False), box(True))
_NOTE_ITEMS = ("footnoteReference", "endnoteReference")


def end_of(paragraph: Node, following: Node, char: str) -> Letter:
    """The letter between two paragraphs. Deleting it joins them, if nothing but empty ones lies between."""
    between = paragraph.getnext()
    while between is not following and (nodes.is_empty(between) or name_of(between).startswith("bookmark")):
        between = between.getnext()
    return Letter(char, following if between is following else None)


def rewrite(pen: Pen, letters: list[Letter], text: str, paragraph: Node, is_cell: bool = False) -> None:
    """`paragraph` takes the text if there are no letters. A new line end starts a paragraph, except in a cell or where
    there are line breaks already."""
    old = "".join(letter.char for letter in letters)
    has_breaks = is_cell or paragraph.find("{*}r/{*}br") is not None
    # From the end, so that the offsets of the earlier letters stay right.
    for change in reversed(_joined(list(differences(old, text, is_cell)), letters, text)):
        words = text[change.new_start : change.new_end]
        if NOTE_MARK.search(words):
            raise Refused("A footnote or an endnote cannot be added or moved. Keep its mark in its paragraph.")
        _replace(pen, letters, change, words, paragraph, has_breaks)


def _joined(changes: list[Difference], letters: list[Letter], text: str) -> list[Difference]:
    """A changed phrase is one change, unless its words differ in their looks."""
    joined: list[Difference] = []
    for change in changes:
        if joined and text[joined[-1].new_end : change.new_start] == " ":
            last = joined[-1]
            if len({letter.item for letter in letters[last.start : change.end]}) == 1:
                joined[-1] = Difference(last.start, change.end, last.new_start, change.new_end)
                continue
        joined.append(change)
    return joined


def _replace(
    pen: Pen, letters: list[Letter], change: Difference, words: str, paragraph: Node, has_breaks: bool
) -> None:
    old = letters[change.start : change.end]
    marks = "".join(letter.char for letter in old if letter.item is None)
    if re.sub(r"\[(?:struck out|hidden|not filled in):|[\^_]\(|[\])\s]", "", marks):
        raise Refused("That would change an equation, a list's number or an inner table, which edit_file cannot do.")
    if old and name_of(old[0].item) == "fldChar":
        _fill_field(pen, old, words)
        return
    if any(name_of(letter.item) == "fldChar" for letter in old):
        raise Refused("Change a form field on its own.")
    for letter in reversed(old):
        if name_of(letter.item) == "p":
            pen.join_to_previous(letter.item)
    real = [letter for letter in old if _is_in_run(letter)]
    runs = [_isolated(list(group)) for group in reversed([list(g) for _, g in groupby(real, lambda one: one.item)])][
        ::-1
    ]
    for run in runs:
        _release_controls(run, words)
    if words and runs:
        model = next((at for at, run in enumerate(runs) if run.findtext("{*}t", "").strip()), 0)
        look = next((letter.look for letter in real if letter.char.strip()), Look())
        is_inside = runs[0].getparent() is runs[-1].getparent()
        place = pen.outside_insertion(runs[-1] if is_inside else runs[model], is_after=True)
        _insert(pen, words, _looks_of(runs[model], look), place, True, has_breaks)
    elif words:
        _insert_between(pen, letters[: change.start], letters[change.start :], words, paragraph, has_breaks)
    for run in runs:
        pen.delete_run(run)


def _is_in_run(letter: Letter) -> bool:
    return letter.item is not None and name_of(letter.item) != "p"


def _isolated(letters: list[Letter]) -> Node:
    """A run that holds just these letters, which are of one item. The item keeps the letters before them."""
    item, start, end = letters[0].item, letters[0].offset, letters[-1].offset + 1
    if name_of(item) == "t":
        _cut(item, end)
        item = _cut(item, start)
    return run_alone(item)


def _cut(item: Node, offset: int) -> Node:
    """Returns the text from `offset` on."""
    if not 0 < offset < len(item.text):
        return item
    rest = new(item, "t")
    set_text(rest, item.text[offset:])
    set_text(item, item.text[:offset])
    item.addnext(rest)
    return rest


def _insert_between(
    pen: Pen, earlier: list[Letter], later: list[Letter], words: str, paragraph: Node, has_breaks: bool
) -> None:
    before = next((one for one in reversed(earlier) if one.item is not None), None)
    after = next((one for one in later if one.item is not None), None)
    if before and _is_in_run(before):
        if name_of(before.item) == "t":
            _cut(before.item, before.offset + 1)
        run = run_alone(before.item)
        is_ending = not after or after.item is not before.item
        place = _past_link_or_field(run) if is_ending else run
        text_before = next((one for one in reversed(earlier) if name_of(one.item) == "t"), before)
        model = text_before if name_of(before.item) in _NOTE_ITEMS else before
        looks = _looks_of(around(model.item, "r"), model.look)
        if name_of(place) == "hyperlink":
            etree.strip_elements(looks, "{*}rStyle", "{*}color", "{*}u")
        _insert(pen, words, looks, pen.outside_insertion(place, True), True, has_breaks)
    elif after and _is_in_run(after) and around(after.item, "p") is not None:
        run = run_alone(after.item)
        place = run.getparent() if name_of(run.getparent()) in ("hyperlink", "fldSimple") else run
        _insert(pen, words, _looks_of(run, after.look), pen.outside_insertion(place, False), False, has_breaks)
    else:
        append(pen, before.item if before else paragraph, words)


def _past_link_or_field(run: Node) -> Node:
    """New words after a link or a field are not part of it."""
    if name_of(run.getparent()) in ("hyperlink", "fldSimple") and run.getnext() is None:
        return run.getparent()
    if _field_step(run) == "begin":  # A check box or a drop-down.
        return next((one for one in run.itersiblings(run.tag) if _field_step(one) == "end"), run)
    return run.getnext() if _field_step(run.getnext()) == "end" else run


def _field_step(run: Node) -> str:
    mark = None if run is None else run.find("{*}fldChar")
    return "" if mark is None else str(mark.get(named(mark, "fldCharType")))


def append(pen: Pen, paragraph: Node, words: str, looks: Node = None) -> None:
    """Without `looks`, the words look like the paragraph's end."""
    if looks is None:
        own = paragraph.find("{*}pPr/{*}rPr")
        looks = new(paragraph, "rPr") if own is None else nodes.fresh_copy(own)
    paragraph.extend(pen.inserted(_runs(words, looks)))


def usual_looks(letters: list[Letter]) -> Node:
    """Those of the longest text among these letters, other than a link. None if they have no text."""
    texts = [letter for letter in letters if name_of(letter.item) == "t" and around(letter.item, "hyperlink") is None]
    longest = max(texts, key=lambda letter: len(letter.item.text), default=None)
    return _looks_of(around(longest.item, "r"), longest.look) if longest else None


def _looks_of(run: Node, look: Look) -> Node:
    """Less what the reader marks, because new text has its own marks."""
    own = run.find("{*}rPr")
    looks = new(run, "rPr") if own is None else nodes.fresh_copy(own)
    font = looks.find("{*}rFonts")
    if (
        font is not None and in_font("a", font.get(named(font, "ascii"), "")) != "a"
    ):  # It would turn words into symbols.
        looks.remove(font)
    if look != Look():
        etree.strip_elements(looks, "{*}strike", "{*}dstrike", "{*}vanish", "{*}vertAlign", "{*}position", "{*}rStyle")
    return looks


def _insert(pen: Pen, words: str, looks: Node, place: Node, is_after: bool, has_breaks: bool) -> None:
    slot = new(place, "r")
    (place.addnext if is_after else place.addprevious)(slot)
    for index, part in enumerate([words] if has_breaks or name_of(slot.getparent()) != "p" else words.split("\n")):
        if index:
            pen.split_paragraph(slot)
        for node in pen.inserted(_runs(part, looks)):
            slot.addprevious(node)
    nodes.remove(slot)


def _runs(words: str, looks: Node) -> list[Node]:
    runs, at = [], 0
    for marked in MARKED.finditer(words):
        assert marked.lastgroup
        name, attributes = _SWITCHES[marked.lastgroup]
        switched = nodes.fresh_copy(looks)
        nodes.switch(switched, name, **attributes)
        runs += [_run(words[at : marked.start()], looks), _run(marked[marked.lastgroup], switched)]
        at = marked.end()
    return [
        run for run in [*runs, _run(words[at:], looks)] if name_of(run[-1] if len(run) else None) not in ("", "rPr")
    ]


def _run(text: str, looks: Node) -> Node:
    run = new(looks, "r")
    if len(looks):
        run.append(nodes.fresh_copy(looks))
    for piece in filter(None, re.split(r"([\t\n])", text)):
        run.append(new(run, {"\t": "tab", "\n": "br"}.get(piece, "t")))
        if name_of(run[-1]) == "t":
            set_text(run[-1], piece)
    return run


def _release_controls(run: Node, words: str) -> None:
    """Word would put a content control's prompt, tick or stored value back over the new text."""
    for control in run.iterancestors("{*}sdt"):
        for setting in control.findall("{*}sdtPr/*"):
            if name_of(setting) in ("showingPlcHdr", "dataBinding"):
                nodes.remove(setting)
            elif name_of(setting) == "checkbox" and words in _BOXES:
                etree.strip_elements(setting, "{*}checked")
                setting.insert(0, new(setting, "checked", val=str(_BOXES.index(words))))


def _fill_field(pen: Pen, old: list[Letter], words: str) -> None:
    """For the old kind of form field, whose state the reader adds to its text."""
    shown, begin = "".join(letter.char for letter in old), old[0].item
    check, run = begin.find("{*}ffData/{*}checkBox"), run_alone(begin)
    if check is not None and shown in _BOXES and words in _BOXES and not pen.tracked_at:
        etree.strip_elements(check, "{*}checked")
        check.append(new(check, "checked", val=str(_BOXES.index(words))))
        return
    following = list(run.itersiblings(run.tag))
    steps = [_field_step(one) for one in following]
    if shown != NOT_FILLED_IN or begin.find("{*}ffData/{*}ddList") is not None or "separate" not in steps:
        raise Refused(
            "Of form fields, edit_file fills in text and ticks boxes, each on its own. A tick is not tracked."
        )
    start, end = steps.index("separate"), steps.index("end")
    _insert(pen, words, _looks_of(run, Look()), following[end], False, True)
    for blank in following[start + 1 : end]:
        pen.delete_run(blank)
