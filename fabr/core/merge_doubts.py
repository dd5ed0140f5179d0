"""Telling when two changes that share no line could still merge into something that neither side meant."""

import json
import math
import re
from collections import Counter
from collections.abc import Sequence

from fabr.core.hunks import Hunk, depth, first_depth

_SETTING = re.compile(r"[^=]*=|[\w;-]+:|\S+\s*$")  # A key with a value, or a lone word.


def are_entangled(old: Sequence[str], ours: Sequence[Hunk], theirs: Sequence[Hunk]) -> bool:
    """Whether a line could end up in the wrong item of a list, or come back after it was deleted."""
    ours, theirs = _without(ours, theirs), _without(theirs, ours)
    if _orphans(old, ours, theirs) or _orphans(old, theirs, ours):
        return True
    return _disturbs_a_reordering(old, ours, theirs) or _disturbs_a_reordering(old, theirs, ours)


def breaks_json(merged: str, *sides: str) -> bool:
    """Commas and brackets belong to two items at once, so lines that merge cleanly can still make broken JSON."""
    return all(map(_is_json, sides)) and not _is_json(merged)


def _is_json(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict | list)
    except (ValueError, RecursionError):
        return False


def _without(hunks: Sequence[Hunk], others: Sequence[Hunk]) -> list[Hunk]:
    starting = {other.start: other for other in others}
    return [hunk for hunk in hunks if starting.get(hunk.start) != hunk]


def _orphans(old: Sequence[str], additions: Sequence[Hunk], removals: Sequence[Hunk]) -> bool:
    """Whether one side added a line to an item that the other side removed. It would join the item above."""
    shallowest_before: dict[int, float] = {}
    for hunk in removals:
        shallowest = math.inf
        for index in hunk.removed if not hunk.lines else ():
            shallowest = shallowest_before[index + 1] = min(shallowest, depth(old[index]))
    return any(_belongs_under(shallowest_before.get(hunk.start, math.inf), hunk.lines) for hunk in additions)


def _belongs_under(depth_above: float, added: Sequence[str]) -> bool:
    """Only settings belong to a section. Above prose, a line such as `[Your name]` starts none."""
    if not any(map(_SETTING.match, added)):
        depth_above = max(depth_above, 0)
    return depth_above < first_depth(added) < math.inf


def _disturbs_a_reordering(old: Sequence[str], reordering: Sequence[Hunk], others: Sequence[Hunk]) -> bool:
    """Where one side moved lines about, a line that repeats may now stand for its twin in another item."""
    counts = Counter(old)
    added_at = {line: hunk.start for hunk in reordering for line in hunk.lines}
    removed = (index for hunk in reordering for index in hunk.removed)
    moved = {index for index in removed if old[index].strip() and counts[old[index]] == 1 and old[index] in added_at}
    if not moved:
        return False
    ends = [*moved, *(added_at[old[index]] for index in moved)]
    top, bottom = min(ends), max(ends) + 1
    outermost = min(depth(old[index]) for index in moved)
    while bottom < len(old) and (counts[old[bottom]] > 1 or outermost < depth(old[bottom]) < math.inf):
        bottom += 1
    for hunk in others:
        for index in hunk.removed:
            if index in moved or (top <= index < bottom and old[index].strip() and counts[old[index]] > 1):
                return True
        if hunk.removed or not top < hunk.start <= bottom:
            continue
        above = old[hunk.start - 1]
        if outermost < depth(hunk.lines[0]) < math.inf or (hunk.start < bottom and above.strip() and counts[above] > 1):
            return True
    return False
