"""A change to any file as text: a workbook's by cell, and another document's as a diff of its words."""

import re
from collections import Counter
from contextlib import suppress

from fabr.core import diffs
from fabr.core.errors import Refused
from fabr.core.hunks import hunks
from fabr.core.mask import Mask
from fabr.core.privacy import holds_private_key
from fabr.core.text import one_line
from fabr.documents import reader
from fabr.documents.children import in_child
from fabr.documents.kinds import PAGED, Kind, kind_of

_TOTAL = re.compile(r"^(--- \w+ \d+) of \d+", re.MULTILINE)  # One more page would change the heading of every other.


async def compared(name: str, before: bytes, after: bytes, mask: Mask, context: int = 3) -> str:
    """An empty side is a file that is new or gone. A document is masked before the diff can cut a secret in two."""
    kinds = {kind_of(name, data) for data in (before, after) if data}
    if before != after and len(kinds) == 1 and (kind := kinds.pop()) in PAGED:
        with suppress(Refused):
            return await _of_documents(name, before, after, kind is Kind.SPREADSHEET, mask, context)
    return diffs.unified(before, after, context)


async def _of_documents(name: str, before: bytes, after: bytes, has_cells: bool, mask: Mask, context: int) -> str:
    if has_cells and before and after:
        body = "\n".join(map(mask, await in_child(name, "changed cells", name, before, after)))
    else:
        old, new = [await _text(name, data, has_cells) for data in (before, after)]
        body = diffs.of_texts(mask(old), mask(new), context)
    unseen, made, settled = await in_child(name, "beyond text", name, before, after)
    added, gone = (Counter(_tracked(*map(mask, change)) for change in changes) for changes in (made, settled))
    # One that is on both sides is only in a paragraph whose other words have changed.
    notes = [f"(tracked change, {change})" for change in (added - gone).elements()]
    if after:
        notes += [f"(no longer a tracked change, {change})" for change in (gone - added).elements()]
    same = "the cells are the same" if has_cells else "the text is the same"
    if not before or not after:
        notes += [f"(not shown here: its {', '.join(unseen)})"] if unseen else []
    elif unseen:
        notes.append(f"({'also changed' if body else f'{same}; changed'}, and not shown here: {', '.join(unseen)})")
    elif not body and not notes:
        notes.append(f"({same}, but the file changed in a way that is not shown here, such as its formatting)")
    return "\n".join(filter(None, [*notes, body]))


async def _text(name: str, data: bytes, formulas: bool) -> str:
    text = (await reader.document_of(name, data, formulas=formulas)).text if data else ""
    _check_for_key(text)
    return _TOTAL.sub(r"\1", text)


def _check_for_key(text: str) -> None:
    if holds_private_key(text.encode(errors="replace")):
        raise Refused("It holds a private key.")


def _tracked(authors: str, rejected: str, accepted: str) -> str:
    _check_for_key(rejected)
    old, edits = rejected.split(), []
    for hunk in hunks(old, accepted.split()):
        sides = (("deleted", old[hunk.start : hunk.end]), ("inserted", hunk.lines))
        edits.append(", ".join(f"{verb} “{' '.join(words)}”" for verb, words in sides if words))
    return one_line(f"by {authors or 'an unnamed author'}: {'; '.join(edits) or 'a break or a space'}")
