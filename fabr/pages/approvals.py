"""Giving, checking and revoking a page's approvals. Only those in the ledger count."""

import json
import time

from fabr.core.errors import FabrError
from fabr.core.protocol import PageRef
from fabr.core.text import printable
from fabr.ledger.pages import PageApproval
from fabr.pages import actions, log, scripts
from fabr.pages.actions import Terms
from fabr.pages.page import Page
from fabr.workspace.person import person
from fabr.workspace.workspace import Workspace

DAYS = 30
_SECONDS = DAYS * 86_400


async def give(page: Page, terms: Terms, for_refresh: bool) -> None:
    action = actions.as_json(terms.action)
    log.add(page.workspace, page.slug, "approved", who=person(), refresh=for_refresh, action=json.loads(action))
    page.workspace.ledger.pages.approve(page.ref, for_refresh, action, terms.pin, time.time() + _SECONDS)
    await display(page)


def end(workspace: Workspace, slug: str, only: str | None = None) -> int:
    """Revokes all of a page's approvals, or `only` one, even if the page cannot be read. Returns how many."""
    ended = [one for one in workspace.ledger.pages.approvals(PageRef(workspace.id, slug)) if only in (None, one.id)]
    for approval in ended:
        log.add(workspace, slug, "revoked", who=person(), action=json.loads(approval.action))
        workspace.ledger.pages.revoke(approval)
    return len(ended)


def end_refresh(page: Page) -> None:
    for approval in of(page):
        if approval.for_refresh:
            end(page.workspace, page.slug, approval.id)


def of(page: Page) -> list[PageApproval]:
    return page.workspace.ledger.pages.approvals(page.ref)


def holds_for_a_script(page: Page) -> bool:
    """One that is void for now counts too, because it holds again if the change is taken back."""
    return any(json.loads(approval.action)["kind"] == "script" for approval in of(page))


def holds_for_action(page: Page, terms: Terms) -> bool:
    return any(one.pin == terms.pin and not one.for_refresh and time.time() < one.expires_at for one in of(page))


async def terms_now(page: Page, approval: PageApproval) -> Terms:
    """Raises FabrError with the reason, unless the approval holds for the page as it is."""
    if time.time() >= approval.expires_at:
        raise _not_approved(page, f"The approval has expired, after {DAYS} days", approval.for_refresh)
    action = actions.action_of(json.loads(approval.action))
    terms = await (actions.refresh_terms(page) if approval.for_refresh else actions.terms_of(page, action))
    if terms.pin == approval.pin:
        return terms
    if not terms.script:
        cause = "The page or its source has changed since it was approved"
    elif not approval.pin.startswith(actions.SCRIPT_PIN):
        cause = "The approval is from an earlier version of Fabr, which did not show the folders that a script reads"
    elif terms.script.sandbox and not approval.pin.startswith(actions.SANDBOXED_PIN):
        cause = "The approval names no hosts, because it is from an earlier version of Fabr or from before the sandbox"
    elif changed := _changed_since(page, terms.script, approval):
        cause = f"A task has changed {changed} since the approval, and the script could run that"
    else:
        cause = "The page, its script, a helper or what the script may read or reach has changed since it was approved"
    raise _not_approved(page, cause, approval.for_refresh)


def _not_approved(page: Page, cause: str, for_refresh: bool) -> FabrError:
    if for_refresh:
        return FabrError(cause, f"Run `fabr page approve {page.slug}`.", in_app="")  # The app shows a button.
    return FabrError(cause, "The page must ask again.")


def code_to_review(page: Page, terms: Terms) -> str | None:
    """The script and its helpers, after a list of what tasks have changed since it was last approved."""
    if not (script := terms.script):
        return None
    parts = [script.code.decode(errors="replace")]
    parts += [f"==> {path} <==\n{content.decode(errors='replace')}" for path, content in script.helpers.items()]
    earlier = [approval for approval in of(page) if approval.action == actions.as_json(terms.action)]
    if earlier and (changed := _changed_since(page, script, earlier[0])):
        parts.insert(0, f"==> Changed by tasks since the last approval: {changed} <==")
    return printable("\n".join(parts))


def _changed_since(page: Page, script: scripts.Prepared, approval: PageApproval) -> str:
    given_at = approval.expires_at - _SECONDS
    return scripts.paths_in_words(page, [change for change in script.changes if change.at >= given_at])


async def for_refresh(page: Page) -> Terms:
    for approval in of(page):
        if approval.for_refresh:
            return await terms_now(page, approval)
    await actions.refresh_terms(page)  # If the script cannot run, report that instead of asking for an approval.
    raise _not_approved(page, "The refresh script is not approved on this machine", for_refresh=True)


def as_grant(approval: PageApproval) -> dict[str, object]:
    return {"id": approval.id, "action": json.loads(approval.action), "expiresAt": int(approval.expires_at * 1000)}


async def display(page: Page) -> None:
    """Lists the approvals in `page.json`, for information only."""
    await page.amend(grants=list(map(as_grant, of(page))))
