"""Comparing a routine's folder with the files that it has seen, and noting in the ledger those that have landed."""

import time
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from fabr.core.location import Location
from fabr.core.when import When
from fabr.files.threads import in_thread
from fabr.ledger.watches import SeenFile, Watch
from fabr.system.stamps import Stamp, stamp_of
from fabr.tasks.arrivals import samples
from fabr.tasks.arrivals.own_changes import OwnChanges
from fabr.tasks.arrivals.survey import Survey
from fabr.workspace.workspace import Workspace

# docs/routines.md states these.
QUIET_SECONDS = 5.0
_SLOW_WRITER_FACTOR = 2


@dataclass(frozen=True)
class _Unsettled:
    stamp: Stamp
    since: float
    is_slow: bool = False  # It was seen growing, or open for writing.

    @property
    def is_quiet(self) -> bool:
        return time.monotonic() - self.since >= QUIET_SECONDS * (_SLOW_WRITER_FACTOR if self.is_slow else 1)


class Lookout:
    """It keeps only the files that are still changing. After a restart, they simply have to be quiet once more."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._unsettled: dict[str, _Unsettled] = {}
        self.folders: dict[str, Stamp | None] = {}  # From the workspace's root.
        self._looked_at_ns = 0
        self.ready: list[str] = []  # The files that wait for an occurrence, and were unchanged at the last look.

    @property
    def is_busy(self) -> bool:
        return bool(self._unsettled)

    @property
    def is_in_a_burst(self) -> bool:
        """Whether more files are about to be ready. One that is written slowly holds up no other."""
        return any(not file.is_slow for file in self._unsettled.values())

    async def have_folders_changed(self) -> bool:
        """Far cheaper than a look, and it misses only a file that is written over in place."""
        root = self._workspace.root

        def is_unchanged(folder: str, was: Stamp | None) -> bool:
            return stamp_of(f"{root}/{folder}".rstrip("/")) == was and (
                not was or was.was_settled_at(self._looked_at_ns)
            )

        return not await in_thread(lambda: all(is_unchanged(*item) for item in self.folders.items()))

    async def look(self, watch: Watch) -> None:
        """The caller holds the routine's lock. If nothing has changed, it writes nothing."""
        ledger, folder = self._workspace.ledger, Location(watch.folder)
        journal_seq = ledger.journal.settled_up_to()  # Before the survey, which therefore sees what these entries did.
        started_ns = time.time_ns()
        survey = await Survey.take(self._workspace, folder, When(watch.pattern))
        before = ledger.watches.seen(watch.ref)
        same = {path: file for path, file in before.items() if survey.files.get(path) == file.stamp}
        waiting = [path for path, file in same.items() if file.is_waiting]
        usable = await survey.usable([*waiting, *(path for path in survey.files if path not in same)])
        earlier = {path: file for path, file in before.items() if path not in same}
        judged: dict[str, SeenFile] = {}
        if changed := [path for path in usable if path not in same]:
            own = OwnChanges(self._workspace, watch.journal_seq)
            judged = await in_thread(partial(self._judge, survey, changed, earlier, own, watch))
        else:
            self._unsettled = {}
        kept = same.keys() | {path for path in earlier if path in survey.files or path in survey.to_come}
        gone = before.keys() - kept
        caught_up = replace(watch, journal_seq=journal_seq, since_ns=None, earlier_pattern="")
        self._workspace.require_in_place()  # Or its files would be forgotten, and land again when it returns.
        if judged or gone or caught_up != watch:
            with ledger.transaction():
                ledger.watches.save(caught_up)
                ledger.watches.forget(watch.ref, gone)
                ledger.watches.see(watch.ref, judged)
        now = same | judged
        self.ready = sorted(path for path in usable if path in now and now[path].is_waiting)
        self.folders = {(folder / below).path.rstrip("/"): stamp for below, stamp in survey.folders.items()}
        self._looked_at_ns = started_ns

    def _judge(
        self, survey: Survey, changed: list[str], earlier: dict[str, SeenFile], own: OwnChanges, watch: Watch
    ) -> dict[str, SeenFile]:
        """What each changed file is, if that can be told yet. It takes from `earlier` the files that were replaced."""
        settled = {survey.root / path for path, file in earlier.items() if not file.is_waiting}
        judged, unsettled = _renamed(survey, changed, earlier), {}
        when = When(watch.pattern)
        earlier_when = When(watch.earlier_pattern) if watch.earlier_pattern else None

        def had_landed(whole: Path) -> bool:
            """Fabr may edit or rename a file that has landed before any look sees it."""
            first = own.first_place(whole)
            return bool(first and first not in settled and when.matches(first.relative_to(survey.root).as_posix()))

        for path in (path for path in changed if path not in judged):
            stamp, whole = survey.files[path], survey.root / path
            if own.emptied(whole):
                earlier.pop(path, None)
            was = earlier.get(path)
            as_before = (was.is_waiting, was.given_to) if was else (False, None)
            was_there = stamp.changed_ns < (watch.since_ns or 0) and not (earlier_when and earlier_when.matches(path))
            if was_there or (own.made(whole, stamp) and (was or not had_landed(whole))):
                judged[path] = survey.seen(path, *as_before)
            elif still := self._still_changing(survey, path):
                unsettled[path] = still
            elif was and samples.is_same_file(whole, stamp.size, was):
                judged[path] = survey.seen(path, *as_before)
            else:
                judged[path] = survey.seen(path, is_waiting=True)
        self._unsettled = unsettled
        return judged

    def _still_changing(self, survey: Survey, path: str) -> _Unsettled | None:
        stamp, last = survey.files[path], self._unsettled.get(path)
        if not last or last.stamp != stamp:
            has_grown = bool(last and (last.is_slow or 0 < last.stamp.size < stamp.size))
            return _Unsettled(stamp, time.monotonic(), has_grown)
        if not last.is_quiet:
            return last
        return _Unsettled(stamp, time.monotonic(), is_slow=True) if survey.is_being_written(path) else None


def _renamed(survey: Survey, changed: list[str], earlier: dict[str, SeenFile]) -> dict[str, SeenFile]:
    """The known files that only have another name now. They are taken out of `earlier`."""

    def kept_by_a_move(stamp: Stamp) -> Stamp:
        return stamp._replace(changed_ns=0)

    old_paths, found = {kept_by_a_move(file.stamp): path for path, file in earlier.items()}, {}
    for path in changed:
        stamp = survey.files[path]
        old = old_paths.pop(kept_by_a_move(stamp), None)
        if old and earlier[old].sample.digest == samples.digest(survey.root / path, stamp.size):
            found[path] = replace(earlier.pop(old), stamp=stamp)
    return found
