"""A run of a page's refresh script that a task starts. The script may reach hosts, so each run is an outside call."""

from functools import partial

from fabr.agent import outside_grants
from fabr.agent.outside_grants import Prepared
from fabr.agent.tools.base import Call
from fabr.connectors.connector import Reply
from fabr.core import diffs, hosts
from fabr.core.errors import FabrError, Refused
from fabr.core.grants import GrantState, Request, exactly
from fabr.pages import actions, approvals, page_refresh
from fabr.pages.actions import Terms
from fabr.pages.page import Page

_NOT_RUN = {
    GrantState.DENIED: "The page is saved, but the person did not allow its script to run.",
    GrantState.NOT_HAPPENED: "The page is saved. Its script was cut short, and the person says that had no effect.",
}


async def run_once(call: Call, tool: str, page: Page) -> None:
    """If the script fails, the page's `lastRefresh` says why, and the model is shown that."""

    async def prepare() -> Prepared:
        terms = await actions.refresh_terms(page)
        code = diffs.of_texts("", approvals.code_to_review(page, terms) or "")
        return Prepared(_request(tool, page, terms), partial(_approve_and_run, page, terms), call.task.mask(code))

    grant = await outside_grants.send_once(call, prepare)
    if grant.state in _NOT_RUN:
        raise Refused(_NOT_RUN[grant.state])


def _request(tool: str, page: Page, terms: Terms) -> Request:
    """The request holds the approval's pin, so any change to the page or its script needs a new grant."""
    assert page.refresh and terms.script
    reached = (hosts.listed(terms.script.hosts) or "no host") if terms.script.sandbox else "any host"
    when = f"({page.refresh.when})" if page.refresh.enabled else "whenever you refresh it"
    effect = (
        f"{terms.does} now, and keep the page “{page.name}” up to date with it {when} for {approvals.DAYS} days. "
        f"{terms.reach.rstrip('.')}"
    )
    return Request(tool, reached, effect, exactly({"slug": page.slug, "run_refresh": True, "version": terms.pin}))


async def _approve_and_run(page: Page, terms: Terms) -> Reply:
    try:
        await approvals.give(page, terms, for_refresh=True)
        await page_refresh.refresh(page.workspace, page.slug)
    except FabrError as error:
        return Reply(f"The refresh failed. {error}")
    return Reply("The refresh went well.")
