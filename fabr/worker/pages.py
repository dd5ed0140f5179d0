"""The chores for pages: a Schedule for each that has a refresh, and a poster for each that has changed."""

import asyncio
import logging
import time
from contextlib import suppress

from temporalio.service import RPCError, RPCStatusCode

from fabr.core.errors import FabrError
from fabr.core.page_paths import DATA, PAGES, POSTER, SNAPSHOT, STORE
from fabr.core.protocol import PageRef
from fabr.engine import schedules
from fabr.engine.connection import Connection
from fabr.home.blobs import digest_of
from fabr.pages import thumbnails
from fabr.pages.data import as_text
from fabr.pages.manifest import Refresh
from fabr.pages.page import Page, pages_lock, stamps
from fabr.system import disk
from fabr.workspace.workspace import Workspace

_RECHECK_SECONDS = 60
_NEW_DATA_SECONDS = 600

log = logging.getLogger(__name__)


class PageScheduler:
    def __init__(self, workspace: Workspace, connection: Connection) -> None:
        self._workspace = workspace
        self._connection = connection
        self._seen: dict[str, object] = {}

    async def reconcile(self) -> None:
        """Temporal may lose a Schedule, so each is checked again once a minute."""
        workspace, known, found = self._workspace, self._workspace.ledger.pages, stamps(self._workspace)
        for slug in {*found, *known.slugs(workspace.id)}:
            ref, is_there = PageRef(workspace.id, slug), (workspace.root / PAGES.path / slug).exists()
            if self._seen.get(slug) == (seen := (found.get(slug), is_there, time.time() // _RECHECK_SECONDS)):
                continue
            if wanted := await self._refresh_of(slug):
                known.note(ref)  # First, so that a crash leaves no Schedule that nothing knows of.
            try:
                await schedules.keep_page_in_step(self._connection, workspace, ref, wanted)
            except RPCError as error:  # Temporal may refuse one page's Schedule, and the others must go on.
                if error.status is not RPCStatusCode.INVALID_ARGUMENT:
                    raise
                log.warning("%s: %s", slug, error)
                wanted = None
            if not is_there and workspace.exists:
                known.forget(ref)
            elif known.get(ref).schedule != (timing := wanted.timing if wanted else ""):
                known.note(ref, schedule=timing)
            self._seen[slug] = seen

    async def _refresh_of(self, slug: str) -> Refresh | None:
        with suppress(FabrError, OSError):  # Its tile says what is wrong.
            return (await Page.read(self._workspace, slug)).refresh
        return None


class Painter:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._seen: dict[str, str] = {}
        self._data_due_at: dict[str, float] = {}

    async def paint(self) -> None:
        for slug, stamp in stamps(self._workspace).items():
            if self._seen.get(slug) != stamp or time.time() > self._data_due_at.get(slug, time.time() + 1):
                self._seen[slug] = stamp
                self._data_due_at.pop(slug, None)
                try:
                    await self._paint(await Page.read(self._workspace, slug))
                except (FabrError, OSError) as error:
                    log.debug("%s: %s", slug, error)

    async def _paint(self, page: Page) -> None:
        """New HTML is drawn at once, and so is its first data. Later data is drawn every ten minutes at most."""
        data, poster, known = await page.data(), page.path / POSTER, self._workspace.ledger.pages
        await self._redraw_snapshot(page)
        content = f"{page.manifest.kind} {page.digest} {bool(data.values or data.points)}"
        shown, drawn = f"{content} {digest_of(as_text(data.snapshot(0)).encode())}", page.state.poster
        if poster.exists() and drawn in ("", shown):  # One that came with the page is taken as it is.
            known.note(page.ref, poster=shown)
            return
        if (
            poster.exists()
            and drawn.startswith(content)
            and (due := poster.stat().st_mtime + _NEW_DATA_SECONDS) > time.time()
        ):
            self._data_due_at[page.slug] = due
            return
        drawing = await thumbnails.draw(page)
        async with pages_lock(self._workspace):
            await Page.read(self._workspace, page.slug)  # It may have been removed meanwhile.
            await asyncio.to_thread(disk.save, poster, drawing.jpeg)
            known.note(page.ref, poster=shown)

    async def _redraw_snapshot(self, page: Page) -> None:
        """After another program has written the store."""
        stored, drawn = page.path / DATA / STORE, page.path / DATA / SNAPSHOT
        if stored.exists() and (not drawn.exists() or drawn.stat().st_mtime_ns < stored.stat().st_mtime_ns):
            await page.change_data(lambda data: data)
