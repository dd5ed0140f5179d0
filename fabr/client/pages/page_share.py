"""Publishing a view-only copy of a page, or writing it as one file."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass

from fabr.client.pages import page_manager
from fabr.client.pages.page_manager import PageView, ShareView
from fabr.core.errors import FabrError
from fabr.core.page_frame import Copy
from fabr.core.page_paths import checked_slug
from fabr.pages import approvals, encryption, log, published_copy, secret_scanner, stand_in
from fabr.pages.formats import now_ms
from fabr.pages.page import Page
from fabr.workspace import secrets
from fabr.workspace.workspace import Workspace


class LooksSecret(FabrError):
    def __init__(self, suspects: list[str]) -> None:
        super().__init__(
            f"It looks as if it holds secrets: {'; '.join(suspects)}",
            "Take them out, or add --anyway.",
            in_app="Take them out, or go on anyway.",
        )


@dataclass(frozen=True)
class Sharing:
    is_on: bool
    server: str | None
    lack: str | None  # Why no page can be published yet, as the app words it.
    runs_scripts: bool  # If so, only a separate page that is made from this one can be published.
    stand_in: PageView | None  # That page, once it is made.


async def sharing_of(workspace: Workspace, slug: str) -> Sharing:
    lack, runs_scripts, made = None, False, None
    try:
        published_copy.server_and_token(workspace)
    except FabrError as error:
        lack = error.advice.message
    with suppress(FabrError, OSError):  # The page's own view says why it cannot be read.
        page = await Page.read(workspace, slug)
        runs_scripts = approvals.holds_for_a_script(page)
        if runs_scripts and (found := await stand_in.find(page)):
            made = await page_manager.view(workspace, found.slug)
    server = workspace.home.credentials.get(published_copy.SERVER)
    return Sharing(published_copy.is_switched_on(workspace), server, lack, runs_scripts, made)


async def export(workspace: Workspace, slug: str, with_data: bool, anyway: bool, password: str | None = None) -> str:
    if password == "":
        raise FabrError("The password is empty, so no file was saved", "Type one, or leave the option out.")
    document = (await _copy(await Page.read(workspace, slug), with_data, anyway)).document
    return await asyncio.to_thread(encryption.encrypted, document, password) if password else document


async def publish(workspace: Workspace, slug: str, password: str | None, with_data: bool, anyway: bool) -> ShareView:
    page = await Page.read(workspace, slug)
    if approvals.holds_for_a_script(page):
        fix = f"Remove it with `fabr page revoke {page.slug}`. You can approve it again afterwards."
        in_app = "Publish a separate view-only page instead."
        raise FabrError("A page is not published while it has an approval to run a script", fix, in_app=in_app)
    copy = await _copy(page, with_data, anyway)
    log.add(workspace, page.slug, "publish", with_data=with_data)
    done = await published_copy.publish(page, copy, password)
    # The link is not saved here, because the workspace may be cloned and the link alone can open the copy.
    await page.amend(share={"publishedAt": now_ms(), "passwordProtected": done.has_password, "includesData": with_data})
    return ShareView(done.url, done.has_password, done.has_data)


async def publish_stand_in(
    workspace: Workspace, slug: str, password: str | None, with_data: bool, anyway: bool
) -> ShareView:
    """Publishes a separate page that is made from this one. Doing so again updates that page, and keeps its link."""
    page = await Page.read(workspace, slug)
    published_copy.server_and_token(workspace)  # These two refuse before a page is made for nothing.
    await _copy(page, with_data, anyway)
    return await publish(workspace, (await stand_in.make(page, with_data)).slug, password, with_data, anyway)


async def unpublish(workspace: Workspace, slug: str, forget: bool = False) -> bool:
    """It works with sharing switched off, and for a page that is gone. False if the copy is only forgotten."""
    is_gone = await published_copy.unpublish(workspace, slug := checked_slug(slug), forget)
    log.add(workspace, slug, "unpublished" if is_gone else "forgot its copy")
    with suppress(FabrError):
        await (await Page.read(workspace, slug)).amend(share=None)
    return is_gone


async def _copy(page: Page, with_data: bool, anyway: bool) -> Copy:
    snapshot = (await page.data()).snapshot(now_ms()) if with_data else None
    copy = Copy(page.name, page.manifest.description, page.manifest.kind, page.text, snapshot)
    if anyway:
        return copy
    parts = {
        "its HTML": copy.html,
        "its name or description": f"{copy.title}\n{copy.description}",
        "its data": json.dumps(snapshot and snapshot["kv"], indent=1, ensure_ascii=False),
    }
    mask, suspects = secrets.mask_of(page.workspace.home), []
    for what, text in parts.items():
        suspects += await asyncio.to_thread(secret_scanner.suspects, text, what, mask)
    if suspects:
        raise LooksSecret(suspects)
    return copy
