"""Keeping an undo from removing one half of a change whose other half cannot come back.

An archive and the files that went into it are such halves, and so are a new note and the lines that were cut out
of an old one to make it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fabr.core import limits
from fabr.core.location import Location
from fabr.files.lineage import History, by_trail
from fabr.files.undo.replay import CONTENT
from fabr.home.blobs import Blobs
from fabr.ledger.journal import Cause, JournalEntry


@dataclass(frozen=True)
class _Half:
    """What reversing its entries would do to one file."""

    entries: frozenset[int]
    calls: frozenset[str]
    takes_away: str | None  # Each is a digest, or None for no file.
    brings_back: str | None


async def held_back(
    chosen: Sequence[JournalEntry],
    others: Sequence[JournalEntry],
    failed: Mapping[int, Location],
    history: History,
    blobs: Blobs,
) -> dict[int, str]:
    """The `chosen` entries that must stay because of those that `failed`, each with the reason.

    The person did not ask for the `others`, so one of those holds back only what its own call made.
    """
    halves = _halves(chosen, history)
    removals = [half for half in halves if half.takes_away and half.entries.isdisjoint(failed)]
    by_call: dict[str, tuple[_Half, Location]] = {}
    lost_lines: dict[bytes, Location] = {}
    lost_file = unknown = None
    for group in (halves, _halves(others, history)):
        for half in group:
            place = failed.get(min(half.entries))
            if not place or not half.brings_back:
                continue
            for call in half.calls:
                if call not in by_call or not half.takes_away:
                    by_call[call] = half, place
            if group is not halves:
                continue
            if not half.takes_away:
                lost_file = place
            lines = await _lines_only_in(half.brings_back, half.takes_away, blobs)
            if lines is None:
                unknown = place
            else:
                lost_lines |= dict.fromkeys(lines, place)

    held: dict[int, str] = {}
    for half in removals:
        whole_file = not half.brings_back
        partners = [by_call[call] for call in sorted(half.calls) if call in by_call]
        lost = next((place for partner, place in partners if whole_file or not partner.takes_away), unknown)
        if not lost and whole_file:
            lost = lost_file
        if not lost and lost_lines:
            added = await _lines_only_in(half.takes_away, half.brings_back, blobs) or set()
            lost = min((lost_lines[line] for line in added if line in lost_lines), default=None)
        if lost:
            held |= dict.fromkeys(half.entries, _because_of(lost))
    return held


def beside_freed_files(chosen: Sequence[JournalEntry], history: History, blobs: Blobs) -> dict[int, str]:
    """The entries that created a file which may be the only copy of one that was trashed later, and then freed."""
    latest: dict[Location, JournalEntry] = {}
    for trail in set(history.trails.values()):
        trashing = trail.removal
        if trashing and trashing.cause is Cause.AGENT and trashing.change.before:
            is_freed = not blobs.has(trashing.change.before)
            for folder in trashing.change.location.lineage[:-1] if is_freed else ():
                latest[folder] = max(trashing, latest.get(folder, trashing), key=lambda entry: entry.seq)
    held: dict[int, str] = {}
    for trail, own in by_trail((entry for entry in chosen if _is_content(entry)), history.trails).items():
        trashing = latest.get(own[0].change.location.parent)
        is_creation = not own[0].change.before and not history.is_reversal(own[0])
        if trail.location and is_creation and trashing and trashing.seq > own[0].seq:
            held |= dict.fromkeys((entry.seq for entry in own), _because_of(trashing.change.location))
    return held


def _because_of(lost: Location) -> str:
    return f"it may hold what is missing from {lost.name}, which cannot come back"


def _halves(entries: Sequence[JournalEntry], history: History) -> list[_Half]:
    halves = []
    edits = (entry for entry in entries if _is_content(history.original(entry)))
    for own in by_trail(edits, history.trails).values():
        originals = sorted(map(history.original, own), key=lambda entry: entry.seq)
        old, new = originals[0].change.before, originals[-1].change.after
        takes_away, brings_back = (old, new) if history.is_reversal(own[0]) else (new, old)
        numbers, calls = frozenset(entry.seq for entry in own), frozenset(entry.call for entry in originals)
        halves.append(_Half(numbers, calls, takes_away, brings_back))
    return halves


def _is_content(entry: JournalEntry) -> bool:
    return entry.change.action in CONTENT and not entry.change.updates_links


async def _lines_only_in(digest: str | None, other: str | None, blobs: Blobs) -> set[bytes] | None:
    """None if a version has been freed. A line with no word in it is too common to tell anything."""
    sides = []
    for version in (digest, other):
        if version and not blobs.has(version):
            return None
        is_readable = version and blobs.size(version) <= limits.FILE_BYTES
        data = await blobs.read(version) if version and is_readable else b""
        sides.append({line.strip() for line in data.splitlines()})
    return {line for line in sides[0] - sides[1] if line.strip(b"-=*_#`|:,;{}[]() \t")}
