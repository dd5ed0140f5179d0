"""Drawing a new thumbnail for each page that has changed."""

import asyncio
import logging
import math
import time

from fabr.core.digests import digest_of
from fabr.core.errors import FabrError
from fabr.core.page_paths import DATA, SNAPSHOT, STORE, THUMBNAIL
from fabr.engine.feed import News
from fabr.pages import thumbnails
from fabr.pages.data import as_text
from fabr.pages.page import Page, pages_lock, stamps
from fabr.system import disk
from fabr.workspace.workspace import Workspace

_NEW_DATA_SECONDS = 600

log = logging.getLogger(__name__)


class Thumbnails:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._seen: dict[str, str] = {}
        self._data_due_at: dict[str, float] = {}

    async def redraw(self, _: News) -> None:
        for slug, stamp in stamps(self._workspace).items():
            if self._seen.get(slug) != stamp or time.time() > self._data_due_at.get(slug, math.inf):
                self._seen[slug] = stamp
                self._data_due_at.pop(slug, None)
                try:
                    await self._draw(await Page.read(self._workspace, slug))
                except (FabrError, OSError) as error:
                    log.debug("%s: %s", slug, error)

    async def _draw(self, page: Page) -> None:
        """New HTML is drawn at once, and so is its first data. Later data is drawn every ten minutes at most."""
        data, thumbnail, known = await page.data(), page.path / THUMBNAIL, self._workspace.ledger.pages
        await self._redraw_snapshot(page)
        content = f"{page.manifest.kind} {page.digest} {bool(data.values or data.points)}"
        shown, drawn = f"{content} {digest_of(as_text(data.snapshot(0)).encode())}", page.state.poster
        if thumbnail.exists() and drawn in ("", shown):  # One that came with the page is taken as it is.
            known.note(page.ref, poster=shown)
            return
        due = thumbnail.stat().st_mtime + _NEW_DATA_SECONDS if thumbnail.exists() else 0
        if drawn.startswith(content) and due > time.time():
            self._data_due_at[page.slug] = due
            return
        drawing = await thumbnails.draw(page)
        async with pages_lock(self._workspace):
            await Page.read(self._workspace, page.slug)  # It may have been removed meanwhile.
            await asyncio.to_thread(disk.save, thumbnail, drawing.jpeg)
            known.note(page.ref, poster=shown)

    async def _redraw_snapshot(self, page: Page) -> None:
        """Brings the snapshot up to date if another program has written the store."""
        stored, drawn = page.path / DATA / STORE, page.path / DATA / SNAPSHOT
        if stored.exists() and (not drawn.exists() or drawn.stat().st_mtime_ns < stored.stat().st_mtime_ns):
            await page.change_data(lambda data: data)
