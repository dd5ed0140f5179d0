"""One page's folder."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path

from fabr.core import limits
from fabr.core.digests import digest_of
from fabr.core.errors import FabrError, Missing
from fabr.core.location import Location
from fabr.core.page_paths import DATA, HTML, MANIFEST, PAGES, SLUG, SNAPSHOT, STORE, THUMBNAIL, checked_slug
from fabr.core.privacy import draft_name
from fabr.core.protocol import PageRef
from fabr.core.text import size
from fabr.files.folder import ChangedMeanwhile, Kind
from fabr.ledger.pages import PageState
from fabr.pages import manifest, store
from fabr.pages.data import Data
from fabr.pages.manifest import Fields, Manifest, Refresh
from fabr.system.locks import locked
from fabr.system.stamps import stamp_of
from fabr.workspace.workspace import Workspace

_ATTEMPTS = 50


def pages_lock(workspace: Workspace) -> AbstractAsyncContextManager[None]:
    """Hold this to use a store or change a page. If the lock for applying file changes is needed, take this first."""
    return locked(workspace.home.lock(f"{workspace.id}.pages"))


def no_such_page(slug: str) -> Missing:
    fix, in_app = "See them with `fabr page list`.", "It may have been deleted or renamed."
    return Missing(f"There is no page named {slug}", fix, in_app=in_app)


def stamps(workspace: Workspace) -> dict[str, str]:
    """For each page, a stamp that changes whenever one of its files does."""
    found = {}
    with suppress(OSError):
        root = workspace.root / PAGES.path
        files = (MANIFEST, HTML, THUMBNAIL, f"{DATA}/{STORE}", f"{DATA}/{SNAPSHOT}")
        for slug in sorted(path.name for path in root.iterdir() if SLUG.fullmatch(path.name)):
            marks = [stamp_of(root / slug / name) for name in files]
            if marks[0]:  # A folder without a manifest is not a page.
                found[slug] = digest_of(repr(marks).encode())[:8]
    return found


@dataclass(frozen=True)
class Page:
    """A page's manifest and HTML, as they were when it was read."""

    workspace: Workspace
    slug: str
    fields: Fields
    manifest: Manifest
    html: bytes

    @classmethod
    async def read(cls, workspace: Workspace, slug: str) -> "Page":
        slug = checked_slug(slug)
        folder = PAGES / slug
        if (data := await read_file(workspace, folder / MANIFEST)) is None:
            raise no_such_page(slug)
        fields = manifest.fields_in(data, folder / MANIFEST)
        if (html := await read_file(workspace, folder / HTML)) is None:
            raise FabrError(f"{folder / HTML} is missing", "Put it back, or remove the page.")
        return cls(workspace, slug, fields, manifest.manifest_of(fields, folder / MANIFEST), html)

    @property
    def ref(self) -> PageRef:
        return PageRef(self.workspace.id, self.slug)

    @property
    def state(self) -> PageState:
        return self.workspace.ledger.pages.get(self.ref)

    @property
    def location(self) -> Location:
        return PAGES / self.slug

    @property
    def path(self) -> Path:
        return self.workspace.root / self.location.path

    @property
    def name(self) -> str:
        return self.manifest.name.strip() or self.slug

    @property
    def text(self) -> str:
        return self.html.decode("utf-8-sig", errors="replace")

    @cached_property
    def digest(self) -> str:
        return digest_of(self.html)

    @cached_property
    def refresh(self) -> Refresh | None:
        """Raises FabrError if the refresh settings are not valid. The rest of the page still works."""
        return manifest.refresh_of(self.fields["refresh"]) if self.fields.get("refresh") else None

    async def data(self) -> Data:
        async with pages_lock(self.workspace):
            return await asyncio.to_thread(store.read, self.path / DATA)

    async def change_data(self, change: Callable[[Data], Data]) -> Data:
        async with pages_lock(self.workspace):
            await Page.read(self.workspace, self.slug)  # It may have been removed meanwhile.
            return await asyncio.to_thread(store.update, self.path / DATA, change)

    async def amend(self, **changes: object) -> "Page":
        """Sets these keys in the current `page.json` and keeps the others. A value of None removes a key."""
        file = self.location / MANIFEST
        async with pages_lock(self.workspace):
            for _ in range(_ATTEMPTS):
                now, old = await Page.read(self.workspace, self.slug), await read_file(self.workspace, file) or b""
                fields = with_changes(manifest.fields_in(old, file), changes | {"contentDigest": now.digest})
                with suppress(ChangedMeanwhile):
                    if fields != now.fields:
                        content = BytesIO(manifest.encoded(fields, old))
                        await self.workspace.folder_of(file).replace(file, content, draft_name(), digest_of(old))
                    return await Page.read(self.workspace, self.slug)
                await asyncio.sleep(0.02)
        raise FabrError(f"{file} keeps changing", "Stop the program that writes to it, and try again.")


def with_changes(fields: Fields, changes: Fields) -> Fields:
    return {key: value for key, value in (fields | changes).items() if value is not None or key not in changes}


async def read_file(workspace: Workspace, location: Location, limit: int = limits.HTML_BYTES) -> bytes | None:
    folder = workspace.folder_of(location)
    if await folder.resolve(location) != location:
        raise FabrError(f"{location} is a link, or lies behind one", "Put a plain file in its place.")
    if not (entry := await folder.stat(location)):
        return None
    if entry.kind is not Kind.FILE or entry.size > limit:
        raise FabrError(f"{location} is not a file of up to {size(limit)}", "Make it one.")
    return await folder.read(location, limit)
