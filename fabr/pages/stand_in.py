"""A separate page with another's HTML and no refresh or approval. It is published where that one may not be."""

import asyncio
import os
from contextlib import suppress
from itertools import count

from fabr.core import names
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.page_paths import CONTENTS, DATA, HTML, MANIFEST, PAGES
from fabr.core.protocol import PageRef
from fabr.files.boundary import Boundary
from fabr.pages import approvals, manifest, published_copy, store
from fabr.pages.data import Data
from fabr.pages.formats import now_ms
from fabr.pages.page import Page, pages_lock, stamps
from fabr.system import disk

_STEM_CHARS = 50


async def find(original: Page) -> Page | None:
    """One that the person has changed since is a page of their own, which must not be overwritten."""
    for slug in stamps(original.workspace):
        with suppress(FabrError, OSError):
            page = await Page.read(original.workspace, slug)
            if page.fields.get("madeFrom") != _mark(original, page.digest):
                continue
            if not (page.fields.get("refresh") or page.state.has_saves or approvals.of(page)):
                return page
    return None


async def make(original: Page, with_data: bool) -> Page:
    """Makes the page's stand-in, or brings the one that it has up to date."""
    workspace, data = original.workspace, await original.data() if with_data else Data()
    async with pages_lock(workspace):
        old = await find(original)
        slug = old.slug if old else _free_slug(original)
        await _require_as_private(original, slug)
        fields = (old.fields if old else _first_fields(original, slug)) | {
            "kind": original.manifest.kind,
            "updatedAt": now_ms(),
            "contentDigest": original.digest,
            "madeFrom": _mark(original, original.digest),
        }
        folder = workspace.root / PAGES.path / slug
        folder.mkdir(exist_ok=True)
        await asyncio.to_thread(store.update, folder / DATA, lambda _: data)
        disk.save(folder / HTML, original.html)
        disk.save(folder / MANIFEST, manifest.encoded(fields))
    return await Page.read(workspace, slug)


def _mark(original: Page, digest: str) -> dict[str, object]:
    return {"slug": original.slug, "id": original.fields.get("id"), "contentDigest": digest}


def _first_fields(original: Page, slug: str) -> manifest.Fields:
    return {
        "schemaVersion": manifest.FORMAT,
        "id": names.new_id(),
        "slug": slug,
        "name": f"{original.name} (view only)",
        "description": original.manifest.description,
        "projectId": original.manifest.folder,
        "createdAt": now_ms(),
    }


def _free_slug(original: Page) -> str:
    """A page that was deleted by hand may have left its link or its approvals behind."""
    workspace, stem = original.workspace, f"{original.slug[:_STEM_CHARS]}-shared"
    return next(
        slug
        for slug in (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        if not os.path.lexists(workspace.root / PAGES.path / slug)
        and not published_copy.publication_of(workspace, slug)
        and not workspace.ledger.pages.approvals(PageRef(workspace.id, slug))
    )


async def _require_as_private(original: Page, slug: str) -> None:
    boundary = Boundary(original.workspace.folder_of, Location())
    for name in CONTENTS:
        if await boundary.hides(original.location / name) and not await boundary.hides(PAGES / slug / name):
            cause = "This page is hidden from the agent, and a page made from it would not be"
            raise FabrError(cause, f"Add {PAGES / slug}/ to .fabrignore, and try again.")
