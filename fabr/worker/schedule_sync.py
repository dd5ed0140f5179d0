"""Keeping a Temporal Schedule for each routine, and for each page that has a refresh."""

import logging
import time
from contextlib import suppress

from temporalio.service import RPCError, RPCStatusCode

from fabr.core.errors import FabrError
from fabr.core.page_paths import PAGES
from fabr.core.protocol import PageRef
from fabr.engine import schedules
from fabr.engine.connection import Connection
from fabr.engine.feed import News
from fabr.engine.schedules import Wanted
from fabr.pages.manifest import Refresh
from fabr.pages.page import Page, stamps
from fabr.system.zone import local_zone
from fabr.workspace.workspace import Workspace

_RECHECK_SECONDS = 60  # Temporal may lose a Schedule, so each is sent again this often.

log = logging.getLogger(__name__)


class ScheduleSync:
    def __init__(self, workspace: Workspace, connection: Connection) -> None:
        self._workspace = workspace
        self._connection = connection
        self._synced: dict[str, object] = {}  # By Schedule id, what it was last made from.

    async def sync(self, _: News) -> None:
        workspace = self._workspace
        for routine in workspace.ledger.routines.in_workspace(workspace.id):
            name = schedules.schedule_id(routine.ref)
            version = (routine.cron, routine.status, _period()) if routine.status.is_managed else "ended"
            if self._synced.get(name) != version:
                await self._apply(name, version, schedules.for_routine(routine))

        pages, found = workspace.ledger.pages, stamps(workspace)
        workspace.require_in_place()  # Or its pages would seem to be deleted.
        for slug in {*found, *pages.slugs(workspace.id)}:
            ref, is_there = PageRef(workspace.id, slug), (workspace.root / PAGES.path / slug).exists()
            name, page_version = schedules.page_schedule_id(ref), (found.get(slug), is_there, _period())
            if self._synced.get(name) == page_version:
                continue
            if refresh := await self._refresh_of(slug):
                pages.note(ref)  # First, so that a crash leaves no Schedule that the ledger does not know of.
            is_applied = await self._apply(name, page_version, schedules.for_page(ref, refresh))
            timing = refresh.timing if refresh and is_applied else ""
            if is_applied and not is_there and workspace.exists:
                pages.forget(ref)
            elif pages.get(ref).schedule != timing:
                pages.note(ref, schedule=timing)

    async def _apply(self, name: str, version: object, wanted: Wanted | None) -> bool:
        """False if it failed, which holds up no other Schedule. Unless it was invalid, the next sync tries again."""
        try:
            await schedules.apply(self._connection, self._workspace, name, wanted)
        except (RPCError, ValueError) as error:
            log.warning("The Schedule %s could not be saved: %s", name, error)
            if isinstance(error, ValueError) or error.status is RPCStatusCode.INVALID_ARGUMENT:
                self._synced[name] = version
            return False
        self._synced[name] = version
        return True

    async def _refresh_of(self, slug: str) -> Refresh | None:
        with suppress(FabrError, OSError):  # Its tile says what is wrong.
            return (await Page.read(self._workspace, slug)).refresh
        self._workspace.require_in_place()
        return None


def _period() -> tuple[float, str]:
    """Each Schedule is sent again when this changes."""
    return time.time() // _RECHECK_SECONDS, str(local_zone())
