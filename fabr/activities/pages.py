"""The activity of a page's refresh."""

from dataclasses import dataclass

from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from fabr.core.errors import FabrError
from fabr.core.protocol import REFRESH_ACTIVITY, PageRef
from fabr.files.threads import to_the_end
from fabr.pages import page_refresh
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class PageActivities:
    workspace: Workspace

    @activity.defn(name=REFRESH_ACTIVITY)
    async def refresh_page(self, page: PageRef, due_at: float) -> str:
        """A failure names no cause, because the cause may quote the script."""
        info = activity.info()
        is_retry = info.attempt > 1
        is_requested = page_refresh.request_file(self.workspace, page.slug, info.workflow_id or "").exists()
        needs_due_check = not is_retry and not is_requested
        if needs_due_check and (why_not := await page_refresh.why_not_due(self.workspace, page.slug, due_at)):
            return f"skipped: {why_not}"
        try:
            work = page_refresh.refresh(self.workspace, page.slug, due_at if is_retry else None)
            await to_the_end(work)  # A worker that stops must not cut a script short.
            return "refreshed"
        except (FabrError, OSError):
            pass
        words = f"The refresh failed. See `fabr page show {page.slug}`."
        raise ApplicationError(words, non_retryable=True, category=ApplicationErrorCategory.BENIGN)
