"""Merging what an editor saved from a stale buffer with what the record has gained since."""

import itertools
from collections.abc import Callable, Collection

from fabr.core.errors import MalformedRecord
from fabr.core.merge import merge
from fabr.core.text import lines_of
from fabr.records.record import Record
from fabr.records.sections import Section

_COMPARED_LINES = 50


def merge_records(
    base: Record, ours: Record, theirs: Record, own_lines: Callable[[Section], Collection[str]]
) -> Record:
    """It merges part by part, so that a note and a new section after it never collide. The person wins any conflict."""
    merged = _with_frontmatter(base, ours, theirs)
    merged = merged.with_notes(_merged(base.notes, ours.notes, theirs.notes, ()))
    for section in Section:
        was, mine, yours = (record.section(section) for record in (base, ours, theirs))
        own = own_lines(section) if was != mine else ()
        if section is Section.PLAN:
            mine = _unless_overruled(was, mine, yours, own)
        merged = merged.with_section(section, _merged(was, mine, yours, own))
    return merged


def _merged(base: str, ours: str, theirs: str, own: Collection[str]) -> str:
    return merge(base, ours, theirs, outlives_conflict=lambda line: line not in own).strip("\n")


def _unless_overruled(base: str, ours: str, theirs: str, own: Collection[str]) -> str:
    """Keeps a plan that the person reworded as it is, because a mix of it and a new plan would make no sense."""
    old = set(base.split("\n"))
    new = [line for line in ours.split("\n") if line not in old]
    if old - {""} <= set(theirs.split("\n")) or not any(line in own for line in new):
        return ours
    return "\n".join([base, *(line for line in new if line not in own)])


def _with_frontmatter(base: Record, ours: Record, theirs: Record) -> Record:
    """Fabr's keys are settled one by one, which leaves only the person's own changes to merge by lines."""
    status = ours.status if theirs.status is base.status else theirs.status

    def levelled(record: Record) -> Record:
        record = record.with_identity(ours.id, ours.title) if ours.id else record
        return record.with_status(status).with_machine(ours.machine).with_rev(ours.rev)

    base, ours, theirs = map(levelled, (base, ours, theirs))
    keys = {line.partition(":")[0] for line in lines_of(theirs.head)}
    text = merge(base.head, ours.head, theirs.head, lambda line: line.partition(":")[0] not in keys)
    try:
        return Record(text + theirs.text[len(theirs.head) :]).checked()
    except MalformedRecord:
        return theirs


def builds_on(saved: Record, edited: Record, original: Record) -> bool:
    """Whether `saved` comes from the buffer that made `edited`, and not from another that also began as `original`."""
    from rapidfuzz.fuzz import ratio

    old = set(original.text.splitlines())
    added, theirs = ([line for line in record.text.splitlines() if line not in old] for record in (edited, saved))
    pairs = itertools.product(added[:_COMPARED_LINES], theirs[:_COMPARED_LINES])
    return not set(added).isdisjoint(theirs) or any(
        new.startswith(line) or ratio(line, new) > 60 for line, new in pairs
    )
