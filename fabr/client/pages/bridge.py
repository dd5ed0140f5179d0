"""What the app does for a page that is open. Each call names the HTML that is running, by its digest."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from fabr.client.pages.page_manager import Review, require_pin
from fabr.core.errors import FabrError, Outdated
from fabr.pages import actions, approvals, calls, log
from fabr.pages.calls import CallResult as CallResult
from fabr.pages.data import BadPatch as BadPatch
from fabr.pages.data import Data, patch_of
from fabr.pages.formats import now_ms
from fabr.pages.page import Page
from fabr.workspace.person import person
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class Document:
    html: bytes
    digest: str
    kind: str


@dataclass(frozen=True)
class Feed:
    """What the app sends to an open page. `grants` are the approvals that are valid now."""

    snapshot: dict[str, Any]
    grants: list[dict[str, Any]]
    # The app uses these three for the page's saves, and does not pass them on to the page.
    owner: str
    digest: str
    version: str


async def document(workspace: Workspace, slug: str) -> Document:
    page = await Page.read(workspace, slug)
    return Document(page.html, page.digest, page.manifest.kind)


async def feed(workspace: Workspace, slug: str) -> Feed:
    page, grants = await Page.read(workspace, slug), []
    for approval in (one for one in approvals.of(page) if not one.for_refresh):
        with suppress(FabrError):
            await approvals.terms_now(page, approval)
            grants.append(approvals.as_grant(approval))
    data, owner = await page.data(), f"{workspace.id}/{page.fields.get('id') or ''}"
    return Feed(data.snapshot(now_ms()), grants, owner, page.digest, data.version)


async def review(workspace: Workspace, slug: str, digest: str, action: object) -> Review | None:
    """What to show the person before they approve the action. None if it is approved already."""
    page = await _running(workspace, slug, digest)
    terms = await actions.terms_of(page, actions.action_of(action))
    return None if approvals.holds_for_action(page, terms) else Review.of(page, terms)


async def approve(workspace: Workspace, slug: str, digest: str, action: object, pin: str) -> None:
    page = await _running(workspace, slug, digest)
    terms = await actions.terms_of(page, actions.action_of(action))
    require_pin(terms, pin)
    await approvals.give(page, terms, for_refresh=False)


async def note_refusal(workspace: Workspace, slug: str, why: str) -> None:
    """Logs an action that the person declined, or that the app itself refused."""
    log.add(workspace, (await Page.read(workspace, slug)).slug, "refused", who=person(), error=why)


async def call(
    workspace: Workspace, slug: str, digest: str, grant: str, request: str, invocation: object, clicked: bool
) -> CallResult:
    return await calls.make(await _running(workspace, slug, digest), grant, request, invocation, clicked)


async def save(
    workspace: Workspace,
    slug: str,
    digest: str,
    given: object,
    version: str | None = None,
    save_id: str | None = None,
    at: int | None = None,
) -> None:
    """Applies a patch that the app has merged with the data at `version`. A repeat with the same `save_id` is
    ignored. `at` is when the person made the change, which can be long ago."""
    page, patch, ledger = await _running(workspace, slug, digest), patch_of(given), workspace.ledger.pages
    if save_id and ledger.has_save(page.ref, save_id):
        return

    def change(data: Data) -> Data:
        if version not in (None, data.version):
            raise Outdated("The page's data has just changed", "Save it again.")
        return data.patched(patch, at or now_ms())

    ledger.note(page.ref, has_saves=True)
    await page.change_data(change)
    if save_id:
        ledger.note_save(page.ref, save_id)


async def _running(workspace: Workspace, slug: str, digest: str) -> Page:
    if (page := await Page.read(workspace, slug)).digest != digest or page.manifest.kind == "static":
        raise Outdated("The page has changed since it was opened", "Open it again.")
    return page
