"""Running a page's refresh script, on request or on schedule. No model takes part."""

import os
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from fabr.core.cron import slot_of
from fabr.core.digests import digest_of
from fabr.core.errors import FabrError, explain_os_error
from fabr.pages import actions, approvals, log, manifest, scripts
from fabr.pages.data import OLD_DATA_STAYS, Patch, patch_of
from fabr.pages.formats import decoded, now_ms
from fabr.pages.page import Page, stamps
from fabr.pages.script_failures import ScriptFailed
from fabr.system.locks import locked, try_lock
from fabr.workspace import secrets
from fabr.workspace.workspace import Workspace


class RefreshFailed(FabrError):
    """The page's `lastRefresh` tells of it."""


async def refresh(workspace: Workspace, slug: str, unless_run_since: float | None = None) -> None:
    """Records how it went in `lastRefresh`, and raises FabrError if it failed.

    A retry gives `unless_run_since`, so that it waits for an attempt that is still running and takes its outcome.
    """
    page = await Page.read(workspace, slug)
    async with locked(_lock(workspace, page.slug), poll_seconds=0.05):
        page, started = await Page.read(workspace, slug), now_ms()
        if unless_run_since and has_succeeded_since(page, unless_run_since):
            return
        if not page.fields.get("refresh"):
            raise actions.no_refresh(page)
        failure = await _failure_of_run(page)
        last = {"at": started, "ok": not failure, "durationMs": now_ms() - started}
        log.add(workspace, page.slug, "refresh failed" if failure else "refreshed", error=failure and str(failure))
        await page.amend(lastRefresh=last | (_as_recorded(failure) if failure else {}))
    if failure:
        raise RefreshFailed(failure.cause, failure.fix, in_app=failure.in_app)


def is_running(workspace: Workspace, slug: str) -> bool:
    """In any process. It goes by the lock, so a worker that was killed leaves no refresh that seems to run."""
    if not (lock := _lock(workspace, slug)).exists():
        return False
    if (descriptor := try_lock(lock, shared=True)) is None:
        return True
    os.close(descriptor)
    return False


def stamps_with_runs(workspace: Workspace) -> dict[str, str]:
    """For each page, a stamp that also changes when its refresh begins or ends."""
    return {slug: f"{stamp} {is_running(workspace, slug)}" for slug, stamp in stamps(workspace).items()}


def has_succeeded_since(page: Page, since: float) -> bool:
    """False if no refresh has run since then. Raises the error of one that ran and failed."""
    last = manifest.last_refresh_of(page.fields)
    if not last or last.at < int(since * 1000):
        return False
    if not last.ok:
        raise RefreshFailed(last.error or "The refresh failed", "")
    return True


def request_file(workspace: Workspace, slug: str, workflow_id: str) -> Path:
    """Proves that the person asked for this workflow, because anyone who can reach Temporal could start one."""
    return workspace.home.folder("refresh-requests") / digest_of(f"{slug} {workflow_id}".encode())


async def why_not_due(workspace: Workspace, slug: str, due_at: float) -> str | None:
    """Returns why the scheduled refresh is skipped. If it is due, the run is recorded and None is returned."""
    with suppress(FabrError):
        page = await Page.read(workspace, slug)
        if (wanted := page.refresh) and wanted.enabled:
            with workspace.ledger.transaction():
                due, state = datetime.fromtimestamp(due_at, wanted.zone), page.state
                if not (why_not := wanted.times.why_not_at(due, state.slot, state.refreshed_at)):
                    workspace.ledger.pages.note(page.ref, slot=slot_of(due), refreshed_at=time.time())
            return why_not
    return "the page has no refresh that is switched on."


def _lock(workspace: Workspace, slug: str) -> Path:
    return workspace.home.lock(f"{workspace.id}.page-{slug}")


async def _failure_of_run(page: Page) -> FabrError | None:
    try:
        await _run(page)
    except OSError as error:
        return explain_os_error(error)
    except ScriptFailed as error:
        return error
    except FabrError as error:
        mask = secrets.mask_of(page.workspace.home)
        return FabrError(mask(error.cause), mask(error.fix), in_app=mask(error.in_app))
    return None


def _as_recorded(failure: FabrError) -> dict[str, str]:
    if isinstance(failure, ScriptFailed):
        return {"error": str(failure), "summary": failure.summary, "details": failure.details}
    return {"error": str(failure), "summary": failure.advice.message}


async def _run(page: Page) -> None:
    terms, wanted = await approvals.for_refresh(page), page.refresh
    assert terms.script and wanted
    log.add(page.workspace, page.slug, "refresh", does=terms.does)
    ran = await scripts.run(page, terms.script, wanted.timeout_ms / 1000)
    fix = f"Print only a data patch, and anything else to standard error. {OLD_DATA_STAYS}"
    patch = patch_of(decoded(ran.printed, f"What {wanted.script} printed", fix)) if ran.printed.strip() else Patch()
    await page.change_data(lambda data: data.with_changes(ran.given, ran.left).patched(patch, now_ms()))
