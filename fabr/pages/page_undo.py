"""Undoing a task's changes to pages. That needs care, because refreshes and saves go on changing their files."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from fabr.core.changes import Action
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.merge import Conflict
from fabr.core.page_paths import DATA, HTML, MANIFEST, PAGES, SNAPSHOT, STORE, THUMBNAIL, slug_at
from fabr.core.protocol import PageRef
from fabr.files.undo.planner import Reversal, take_back_text
from fabr.pages import manifest, published_copy, store
from fabr.pages.data import Data
from fabr.pages.formats import now_ms
from fabr.pages.page import pages_lock, with_changes
from fabr.system import disk
from fabr.workspace.workspace import Workspace


@asynccontextmanager
async def journalling(workspace: Workspace, slugs: Collection[str], may_remove: bool = True) -> AsyncIterator[None]:
    """Prepares pages for journalled changes: each store is one file, and thumbnails and snapshots are set aside."""
    async with pages_lock(workspace):
        folders = [path for slug in slugs if (path := workspace.root / PAGES.path / slug).resolve() == path]
        for folder in folders:
            await asyncio.to_thread(store.settle, folder / DATA)
        derived = [folder / THUMBNAIL for folder in folders]
        derived += [folder / DATA / SNAPSHOT for folder in folders if (folder / DATA / STORE).exists()]
        aside = {file: file.read_bytes() for file in derived if may_remove and file.is_file() and not file.is_symlink()}
        for file in aside:
            file.unlink()
        try:
            yield
        finally:
            for folder in folders:
                with suppress(FabrError, OSError):
                    await asyncio.to_thread(_put_back, folder, aside)


def _put_back(folder: Path, aside: dict[Path, bytes]) -> None:
    if (folder / MANIFEST).exists() and (thumbnail := aside.get(folder / THUMBNAIL)):
        disk.save(folder / THUMBNAIL, thumbnail)
    if (folder / DATA / STORE).exists():
        if snapshot := aside.get(folder / DATA / SNAPSHOT):
            disk.save(folder / DATA / SNAPSHOT, snapshot)
        store.draw_snapshot(folder / DATA, store.read(folder / DATA))


def spare_pages(workspace: Workspace, reversal: Reversal) -> None:
    """Takes out of `reversal` each page that has been published or edited since the task made it."""
    for change in list(reversal.changes):
        folder = change.location.parent
        if change.action is not Action.TRASH or change.location.name != MANIFEST or folder.parent != PAGES:
            continue
        if published_copy.publication_of(workspace, folder.name):
            why = "the page is published"
        elif folder / HTML in {*reversal.left, *reversal.merged} and (workspace.root / folder.path / HTML).exists():
            why = "the page was edited afterwards"
        else:
            continue
        reversal.changes = [
            one for one in reversal.changes if slug_at(one.location) != folder.name and one.location != PAGES
        ]
        reversal.merged = {place for place in reversal.merged if not place.within(folder)}
        reversal.left = {
            place: old for place, old in reversal.left.items() if not place.within(folder) and place != PAGES
        }
        reversal.left[folder] = why


def take_back(workspace: Workspace, location: Location, before: bytes | None, after: bytes, now: bytes) -> bytes | None:
    """Undoes a manifest by key and a store by row. Undoing a page's creation keeps only what the person has saved."""
    if not (slug := slug_at(location)) or location not in (PAGES / slug / MANIFEST, PAGES / slug / DATA / STORE):
        return take_back_text(location, before, after, now)
    try:
        if location.name == MANIFEST:
            return _manifest_without(before, after, now)
        if before is None and not workspace.ledger.pages.get(PageRef(workspace.id, slug)).has_saves:
            return None
        old, new = store.from_bytes(before or b""), store.from_bytes(after)
        data = store.from_bytes(now).with_changes(new, old, keep_ours=True)
        return None if before is None and data == Data() else store.to_bytes(data, now_ms(), now)
    except FabrError:
        raise Conflict from None


def _manifest_without(before: bytes | None, after: bytes, now: bytes) -> bytes | None:
    old, new, current = (manifest.fields_in(data or b"{}", MANIFEST) for data in (before, after, now))
    if before is None:  # The task made the page, so even an edited manifest goes. `restore` brings it back.
        return None
    back = {key: old.get(key) for key in old | new if old.get(key) != new.get(key) == current.get(key)}
    return manifest.encoded(with_changes(current, back), now)
