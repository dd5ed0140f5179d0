"""Looking at pages, and managing them."""

import asyncio
import itertools
import json
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from fabr.client.tasks.guards import start_engine
from fabr.core import names
from fabr.core.errors import FabrError, Missing, Outdated
from fabr.core.location import Location
from fabr.core.page_paths import HTML, MANIFEST, PAGES, SLUG, THUMBNAIL, checked_slug
from fabr.core.protocol import REFRESH_WORKFLOW
from fabr.core.text import one_line
from fabr.engine import engine
from fabr.engine.engine import Say
from fabr.files.boundary import Boundary
from fabr.files.folder import Kind
from fabr.ledger.pages import PageApproval
from fabr.pages import actions, approvals, manifest, page_refresh, published_copy
from fabr.pages.formats import now_ms
from fabr.pages.page import Page, no_such_page, pages_lock, read_file, stamps
from fabr.workspace.workspace import Workspace

if TYPE_CHECKING:
    from fabr.engine.connection import Connection

_NEXT_RUNS = 3
_OFFERED_SCRIPTS = 50
_SCHEDULING_SECONDS = 20


@dataclass(frozen=True)
class RefreshView:
    cron: str
    when: str  # The same in words, if Fabr has words for it.
    script: str
    timezone: str
    enabled: bool
    next_runs: list[datetime]
    needs: str | None  # Why it would fail if it ran now.
    can_be_approved: bool
    needs_in_app: str | None
    is_running: bool
    args: list[str]
    reads: list[str] | None
    hosts: list[str] | None


@dataclass(frozen=True)
class LastRun:
    at: datetime
    ok: bool
    duration_ms: float
    error: str | None
    summary: str | None  # The error in a line, as the app words it.
    details: str | None

    @classmethod
    def of(cls, last: manifest.LastRefresh) -> "LastRun":
        details = last.details if last.summary else last.error  # A record from elsewhere may have only the error.
        return cls(_moment(last.at / 1000), last.ok, last.duration_ms, last.error, last.summary, details)


@dataclass(frozen=True)
class ApprovalView:
    id: str
    for_refresh: bool
    does: str
    expires_at: datetime
    void: str | None
    reach: str  # Empty if it is void.


@dataclass(frozen=True)
class ShareView:
    url: str
    has_password: bool
    has_data: bool


@dataclass(frozen=True)
class PageView:
    slug: str
    name: str
    description: str = ""
    kind: str = ""
    folder: str = ""
    digest: str = ""  # Of its HTML. Empty if the page cannot be read.
    has_thumbnail: bool = False
    refresh: RefreshView | None = None
    last_refresh: LastRun | None = None
    approvals: list[ApprovalView] = field(default_factory=list)
    share: ShareView | None = None
    problem: str | None = None


@dataclass(frozen=True)
class Review:
    """What approving an action would allow."""

    pin: str
    does: str
    reach: str
    code: str | None

    @classmethod
    def of(cls, page: Page, terms: actions.Terms) -> "Review":
        return cls(terms.pin, terms.does, terms.reach, approvals.code_to_review(page, terms))


async def everything(workspace: Workspace, folder: Location = Location()) -> list[PageView]:  # noqa: B008
    found = []
    for slug in stamps(workspace):
        with suppress(Missing):
            found.append(await view(workspace, slug))
    return [one for one in found if not folder.in_tree or f"{one.folder}/".startswith(f"{folder.in_tree}/")]


def oddities(workspace: Workspace) -> list[str]:
    """Problems that the list of pages would not show."""
    told = [
        f"{slug} is gone, but its copy is still published. End that with `fabr page unpublish {slug}`."
        for slug in published_copy.orphans(workspace)
    ]
    folders = {file.parent for name in (MANIFEST, HTML) for file in (workspace.root / PAGES.path).glob(f"*/{name}")}
    for folder in sorted(folders):
        if not SLUG.fullmatch(folder.name):
            told.append(f"{PAGES / folder.name} is no page, because a page's name has only a-z, 0-9 and -.")
        elif not (folder / MANIFEST).exists():
            told.append(f"{PAGES / folder.name} is no page, because it has no {MANIFEST}.")
    return told


async def view(workspace: Workspace, slug: str) -> PageView:
    """If the page cannot be read, the view's `problem` says why."""
    seen = PageView(slug := checked_slug(slug), slug)
    try:
        if shared := await published_copy.find(workspace, slug):
            seen = replace(seen, share=ShareView(shared.url, shared.has_password, shared.has_data))
        page = await Page.read(workspace, slug)
        last = manifest.last_refresh_of(page.fields)
        seen = replace(
            seen,
            name=one_line(page.name),
            description=one_line(page.manifest.description),
            kind=page.manifest.kind,
            folder=page.manifest.folder,
            digest=page.digest,
            has_thumbnail=(page.path / THUMBNAIL).is_file(),
            last_refresh=LastRun.of(last) if last else None,
            approvals=[await _approval_view(page, approval) for approval in approvals.of(page)],
        )
        return replace(seen, refresh=await _refresh_view(page))
    except Missing:
        raise
    except (FabrError, OSError) as error:
        return replace(seen, problem=str(error))


async def thumbnail(workspace: Workspace, slug: str) -> bytes:
    if (picture := await read_file(workspace, PAGES / checked_slug(slug) / THUMBNAIL)) is None:
        raise Missing(f"{slug} has no thumbnail", "See `fabr doctor`.", in_app="")
    return picture


async def rename(workspace: Workspace, slug: str, name: str) -> None:
    """Its slug stays, and so do its approvals and its link."""
    await (await Page.read(workspace, slug)).amend(name=names.checked_title(name), updatedAt=now_ms())


async def move(workspace: Workspace, slug: str, folder: Location) -> None:
    if not (entry := await workspace.folder_of(folder).stat(folder)) or entry.kind is not Kind.FOLDER:
        raise FabrError(f"{folder} is not a folder", "Choose one in the workspace.")
    await (await Page.read(workspace, slug)).amend(projectId=folder.in_tree, updatedAt=now_ms())


async def remove(workspace: Workspace, slug: str) -> Path:
    """Its copy is unpublished first. Returns where its files are kept, outside the workspace."""
    folder = PAGES / (slug := checked_slug(slug))
    if slug not in stamps(workspace) or await workspace.folder_of(PAGES).resolve(PAGES) != PAGES:
        raise no_such_page(slug)
    if await published_copy.find(workspace, slug):
        await published_copy.unpublish(workspace, slug)
    kept = workspace.home.folder("removed-pages") / f"{slug}-{datetime.now():%Y%m%d}-{names.new_id()[:4]}"
    async with pages_lock(workspace):
        approvals.end(workspace, slug)
        await asyncio.to_thread(shutil.move, workspace.root / folder.path, kept)
    return kept


async def scripts_for(workspace: Workspace, slug: str) -> list[str]:
    """Some of the scripts in and below the page's folder, to choose its refresh from."""
    top, boundary = (
        Location((await Page.read(workspace, slug)).manifest.folder),
        Boundary(workspace.folder_of, Location()),
    )
    found = await workspace.folder_of(Location()).find(manifest.is_script, _may_hold_scripts)
    nearest = sorted((one for one in found if one.within(top)), key=lambda one: (len(one.parts), one.path))
    return [one.path for one in nearest[:_OFFERED_SCRIPTS] if not await boundary.hides(one)]


def _may_hold_scripts(folder_name: str) -> bool:
    return not folder_name.startswith(".") and folder_name not in ("node_modules", "site-packages")


async def schedule(
    workspace: Workspace, slug: str, changes: dict[str, object], say: Say, approves: bool = False
) -> None:
    """Changes keys of its `refresh`, and waits for the Schedule. With `approves`, a script named here is approved."""
    page = await Page.read(workspace, slug)
    old = page.fields.get("refresh")
    given = (old if isinstance(old, dict) else {}) | changes
    wanted = manifest.refresh_of(given)
    fields = {key: value for key, value in given.items() if value is not None}
    fields |= {"cron": wanted.cron, "script": wanted.script}
    proposed = replace(page, fields=page.fields | {"refresh": fields})
    terms = await actions.refresh_terms(proposed) if "script" in changes else None
    page = await page.amend(refresh=fields, updatedAt=now_ms())
    if terms and approves:
        await approvals.give(page, terms, for_refresh=True)
        say(f"Approved for {approvals.DAYS} days: {terms.does}. {terms.reach}")
    await start_engine(workspace, say)
    deadline = time.monotonic() + _SCHEDULING_SECONDS
    while page.state.schedule != wanted.timing:
        if time.monotonic() > deadline:
            say(f"It is saved in {page.location / MANIFEST}, and is scheduled when a worker runs.")
            return
        await asyncio.sleep(0.05)


async def review_refresh(workspace: Workspace, slug: str) -> Review:
    page = await Page.read(workspace, slug)
    return Review.of(page, await actions.refresh_terms(page))


async def approve_refresh(workspace: Workspace, slug: str, pin: str) -> None:
    terms = await actions.refresh_terms(page := await Page.read(workspace, slug))
    require_pin(terms, pin)
    await approvals.give(page, terms, for_refresh=True)


def require_pin(terms: actions.Terms, seen: str) -> None:
    if terms.pin != seen:
        raise Outdated("The page or what it asks for has changed since you read it", "Read it again.")


async def revoke(workspace: Workspace, slug: str, only: str | None = None) -> int:
    if not (count := approvals.end(workspace, slug := checked_slug(slug), only)):
        cause = f"{slug} has no such approval" if only else f"{slug} has no approval"
        raise FabrError(cause, f"See `fabr page show {slug}`.", in_app="It has been removed already.")
    with suppress(FabrError):
        await approvals.display(await Page.read(workspace, slug))
    return count


async def refresh(workspace: Workspace, slug: str) -> None:
    """A worker runs the script if the engine is up. Otherwise this process does, so that no engine has to start."""
    page = await Page.read(workspace, slug)
    if page.fields.get("refresh") and engine.is_up(workspace) and (connection := await _connect(workspace)):
        await _refresh_on_worker(page, connection)
    else:
        await page_refresh.refresh(workspace, slug)


async def _connect(workspace: Workspace) -> "Connection | None":
    with suppress(FabrError):  # `start_engine` replaces a worker whose code or settings are out of date.
        return await engine.connect(await start_engine(workspace, lambda _: None))
    return None


async def _refresh_on_worker(page: Page, connection: "Connection") -> None:
    from temporalio.client import WorkflowFailureError  # Importing Temporal takes a second.
    from temporalio.service import RPCError

    from fabr.engine.connection import task_queue

    workspace, asked_at, workflow_id = page.workspace, time.time(), f"refresh-{page.slug}-{names.new_id()}"
    request = page_refresh.request_file(workspace, page.slug, workflow_id)
    request.touch()
    try:
        with suppress(WorkflowFailureError, RPCError):  # History holds no cause. The page's `lastRefresh` does.
            await connection.client.execute_workflow(
                REFRESH_WORKFLOW,
                page.ref,
                id=workflow_id,
                task_queue=task_queue(workspace),
                static_summary=f"Refresh {page.slug} now",
            )
    finally:
        request.unlink(missing_ok=True)
    if not page_refresh.has_succeeded_since(await Page.read(workspace, page.slug), asked_at):
        cause = f"The refresh of {page.slug} did not finish"
        raise FabrError(cause, "Run `fabr doctor`, and try again.", in_app="See the engine in Settings, and try again.")


async def _refresh_view(page: Page) -> RefreshView | None:
    if not (wanted := page.refresh):
        return None
    needs, needs_in_app, can_be_approved = None, None, False
    try:
        await actions.refresh_terms(page)
        can_be_approved = True
        await approvals.for_refresh(page)
    except FabrError as error:
        needs, needs_in_app = str(error), error.advice.message
    upcoming = wanted.times.after(datetime.now(wanted.zone))
    runs = list(itertools.islice(upcoming, _NEXT_RUNS)) if wanted.enabled else []
    return RefreshView(
        cron=wanted.cron,
        when=wanted.when,
        script=wanted.script,
        timezone=str(wanted.zone),
        enabled=wanted.enabled,
        next_runs=runs,
        needs=needs,
        can_be_approved=can_be_approved,
        needs_in_app=needs_in_app,
        is_running=page_refresh.is_running(page.workspace, page.slug),
        args=wanted.args,
        reads=wanted.reads,
        hosts=wanted.hosts,
    )


async def _approval_view(page: Page, approval: PageApproval) -> ApprovalView:
    try:
        terms = await approvals.terms_now(page, approval)
        does, reach, void = terms.does, terms.reach, None
    except FabrError as error:
        does = " ".join(str(value) for value in json.loads(approval.action).values() if value)
        reach, void = "", error.cause
    return ApprovalView(approval.id, approval.for_refresh, one_line(does), _moment(approval.expires_at), void, reach)


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds)).astimezone()
