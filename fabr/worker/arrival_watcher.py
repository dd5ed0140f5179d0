"""Beginning an occurrence of each routine whose files have landed."""

import logging
import time
from functools import lru_cache

from fabr.core.errors import FabrError
from fabr.core.protocol import TaskRef
from fabr.core.when import UNFINISHED_ENDINGS, When
from fabr.engine.feed import News
from fabr.ledger.watches import Watch
from fabr.tasks import occurrences
from fabr.tasks.arrivals.lookout import Lookout
from fabr.workspace.workspace import Workspace

_AGAIN_SECONDS = 0.5
_LONGEST_BURST_SECONDS = 60
_RETRY_SECONDS = 10
# The rest after a look, as a multiple of the processor time that it took.
_BUSY_REST, _IDLE_REST = 4, 2_000
_REST_SECONDS_PER_FOLDER = 0.01

log = logging.getLogger(__name__)


class ArrivalWatcher:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._in_force = lru_cache(maxsize=1)(lambda _stamp: workspace.ledger.watches.in_force(workspace.id))
        self._routines: dict[TaskRef, _Routine] = {}

    def folders(self) -> list[str]:
        """Each routine's own folder comes first, because the feed watches only so many."""
        found = [folder for routine in self._routines.values() for folder in routine.lookout.folders]
        return sorted(found, key=lambda folder: folder.count("/")) if len(self._routines) > 1 else found

    async def follow(self, news: News) -> float | None:
        workspace, known = self._workspace, self._routines
        watches = self._in_force(workspace.ledger.stamp())
        self._routines = {watch.ref: known.get(watch.ref) or _Routine(workspace, watch.ref) for watch in watches}
        for watch in watches:
            await self._routines[watch.ref].follow(watch, news, sharing=len(watches))
        return _AGAIN_SECONDS if any(routine.is_due for routine in self._routines.values()) else None


class _Routine:
    """File events make it look at once. So does a folder's time of change, and a poll that keeps to a small cost."""

    def __init__(self, workspace: Workspace, ref: TaskRef) -> None:
        self._workspace, self._ref = workspace, ref
        self.lookout = Lookout(workspace)
        self.is_due = True
        self._is_away = False  # Its record was not in its place at the last look.
        self._not_before = self._poll_at = self._check_folders_at = self._cost = 0.0
        self._ready_since: float | None = None
        self._watch: Watch | None = None

    async def follow(self, watch: Watch, news: News, sharing: int) -> None:
        has_events = bool(news.paths) and (self._is_away or self._concerns(watch, news.paths))
        may_begin = bool(self.lookout.ready) and occurrences.is_free(self._workspace, self._ref)
        if has_events or may_begin or watch != self._watch or time.monotonic() >= self._poll_at:
            self.is_due, self._watch = True, watch
        if not self.is_due and news.is_slow_poll and time.monotonic() >= self._check_folders_at:
            self._check_folders_at = time.monotonic() + _REST_SECONDS_PER_FOLDER * len(self.lookout.folders) * sharing
            self.is_due = await self.lookout.have_folders_changed()
        if not self.is_due or time.monotonic() < self._not_before:
            return
        try:
            await self._look()
            await self._begin(watch)
        except (FabrError, OSError) as error:  # Its row says what is wrong with its record. The files stay waiting.
            log.warning("%s", error)
            self._not_before = time.monotonic() + _RETRY_SECONDS
            return
        self._not_before = time.monotonic() + min(self._cost * _BUSY_REST, _RETRY_SECONDS)
        self._poll_at = time.monotonic() + self._cost * _IDLE_REST * sharing

    def _concerns(self, watch: Watch, paths: set[str]) -> bool:
        """Most events in a folder are about other files."""
        when, folders, top = When(watch.pattern), set(self.lookout.folders), f"{watch.folder}/".lstrip("/")
        for path in paths:
            if path in folders:
                return True
            if path.rpartition("/")[0] in folders:
                is_download = path.lower().endswith(UNFINISHED_ENDINGS)
                inner = (path.rpartition(".")[0] if is_download else path).removeprefix(top)
                if when.matches(inner) or (when.leads_into(inner) and (self._workspace.root / path).is_dir()):
                    return True
        return False

    async def _look(self) -> None:
        workspace, lookout = self._workspace, self.lookout
        async with workspace.record_lock(self._ref.task):
            watch, state = workspace.ledger.watches.get(self._ref), workspace.ledger.tasks.get(self._ref)
            # Without its record, the folder may be on its way elsewhere, or on a disk that is unplugged.
            place = state.location if watch and state and state.location.parent.path == watch.folder else None
            self._is_away = not (place and await workspace.folder_of(place).stat(place))
            if not watch or self._is_away:
                lookout.ready, self.is_due = [], False
                return
            started, folders = time.process_time(), lookout.folders
            await lookout.look(watch)
            took = time.process_time() - started
        self._cost = min(took, 2 * self._cost or took)  # The worker's other work may have made one look seem dear.
        has_new_folders = lookout.folders.keys() != folders.keys()  # They sent no events until now.
        self.is_due = lookout.is_busy or has_new_folders

    async def _begin(self, watch: Watch) -> None:
        workspace, lookout = self._workspace, self.lookout
        if not (lookout.ready and occurrences.is_free(workspace, self._ref)):
            self._ready_since = None
            return
        self._ready_since = self._ready_since or time.monotonic()
        if lookout.is_in_a_burst and time.monotonic() - self._ready_since < _LONGEST_BURST_SECONDS:
            return
        if await occurrences.begin_for(workspace, watch, lookout.ready):
            self.is_due, self._ready_since = True, None  # Some may not have fitted in.
