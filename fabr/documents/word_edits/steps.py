"""Works out which lines are changed, added and removed."""

from dataclasses import dataclass

from fabr.documents.word_edits import rows
from fabr.documents.word_edits.layouts import shape_of
from fabr.documents.word_edits.source import Line
from fabr.documents.word_edits.words import differing, related_lines


@dataclass
class Step:
    """Old lines that become new ones. Either side may be empty."""

    old: list[Line]
    new: list[str]
    at: int  # The index of the line before.
    follows_gap: bool = False  # A blank line comes before the first new one.


def steps_between(lines: list[Line], wanted: list[str]) -> list[Step]:
    kept = [at for at, text in enumerate(wanted) if text.strip()]
    new, steps = [wanted[at] for at in kept], list[Step]()
    for one in differing([line.shown for line in lines], new):
        at, new_at = one.start, one.new_start
        end = (range(one.end, one.end), range(one.new_end, one.new_end))
        for old_range, new_range in [*_groups(lines[at : one.end], new[new_at : one.new_end], at, new_at), end]:
            while at < old_range.start or new_at < new_range.start:  # Lines with no words in common pair off in order.
                takes_old, takes_new = at < old_range.start, new_at < new_range.start
                if takes_old and takes_new and not _is_alike(lines[at], new[new_at]):
                    surplus = (old_range.start - at) - (new_range.start - new_at)
                    if surplus or not lines[at].cells:
                        takes_old, takes_new = surplus >= 0, surplus < 0
                follows_gap = takes_new and kept[new_at] > 0 and not wanted[kept[new_at] - 1].strip()
                steps.append(Step(lines[at : at + takes_old], new[new_at : new_at + takes_new], at - 1, follows_gap))
                at, new_at = at + takes_old, new_at + takes_new
            if old_range:
                steps.append(Step(lines[at : old_range.stop], new[new_at : new_range.stop], at - 1))
            at, new_at = old_range.stop, new_range.stop
    return steps


def _is_alike(line: Line, text: str) -> bool:
    if line.cells:
        return rows.cells_in(text, line) is not None
    return bool(line.label or shape_of(line.marks).match(text)) and (bool(line.marks) or not text.startswith("#"))


def _groups(old: list[Line], new: list[str], at: int, new_at: int) -> list[tuple[range, range]]:
    """The lines that share their words. Several on one side are a paragraph that is split, or some that are joined."""
    groups: list[tuple[range, range]] = []
    texts = [line.shown if line.cells or line.node is None else line.text for line in old]
    for one, other in related_lines(texts, new):
        line, one, other = old[one], one + at, other + new_at
        if not groups or (one not in groups[-1][0] and other not in groups[-1][1]):
            groups.append((range(one, one + 1), range(other, other + 1)))
            continue
        olds, news = groups[-1]
        first = old[olds.start - at]
        is_next = one <= olds.stop and other <= news.stop and not (line.cells or first.cells)
        if is_next and line.node is not None and first.node is not None and line.story == first.story:
            groups[-1] = range(olds.start, one + 1), range(news.start, other + 1)
    return groups
